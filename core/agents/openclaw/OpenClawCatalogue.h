#pragma once

#include "core/agents/openclaw/OpenClawShipped.h"

namespace skillwright::openclaw {

struct Settings
{
    QList<WorkspaceFile> workspace;
    bool writesMissingFiles;
    QString pluginLinkFolder;
    QList<Shipped> shipped;
    qint64 maxSkills;
    qint64 maxCharacters;
    qint64 maxPerFile;
    qint64 maxInAllFiles;
    TurnOption session;
    TurnOption contextTokens;
};

/// Where the agent says that the file is: for a plugin's skill, behind a link of its own making.
QString locationOf(const Settings &settings, const Library &library, const Skill &skill);

/// Empty if no skill is visible. Gives the turn its verdicts and budget.
Segments skillsSection(const Settings &settings, const Library &library, const Request::Options &options, Turn &turn);

} // namespace skillwright::openclaw
