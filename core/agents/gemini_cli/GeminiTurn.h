#pragma once

#include "core/agents/gemini_cli/GeminiSettings.h"

namespace skillwright::gemini_cli {

TurnOption modelOption(const QString &configured);

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options);

/// The result of `activate_skill`.
Segments loadedText(const Settings &settings, const Library &library, const Skill &skill, Turn &turn);

} // namespace skillwright::gemini_cli
