#include "core/search/IndexStore.h"

#include "core/base/Parallel.h"
#include "core/base/Strings.h"
#include "core/search/Embedder.h"

#include <ranges>
#include <span>

namespace skillwright {
namespace {

constexpr std::size_t TextsPerShard = TermIndex::MaxTexts;
constexpr std::size_t MaxFragments = 8;

Digest keyOf(Digest skill, const Candidate &candidate)
{
    return skill + Digest(candidate.description.size());
}

std::size_t textsInUse(const ShardView &view)
{
    return view.candidateOfText.size() - std::size_t(std::ranges::count(view.candidateOfText, ShardView::Absent));
}

/// Small, or mostly out of date.
bool isFragment(const ShardView &view)
{
    return textsInUse(view) < std::max<std::size_t>(Cache::MinWorthStoring, view.candidateOfText.size() / 4);
}

ShardView newShard(const std::vector<Candidate> &candidates, std::span<const int> chosen,
                   const IndexStore::Counter &count)
{
    std::vector<TermCounts> texts(chosen.size());
    std::vector<Digest> keys(chosen.size());
    inParallel(chosen.size(), [&](std::size_t text) {
        IndexStore::Counted counted = count(candidates[chosen[text]]);
        texts[text] = std::move(counted.terms);
        keys[text] = keyOf(counted.digest, candidates[chosen[text]]);
    });
    return {std::make_shared<Shard>(Shard{TermIndex(texts), std::move(keys)}), {chosen.begin(), chosen.end()}};
}

} // namespace

IndexStore::IndexStore(Environment environment, QStringList subject)
    : m_environment(std::move(environment))
    , m_subject(std::move(subject))
{
}

std::vector<ShardView> IndexStore::viewsFor(const std::vector<Candidate> &candidates, const Counter &count)
{
    const std::scoped_lock lock(m_mutex);
    if (std::ssize(candidates) >= Cache::MinWorthStoring)
        std::call_once(m_loaded, &IndexStore::load, this);

    std::vector<int> unplaced;
    std::vector<ShardView> views = viewsOfKeptShards(candidates, unplaced);
    for (std::size_t first = 0; first < unplaced.size(); first += TextsPerShard)
        views.push_back(newShard(
            candidates, std::span(unplaced).subspan(first, std::min(TextsPerShard, unplaced.size() - first)), count));

    std::vector<std::shared_ptr<const Shard>> shards;
    std::ranges::transform(views, std::back_inserter(shards), &ShardView::shard);
    keep(std::move(shards));
    if (std::ssize(unplaced) >= Cache::MinWorthStoring)
        store();
    return views;
}

std::vector<ShardView> IndexStore::viewsOfKeptShards(const std::vector<Candidate> &candidates,
                                                     std::vector<int> &unplaced) const
{
    std::vector<ShardView> views;
    views.reserve(m_shards.size());
    for (const std::shared_ptr<const Shard> &shard : m_shards)
        views.push_back({shard, std::vector(shard->keys.size(), ShardView::Absent)});
    for (int index = 0; index < std::ssize(candidates); ++index) {
        const Candidate &candidate = candidates[index];
        if (const auto place = m_places.constFind(keyOf(candidate.skill->file->digest, candidate));
            place != m_places.cend())
            views[place->shard].candidateOfText[place->text] = index;
        else
            unplaced.push_back(index);
    }

    std::erase_if(views, [](const ShardView &view) { return textsInUse(view) == 0; });
    if (std::size_t(std::ranges::count_if(views, isFragment)) > MaxFragments) {
        for (const ShardView &view : views | std::views::filter(isFragment))
            std::ranges::remove_copy(view.candidateOfText, std::back_inserter(unplaced), ShardView::Absent);
        std::erase_if(views, isFragment);
    }
    return views;
}

void IndexStore::keep(std::vector<std::shared_ptr<const Shard>> shards)
{
    // An edit changes only the last shards.
    const auto firstChanged = quint32(std::ranges::mismatch(m_shards, shards).in1 - m_shards.begin());
    for (quint32 shard = firstChanged; shard < m_shards.size(); ++shard) {
        for (const Digest key : m_shards[shard]->keys)
            m_places.remove(key);
    }
    m_shards = std::move(shards);
    for (quint32 shard = firstChanged; shard < m_shards.size(); ++shard) {
        for (quint32 text = 0; text < m_shards[shard]->keys.size(); ++text)
            m_places.insert(m_shards[shard]->keys[text], {shard, text});
    }
}

Cache IndexStore::cacheOf(std::size_t slot) const
{
    return {m_environment, m_subject + QStringList{QString::number(slot)}};
}

void IndexStore::load()
{
    std::vector<std::shared_ptr<const Shard>> shards;
    for (std::size_t slot = 0; slot == shards.size(); ++slot) {
        cacheOf(slot).load([&](QDataStream &stream) {
            auto shard = std::make_shared<Shard>(Shard{TermIndex(stream), {}});
            readRaw(stream, shard->keys);
            shards.push_back(std::move(shard));
        });
    }
    m_stored.assign(shards.begin(), shards.end());
    keep(std::move(shards));
}

void IndexStore::store()
{
    for (std::size_t slot = 0; slot < std::max(m_shards.size(), m_stored.size()); ++slot) {
        if (slot >= m_shards.size()) {
            cacheOf(slot).remove();
        } else if (slot >= m_stored.size() || m_stored[slot].lock() != m_shards[slot]) {
            cacheOf(slot).store([&](QDataStream &stream) {
                m_shards[slot]->index.writeTo(stream);
                writeRaw(stream, m_shards[slot]->keys);
            });
        }
    }
    m_stored.assign(m_shards.begin(), m_shards.end());
}

IndexStores::IndexStores(const Environment &environment, const QString &agent)
    : listings(environment, {agent, u"listings"_s})
    , descriptions(environment, {agent, u"descriptions"_s})
    , searchedHeaders(environment, {agent, u"searched headers"_s})
    , searchedBodies(environment, {agent, u"searched bodies"_s})
    , embedder(Embedder::of(environment))
{
}

} // namespace skillwright
