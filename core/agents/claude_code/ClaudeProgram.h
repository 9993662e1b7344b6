#pragma once

namespace skillwright {

struct AgentProgram;

namespace claude_code {

const AgentProgram &program();

} // namespace claude_code
} // namespace skillwright
