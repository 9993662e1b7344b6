#include "core/search/Embedding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skillwright {
namespace {

constexpr float LevelOfOne = 32767;

} // namespace

Embedding Embedding::fromDirection(std::span<const float, Dimensions> direction)
{
    const float length = std::sqrt(std::inner_product(direction.begin(), direction.end(), direction.begin(), 0.0F));
    Embedding embedding{};
    if (std::isnormal(length))
        std::ranges::transform(direction, embedding.levels.begin(),
                               [&](float value) { return qint16(std::lround(value / length * LevelOfOne)); });
    return embedding;
}

float Embedding::at(int dimension) const
{
    return float(levels[dimension]) / LevelOfOne;
}

float Embedding::similarityTo(const Embedding &other) const
{
    // Neither is longer than 1, so the sum stays within 31 bits.
    return float(std::inner_product(levels.begin(), levels.end(), other.levels.begin(), 0)) / (LevelOfOne * LevelOfOne);
}

} // namespace skillwright
