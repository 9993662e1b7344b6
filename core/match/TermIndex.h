#pragma once

#include <array>
#include <ranges>
#include <span>
#include <vector>

class QDataStream;

namespace skillwright {

/// How often each term stands in one text.
struct TermCounts
{
    std::vector<std::pair<quint32, float>> counts; ///< A term may be listed more than once.
    float length = 0;

    /// Adds up the repeats.
    void compact();
};

/// Finds the texts that hold a term. It never changes once it is made.
class TermIndex
{
public:
    static constexpr std::size_t MaxTexts = 2048;

    /// Ten thousand skills have seven million of these.
    struct Posting
    {
        quint32 text : 11;
        quint32 tag : 16; ///< The part of the term's id that its bucket does not tell.
        quint32 level : 5;

        /// Exact up to 20, and past that as near as a ranking can tell apart.
        float count() const { return CountsByLevel[level]; }
    };

    /// Takes the compacted counts of up to `MaxTexts`.
    explicit TermIndex(const std::vector<TermCounts> &texts);

    explicit TermIndex(QDataStream &cached);
    void writeTo(QDataStream &cache) const;

    float lengthOf(quint32 text) const { return m_lengths[text]; }

    /// In the order of the texts.
    auto postingsOf(quint32 term) const
    {
        return bucketOf(term)
               | std::views::filter([tag = tagOf(term)](const Posting &posting) { return posting.tag == tag; });
    }

    /// An upper bound that takes no counting.
    std::size_t maxPostingsOf(quint32 term) const { return bucketOf(term).size(); }

    bool holds(quint32 text, quint32 term) const;

private:
    static constexpr std::array<float, 32> CountsByLevel{1,  2,  3,  4,  5,  6,  7,   8,   9,   10, 11,
                                                         12, 13, 14, 15, 16, 17, 18,  19,  20,  22, 25,
                                                         29, 34, 40, 48, 60, 75, 100, 140, 200, 400};

    static quint32 levelOf(float count);
    static quint16 tagOf(quint32 term) { return quint16(term >> 16); }
    std::span<const Posting> bucketOf(quint32 term) const;

    std::vector<quint32> m_bucketStarts;
    std::vector<Posting> m_postings;
    std::vector<float> m_lengths;
};

} // namespace skillwright
