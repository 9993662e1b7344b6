#pragma once

#include "core/agents/claude_code/ClaudeSettings.h"

namespace skillwright::claude_code {

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

/// What follows the model's call of the Skill tool.
Segments loadedText(const Settings &settings, const Library &library, const Skill &skill, Turn &turn);

} // namespace skillwright::claude_code
