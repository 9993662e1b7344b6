#pragma once

#include "core/changes/Copies.h"

namespace skillwright {

/// What the user has decided about a copy that cannot simply be updated.
enum class Resolution {
    KeepCopy,  ///< In the places that both changed. All other changes are carried over.
    UseSource, ///< Likewise.
    Unrelated, ///< They are different skills, and are not to be compared again.
};

struct SyncPlan
{
    Plan plan;
    QMap<QString, QString> updated; ///< From the path of each copy that changes to the one that it will have.
};

/// Carries a skill's changes into its older copies, keeping what each was fitted with and its own edits. A copy in
/// conflict, and a namesake, is touched only if it has a resolution.
Result<SyncPlan> planSync(const Inventory &inventory, const Family &family,
                          const QHash<QString, Resolution> &resolutions = {});

} // namespace skillwright
