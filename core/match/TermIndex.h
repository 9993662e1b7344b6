#pragma once

#include <QFloat16>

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
    struct Posting
    {
        quint16 text;
        quint16 tag; ///< The part of the term's id that its bucket does not tell.
        qfloat16 count;
    };

    /// Takes the compacted counts of up to 65,536 texts.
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
    std::size_t mostPostingsOf(quint32 term) const { return bucketOf(term).size(); }

    bool holds(quint32 text, quint32 term) const;

private:
    static quint16 tagOf(quint32 term) { return quint16(term >> 16); }
    std::span<const Posting> bucketOf(quint32 term) const;

    std::vector<quint32> m_bucketStarts;
    std::vector<Posting> m_postings;
    std::vector<float> m_lengths;
};

} // namespace skillwright
