#include "core/search/WordRanker.h"

#include "core/base/Strings.h"
#include "core/match/Terms.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

// docs/trigger-testing.md says how these constants were chosen, and what they reach.

namespace skillwright {
namespace {

constexpr float NameWeight = 2;
constexpr float HeaderWeightInBody = 3;
constexpr float OpeningBonus = 0.5F;

/// In a library of three skills no word is rare. This many more are imagined, which share no word with the message.
constexpr float ImaginedSkills = 20;

constexpr qsizetype LongestHeaderText = 8'000;
constexpr qsizetype LongestBody = 64'000;
constexpr qsizetype LongestMessage = 20'000;

/// Each has some hundreds of spellings to be looked up.
constexpr int MaxRespelledWords = 12;

/// Further down in a body, pairs of words would treble the index and tell little.
constexpr qsizetype BodyWithPairs = 2'500;

constexpr double LikelyShareOfBest = 0.85;
constexpr double LikelyByHeader = 1.75;
constexpr double LikelyByWholeText = 5;
constexpr double PossibleShareOfLikely = 0.6;

float weightOf(Term::Kind kind)
{
    switch (kind) {
    case Term::Kind::Word: return 1;
    case Term::Kind::Pair: return 0.6F;
    case Term::Kind::Beginning: return 0.3F;
    case Term::Kind::Character: return 0.25F;
    }
    Q_UNREACHABLE();
}

void addTerms(TermCounts &counts, QStringView text, float weight, bool (*isWanted)(const Term &) = nullptr)
{
    for (const Term &term : rankingTermsOf(FoldedText(text))) {
        if (!isWanted || isWanted(term))
            counts.counts.emplace_back(term.id, weight);
        if (term.kind == Term::Kind::Word)
            counts.length += weight;
    }
}

IndexStore::Counted countHeader(const Candidate &candidate)
{
    TermCounts counts;
    addTerms(counts, candidate.skill->name().left(LongestHeaderText), NameWeight);
    addTerms(counts, withoutExclusions(candidate.description.left(LongestHeaderText)), 1);
    counts.compact();
    return {std::move(counts), candidate.skill->file->digest};
}

IndexStore::Counted countWholeText(const Library &library, const Candidate &candidate)
{
    const Skill &skill = *candidate.skill;
    const auto isWanted = [](const Term &term) {
        return term.kind != Term::Kind::Beginning
               && (term.kind != Term::Kind::Pair || term.range.start < BodyWithPairs);
    };
    TermCounts counts;
    for (const QString &text : {skill.name(), withoutExclusions(candidate.description.left(LongestHeaderText)),
                                skill.fields().list(Field::Keywords).join(u' ')})
        addTerms(counts, text.left(LongestHeaderText), HeaderWeightInBody, isWanted);
    const Result<QByteArray> bytes = library.bytesOf(skill.path());
    const QString body = skill.file->bodyIn(bytes);
    addTerms(counts, QStringView(body).left(LongestBody), 1, isWanted);
    counts.compact();
    return {std::move(counts), skill.file->digestWith(bytes)};
}

std::vector<Candidate> candidatesIn(const Library &library, WordRanker::Scope scope)
{
    std::vector<Candidate> candidates;
    candidates.reserve(library.skills().size());
    for (const Skill &skill : library.skills()) {
        if (skill.isLoaded() || scope == WordRanker::Scope::Everything)
            candidates.push_back({&skill, skill.file->description});
    }
    return candidates;
}

} // namespace

class WordRanker::Query
{
public:
    struct Entry
    {
        Term::Kind kind = Term::Kind::Word;
        QList<Range> places; ///< In the message.
        bool isInOpening = false;
        float rarity = 0;

        float weight() const
        {
            const auto repeats = float(places.size());
            return weightOf(kind) * (2 * repeats / (repeats + 1) + (isInOpening ? OpeningBonus : 0));
        }
    };

    Query(const QString &message, const WordRanker &ranker, const SpellingDoubt &isDoubted)
        : m_message(message.left(LongestMessage))
    {
        // People tend to say what they want first, and then give the details.
        static const QRegularExpression sentenceEnd(uR"([.!?:]\s|[。！？]|\z)"_s);
        const qsizetype openingEnd = m_message.indexOf(sentenceEnd);
        const FoldedText folded(m_message);
        std::vector<Term> terms = rankingTermsOf(folded);
        if (isDoubted)
            respell(terms, folded, ranker, isDoubted);
        for (const Term &term : terms) {
            Entry &entry = entries[term.id];
            entry.kind = term.kind;
            entry.places += folded.originOf(term.range);
            entry.isInOpening = entry.places.first().start < openingEnd;
        }
    }

    /// A longer message shares more words with any skill, by chance alone.
    double chanceLevel() const
    {
        double words = 0;
        for (const auto &[id, entry] : entries) {
            if (entry.kind == Term::Kind::Word)
                words += isUnspaced(m_message[entry.places.first().start].unicode()) ? 0.25 : 1;
        }
        return std::pow(std::max(words, 1.0), 0.4);
    }

    template <typename Predicate>
    void explain(Hit &hit, Predicate isHeld) const
    {
        QMap<Range, float> rarityAt;
        for (const auto &[id, entry] : entries) {
            if ((entry.kind == Term::Kind::Word || entry.kind == Term::Kind::Beginning) && isHeld(id)) {
                for (const Range &place : entry.places)
                    rarityAt[place] += entry.rarity * weightOf(entry.kind);
            }
        }
        // Pairs of unspaced characters overlap, and read as one word.
        std::vector<std::pair<Range, float>> runs;
        for (const auto &[place, rarity] : rarityAt.asKeyValueRange()) {
            if (!runs.empty() && place.start < runs.back().first.end)
                runs.back() = {{runs.back().first.start, place.end}, runs.back().second + rarity};
            else
                runs.emplace_back(place, rarity);
        }
        std::ranges::stable_sort(runs, std::greater(), &std::pair<Range, float>::second);
        for (const auto &[place, rarity] : runs) {
            hit.matches += place;
            hit.words += place.in(m_message).toString().toLower();
        }
        hit.words.removeDuplicates();
    }

    std::map<quint32, Entry> entries;

private:
    void respell(std::vector<Term> &terms, const FoldedText &folded, const WordRanker &ranker,
                 const SpellingDoubt &isDoubted) const
    {
        static const QRegularExpression plainWord(uR"(\A[a-z]{4,16}\z)"_s);
        int tried = 0;
        for (const FoldedText::Word &word : folded.words()) {
            const QString typed = folded.originOf(word.range).in(m_message).toString().toLower();
            if (!plainWord.match(typed).hasMatch() || !isDoubted(typed))
                continue;
            const QString meant = respellingOf(typed, std::bind_front(&WordRanker::isInAHeader, &ranker));
            if (!meant.isEmpty()) {
                std::erase_if(terms, [&](const Term &term) { return term.range == word.range; });
                for (const Term &term : rankingTermsOf(FoldedText(meant)))
                    terms.push_back({term.id, term.kind, word.range});
            }
            if (++tried == MaxRespelledWords)
                break;
        }
    }

    QString m_message;
};

WordRanker::WordRanker(std::vector<Candidate> candidates)
    : m_candidates(std::move(candidates))
{
}

WordRanker WordRanker::ofListing(const Library &library, std::vector<Candidate> candidates)
{
    WordRanker ranker(std::move(candidates));
    ranker.addPart({library.indexes().listings.viewsFor(ranker.m_candidates, countHeader), 3, 0.8F});
    return ranker;
}

WordRanker WordRanker::ofDescriptions(const Library &library, Scope scope)
{
    WordRanker ranker(candidatesIn(library, scope));
    IndexStore &store = scope == Scope::Loaded ? library.indexes().descriptions : library.indexes().searchedHeaders;
    ranker.addPart({store.viewsFor(ranker.m_candidates, countHeader), 3, 0.8F});
    return ranker;
}

WordRanker WordRanker::ofWholeTexts(const Library &library, Scope scope)
{
    WordRanker ranker(candidatesIn(library, scope));
    IndexStores &stores = library.indexes();
    ranker.addPart({stores.searchedHeaders.viewsFor(ranker.m_candidates, countHeader), 3, 0.8F});
    ranker.addPart(
        {stores.searchedBodies.viewsFor(ranker.m_candidates, std::bind_front(countWholeText, std::cref(library))), 4,
         0.5F});
    return ranker;
}

void WordRanker::addPart(Part part)
{
    double total = 0;
    part.placeOfCandidate.resize(m_candidates.size());
    for (const auto &[shard, candidateOfText] : part.views) {
        for (quint32 text = 0; text < candidateOfText.size(); ++text) {
            if (candidateOfText[text] == ShardView::Absent)
                continue;
            total += shard->index.lengthOf(text);
            part.placeOfCandidate[candidateOfText[text]] = {&shard->index, text};
        }
    }
    part.meanLength = total > 0 ? float(total / double(m_candidates.size())) : 1;
    m_parts.push_back(std::move(part));
}

void WordRanker::addScores(const Part &part, Query &query, std::vector<float> &scores) const
{
    const float skills = float(m_candidates.size()) + ImaginedSkills;
    const auto inverseFrequency = [&](float holders) { return std::log((skills + 1) / (holders + 0.5F)); };
    std::vector<std::pair<int, float>> holders;
    for (auto &[id, entry] : query.entries) {
        holders.clear();
        for (const auto &[shard, candidateOfText] : part.views) {
            for (const TermIndex::Posting &posting : shard->index.postingsOf(id)) {
                if (candidateOfText[posting.text] == ShardView::Absent)
                    continue;
                const float count = posting.count();
                const float length = shard->index.lengthOf(posting.text) / part.meanLength;
                const float damping = part.saturation * std::lerp(1.0F, length, part.lengthPenalty);
                holders.emplace_back(candidateOfText[posting.text], count * (part.saturation + 1) / (count + damping));
            }
        }
        // A word that only one skill has counts as 1, in a library of any size.
        entry.rarity = inverseFrequency(float(holders.size())) / inverseFrequency(1);
        const float weight = entry.rarity * entry.weight();
        for (const auto &[candidate, strength] : holders)
            scores[candidate] += weight * strength;
    }
}

bool WordRanker::isInAHeader(quint32 term) const
{
    // A shard may still hold texts that are no longer among the candidates.
    return std::ranges::any_of(m_parts.front().views, [&](const ShardView &view) {
        return std::ranges::any_of(view.shard->index.postingsOf(term), [&](const TermIndex::Posting &posting) {
            return view.candidateOfText[posting.text] != ShardView::Absent;
        });
    });
}

void WordRanker::dropCommonTerms(Query &query) const
{
    constexpr std::size_t maxPostings = 20'000;
    constexpr std::size_t fewestTerms = 10;
    std::vector<std::pair<std::size_t, quint32>> costs;
    for (const auto &[id, entry] : query.entries) {
        std::size_t postings = 0;
        for (const Part &part : m_parts) {
            for (const ShardView &view : part.views)
                postings += view.shard->index.maxPostingsOf(id);
        }
        costs.emplace_back(postings, id);
    }
    std::ranges::sort(costs);
    for (std::size_t spent = 0, taken = 0; const auto &[postings, id] : costs) {
        spent += postings;
        if (++taken > fewestTerms && spent > maxPostings)
            query.entries.erase(id);
    }
}

WordRanker::Scores WordRanker::score(const QString &message, Words words, const SpellingDoubt &isDoubted) const
{
    const auto query = std::make_shared<Query>(message, *this, isDoubted);
    if (words == Words::Rare)
        dropCommonTerms(*query);
    std::vector<float> sums(m_candidates.size());
    for (const Part &part : m_parts)
        addScores(part, *query, sums);
    Scores scores{std::vector<double>(sums.size()), query};
    std::ranges::transform(sums, scores.ofCandidate.begin(),
                           [chance = query->chanceLevel()](float sum) { return sum / chance; });
    return scores;
}

Hit WordRanker::hitFor(const Scores &scores, int candidate) const
{
    Hit hit{m_candidates[candidate].skill, scores.ofCandidate[candidate], scores.ofCandidate[candidate]};
    scores.query->explain(hit, [&](quint32 term) { return holds(candidate, term); });
    return hit;
}

std::vector<Hit> WordRanker::best(const Scores &scores, std::size_t limit) const
{
    const double enough = readsBodies() ? LikelyByWholeText : LikelyByHeader;
    std::vector<Hit> hits;
    for (const int candidate : indexesOfBest(scores.ofCandidate, limit)) {
        if (scores.ofCandidate[candidate] <= 0)
            break;
        Hit &hit = hits.emplace_back(hitFor(scores, candidate));
        const double needed = std::max(enough, LikelyShareOfBest * hits.front().score);
        if (hit.score >= PossibleShareOfLikely * needed)
            hit.fit = hit.score >= needed ? Fit::Likely : Fit::Possible;
    }
    return hits;
}

bool WordRanker::holds(int candidate, quint32 term) const
{
    return std::ranges::any_of(m_parts, [&](const Part &part) {
        const auto [index, text] = part.placeOfCandidate[candidate];
        return index->holds(text, term);
    });
}

std::vector<int> indexesOfBest(const std::vector<double> &scores, std::size_t limit)
{
    std::vector<int> best(scores.size());
    std::iota(best.begin(), best.end(), 0);
    const auto last = best.begin() + std::ptrdiff_t(std::min(limit, best.size()));
    std::ranges::partial_sort(best, last, {}, [&](int index) { return std::pair(-scores[index], index); });
    best.erase(last, best.end());
    return best;
}

} // namespace skillwright
