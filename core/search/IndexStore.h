#pragma once

#include "core/files/Cache.h"
#include "core/library/Skill.h"
#include "core/match/TermIndex.h"

#include <functional>
#include <mutex>

namespace skillwright {

class Embedder;

/// A skill that takes part in a ranking.
struct Candidate
{
    const Skill *skill;
    QString description; ///< As far as it counts.
};

/// Skills that were indexed at one time.
struct Shard
{
    TermIndex index;
    std::vector<Digest> keys; ///< What each text was made from, so that a shard holds true in any library.
};

/// A shard as one ranking sees it.
struct ShardView
{
    static constexpr int Absent = -1;

    std::shared_ptr<const Shard> shard;
    std::vector<int> candidateOfText;
};

/// Keeps indexes from one version of a library to the next, and from one run to the next, so that an edit indexes
/// one skill. Any thread may use it.
class IndexStore
{
public:
    struct Counted
    {
        TermCounts terms;
        Digest digest; ///< Of the skill as it was counted; the file may have changed since the scan.
    };
    using Counter = std::function<Counted(const Candidate &)>;

    IndexStore(Environment environment, QStringList subject);

    /// Shelves that together hold each candidate once. Those that are on none yet are counted, in parallel.
    std::vector<ShardView> viewsFor(const std::vector<Candidate> &candidates, const Counter &count);

private:
    struct Place
    {
        quint32 shard;
        quint32 text;
    };

    Cache cacheOf(std::size_t slot) const;
    void load();
    void store();
    void keep(std::vector<std::shared_ptr<const Shard>> shards);
    std::vector<ShardView> viewsOfKeptShards(const std::vector<Candidate> &candidates,
                                             std::vector<int> &unplaced) const;

    Environment m_environment;
    QStringList m_subject;
    std::mutex m_mutex;
    std::once_flag m_loaded;
    std::vector<std::shared_ptr<const Shard>> m_shards;
    std::vector<std::weak_ptr<const Shard>> m_stored; ///< What each file of the cache holds.
    QHash<Digest, Place> m_places;
};

/// One store for each text that skills are ranked by, and the embeddings that all agents share.
struct IndexStores
{
    IndexStores(const Environment &environment, const QString &agent);

    IndexStore listings;
    IndexStore descriptions;
    IndexStore searchedHeaders;
    IndexStore searchedBodies;
    std::shared_ptr<Embedder> embedder;
};

} // namespace skillwright
