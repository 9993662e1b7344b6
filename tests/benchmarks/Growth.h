#pragma once

namespace skillwright::testing {

/// Prints what each command costs on each shape of input, and on ten times as much of it.
void measureCommandGrowth();

/// The same for what reads documents, markdown, replies and logs, inside this process.
void measureReaderGrowth();

} // namespace skillwright::testing
