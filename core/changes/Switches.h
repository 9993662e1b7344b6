#pragma once

#include "core/changes/Inventory.h"
#include "core/changes/Plan.h"

namespace skillwright {

enum class Switch {
    On,
    Off,
    OffThisCopy, ///< Other skills of the same name stay on.
};

/// Switches skills in the way that the agent obeys: in its configuration, of which no other byte changes, or
/// where it has no such switch by moving the skill to a folder beside its root. If one would not obey, none is
/// switched.
Result<Plan> planSwitch(const Inventory &inventory, const QStringList &paths, Switch position);

QString switchedSentence(qsizetype count, bool isOn);

} // namespace skillwright
