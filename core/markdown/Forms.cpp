#include "core/base/Strings.h"
#include "core/markdown/Draft.h"
#include "core/markdown/Escaping.h"
#include "core/markdown/FileStyle.h"
#include "core/markdown/Rewrite.h"

#include <algorithm>

// Edits that give whole blocks another form: heading, code, list, quote.

namespace skillwright::markdown {
namespace {

/// The indexes of the selected blocks. One that the selection only reaches is not among them.
Range selectedBlocksOf(const State &state)
{
    const bool onlyReaches = state.to().block > state.from().block && state.to() == Place{state.to().block};
    return {state.from().block, state.to().block + (onlyReaches ? 0 : 1)};
}

bool allSelected(const State &state, const auto &test)
{
    const Range range = selectedBlocksOf(state);
    return std::all_of(state.body.blocks().begin() + range.start, state.body.blocks().begin() + range.end, test);
}

/// For edits that leave the text and the number of blocks as they are.
Edited finishedInPlace(Draft &draft, const State &state)
{
    const Range range = selectedBlocksOf(state);
    return withSelectionOf(state, draft.finishMoves(range.start, range.end));
}

/// Prose that has left its place is no longer indented, and its first characters may now read as marks.
void settleMoved(Draft &draft, qsizetype index)
{
    if (!draft.blocks.at(index).isProse())
        return;
    Block &block = draft.blocks[index];
    block.margin = 0;
    const QString source = block.source();
    if (!source.contains(u'\n'))
        block.continuation = block.properContinuation();
    if (block.continuation == block.properContinuation())
        draft.settle({index}, {});
}

/// Replaces a container in all the blocks that lie in it, which include the one with that index.
void replaceContainer(QList<Block> &blocks, qsizetype index, qsizetype depth, const Container &container)
{
    const quint64 id = blocks.at(index).containers[depth].id;
    const auto liesIn = [&](qsizetype i) {
        return i >= 0 && i < blocks.size() && blocks.at(i).containers.value(depth).id == id;
    };
    while (liesIn(index - 1))
        --index;
    for (; liesIn(index); ++index)
        blocks[index].containers[depth] = container;
}

void makeItem(Draft &draft, qsizetype index, ListKind kind)
{
    const Container::Kind wanted = kind == ListKind::Steps ? Container::Kind::Number : Container::Kind::Bullet;
    const qsizetype depth = draft.blocks.at(index).containers.size() - 1;
    const bool isItem = listKindOf(draft.blocks.at(index)).has_value();
    Container item = itemInStyleOf(draft.body, wanted);
    if (const Container old = draft.blocks.at(index).containers.value(depth); isItem) {
        item = old.kind == wanted ? old : Container{wanted,   item.mark,   old.id,           true,       old.indent,
                                                    item.gap, item.number, item.firstNumber, old.isLoose};
    }
    item.task = kind == ListKind::Tasks ? Container::Task::Open : Container::Task::None;
    // Only normal text can have a box.
    if (kind == ListKind::Tasks && draft.blocks.at(index).level > 0) {
        setHeadingLevel(draft.blocks[index], 0);
        draft.settle({index}, {});
    }
    if (isItem) {
        replaceContainer(draft.blocks, index, depth, item);
        return;
    }
    draft.blocks[index].containers += item;
    settleMoved(draft, index);
}

/// Makes an item the last child of the one before it.
bool indentItem(QList<Block> &blocks, qsizetype index, qsizetype depth)
{
    const Container *const sibling = previousSibling(blocks, index, depth);
    if (!sibling)
        return false;
    const Container parent = *sibling;
    const Container old = blocks.at(index).containers[depth];
    Container item = blocks.at(index - 1).containers.value(depth + 1);
    if (!item.isItem()) {
        item = old;
        item.indent = 0;
        item.isLoose = false;
        if (item.kind == Container::Kind::Number) {
            item.number = item.firstNumber = 1;
            item.mark = u"1"_s + item.mark.back();
        }
    }
    item.id = old.id;
    item.task = old.task;
    for (; index < blocks.size() && blocks.at(index).containers.value(depth).id == old.id; ++index) {
        blocks[index].containers[depth] = item;
        blocks[index].containers.insert(depth, parent);
    }
    return true;
}

/// The first block of each outermost item that the selection touches.
QList<Place> selectedItemsOf(const State &state)
{
    const QList<Block> &blocks = state.body.blocks();
    const Range range = selectedBlocksOf(state);
    QList<Place> items;
    quint64 last = 0;
    for (qsizetype i = range.start; i < range.end; ++i) {
        const qsizetype depth = blocks[i].itemDepth();
        if (depth < 0 || std::ranges::count(blocks[i].containers, last, &Container::id) > 0)
            continue;
        qsizetype first = i;
        while (!blocks[first].containers[depth].opens)
            --first;
        items += Place{first};
        last = blocks[i].containers[depth].id;
    }
    return items;
}

} // namespace

Edited withHeading(const State &state, int level)
{
    if (state.block().kind == Block::Kind::Code && !state.hasSelection()) {
        const Edited plain = withCodeToggled(state);
        return plain ? withHeading(*plain, level) : std::nullopt;
    }
    Draft draft(state);
    for (Range range = selectedBlocksOf(state); range.start < range.end; ++range.start) {
        const Block &old = state.body.blocks()[range.start];
        if (!old.isProse() || old.level == level || (old.isEmptyParagraph() && state.hasSelection()))
            continue;
        if (listKindOf(old) == ListKind::Tasks)
            draft.blocks[range.start].containers.last().task = Container::Task::None;
        setHeadingLevel(draft.blocks[range.start], level);
        draft.settle({range.start}, {0, old.text().size()});
    }
    return finishedInPlace(draft, state);
}

Edited withCodeToggled(const State &state)
{
    const Range range = selectedBlocksOf(state);
    if (!allSelected(state, [](const Block &block) { return block.isProse() || block.kind == Block::Kind::Code; }))
        return std::nullopt;
    Draft draft(state);
    draft.caret = {range.start};
    QStringList lines;
    for (qsizetype i = range.start; i < range.end; ++i) {
        // The lines that were pasted or typed are those of the code. Only a link's marks hold anything to keep.
        Inline content = state.body.blocks()[i].cell().content;
        content.spans.removeIf([](const Span &span) { return span.style > Style::Image; });
        content.atoms.removeIf([](const Atom &atom) { return !atom.isLineBreak() && !atom.source.isEmpty(); });
        for (Atom &atom : content.atoms)
            atom.source = QString(atom.isLineBreak(), u'\n');
        lines += content.source();
    }
    const bool isCode = range.length() == 1 && draft.block().kind == Block::Kind::Code;
    draft.blocks.remove(range.start + 1, range.length() - 1);
    if (isCode) {
        draft.block() = paragraphBeside(draft.block());
        draft.content(draft.caret).text = lines[0];
        draft.settle(draft.caret, {0, lines[0].size()});
    } else {
        draft.block() = asFencedCode(draft.block(), lines.join(u'\n'));
    }
    draft.typing = {};
    draft.caret.offset = draft.block().text().size();
    return draft.finishMoves(range.start, range.start + 1);
}

Edited withCodeLanguage(const State &state, const QString &language)
{
    if (state.block().kind != Block::Kind::Code)
        return std::nullopt;
    Draft draft(state);
    if (draft.block().fence().isEmpty())
        draft.block() = asFencedCode(draft.block(), draft.block().text());
    const QString fence = draft.block().fence();
    QString &opener = draft.block().cell().before;
    opener.replace(0, lineAround(opener, 0).end, fence + language.simplified().remove(u'`'));
    return draft.finish();
}

std::optional<ListKind> listKindOf(const Block &block)
{
    if (block.containers.isEmpty() || !block.containers.last().isItem() || !block.containers.last().opens)
        return std::nullopt;
    const Container &item = block.containers.last();
    if (item.task != Container::Task::None)
        return ListKind::Tasks;
    return item.kind == Container::Kind::Number ? ListKind::Steps : ListKind::Bullets;
}

Edited withListToggled(const State &state, ListKind kind)
{
    const auto isPassedOver = [&](const Block &block) {
        const bool liesInItem = block.itemDepth() >= 0 && !listKindOf(block);
        return !listKindOf(block)
               && (!block.isProse() || (state.hasSelection() && (liesInItem || block.isEmptyParagraph())));
    };
    const bool removes =
        allSelected(state, [&](const Block &block) { return isPassedOver(block) || listKindOf(block) == kind; });
    Draft draft(state);
    for (Range range = selectedBlocksOf(state); range.start < range.end; ++range.start) {
        const qsizetype i = range.start;
        if (isPassedOver(state.body.blocks()[i]))
            continue;
        while (removes && !draft.blocks.at(i).containers.isEmpty() && draft.blocks.at(i).containers.last().isItem())
            liftOut(draft.blocks, i, draft.blocks.at(i).containers.size() - 1);
        if (removes)
            settleMoved(draft, i);
        else
            makeItem(draft, i, kind);
    }
    return finishedInPlace(draft, state);
}

Edited withQuoteToggled(const State &state)
{
    const auto quoteDepthOf = [](const Block &block) {
        return std::ranges::find(block.containers, Container::Kind::Quote, &Container::kind) - block.containers.begin();
    };
    const bool removes =
        allSelected(state, [&](const Block &block) { return quoteDepthOf(block) < block.containers.size(); });
    const QList<Block> &blocks = state.body.blocks();
    Range range = selectedBlocksOf(state);
    // A quote takes in whole items.
    const auto goesOn = [&](qsizetype i) {
        return !removes && i < blocks.size() && !blocks[i].containers.value(0).opens;
    };
    while (goesOn(range.start))
        --range.start;
    while (goesOn(range.end))
        ++range.end;
    const Container quote{Container::Kind::Quote, u">"_s};
    Draft draft(state);
    for (qsizetype i = range.start; i < range.end; ++i) {
        QList<Container> &containers = draft.blocks[i].containers;
        if (removes)
            containers.removeAt(quoteDepthOf(blocks[i]));
        else
            containers.prepend(quote);
    }
    return finishedInPlace(draft, state);
}

Edited withTaskToggled(const State &state, qsizetype block, qsizetype depth)
{
    Draft draft(state);
    Container item = state.body.blocks()[block].containers[depth];
    item.task = item.task == Container::Task::Open ? Container::Task::Done : Container::Task::Open;
    replaceContainer(draft.blocks, block, depth, item);
    return draft.finish();
}

Edited indented(const State &state, int direction)
{
    const QList<Place> items = selectedItemsOf(state);
    if (items.isEmpty())
        return std::nullopt;
    Draft draft(state);
    for (const Place &item : items) {
        const qsizetype depth = draft.blocks.at(item.block).itemDepth();
        if (direction < 0)
            liftOut(draft.blocks, item.block, depth);
        else if (!indentItem(draft.blocks, item.block, depth))
            return state;
    }
    renumber(draft.blocks, items.first().block, items.last().block);
    return finishedInPlace(draft, state);
}

} // namespace skillwright::markdown
