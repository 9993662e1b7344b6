#pragma once

#include "core/search/Embedder.h"
#include "core/search/WordRanker.h"

namespace skillwright {

struct Ranking
{
    std::vector<Hit> hits; ///< Best first.
    Meaning meaning;
};

/// Ranks skills by words and meaning together. It points into the library, and any thread may use it.
///
/// Ranking uses the embeddings that there are, and never loads the model; `index` does that.
class Ranker
{
public:
    /// Meaning is taken from the same names and descriptions as the words, and never from bodies.
    Ranker(const Library &library, WordRanker words);

    /// Computes the embeddings that are missing: of the skill at `focus`, of the best matches by words, then of the
    /// rest.
    void index(const QString &message, const QString &focus, const IndexingMonitor &monitor) const;

    /// While a skill lacks its embedding, none is called likely: that one might have been the better.
    Ranking rank(const QString &message, std::size_t limit) const;

    /// The other skills that come closest to one. Their word scores are shares of its own.
    std::vector<Hit> rivalsOf(const Skill &skill, std::size_t limit) const;

private:
    std::vector<std::optional<float>> similaritiesTo(const Probe &probe) const;
    std::vector<Hit> fuse(const WordRanker::Scores &scores, const Probe &probe,
                          const std::vector<std::optional<float>> &similarities, std::size_t limit) const;

    Embedder &m_embedder;
    WordRanker m_words;
    std::vector<SkillPassage> m_passages; ///< One for each candidate.
};

/// What to tell the user of a ranking that went by less than all meaning; otherwise empty.
QString shortfallOf(Meaning meaning, const Library &library);

} // namespace skillwright
