#pragma once

#include "core/agents/Agent.h"
#include "core/agents/kit/Invocation.h"

namespace skillwright::copilot {

struct Settings
{
    QString configFolder;
    QStringList disabled;
    bool isDisabledByProject; ///< Some of those names are the project's, which only an interactive session heeds.
    qint64 maxCharacters;
    TurnOption session = TurnOption::session(QStringLiteral("copilot -p"));
};

const BuiltInCommands &builtInCommands();

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

/// The message that follows the model's call of the `skill` tool.
Segments loadedText(const Library &library, const Skill &skill, Turn &turn);

/// Prices and shell variables such as `$1`, which Copilot takes for blanks to fill.
QList<Problem> amountProblems(const SkillText &skill, const Reading &reading);

} // namespace skillwright::copilot
