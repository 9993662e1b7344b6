#pragma once

#include "core/base/Progress.h"
#include "core/library/Library.h"

namespace skillwright {

/// Two loaded skills that the same messages may start.
struct Clash
{
    enum class Kind { Duplicate, SimilarWording, SimilarMeaning, SharedTriggerWords };

    Kind kind;
    const Skill *skill;
    const Skill *rival;
    QStringList words; ///< Those that they share.

    /// For the author of the first skill.
    QString sentence() const;
};

/// A skill's few closest rivals.
QList<Clash> clashesOf(const Library &library, const Skill &skill);

/// Each pair once. Cut short if it is cancelled.
QList<Clash> clashesIn(const Library &library, Progress &progress);

} // namespace skillwright
