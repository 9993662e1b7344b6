#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// The agent and agent id of the last run. Its project too, unless the program was started in another folder on
/// purpose. Nothing on a first run.
std::optional<Choice> rememberedChoice(const Environment &process);

Result<> remember(const Choice &choice);

} // namespace skillwright
