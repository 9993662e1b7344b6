#pragma once

#include "core/base/Digest.h"
#include "core/search/Embedding.h"

#include <QString>

#include <atomic>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <unordered_map>
#include <vector>

namespace skillwright {

/// Embeddings by key, in memory and in one file that all of Skillwright's processes add to. Any thread may use it.
/// Nobody is told of a failure, since all that it costs is time.
class EmbeddingCache
{
public:
    /// 20 MB, on disk and in memory.
    static constexpr std::size_t DefaultCapacity = 25'000;

    /// Reads the file, without what is damaged in it.
    explicit EmbeddingCache(QString path, std::size_t capacity = DefaultCapacity);

    /// So many of the most recently used are never dropped.
    std::size_t guaranteedSize() const { return m_capacity * 4 / 5; }

    std::optional<Embedding> find(Digest key) const;

    /// One for each key; nothing where it has no embedding.
    std::vector<std::optional<float>> similarities(const Embedding &other, std::span<const Digest> keys) const;

    void insert(Digest key, const Embedding &embedding);

private:
    struct Entry
    {
        Embedding embedding{};
        mutable std::atomic<quint64> lastUse = 0;
    };

    const Entry *use(Digest key) const;
    void put(Digest key, const Embedding &embedding);
    void compact();

    QString m_path;
    std::size_t m_capacity;
    mutable std::shared_mutex m_entriesMutex;
    std::unordered_map<Digest, Entry> m_entries;
    mutable std::atomic<quint64> m_clock = 0;
    std::mutex m_writerMutex; ///< Held while the disk is waited for, which readers need not do.
};

} // namespace skillwright
