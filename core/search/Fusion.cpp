#include "core/search/Fusion.h"

#include <algorithm>
#include <cmath>

// tests/reference/fit_weights.py chooses the weights, and docs/trigger-testing.md says what they reach.

namespace skillwright {

struct Fusion::Weights
{
    // A word or two in common is often chance, and many never are. So words count for more, the better the best
    // match by words is.
    double words;
    double wordsPerBestWordScore;

    // A logistic fit of whether a skill is the right one.
    double meaning;
    double logWords;
    double logWordsLead;
    double logLead;
    double bias;
};

namespace {

constexpr double LikelyFrom = 0.5;
constexpr double PossibleFrom = 0.2;

double bestOfOthers(std::span<const double> scores, int skill, double floor)
{
    for (int other = 0; other < std::ssize(scores); ++other) {
        if (other != skill)
            floor = std::max(floor, scores[other]);
    }
    return floor;
}

} // namespace

const Fusion::Weights &Fusion::weightsFor(WordSource source)
{
    static constexpr Weights ofHeaders{0.4, 0.2, 0.96, -0.51, -1.36, 2.58, -3.56};
    static constexpr Weights ofWholeTexts{0.2, 0.025, 0.96, -0.25, -0.68, 2.51, -3.58};
    return source == WordSource::Headers ? ofHeaders : ofWholeTexts;
}

Fusion::Fusion(WordSource source, std::span<const double> byWords, std::span<const double> byMeaning, double typical)
    : m_weights(weightsFor(source))
    , m_byWords(byWords)
    , m_byMeaning(byMeaning)
    , m_typical(typical)
    , m_scores(byWords.size())
{
    const double bestByWords = byWords.empty() ? 0 : std::ranges::max(byWords);
    const double wordWeight = m_weights.words + m_weights.wordsPerBestWordScore * bestByWords;
    std::ranges::transform(byWords, byMeaning, m_scores.begin(),
                           [&](double words, double meaning) { return wordWeight * words + meaning; });
}

Fit Fusion::fitOf(int skill) const
{
    const double logWords = std::log1p(m_byWords[skill]);
    const double logWordsLead = logWords - std::log1p(bestOfOthers(m_byWords, skill, 0));
    const double lead = m_scores[skill] - bestOfOthers(m_scores, skill, m_typical);
    const double logOdds = m_weights.meaning * m_byMeaning[skill] + m_weights.logWords * logWords
                           + m_weights.logWordsLead * logWordsLead
                           + m_weights.logLead * std::copysign(std::log1p(std::abs(lead)), lead) + m_weights.bias;
    const double probability = 1 / (1 + std::exp(-logOdds));
    if (probability >= LikelyFrom)
        return Fit::Likely;
    return probability >= PossibleFrom ? Fit::Possible : Fit::Unclear;
}

} // namespace skillwright
