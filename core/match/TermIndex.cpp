#include "core/match/TermIndex.h"

#include "core/files/Cache.h"

#include <algorithm>
#include <numeric>

namespace skillwright {
namespace {

constexpr std::size_t BucketCount = 0x10000;

} // namespace

void TermCounts::compact()
{
    std::ranges::sort(counts, {}, &std::pair<quint32, float>::first);
    std::size_t kept = 0;
    for (const auto &entry : counts) {
        if (kept > 0 && counts[kept - 1].first == entry.first)
            counts[kept - 1].second += entry.second;
        else
            counts[kept++] = entry;
    }
    counts.resize(kept);
    counts.shrink_to_fit();
}

// Ids are hashes, so counting them into buckets does the work of sorting in a fraction of the time.
TermIndex::TermIndex(const std::vector<TermCounts> &texts)
    : m_bucketStarts(BucketCount + 1)
{
    Q_ASSERT(texts.size() <= MaxTexts);
    m_lengths.reserve(texts.size());
    for (const TermCounts &text : texts) {
        m_lengths.push_back(text.length);
        for (const auto &[term, count] : text.counts)
            ++m_bucketStarts[term % BucketCount];
    }
    std::partial_sum(m_bucketStarts.begin(), m_bucketStarts.end(), m_bucketStarts.begin());
    m_postings.resize(m_bucketStarts.back());
    for (auto text = quint32(texts.size()); text-- > 0;) {
        for (const auto &[term, count] : texts[text].counts)
            m_postings[--m_bucketStarts[term % BucketCount]] = {text, tagOf(term), levelOf(count)};
    }
}

TermIndex::TermIndex(QDataStream &cached)
{
    readRaw(cached, m_bucketStarts);
    readRaw(cached, m_postings);
    readRaw(cached, m_lengths);
}

void TermIndex::writeTo(QDataStream &cache) const
{
    writeRaw(cache, m_bucketStarts);
    writeRaw(cache, m_postings);
    writeRaw(cache, m_lengths);
}

bool TermIndex::holds(quint32 text, quint32 term) const
{
    const auto ofText =
        std::ranges::equal_range(bucketOf(term), text, {}, [](Posting posting) -> quint32 { return posting.text; });
    return std::ranges::any_of(ofText, [&](Posting posting) { return posting.tag == tagOf(term); });
}

quint32 TermIndex::levelOf(float count)
{
    const auto isEnough = [&](float level) { return level >= count; };
    return quint32(std::find_if(CountsByLevel.begin(), CountsByLevel.end() - 1, isEnough) - CountsByLevel.begin());
}

std::span<const TermIndex::Posting> TermIndex::bucketOf(quint32 term) const
{
    const std::size_t bucket = term % BucketCount;
    return std::span(m_postings).subspan(m_bucketStarts[bucket], m_bucketStarts[bucket + 1] - m_bucketStarts[bucket]);
}

} // namespace skillwright
