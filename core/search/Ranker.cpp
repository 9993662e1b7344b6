#include "core/search/Ranker.h"

#include "core/base/Strings.h"
#include "core/match/Terms.h"
#include "core/search/Fusion.h"

#include <algorithm>

namespace skillwright {
namespace {

/// An edit leaves one skill without its embedding. Computing that at once keeps the estimate from wavering.
constexpr std::size_t MaxEmbeddedWhileRanking = 2;

bool isComplete(const std::vector<std::optional<float>> &similarities)
{
    return std::ranges::all_of(similarities, [](std::optional<float> known) { return known.has_value(); });
}

} // namespace

Ranker::Ranker(const Library &library, WordRanker words)
    : m_embedder(*library.indexes().embedder)
    , m_words(std::move(words))
{
    m_passages.reserve(m_words.candidates().size());
    for (const auto &[skill, description] : m_words.candidates())
        m_passages.push_back({skill->name(), description});
}

void Ranker::index(const QString &message, const QString &focus, const IndexingMonitor &monitor) const
{
    if (m_passages.empty())
        return;
    m_embedder.load([&](qsizetype, qsizetype) { return monitor(0, std::ssize(m_passages)); });
    if (!m_embedder.isLoaded())
        return;
    std::vector<double> urgency = m_words.score(message).ofCandidate;
    for (std::size_t candidate = 0; candidate < urgency.size(); ++candidate) {
        if (m_words.candidates()[candidate].skill->path() == focus)
            urgency[candidate] = std::numeric_limits<double>::max();
    }
    std::vector<SkillPassage> passages;
    passages.reserve(m_passages.size());
    for (const int candidate : indexesOfBest(urgency, urgency.size()))
        passages.push_back(m_passages[candidate]);
    m_embedder.embed(passages, monitor);
}

Ranking Ranker::rank(const QString &message, std::size_t limit) const
{
    if (m_passages.empty())
        return {{}, m_embedder.failure() ? Meaning::Off : Meaning::Ready};
    const WordRanker::Scores scores = m_words.score(
        message, WordRanker::Words::All, [this](const QString &word) { return !m_embedder.isCommonWord(word); });
    Ranking ranking{{}, Meaning::Partial};
    if (const std::optional<Probe> probe = m_embedder.probeFor(message)) {
        const std::vector<std::optional<float>> similarities = similaritiesTo(*probe);
        if (isComplete(similarities))
            ranking.meaning = Meaning::Ready;
        if (!QStringView(message).trimmed().isEmpty())
            ranking.hits = fuse(scores, *probe, similarities, limit);
    } else {
        ranking = {m_words.best(scores, limit), m_embedder.failure() ? Meaning::Off : Meaning::Partial};
    }
    if (ranking.meaning == Meaning::Partial) {
        for (Hit &hit : ranking.hits)
            hit.fit = std::min(hit.fit, Fit::Possible);
    }
    return ranking;
}

std::vector<Hit> Ranker::rivalsOf(const Skill &skill, std::size_t limit) const
{
    const auto own = std::ranges::find(m_words.candidates(), &skill, &Candidate::skill) - m_words.candidates().begin();
    if (own == std::ssize(m_passages))
        return {};
    WordRanker::Scores scores = m_words.score(withoutExclusions(m_passages[own].description), WordRanker::Words::Rare);
    // Among many copies, the skill itself may not score best; the best then scores as it would.
    const double fullScore = std::ranges::max(scores.ofCandidate);
    scores.ofCandidate[own] = 0;

    if (m_embedder.isLoaded())
        m_embedder.embed(std::span(m_passages).subspan(own, 1), untilFinished);
    const std::optional<Probe> probe = m_embedder.probeFor(m_passages[own]);
    std::vector<Hit> hits =
        probe ? fuse(scores, *probe, similaritiesTo(*probe), limit + 1) : m_words.best(scores, limit);
    std::erase_if(hits, [&](const Hit &hit) { return hit.skill == &skill; });
    hits.resize(std::min(hits.size(), limit));
    for (Hit &hit : hits)
        hit.wordScore = fullScore > 0 ? hit.wordScore / fullScore : 0;
    return hits;
}

std::vector<std::optional<float>> Ranker::similaritiesTo(const Probe &probe) const
{
    std::vector<std::optional<float>> similarities = m_embedder.similarities(probe, m_passages);
    std::vector<SkillPassage> missing;
    for (std::size_t candidate = 0; candidate < similarities.size() && missing.size() <= MaxEmbeddedWhileRanking;
         ++candidate) {
        if (!similarities[candidate])
            missing.push_back(m_passages[candidate]);
    }
    if (missing.empty() || missing.size() > MaxEmbeddedWhileRanking)
        return similarities;
    m_embedder.embed(missing, untilFinished);
    return m_embedder.similarities(probe, m_passages);
}

std::vector<Hit> Ranker::fuse(const WordRanker::Scores &scores, const Probe &probe,
                              const std::vector<std::optional<float>> &similarities, std::size_t limit) const
{
    // A skill without an embedding counts as a typical one, so that its words can still bring it forward.
    std::vector<double> byMeaning(similarities.size());
    std::ranges::transform(similarities, byMeaning.begin(), [&](std::optional<float> similarity) {
        return similarity ? probe.weight * *similarity : probe.typicalScore;
    });
    const Fusion fusion(m_words.readsBodies() ? Fusion::WordSource::WholeTexts : Fusion::WordSource::Headers,
                        scores.ofCandidate, byMeaning, probe.typicalScore);
    std::vector<Hit> hits;
    for (const int candidate : indexesOfBest(fusion.scores(), limit)) {
        if (!similarities[candidate] && scores.ofCandidate[candidate] <= 0)
            continue;
        Hit hit = m_words.hitFor(scores, candidate);
        hit.score = fusion.scores()[candidate];
        hit.similarity = similarities[candidate];
        hit.standsOut = similarities[candidate] && byMeaning[candidate] > probe.chanceScore;
        // The fit weighs more than the score does, but must not contradict the order.
        hit.fit = std::min(fusion.fitOf(candidate), hits.empty() ? Fit::Likely : hits.back().fit);
        hits.push_back(std::move(hit));
    }
    return hits;
}

QString shortfallOf(Meaning meaning, const Library &library)
{
    if (meaning == Meaning::Partial)
        return Tr::tr("Some skills have been compared only by their words so far.");
    if (const std::optional<Error> failure = library.indexes().embedder->failure(); failure && meaning == Meaning::Off)
        return Tr::
            tr("Skills are compared only by their words, not by meaning. %1 Installing Skillwright again mends that.")
                .arg(failure->message);
    return {};
}

} // namespace skillwright
