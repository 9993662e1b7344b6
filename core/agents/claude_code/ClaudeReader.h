#pragma once

#include "core/agents/kit/Framing.h"

namespace skillwright::claude_code {

/// The header ends at the next three dashes, even inside a value. Without one, `yaml` is null.
FramedText splitAtDashes(const TextFile &file);

/// The header after the agent's repairs; empty if there is none, or it is beyond them.
YamlNode repairedHeaderOf(const TextFile &file);

/// Its one term is what the listing says of the skill, before any cut.
Reading read(const SkillText &skill);

/// A plugin's skill gets no description from its first line, and has no term if it is not listed.
Reading readInPlugin(const SkillText &skill);

} // namespace skillwright::claude_code
