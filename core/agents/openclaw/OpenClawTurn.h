#pragma once

#include "core/agents/Agent.h"

namespace skillwright::openclaw {

struct Settings
{
    QList<WorkspaceFile> workspace;
    qint64 maxSkills;
    qint64 maxCharacters;
    qint64 maxPerFile;
    qint64 maxInAllFiles;
    TurnOption session;
    TurnOption contextTokens;
};

/// `release-notes` is `release_notes` as a command.
QString commandNameOf(const QString &name);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

} // namespace skillwright::openclaw
