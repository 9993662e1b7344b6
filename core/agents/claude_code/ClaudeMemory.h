#pragma once

#include "core/agents/claude_code/ClaudeSettings.h"

// What Claude Code sends besides skills: CLAUDE.md, its own memory and the output style.

namespace skillwright::claude_code {

/// Where the agent keeps this project's memory unless it is told otherwise.
QString defaultMemoryFolder(const Settings &settings);

/// The project's come first, and win.
QList<OutputStyle> outputStylesOf(const Settings &settings);

/// The files that exist, and the two usual ones even if they do not.
QList<WorkspaceFile> workspaceOf(const Settings &settings);

// Each of these is empty if there is nothing to send.
Segments instructionFilesOf(const Settings &settings, const Library &library, Turn &turn);
Segments autoMemoryOf(const Settings &settings, const Library &library, Turn &turn);
Segments outputStyleOf(const Settings &settings, const QString &name, const Library &library, Turn &turn);

} // namespace skillwright::claude_code
