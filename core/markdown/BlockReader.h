#pragma once

#include "core/markdown/Events.h"

namespace skillwright::markdown {

/// The blocks in whole lines of the text, from the events of just those lines. Only blank lines lie between the
/// blocks: whatever the parser passes over, or cannot be followed in the source, becomes a literal block.
///
/// Markdown has no empty paragraph, so one is read into each pair of blank lines beyond the first.
QList<Block> readBlocks(QStringView text, Range part, const Events &events);

} // namespace skillwright::markdown
