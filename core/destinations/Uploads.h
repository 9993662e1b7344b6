#pragma once

#include "core/changes/Inventory.h"
#include "core/changes/Plan.h"
#include "core/destinations/Destination.h"

namespace skillwright {

/// The copy of a skill that a service was last given. Whether the user went on to upload it cannot be known.
struct UploadState
{
    Destination destination;
    QDateTime sent;
    bool isOlder; ///< The skill has changed since.
};

/// Of the files that a service gets: a change to saved tests or to one's own settings makes no upload older.
QString uploadDigestOf(const Snapshot &skill);

QList<UploadState> uploadsOf(const Lineage &lineage, const Snapshot &skill);

/// Reads the skill's files only if it was ever sent.
QList<UploadState> uploadsOf(const QString &skillPath, const Identities &identities, const Environment &environment);

/// Notes the digests of what was sent, by the paths of the skills. An empty one forgets the upload.
Result<Plan> planUploadRecords(const Inventory &inventory, const Destination &destination,
                               const QMap<QString, QString> &digests);

} // namespace skillwright
