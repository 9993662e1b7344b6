#pragma once

#include "core/search/Embedder.h"

namespace skillwright {

/// A description in a few pieces that can be read alone, without those that say what the skill is not for.
std::vector<SkillPassage> partsOf(const QString &description);

/// The part that is closest to the message in meaning; empty while any of them lacks its embedding.
QString closestInMeaning(const std::vector<SkillPassage> &parts, const QString &message, Embedder &embedder);

/// The part that holds most of these words; empty if none holds any.
QString closestInWords(const std::vector<SkillPassage> &parts, const QStringList &words);

} // namespace skillwright
