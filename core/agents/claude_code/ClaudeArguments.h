#pragma once

#include "core/prompt/Turn.h"

namespace skillwright::claude_code {

/// The instructions with the words after the command filled in, and each such place marked.
Segment withArguments(const Skill &skill, const QString &body, const QString &arguments, const Environment &environment,
                      Turn &turn);

/// Prices and shell variables such as `$1`, which Claude Code takes for blanks to fill.
QList<Problem> dollarProblems(const SkillText &skill);

} // namespace skillwright::claude_code
