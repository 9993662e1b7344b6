#pragma once

#include "core/search/Fit.h"

#include <span>
#include <vector>

namespace skillwright {

/// Makes one score of each skill's scores by words and by meaning, and judges how well it fits.
class Fusion
{
public:
    enum class WordSource { Headers, WholeTexts };

    /// `typical` is the score by meaning of skills about other things. They are the rivals in a library that has none.
    Fusion(WordSource source, std::span<const double> byWords, std::span<const double> byMeaning, double typical);

    const std::vector<double> &scores() const { return m_scores; }
    Fit fitOf(int skill) const;

private:
    struct Weights;
    static const Weights &weightsFor(WordSource source);

    const Weights &m_weights;
    std::span<const double> m_byWords;
    std::span<const double> m_byMeaning;
    double m_typical;
    std::vector<double> m_scores;
};

} // namespace skillwright
