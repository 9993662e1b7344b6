#pragma once

#include "core/agents/Agent.h"
#include "core/agents/opencode/OpenCodePermissions.h"

namespace skillwright::opencode {

struct Settings
{
    Permissions permissions;
    QString role;
    QStringList homeFiles;      ///< The first that exists is sent.
    QStringList projectNames;   ///< All files of the first name that exists are sent.
    QStringList projectFolders; ///< Innermost first.
    QStringList instructions;   ///< Paths and globs.
    QSet<QString> commands;     ///< The agent's own and the configured ones, which beat skills.
    TurnOption session = TurnOption::session(QStringLiteral("opencode run"));
};

/// The home's and the project's, without those that `instructions` adds.
QStringList ruleFilesOf(const Settings &settings, const std::function<bool(const QString &)> &exists);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

/// The result of the `skill` tool.
Segments loadedText(const Library &library, const Skill &skill, Turn &turn);

} // namespace skillwright::opencode
