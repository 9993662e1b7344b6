#include "core/search/EmbeddingCache.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/Disk.h"

#include <QSaveFile>

#include <algorithm>
#include <ranges>

namespace skillwright {
namespace {

/// The file is a row of these, so that adding one is a single write, which a kill cannot make harmful.
struct CacheRecord
{
    static Digest checkOf(Digest key, const Embedding &embedding)
    {
        return digestOf(QByteArrayView(reinterpret_cast<const char *>(&embedding), sizeof embedding), key);
    }

    Digest key;
    Embedding embedding;
    Digest check;
};

constexpr qint64 RecordSize = sizeof(CacheRecord);

void writeRecord(QIODevice &file, Digest key, const Embedding &embedding)
{
    const CacheRecord record{key, embedding, CacheRecord::checkOf(key, embedding)};
    file.write(reinterpret_cast<const char *>(&record), RecordSize);
}

} // namespace

EmbeddingCache::EmbeddingCache(QString path, std::size_t capacity)
    : m_path(std::move(path))
    , m_capacity(capacity)
{
    QFile file(m_path);
    if (stampOf(m_path).kind != FileKind::File || !file.open(QIODevice::ReadOnly))
        return;
    CacheRecord record{};
    for (std::size_t count = 0;
         count < capacity && file.read(reinterpret_cast<char *>(&record), RecordSize) == RecordSize; ++count) {
        if (record.check == CacheRecord::checkOf(record.key, record.embedding))
            put(record.key, record.embedding);
    }
}

const EmbeddingCache::Entry *EmbeddingCache::use(Digest key) const
{
    const auto found = m_entries.find(key);
    if (found == m_entries.end())
        return nullptr;
    found->second.lastUse.store(m_clock, std::memory_order_relaxed);
    return &found->second;
}

void EmbeddingCache::put(Digest key, const Embedding &embedding)
{
    const std::scoped_lock lock(m_entriesMutex);
    Entry &entry = m_entries[key];
    entry.embedding = embedding;
    entry.lastUse = m_clock++;
}

std::optional<Embedding> EmbeddingCache::find(Digest key) const
{
    const std::shared_lock lock(m_entriesMutex);
    const Entry *const entry = use(key);
    return entry ? std::optional(entry->embedding) : std::nullopt;
}

std::vector<std::optional<float>> EmbeddingCache::similarities(const Embedding &other,
                                                               std::span<const Digest> keys) const
{
    const std::shared_lock lock(m_entriesMutex);
    std::vector<std::optional<float>> result(keys.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (const Entry *const entry = use(keys[index]))
            result[index] = entry->embedding.similarityTo(other);
    }
    return result;
}

void EmbeddingCache::insert(Digest key, const Embedding &embedding)
{
    const std::scoped_lock lock(m_writerMutex);
    put(key, embedding);
    std::ignore = createPrivateFolder(folderOf(m_path));
    const FileStamp stamp = stampOf(m_path);
    // After a write that was cut short, all later records would be out of step.
    if (m_entries.size() > m_capacity || stamp.size >= qint64(m_capacity) * RecordSize || stamp.size % RecordSize != 0)
        compact();
    else if (QFile file(m_path);
             stamp.kind != FileKind::Special && file.open(QIODevice::Append | QIODevice::Unbuffered))
        writeRecord(file, key, embedding);
}

/// Keeps the most recently used, and writes the file anew, oldest first.
void EmbeddingCache::compact()
{
    std::vector<std::pair<quint64, Digest>> byAge;
    byAge.reserve(m_entries.size());
    for (const auto &[key, entry] : m_entries)
        byAge.emplace_back(entry.lastUse, key);
    std::ranges::sort(byAge);
    const std::size_t excess = byAge.size() - std::min(byAge.size(), guaranteedSize());
    {
        const std::scoped_lock lock(m_entriesMutex);
        for (const auto &[lastUse, key] : std::span(byAge).first(excess))
            m_entries.erase(key);
    }

    QSaveFile file(m_path);
    if (!file.open(QIODevice::WriteOnly))
        return;
    for (const auto &[lastUse, key] : std::span(byAge).subspan(excess))
        writeRecord(file, key, m_entries.at(key).embedding);
    file.commit();
}

} // namespace skillwright
