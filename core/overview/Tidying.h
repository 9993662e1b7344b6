#pragma once

#include "core/changes/Switches.h"
#include "core/overview/Overview.h"

// Changes that reach into several agents at once, as one plan with one undo.

namespace skillwright {

/// Each agent is switched in its own way.
Result<Plan> planSwitchEverywhere(const Inventory &inventory, const QList<Holding> &skills, Switch position);

/// Removes every copy. Those that another program looks after are switched off instead.
Result<Plan> planRemoveEverywhere(const Inventory &inventory, const QList<Holding> &skills);

/// Carries the changes of each skill into its older copies.
Result<Plan> planUpdateEverywhere(const Inventory &inventory, const QList<Holding> &newest);

/// Takes every fix that needs no choice.
Result<Plan> planFix(const Inventory &inventory, const Holding &skill);

/// Gives each skill a new description, and changes no other byte.
Result<Plan> planDescribe(const QList<std::pair<Holding, QString>> &descriptions);

} // namespace skillwright
