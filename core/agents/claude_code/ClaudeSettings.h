#pragma once

#include "core/agents/claude_code/ClaudePlugins.h"
#include "core/agents/kit/Invocation.h"

namespace skillwright::claude_code {

struct OutputStyle
{
    QString name;
    QString path;
};

struct Settings
{
    Environment environment; ///< With the variables that the settings add.
    QString configFolder;
    QString managedFolder;
    QString recordFile; ///< `.claude.json`, which the agent keeps for itself.

    QJsonObject overrides{};
    qint64 longestEntry = 0;
    double budgetFraction = 0;
    bool hasShippedSkills = true;
    bool runsShellCommands = true;
    QString memoryFile{}; ///< Empty if the agent keeps no memory.
    QList<OutputStyle> styles{};
    QHash<qsizetype, Plugin> pluginOfRoot{};
    TurnOption model{};
    TurnOption style{};

    QString overrideFor(const Skill &skill) const
    {
        return skill.prefix.isEmpty() ? overrides[skill.name()].toString() : QString();
    }
};

/// Those that were seen to take a name.
const BuiltInCommands &recordedCommands();

/// Those that the agent's documentation names besides.
const BuiltInCommands &documentedCommands();

/// Whether the name may be reserved too, or has characters that no recording has.
bool isDoubtfulName(const QString &name);

} // namespace skillwright::claude_code
