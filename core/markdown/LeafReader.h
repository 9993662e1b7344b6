#pragma once

#include "core/markdown/InlineReader.h"

namespace skillwright::markdown {

/// Reads one block that holds no others, from its first mark to the end of its last line. `events` are those inside
/// it. Nothing if the source does not fit them.
std::optional<Block> readLeaf(Scanner &scanner, const Event &opening, std::span<const Event> events,
                              const QList<qsizetype> &addedLines);

/// Shows the source as it is written, up to the end of the line that `last` lies in.
Block readLiteral(Scanner &scanner, qsizetype last);

} // namespace skillwright::markdown
