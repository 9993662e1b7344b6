#pragma once

#include "core/prompt/Turn.h"
#include "core/search/Ranker.h"

namespace skillwright {

/// How many skills an estimate looks at: the likely ones and their nearest rivals.
constexpr std::size_t NearestSkills = 5;

/// Ranks the skills that the turn lists to the model, by no more than the model is shown of them.
Ranker listingRanker(const Library &library, const Turn &turn);

/// Marks the listed skills that the model is likely to choose.
void estimateChoice(const Library &library, const QString &message, Turn &turn);

/// Notes a hit in its skill's verdict and among the turn's nearest. `offset` is where the ranked text starts.
void noteHit(const Library &library, const Hit &hit, Turn &turn, qsizetype offset = 0);

} // namespace skillwright
