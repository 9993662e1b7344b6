#pragma once

#include "app/cli/Command.h"
#include "core/llm/ServerModel.h"
#include "core/trials/TestRun.h"

namespace skillwright::cli {

/// Those that name a server, and those that name any route.
QList<QCommandLineOption> serverOptions();
QList<QCommandLineOption> modelOptions();
QHash<QString, QStringList> routeChoices();

/// The server that the options name, or else the one that was set up in the window, with its key.
Result<ModelAccess> serverFor(const Call &call);

/// Runs `work` with the model that the options name, or else the one that was chosen in the window. By copy and
/// paste, a prompt that has no `--reply` yet becomes the output.
Reply withModel(const Call &call, const std::function<Reply(Model &)> &work);

enum class Asks { Always, OnRequest };

/// Runs `work` on the library, with a model.
Reply onTestBed(const Call &call, Asks asks, Reply (*work)(const Call &, const TestBed &));

} // namespace skillwright::cli
