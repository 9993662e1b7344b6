#pragma once

#include "core/library/Library.h"

namespace skillwright {

/// The most that can be compared side by side.
constexpr qsizetype MaxSkillsOfOneJob = 4;

/// Groups of loaded skills that seem to do one job, the surest first. It uses the embeddings that there are, and
/// without them finds only skills that are described in nearly the same words.
///
/// An author's siblings are often closer in meaning than two rivals are, so meaning alone decides nothing.
QList<QList<const Skill *>> skillsOfOneJob(const Library &library);

} // namespace skillwright
