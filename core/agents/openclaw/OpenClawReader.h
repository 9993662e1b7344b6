#pragma once

#include "core/skill/SkillText.h"

namespace skillwright::openclaw {

Reading read(const SkillText &skill);

/// Needs that are written in a way that the agent silently loses.
QList<Problem> metadataProblems(const SkillText &skill, const Reading &reading);

} // namespace skillwright::openclaw
