#pragma once

namespace skillwright::testing {

/// Under a cap on memory: how soon input past each stated limit is refused, and how cost grows below the limits.
void measureLimits();

} // namespace skillwright::testing
