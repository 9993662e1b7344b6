#pragma once

namespace skillwright::testing {

/// Prints what each command costs on each shape of input, and on ten times as much of it.
void measureGrowth();

} // namespace skillwright::testing
