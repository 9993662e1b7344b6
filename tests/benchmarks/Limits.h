#pragma once

#include <QStringList>

namespace skillwright::testing {

/// Under a cap on memory: how soon input past each stated limit is refused, and how cost grows below the limits.
void measureLimits(const QStringList &parts);

} // namespace skillwright::testing
