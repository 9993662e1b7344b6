#pragma once

#include "core/library/Library.h"
#include "core/search/Fit.h"
#include "core/search/IndexStore.h"

namespace skillwright {

/// How well one skill fits a message.
struct Hit
{
    const Skill *skill;
    double score;
    double wordScore;
    Fit fit = Fit::Unclear;
    std::optional<float> similarity{}; ///< In meaning, up to 1, where that is known.
    bool standsOut = false;            ///< It is closer in meaning than skills about other things entirely.
    QList<Range> matches{};            ///< The words of the message that counted.
    QStringList words{};               ///< The same as text, the most telling first.
};

/// Ranks skills by the words that they share with a message, with BM25. It points into the library, and any thread
/// may use it.
class WordRanker
{
    class Query;

public:
    enum class Scope { Loaded, Everything };

    enum class Words {
        All,
        Rare, ///< For asking once for every skill: in a large library, the commonest are left out to bound the work.
    };

    struct Scores
    {
        std::vector<double> ofCandidate;
        std::shared_ptr<const Query> query;
    };

    /// By name and by what an agent shows of the description.
    static WordRanker ofListing(const Library &library, std::vector<Candidate> candidates);

    /// By name and whole description.
    static WordRanker ofDescriptions(const Library &library, Scope scope = Scope::Loaded);

    /// By all their text.
    static WordRanker ofWholeTexts(const Library &library, Scope scope = Scope::Loaded);

    const std::vector<Candidate> &candidates() const { return m_candidates; }
    bool readsBodies() const { return m_parts.size() > 1; }

    /// Says of a word in small letters whether it may be misspelt.
    using SpellingDoubt = std::function<bool(const QString &word)>;

    /// A doubted word that no name or description has counts as one that they do have, if that is one slip away.
    Scores score(const QString &message, Words words = Words::All, const SpellingDoubt &isDoubted = {}) const;

    /// With the words that counted, and not yet judged.
    Hit hitFor(const Scores &scores, int candidate) const;

    /// Best first, without those that share nothing with the message.
    std::vector<Hit> best(const Scores &scores, std::size_t limit) const;
    std::vector<Hit> rank(const QString &message, std::size_t limit) const { return best(score(message), limit); }

private:
    /// One of the texts that each skill is scored by.
    struct Part
    {
        std::vector<ShardView> views;
        float saturation;    ///< BM25's k1.
        float lengthPenalty; ///< BM25's b.
        float meanLength = 1;
        std::vector<std::pair<const TermIndex *, quint32>> placeOfCandidate{};
    };

    explicit WordRanker(std::vector<Candidate> candidates);

    void addPart(Part part);
    bool isInAHeader(quint32 term) const;
    void dropCommonTerms(Query &query) const;
    void addScores(const Part &part, Query &query, std::vector<float> &scores) const;
    bool holds(int candidate, quint32 term) const;

    std::vector<Candidate> m_candidates;
    std::vector<Part> m_parts;
};

/// The indexes of the highest scores, best first; among equals, the lowest index first.
std::vector<int> indexesOfBest(const std::vector<double> &scores, std::size_t limit);

} // namespace skillwright
