#pragma once

#include "core/library/LibraryRules.h"
#include "core/store/SkillCache.h"

namespace skillwright {

/// What is on the disk, before any skill is given its status.
struct Scan
{
    std::vector<Skill> skills; ///< In the order of their roots, then of their paths.
    SkillFiles files;          ///< Also those that turned out to be no skills.
    QStringList emptyFolders;
    QStringList otherPaths; ///< Besides the files, where a change would matter.
};

/// Looks at every file, and reads those that differ from `known`, or without that from the cache.
Scan scanRoots(const LibraryRules &rules, const Environment &environment, const SkillFiles *known);

} // namespace skillwright
