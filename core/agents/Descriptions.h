#pragma once

#include "core/agents/Agent.h"

// Each agent describes itself in a folder of its own, from the parts in `kit`.

namespace skillwright {

// clang-format off
namespace agenc { const Agent &description(); }
namespace agent_code { const Agent &description(); }
namespace claude_code { const Agent &description(); }
namespace codex { const Agent &description(); }
namespace copilot { const Agent &description(); }
namespace gemini_cli { const Agent &description(); }
namespace maven { const Agent &description(); }
namespace odysseus { const Agent &description(); }
namespace openclaw { const Agent &description(); }
namespace opencode { const Agent &description(); }
namespace unrecorded { const QList<Agent> &descriptions(); }
// clang-format on

namespace agent_skills {

const Agent &description();

/// The reference layout, which also stands in for agents whose own is not known.
TurnMaker prepare(const Library &library, const Request::Options &options);

} // namespace agent_skills
} // namespace skillwright
