#pragma once

#include "core/agents/Agent.h"

namespace skillwright::maven {

QList<WorkspaceFile> workspaceFiles(const QString &workspace);

/// `maven agent` in a terminal adds the journal, and does not cut the memory as the gateway does.
Segments systemPrompt(const Library &library, const QString &workspace, bool inTerminal, Turn &turn);

} // namespace skillwright::maven
