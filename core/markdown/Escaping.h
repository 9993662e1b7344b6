#pragma once

#include "core/markdown/Body.h"

namespace skillwright::markdown {

/// Makes the edited text of a paragraph, heading or cell read as it is meant, with as few escapes as will do and as
/// near as may be to `changed`. Emphasis that markdown cannot put there gives way. False if nothing helps.
bool spellProse(Block &block, const Place &cell, Range changed, const QString &definitions);

/// Gives an edited code block a new fence, if its text no longer reads as code in the old one.
void spellCode(Block &block);

/// Gives a block of code that is never closed its closing fence, so that something can follow it.
void closeCode(Block &block);

/// A code block with that text. `block` gives its containers, and its fence and language if it has them.
Block asFencedCode(Block block, const QString &text);

/// Writes each line break in that part of verbatim text with the prefix that the block's lines need.
void spellLineBreaks(Block &block, Range part);

} // namespace skillwright::markdown
