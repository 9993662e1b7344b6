#pragma once

#include "core/agents/Agent.h"

namespace skillwright::copilot {

QList<WorkspaceFile> workspaceOf(const QString &configFolder, const Environment &environment);

/// The wrapped files, the bare ones, then the table of those that wait for a file; empty if there are none.
Segments instructionsOf(const QString &configFolder, const Library &library, Turn &turn);

} // namespace skillwright::copilot
