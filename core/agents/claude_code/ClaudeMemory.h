#pragma once

#include "core/agents/Agent.h"

namespace skillwright::claude_code {

/// The memory files that exist, and the two usual ones even if they do not.
QList<WorkspaceFile> memoryFiles(const Environment &environment, const QString &homeFolder);

/// The block with every CLAUDE.md, its rules and its imports; empty if there is none.
Segments memoryBlock(const Library &library, const QString &homeFolder, Turn &turn);

/// A header as Claude Code finds it: it ends at the next three dashes, even inside a value.
struct SplitFile
{
    std::optional<QString> yaml;
    QString body;
};

SplitFile splitAtDashes(const TextFile &file);

} // namespace skillwright::claude_code
