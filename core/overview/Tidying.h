#pragma once

#include "core/changes/Install.h"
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

/// Takes the fix with this title wherever the check finds fault, in all of these copies of a skill. One that moves the
/// skill is taken for the first alone. Without a title, it is the fix that needs no choice.
Result<Plan> planFix(const Inventory &inventory, const QList<Holding> &copies, Rule rule, const QString &title);

/// Turns the links to files that are missing into words which say so: those to one file, or without one all.
Result<Plan> planDoWithout(const QList<Holding> &skills, const QString &file = {});

/// Puts a file where the skill's link expects it, in each of these copies that lacks it. It waits in `aside`
/// until the plan is applied.
Result<Plan> planSupply(const QList<Holding> &copies, const QString &file, const QString &source,
                        const QTemporaryDir &aside, OperatingSystem system);

/// For getting a skill whole from a folder, an archive or an address, in place of the one that lacks files.
InstallRequest completionRequest(const QString &skillPath, const Source &source);

/// Gives each skill a new description, and changes no other byte.
Result<Plan> planDescribe(const QList<std::pair<Holding, QString>> &descriptions);

} // namespace skillwright
