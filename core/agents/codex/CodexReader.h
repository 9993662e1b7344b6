#pragma once

#include "core/skill/SkillText.h"

namespace skillwright::codex {

constexpr auto PolicyFile = QLatin1StringView("agents/openai.yaml");
constexpr qsizetype LongestEntry = 1024;

/// Its body is the whole file, and its one term the description as it is listed with room to spare.
Reading read(const SkillText &skill);

} // namespace skillwright::codex
