#pragma once

#include "core/changes/Inventory.h"
#include "core/changes/Plan.h"

namespace skillwright {

/// Brings back an earlier version of a file. One from before an update brings back the whole skill of that time.
Result<Plan> planRestore(const Inventory &inventory, const QString &path, const Version &version);

/// Puts back what was removed. An earlier version of a skill that was replaced takes the place of the present one.
Result<Plan> planPutBack(const Inventory &inventory, const Removal &removal);

/// Deletes, for good, the earlier versions of a skill's or a workspace file's files, and what was replaced or
/// removed there.
Result<> clearPast(const Inventory &inventory, const QString &path);

Result<> deleteForGood(const Environment &environment, const QList<Removal> &removals);

} // namespace skillwright
