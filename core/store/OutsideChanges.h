#pragma once

#include "core/base/Environment.h"
#include "core/base/Result.h"

namespace skillwright {

/// Larger attachments, and those past this many in one skill, get a version only when Skillwright changes them.
constexpr qint64 MaxFollowedFileBytes = qint64(256) * 1024;
constexpr qsizetype MaxFollowedFiles = 50;

/// Catches up with what other programs have done to these skills since they were last seen. What they overwrote goes
/// to History, a skill that they moved keeps its identity, and one that they put in another's place gets a new one.
Result<> followOutsideChanges(const QStringList &skillPaths, const Environment &environment);

} // namespace skillwright
