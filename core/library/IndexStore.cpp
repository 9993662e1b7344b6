#include "core/library/IndexStore.h"

#include "core/base/Parallel.h"
#include "core/base/Strings.h"

#include <ranges>
#include <span>

namespace skillwright {
namespace {

constexpr std::size_t TextsPerShelf = TermIndex::MostTexts;
constexpr std::size_t MostFragments = 8;

Digest keyOf(Digest skill, const Candidate &candidate)
{
    return skill + Digest(candidate.description.size());
}

std::size_t textsInUse(const ShelfView &view)
{
    return view.candidateOfText.size() - std::size_t(std::ranges::count(view.candidateOfText, ShelfView::Absent));
}

/// Small, or mostly out of date.
bool isFragment(const ShelfView &view)
{
    return textsInUse(view) < std::max<std::size_t>(Cache::LeastWorthStoring, view.candidateOfText.size() / 4);
}

ShelfView newShelf(const std::vector<Candidate> &candidates, std::span<const int> chosen,
                   const IndexStore::Counter &count)
{
    std::vector<TermCounts> texts(chosen.size());
    std::vector<Digest> keys(chosen.size());
    inParallel(chosen.size(), [&](std::size_t text) {
        IndexStore::Counted counted = count(candidates[chosen[text]]);
        texts[text] = std::move(counted.terms);
        keys[text] = keyOf(counted.digest, candidates[chosen[text]]);
    });
    return {std::make_shared<Shelf>(Shelf{TermIndex(texts), std::move(keys)}), {chosen.begin(), chosen.end()}};
}

} // namespace

IndexStore::IndexStore(Environment environment, QStringList subject)
    : m_environment(std::move(environment))
    , m_subject(std::move(subject))
{
}

std::vector<ShelfView> IndexStore::viewsFor(const std::vector<Candidate> &candidates, const Counter &count)
{
    const std::scoped_lock lock(m_mutex);
    if (std::ssize(candidates) >= Cache::LeastWorthStoring)
        std::call_once(m_loaded, &IndexStore::load, this);

    std::vector<int> unplaced;
    std::vector<ShelfView> views = viewsOfKeptShelves(candidates, unplaced);
    for (std::size_t first = 0; first < unplaced.size(); first += TextsPerShelf)
        views.push_back(newShelf(
            candidates, std::span(unplaced).subspan(first, std::min(TextsPerShelf, unplaced.size() - first)), count));

    std::vector<std::shared_ptr<const Shelf>> shelves;
    std::ranges::transform(views, std::back_inserter(shelves), &ShelfView::shelf);
    keep(std::move(shelves));
    if (std::ssize(unplaced) >= Cache::LeastWorthStoring)
        store();
    return views;
}

std::vector<ShelfView> IndexStore::viewsOfKeptShelves(const std::vector<Candidate> &candidates,
                                                      std::vector<int> &unplaced) const
{
    std::vector<ShelfView> views;
    views.reserve(m_shelves.size());
    for (const std::shared_ptr<const Shelf> &shelf : m_shelves)
        views.push_back({shelf, std::vector(shelf->keys.size(), ShelfView::Absent)});
    for (int index = 0; index < std::ssize(candidates); ++index) {
        const Candidate &candidate = candidates[index];
        if (const auto place = m_places.constFind(keyOf(candidate.skill->file->digest, candidate));
            place != m_places.cend())
            views[place->shelf].candidateOfText[place->text] = index;
        else
            unplaced.push_back(index);
    }

    std::erase_if(views, [](const ShelfView &view) { return textsInUse(view) == 0; });
    if (std::size_t(std::ranges::count_if(views, isFragment)) > MostFragments) {
        for (const ShelfView &view : views | std::views::filter(isFragment))
            std::ranges::remove_copy(view.candidateOfText, std::back_inserter(unplaced), ShelfView::Absent);
        std::erase_if(views, isFragment);
    }
    return views;
}

void IndexStore::keep(std::vector<std::shared_ptr<const Shelf>> shelves)
{
    // An edit changes only the last shelves.
    const auto firstChanged = quint32(std::ranges::mismatch(m_shelves, shelves).in1 - m_shelves.begin());
    for (quint32 shelf = firstChanged; shelf < m_shelves.size(); ++shelf) {
        for (const Digest key : m_shelves[shelf]->keys)
            m_places.remove(key);
    }
    m_shelves = std::move(shelves);
    for (quint32 shelf = firstChanged; shelf < m_shelves.size(); ++shelf) {
        for (quint32 text = 0; text < m_shelves[shelf]->keys.size(); ++text)
            m_places.insert(m_shelves[shelf]->keys[text], {shelf, text});
    }
}

Cache IndexStore::cacheOf(std::size_t slot) const
{
    return {m_environment, m_subject + QStringList{QString::number(slot)}};
}

void IndexStore::load()
{
    std::vector<std::shared_ptr<const Shelf>> shelves;
    for (std::size_t slot = 0; slot == shelves.size(); ++slot) {
        cacheOf(slot).load([&](QDataStream &stream) {
            auto shelf = std::make_shared<Shelf>(Shelf{TermIndex(stream), {}});
            readRaw(stream, shelf->keys);
            shelves.push_back(std::move(shelf));
        });
    }
    m_stored.assign(shelves.begin(), shelves.end());
    keep(std::move(shelves));
}

void IndexStore::store()
{
    for (std::size_t slot = 0; slot < std::max(m_shelves.size(), m_stored.size()); ++slot) {
        if (slot >= m_shelves.size()) {
            cacheOf(slot).remove();
        } else if (slot >= m_stored.size() || m_stored[slot].lock() != m_shelves[slot]) {
            cacheOf(slot).store([&](QDataStream &stream) {
                m_shelves[slot]->index.writeTo(stream);
                writeRaw(stream, m_shelves[slot]->keys);
            });
        }
    }
    m_stored.assign(m_shelves.begin(), m_shelves.end());
}

IndexStores::IndexStores(const Environment &environment, const QString &agent)
    : listings(environment, {agent, u"listings"_s})
    , descriptions(environment, {agent, u"descriptions"_s})
    , searchedHeaders(environment, {agent, u"searched headers"_s})
    , searchedBodies(environment, {agent, u"searched bodies"_s})
{
}

} // namespace skillwright
