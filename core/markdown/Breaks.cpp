#include "core/base/Strings.h"
#include "core/markdown/Draft.h"
#include "core/markdown/Escaping.h"
#include "core/markdown/Tables.h"

#include <QRegularExpression>

// Edits that part blocks or bring them together: Return, Backspace, Delete, and removing a selection.

namespace skillwright::markdown {
namespace {

bool canJoin(const Block &above, const Block &below)
{
    return (above.isProse() && below.isProse()) || (above.isVerbatim() && above.kind == below.kind);
}

/// Puts the text of the block after the caret's at its end.
void joinNext(Draft &draft)
{
    const Block below = draft.blocks.takeAt(draft.caret.block + 1);
    Inline piece = below.cell().content;
    continueLinesWith(piece, draft.block().continuation);
    Inline &content = draft.content(draft.caret);
    const qsizetype seam = content.text.size();
    content.insert(seam, piece);
    draft.caret.offset = seam;
    draft.settle(draft.caret, {seam, draft.block().level > 0 ? content.text.size() : seam});
}

/// Removes a block, and leaves the caret where it was.
Edited withoutBlock(const State &state, qsizetype index)
{
    Draft draft(state);
    draft.blocks.removeAt(index);
    if (draft.blocks.isEmpty())
        draft.blocks += Block();
    if (state.caret.block > index)
        --draft.caret.block;
    else if (state.caret.block == index)
        draft.caret = index > 0 ? state.body.endOfBlock(index - 1) : Place();
    return draft.finishMoves(index, index);
}

Edited erasedWithinBlock(const State &state)
{
    Draft draft(state);
    const bool isOneCell = state.anchor.sharesCell(state.caret);
    draft.caret = isOneCell ? state.from() : state.from().at(0);
    for (const auto &[cell, part] : state.selectedParts())
        draft.erase(cell, part);
    if (isOneCell && !state.block().isVerbatim()) {
        // Typing goes on in the style of what was removed.
        draft.typing.styles = state.body.content(state.caret).stylesAt(state.from().offset);
    }
    if (draft.block().kind == Block::Kind::Literal && draft.block().text().isEmpty())
        draft.block() = paragraphBeside(draft.block());
    const Edited result = draft.finish();
    return result || !draft.block().isEmptyParagraph() ? result : withoutBlock(state, state.caret.block);
}

/// Removes whole rows. A table keeps its first, which is only emptied.
void cutTable(Draft &draft, qsizetype index, Range rows)
{
    Block &table = draft.blocks[index];
    for (qsizetype column = 0; rows.start == 0 && !rows.isEmpty() && column < table.rows[0].cells.size(); ++column)
        draft.erase({index, 0, column}, {0, table.cell(0, column).content.text.size()});
    rows.start = std::max<qsizetype>(rows.start, 1);
    table.rows.remove(rows.start, std::max<qsizetype>(rows.length(), 0));
}

Edited erasedAcrossBlocks(const State &state)
{
    const Place from = state.from();
    const Place to = state.to();
    const bool coversFirst = from == Place{from.block};
    const bool coversLast = to == state.body.endOfBlock(to.block) && to != Place{to.block};
    Draft draft(state);
    draft.caret = from;
    if (draft.blocks.at(to.block).kind == Block::Kind::Table)
        cutTable(draft, to.block, {0, to.row});
    else
        draft.content(to).replace({0, to.offset}, {});
    if (draft.block().kind == Block::Kind::Table)
        cutTable(draft, from.block, {from.row + 1, draft.block().rows.size()});
    else
        draft.content(from).replace({from.offset, draft.content(from).text.size()}, {});
    draft.blocks.remove(from.block + 1, to.block - from.block - (coversLast ? 0 : 1));

    const Place next{from.block + 1};
    if (coversFirst && coversLast) {
        draft.block() = paragraphBeside(draft.block());
    } else if (coversFirst) {
        draft.blocks.removeAt(from.block);
        draft.settle(from, {});
    } else if (!coversLast && canJoin(draft.block(), draft.blocks.at(next.block))) {
        joinNext(draft);
    } else {
        draft.settle(from, {from.offset, from.offset});
        if (!coversLast && to.offset > 0)
            draft.settle(next, {});
    }
    return draft.finishMoves(from.block, next.block);
}

/// Return after three backticks or dashes.
Edited withLineFormTyped(const State &state)
{
    static const QRegularExpression form(uR"(\A(?:```([\w+#-]*)|-{3,})\z)"_s);
    const QRegularExpressionMatch match = form.match(state.block().text());
    if (!match.hasMatch() || state.block().kind != Block::Kind::Paragraph || state.typing.length == 0)
        return std::nullopt;
    const Edited empty = erased({state.body, state.caret.at(0), state.body.endOfBlock(state.caret.block)});
    const bool isCode = match.captured().startsWith(u'`');
    Edited added = empty ? withBlocksAdded(*empty, isCode ? match.captured() + u"\n\n```" : u"---"_s) : std::nullopt;
    return added && !isCode ? withParagraphAfter(*added) : added;
}

/// Return in an empty line leaves the list or quote.
Edited leftContainer(const State &state)
{
    Draft draft(state);
    const qsizetype index = state.caret.block;
    if (state.block().containers.last().opens)
        liftOut(draft.blocks, index, draft.block().containers.size() - 1);
    else
        draft.block().containers.removeLast();
    return draft.finishMoves(index, index + 1);
}

/// Moves the rest of an item into a new one, from that block on.
void startItemAt(QList<Block> &blocks, qsizetype index)
{
    const qsizetype depth = blocks.at(index).containers.size() - 1;
    Container item = blocks.at(index).containers[depth];
    const quint64 old = std::exchange(item.id, Container::newId());
    item.task = item.task == Container::Task::None ? item.task : Container::Task::Open;
    qsizetype i = index;
    while (i < blocks.size() && blocks.at(i).containers.value(depth).id == old)
        ++i;
    // The first item does not show how its list is spaced and numbered, but the second does.
    if (const Container next = blocks.value(i).containers.value(depth);
        next.kind == item.kind && next.number > next.firstNumber - int(next.kind == Container::Kind::Bullet)) {
        item.isLoose = item.isLoose || next.isLoose;
        if (item.number == item.firstNumber && next.mark == item.mark)
            item.number = next.number;
    }
    while (i-- > index)
        blocks[i].containers[depth] = item;
}

Edited splitProse(const State &state)
{
    const Place at = state.caret;
    Draft draft(state);
    const Block &whole = state.block();
    const qsizetype size = whole.text().size();
    const bool isInItem = !whole.containers.isEmpty() && whole.containers.last().isItem();
    draft.caret = {at.block + 1};
    if (at.offset == 0 && size > 0) {
        Block above = paragraphBeside(whole);
        if (!isInItem && !above.containers.isEmpty() && above.containers.last().opens)
            above.containers.removeLast();
        draft.blocks.insert(at.block, above);
    } else {
        Block below = paragraphBeside(whole);
        below.continuation = whole.continuation;
        below.cell().content = whole.cell().content.sliced({at.offset, size});
        if (at.offset < size)
            setHeadingLevel(below, whole.level);
        draft.blocks.insert(at.block + 1, below);
        if (at.offset < size) {
            draft.erase(at, {at.offset, size});
            draft.settle(draft.caret, {0, whole.level > 0 ? size - at.offset : 0});
        }
    }
    if (isInItem)
        startItemAt(draft.blocks, at.block + 1);
    draft.typing = {};
    Edited result = draft.finishMoves(at.block, at.block + 1);
    if (result || !isInItem)
        return result;
    // An empty item can have no further paragraphs, so they stay with the item above.
    qsizetype last = at.block;
    const QList<Block> &blocks = state.body.blocks();
    while (last + 1 < blocks.size()
           && blocks[last + 1].containers.value(whole.containers.size() - 1).id == whole.containers.last().id)
        ++last;
    Draft after(state);
    after.blocks.insert(last + 1, paragraphBeside(whole));
    after.caret = {last + 1};
    startItemAt(after.blocks, last + 1);
    return after.finishMoves(last + 1, last + 1);
}

Edited splitVerbatim(const State &state)
{
    const QString &text = state.block().text();
    const qsizetype at = state.caret.offset;
    if (at == text.size() && state.typing.before.contains(u'\n'))
        return withParagraphAfter(state);
    if (at == text.size() && text.endsWith(u"\n\n")) {
        const Edited trimmed = erased({state.body, state.caret.at(at - 2), state.caret});
        return trimmed ? withParagraphAfter(*trimmed) : std::nullopt;
    }
    const QStringView line = Range{lineAround(text, at).start, at}.in(text);
    return typed(state, u'\n' + line.first(indentationOf(line)).toString());
}

} // namespace

Edited erased(const State &state)
{
    if (!state.hasSelection())
        return state;
    return state.anchor.block == state.caret.block ? erasedWithinBlock(state) : erasedAcrossBlocks(state);
}

Edited joinedBackward(const State &state)
{
    const Block &block = state.block();
    const qsizetype index = state.caret.block;
    if (block.kind == Block::Kind::Table)
        return state;
    if (block.kind == Block::Kind::Rule)
        return withoutBlock(state, index);
    if (!block.containers.isEmpty() && block.containers.last().opens)
        return leftContainer(state);
    if (block.kind == Block::Kind::Code && block.text().isEmpty())
        return withCodeToggled(state);
    if (index > 0) {
        const Block &above = state.body.blocks()[index - 1];
        if (above.isEmptyParagraph() || above.kind == Block::Kind::Rule)
            return withoutBlock(state, index - 1);
    }
    if (block.kind == Block::Kind::Heading)
        return withHeading(state, 0);
    if (index == 0)
        return state;
    if (block.isEmptyParagraph())
        return withoutBlock(state, index);
    Draft draft(state);
    draft.caret = state.body.endOfBlock(index - 1);
    if (canJoin(draft.block(), block))
        joinNext(draft);
    return draft.finishMoves(index, index);
}

Edited joinedForward(const State &state)
{
    const Block &block = state.block();
    const qsizetype index = state.caret.block;
    const bool isLast = index + 1 == state.body.blocks().size();
    if (block.kind == Block::Kind::Rule || (block.isEmptyParagraph() && !isLast))
        return withoutBlock({state.body, isLast ? state.caret : Place{index + 1}}, index);
    if (block.kind == Block::Kind::Table || isLast)
        return state;
    const Block &below = state.body.blocks()[index + 1];
    if (below.isEmptyParagraph() || below.kind == Block::Kind::Rule)
        return withoutBlock(state, index + 1);
    if (!canJoin(block, below))
        return state;
    Draft draft(state);
    joinNext(draft);
    return draft.finishMoves(index, index + 1);
}

Edited split(const State &state)
{
    if (state.hasSelection()) {
        const Edited cleared = erased(state);
        return cleared ? split(*cleared) : std::nullopt;
    }
    const Block &block = state.block();
    if (Edited formed = withLineFormTyped(state))
        return formed;
    if (block.isVerbatim())
        return splitVerbatim(state);
    if (block.kind == Block::Kind::Table)
        return inNextRow(state);
    if (block.kind == Block::Kind::Rule)
        return withParagraphAfter(state);
    return block.isEmptyParagraph() && !block.containers.isEmpty() ? leftContainer(state) : splitProse(state);
}

Edited withParagraphAfter(const State &state)
{
    Draft draft(state);
    draft.caret = {state.caret.block + 1};
    if (draft.caret.block < draft.blocks.size() && draft.blocks.at(draft.caret.block).isEmptyParagraph())
        return State{state.body, draft.caret};
    closeCode(draft.blocks[state.caret.block]);
    draft.blocks.insert(draft.caret.block, paragraphBeside(state.block()));
    return draft.finish();
}

Edited withParagraphAtEnd(const State &state)
{
    Draft draft({state.body, state.body.end()});
    if (!draft.block().isEmptyParagraph() || !draft.block().containers.isEmpty()) {
        closeCode(draft.block());
        draft.caret = {draft.blocks.size()};
        draft.blocks += Block();
    }
    return draft.finish();
}

} // namespace skillwright::markdown
