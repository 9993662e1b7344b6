#pragma once

#include "core/markdown/Body.h"

namespace skillwright::markdown {

struct Rewritten
{
    Body body;
    Place caret;
};

/// The file with its blocks as given. Only those that differ are written, and the result is parsed: nothing is
/// returned unless it shows just those blocks. An edit of literal text is the exception, and means what it now says.
std::optional<Rewritten> rewritten(const Body &body, QList<Block> blocks, const Place &caret);

/// Blocks as markdown of their own.
QString written(QList<Block> blocks);

/// Counts the numbered items from that block to the end of its list.
void renumber(QList<Block> &blocks, qsizetype from, qsizetype to);

/// The item before the one that a block opens at that depth, in the same list.
const Container *previousSibling(const QList<Block> &blocks, qsizetype index, qsizetype depth);

} // namespace skillwright::markdown
