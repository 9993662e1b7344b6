#pragma once

#include "core/markdown/Editing.h"

namespace skillwright::markdown {

/// The blocks of a file while an edit is being made of them.
struct Draft
{
    explicit Draft(const State &state);

    Block &block() { return blocks[caret.block]; }
    Inline &content(const Place &cell) { return blocks[cell.block].cell(cell.row, cell.column).content; }

    /// To be called after a cell's text has changed in that range. Spells it, and takes out the spaces that markdown
    /// would drop; those at the caret are kept in `typing`.
    void settle(const Place &cell, Range changed);

    /// Removes a part of a cell's text.
    void erase(const Place &cell, Range part);

    /// Nothing if any step has failed, or markdown cannot say it.
    Edited finish() const;

    /// The same, after blocks between these indexes have come, gone or moved.
    Edited finishMoves(qsizetype first, qsizetype last);

    Body body;
    QList<Block> blocks;
    Place caret;
    Typing typing;
    bool hasFailed = false;
};

/// After an edit that only changes how the text looks, the selection stays.
Edited withSelectionOf(const State &before, Edited after);

/// Turns a paragraph or heading into another; level 0 is a paragraph. Its text must be settled afterwards.
void setHeadingLevel(Block &block, int level);

/// For text that moves to another block: its further lines get that block's prefix.
void continueLinesWith(Inline &content, const QString &prefix);

/// A new block in the containers of another.
Block paragraphBeside(const Block &block);

/// Moves a block, and whatever else its container holds, out of that. A nested item becomes one of the outer list.
void liftOut(QList<Block> &blocks, qsizetype index, qsizetype depth);

} // namespace skillwright::markdown
