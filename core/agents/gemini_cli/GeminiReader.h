#pragma once

#include "core/skill/SkillText.h"

namespace skillwright::gemini_cli {

Reading read(const SkillText &skill);

} // namespace skillwright::gemini_cli
