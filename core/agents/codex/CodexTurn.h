#pragma once

#include "core/agents/codex/CodexListing.h"

namespace skillwright::codex {

/// Whether `$name` reaches a skill of this name.
bool isCallable(const QString &name);
bool isCommonVariable(const QString &name);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

/// What the model gets when it prints the file with its shell.
Segments loadedText(const Library &library, const Skill &skill, Turn &turn);

} // namespace skillwright::codex
