#pragma once

#include "tests/support/Home.h"

namespace skillwright::testing {

/// Writes a skill with just this description where Claude Code looks, and returns its path.
QString addDescribedSkill(const Home &home, const QString &name, const QString &description);

/// Adds `expense-claims`, `room-booking`, `time-off` and `stationery` in the same way.
void addOfficeSkills(const Home &home);

} // namespace skillwright::testing
