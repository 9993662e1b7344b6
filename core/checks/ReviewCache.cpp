#include "core/checks/ReviewCache.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDateTime>

#include <algorithm>
#include <array>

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
        const std::array numbers{stamp.size, stamp.modifiedNs, stamp.changedNs, qint64(stamp.identity)};
        digest = digestOf(
            {path}, digestOf(QByteArrayView(reinterpret_cast<const char *>(numbers.data()), sizeof numbers), digest));
    }
    return digest;
}

} // namespace

ReviewCache::ReviewCache(const Environment &environment, const QString &agent)
    : m_environment(environment)
    , m_cache(environment, {agent, u"reviews"_s})
{
    m_cache.load([this](QDataStream &stream) { readRaw(stream, m_stored); });
}

QList<Observation> ReviewCache::alarmsIn(const QString &folder, const QStringList &files)
{
    const std::optional<Digest> digest = digestOfStamps(folder, files);
    if (!digest || !std::ranges::binary_search(m_stored, *digest)) {
        Review review = reviewFiles(folder, files, m_environment);
        review.observations.removeIf(std::not_fn(&Observation::isAlarm));
        // A file that cannot be read now may be readable later without having changed.
        if (!digest || !review.observations.isEmpty() || !review.unread.isEmpty())
            return review.observations;
    }
    const std::scoped_lock lock(m_mutex);
    m_confirmed.push_back(*digest);
    return {};
}

void ReviewCache::store()
{
    const std::scoped_lock lock(m_mutex);
    std::ranges::sort(m_confirmed);
    if (std::ssize(m_confirmed) >= Cache::MinWorthStoring && m_confirmed != m_stored)
        m_cache.store([this](QDataStream &stream) { writeRaw(stream, m_confirmed); });
}

} // namespace skillwright
