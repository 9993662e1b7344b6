#pragma once

#include "core/agents/Agent.h"

#include <QCommandLineParser>

// What the two programs have in common.

namespace skillwright {

void nameApplication();

QStringList agentIds();

/// A path as the user typed it, made absolute.
QString absolutePath(const QString &argument);

/// `--agent`, `--project`, `--agent-id` and `--folder`.
QList<QCommandLineOption> choiceOptions();

/// `otherwise`, as changed by those options.
Result<Choice> chosenBy(const QCommandLineParser &parser, Choice otherwise);

} // namespace skillwright
