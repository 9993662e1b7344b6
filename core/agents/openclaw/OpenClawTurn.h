#pragma once

#include "core/agents/kit/Invocation.h"
#include "core/agents/openclaw/OpenClawCatalogue.h"

namespace skillwright::openclaw {

const BuiltInCommands &builtInCommands();

/// `$release_notes` for `release-notes`.
QString commandFor(const Skill &skill);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

/// What the model's `read` call returns.
Segments loadedText(const Library &library, const Skill &skill, Turn &turn);

} // namespace skillwright::openclaw
