#pragma once

#include "core/checks/Review.h"
#include "core/files/Cache.h"

#include <mutex>

namespace skillwright {

/// Remembers, from one run to the next, the skills in which a review found no alarm, which is nearly all of them.
/// It keeps only digests of their files' stamps. Any thread may use it.
class ReviewCache
{
public:
    ReviewCache(const Environment &environment, Review::Depth depth);

    /// Reads the files only if they have changed, or had an alarm before.
    QList<Observation> alarmsIn(const QString &folder, const QStringList &files);

    /// Unless too few were read for that to be worthwhile.
    void store();

private:
    const Environment &m_environment;
    Review::Depth m_depth;
    Cache m_cache;
    std::vector<Digest> m_stored; ///< Sorted.
    std::mutex m_mutex;
    std::vector<Digest> m_found;
};

} // namespace skillwright
