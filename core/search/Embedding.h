#pragma once

#include <QtGlobal>

#include <array>
#include <span>

namespace skillwright {

/// What a text means, as a vector of length 1. Sixteen bits a number halve the cache and lose nothing that counts.
struct Embedding
{
    static constexpr int Dimensions = 384;

    /// Scales the numbers to length 1.
    static Embedding fromDirection(std::span<const float, Dimensions> direction);

    float at(int dimension) const;

    /// The cosine of the angle between the two.
    float similarityTo(const Embedding &other) const;

    std::array<qint16, Dimensions> levels;
};

} // namespace skillwright
