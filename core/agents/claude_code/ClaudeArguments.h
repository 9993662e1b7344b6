#pragma once

#include "core/agents/claude_code/ClaudeSettings.h"

namespace skillwright::claude_code {

/// What the model gets of a skill, whether it or the user asked: the folder, and the instructions with their blanks
/// filled.
Segments instructionsOf(const Settings &settings, const Library &library, const Skill &skill, const QString &arguments,
                        Turn &turn);

/// Prices and shell variables such as `$1`, which Claude Code takes for blanks to fill.
QList<Problem> amountProblems(const SkillText &skill);

} // namespace skillwright::claude_code
