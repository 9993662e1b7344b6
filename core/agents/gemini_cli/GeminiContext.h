#pragma once

#include "core/agents/gemini_cli/GeminiSettings.h"

// GEMINI.md, and the files that it imports.

namespace skillwright::gemini_cli {

QList<WorkspaceFile> workspaceOf(const Settings &settings);

/// The end of the system text; empty if there is no file for it.
Segments homeContext(const Settings &settings, const Library &library, Turn &turn);

/// The end of the first user text; empty if there is no file for it.
Segments projectContext(const Settings &settings, const Library &library, Turn &turn);

} // namespace skillwright::gemini_cli
