#include "core/checks/ReviewCache.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDateTime>

#include <algorithm>

namespace skillwright {
namespace {

/// Nothing while a change to one of the files might not show in it.
std::optional<Digest> digestOfStamps(const QString &folder, const QStringList &files)
{
    const qint64 nowNs = QDateTime::currentMSecsSinceEpoch() * 1'000'000;
    Digest digest = 0;
    for (const QString &file : files) {
        const QString path = folder + u'/' + file;
        const FileStamp stamp = stampOf(path);
        if (!isSettledAt(nowNs, stamp))
            return std::nullopt;
        digest = digestOfStamp(path, stamp, digest);
    }
    return digest;
}

} // namespace

ReviewCache::ReviewCache(const Environment &environment, Review::Depth depth)
    : m_environment(environment)
    , m_depth(depth)
    , m_cache(environment, {u"reviews"_s, QString::number(int(depth))})
{
    m_cache.load([this](QDataStream &stream) { readRaw(stream, m_stored); });
}

QList<Observation> ReviewCache::alarmsIn(const QString &folder, const QStringList &files)
{
    const std::optional<Digest> digest = digestOfStamps(folder, files);
    if (digest && std::ranges::binary_search(m_stored, *digest))
        return {};
    Review review = reviewFiles(folder, files, m_environment, m_depth);
    review.observations.removeIf(std::not_fn(&Observation::isAlarm));
    // A file that cannot be read now may be readable later without having changed.
    if (digest && review.observations.isEmpty() && review.unread.isEmpty()) {
        const std::scoped_lock lock(m_mutex);
        m_found.push_back(*digest);
    }
    return review.observations;
}

void ReviewCache::store()
{
    // Those of files that have changed since cannot be told from the rest, so now and then all are forgotten.
    constexpr std::size_t maxKept = 200'000;
    const std::scoped_lock lock(m_mutex);
    if (std::ssize(m_found) < Cache::MinWorthStoring)
        return;
    if (m_stored.size() < maxKept)
        m_found.insert(m_found.end(), m_stored.begin(), m_stored.end());
    std::ranges::sort(m_found);
    m_cache.store([this](QDataStream &stream) { writeRaw(stream, m_found); });
}

} // namespace skillwright
