#pragma once

#include "core/prompt/Turn.h"

namespace skillwright {

class Ranker;
struct Hit;

/// How many skills an estimate looks at: the likely ones and their nearest rivals.
constexpr std::size_t NearestSkills = 5;

/// Ranks the skills that the turn lists to the model, by no more than the model is shown of them.
Ranker listingRanker(const Library &library, const Turn &turn);

/// Says of each listed skill how well it fits the message. It never changes what is sent.
void estimateChoice(const Library &library, const Request &request, Turn &turn);

/// Notes a hit in its skill's verdict and among the turn's nearest. `offset` is where the ranked text starts.
void noteHit(const Library &library, const Hit &hit, Turn &turn, qsizetype offset = 0);

/// The skill that came closer to the message than another did.
struct Rival
{
    QString name;
    QString path;
    QString description;    ///< As far as the model is shown it.
    QString ownDescription; ///< The same of the other skill.
};

/// All that can be said of one skill without asking a model.
struct Estimate
{
    Fit fit;
    Meaning meaning;
    QString closest; ///< The part of its description that came closest, if that is known.
    std::optional<Rival> rival;
    QString sentence;
};

/// Nothing unless the model decides about this skill, and the turn has an estimate.
std::optional<Estimate> estimateFor(const Library &library, const Turn &turn, const Skill &skill);

} // namespace skillwright
