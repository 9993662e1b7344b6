#pragma once

#include "core/agents/Agent.h"

namespace skillwright::agenc {

/// What a turn depends on, of the configuration.
struct Settings
{
    qint64 tokenBudget;
    QStringList capabilities;
    QList<WorkspaceFile> workspace;
};

/// A skill as it stands in the prompt.
QString blockOf(const QString &name, const QString &body);

QStringList missingCapabilities(const FieldValues &fields, const Settings &settings);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

} // namespace skillwright::agenc
