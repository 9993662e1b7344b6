#pragma once

#include "core/base/Progress.h"
#include "core/changes/Inventory.h"
#include "core/changes/Plan.h"

namespace skillwright {

/// The one door for changes to skills and agents' files. The plan is carried out whole, or after a failure, a
/// cancellation or a kill not at all. Folders that another program looks after are refused.
Result<Receipt> applyPlan(const Inventory &inventory, const Result<Plan> &plan, Progress *progress = nullptr);

} // namespace skillwright
