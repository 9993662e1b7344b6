#pragma once

#include "core/destinations/Export.h"

// What a destination refuses in a skill, and how a copy gets round that. The entries' names are relative to the
// skill's folder, and the first entry is its own file, with its bytes.

namespace skillwright {

QList<Problem> refusalsOf(const QList<ZipEntry> &entries, const Destination &destination,
                          const Environment &environment);

/// Changes what would be refused, and nothing else. Returns a sentence for each change.
QStringList adaptTo(const Destination &destination, QList<ZipEntry> &entries, const Environment &environment);

} // namespace skillwright
