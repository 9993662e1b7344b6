#pragma once

#include "core/agents/Agent.h"
#include "core/checks/Review.h"
#include "core/destinations/Destination.h"
#include "core/sources/Archive.h"

namespace skillwright {

/// What a zip of one skill would hold, and what its sender should know first.
struct PackedSkill
{
    QString name;
    QString path{};
    QString digest{};           ///< Of the skill as it was packed, to tell later that the upload is older.
    QList<ZipEntry> entries{};  ///< Named from the skill's folder on, its own file first.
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
Result<PackedSkill> packSkill(const Environment &environment, const QString &path, const Destination &destination,
                              bool adapts);

/// Writes one zip in the destination's shape, or for `Shape::Unpacked` one folder. A service takes one skill at a
/// time, and that it got this one is remembered. Whatever was at the path goes to the removed files.
Result<> writePackedSkills(const Environment &environment, const QList<PackedSkill> &packedSkills,
                           const Destination &destination, const QString &path, Progress &progress);

} // namespace skillwright
