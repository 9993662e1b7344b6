#pragma once

#include "core/agents/Agent.h"
#include "core/checks/Review.h"
#include "core/sources/Archive.h"

namespace skillwright {

enum class Destination { Anyone, ClaudeAi };

/// What a zip of one skill would hold, and what its sender should know first.
struct PackedSkill
{
    QString name;
    QList<ZipEntry> entries{};
    QStringList leftOut{};      ///< What is no part of the skill, or of no use at the destination.
    QStringList privateFiles{}; ///< Left out too, whatever the sender says.
    QStringList unsearched{};   ///< Packed, though they could not be searched for secrets.
    QList<Observation> secrets{};
    QList<Observation> ownPaths{};
    QList<Problem> refusals{}; ///< What the destination would not accept, as the skill is packed.
    QStringList adaptations{}; ///< What was changed for it, in the packed copy alone.

    /// Sentences that name the files that were left out or not searched.
    QStringList remarks() const;
};

/// Reads the skill and writes nothing. With `adapts`, the packed copy is changed to suit the destination.
Result<PackedSkill> packSkill(const Environment &environment, const QString &path, Destination destination,
                              bool adapts);

/// Writes one zip with a folder for each. A file that was there goes to the removed ones.
Result<> writePackedSkills(const Environment &environment, const QList<PackedSkill> &packedSkills,
                           const QString &zipPath, Progress &progress);

} // namespace skillwright
