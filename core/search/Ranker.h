#pragma once

#include "core/library/Library.h"
#include "core/search/IndexStore.h"

namespace skillwright {

/// How well one skill fits a message.
struct Hit
{
    const Skill *skill;
    double score;
    bool isLikely;          ///< It fits well, and nearly as well as the best.
    QList<Range> matches{}; ///< The words of the message that counted.
    QStringList words{};    ///< The same as text, the most telling first.
};

/// Ranks skills by their relevance to a message, with BM25. It points into the library, and any thread may use it.
class Ranker
{
public:
    enum class Scope { Loaded, Everything };

    /// By name and by what an agent shows of the description.
    static Ranker ofListing(const Library &library, std::vector<Candidate> candidates);

    /// The loaded skills, by name and whole description.
    static Ranker ofDescriptions(const Library &library);

    /// By all their text.
    static Ranker ofWholeTexts(const Library &library, Scope scope = Scope::Loaded);

    /// Best first, without those that share nothing with the message.
    std::vector<Hit> rank(const QString &message, std::size_t limit) const;

    /// For asking once for every skill: in a large library, the commonest words are left out to bound the work.
    std::vector<Hit> rankByRareWords(const QString &message, std::size_t limit) const;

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
    class Query;

    explicit Ranker(std::vector<Candidate> candidates);

    void addPart(Part part);
    std::vector<Hit> rank(Query &query, std::size_t limit) const;
    void addScores(const Part &part, Query &query, std::vector<float> &scores) const;
    bool holds(int candidate, quint32 term) const;

    std::vector<Candidate> m_candidates;
    std::vector<Part> m_parts;
};

} // namespace skillwright
