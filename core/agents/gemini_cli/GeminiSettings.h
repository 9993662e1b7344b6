#pragma once

#include "core/agents/Agent.h"
#include "core/agents/kit/Invocation.h"

namespace skillwright::gemini_cli {

struct Extension
{
    QString name;
    QString folder;
    bool isOn;
    QStringList contextFiles;
};

struct Settings
{
    Environment environment;
    QString configFolder;
    bool isTrusted;
    QStringList disabled{};
    bool listsSkills = true;
    QStringList contextNames{};
    QList<Extension> extensions{};
    TurnOption model{};
    TurnOption session = TurnOption::session(QStringLiteral("gemini -p"));

    const Extension *extensionOf(const Skill &skill) const;
};

const BuiltInCommands &builtInCommands();

/// Without its slash.
QString commandOf(const Settings &settings, const Skill &skill);

} // namespace skillwright::gemini_cli
