#include "core/base/Strings.h"
#include "core/markdown/Draft.h"
#include "core/markdown/Escaping.h"
#include "core/markdown/Rewrite.h"
#include "core/markdown/Tables.h"

#include <QRegularExpression>

#include <algorithm>

// Markdown that comes into the file, and what goes out of it.

namespace skillwright::markdown {
namespace {

QList<Block> newBlocksOf(const QString &markdown)
{
    QList<Block> blocks = Body(QString(markdown).remove(u'\r').remove(QChar::Null)).blocks();
    while (blocks.size() > 1 && blocks.constLast().isEmptyParagraph() && blocks.constLast().containers.isEmpty())
        blocks.removeLast();
    for (Block &block : blocks) {
        block.lines = Block().lines;
        if (block.isProse())
            block.margin = 0;
        closeCode(block);
    }
    return blocks;
}

Grid gridOf(const QList<std::pair<Place, Range>> &parts, const Body &body)
{
    Grid grid;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const auto &[cell, part] = parts[i];
        if (i == 0 || parts[i - 1].first.row != cell.row || parts[i - 1].first.block != cell.block)
            grid.emplaceBack();
        grid.last() += part.in(body.content(cell).text).toString();
    }
    return grid;
}

/// Markdown drops the spaces at either end of a line, but a piece of one needs them.
Inline withSpacesOf(const QString &text, Inline piece)
{
    if (text.endsWith(u' ') && !piece.text.isEmpty())
        piece.insert(piece.text.size(), {u" "_s});
    if (text.startsWith(u' '))
        piece.insert(0, {u" "_s});
    return piece;
}

Edited withPiece(const State &state, Inline piece)
{
    Draft draft(state);
    continueLinesWith(piece, state.block().continuation);
    piece.insert(0, {state.typing.before});
    draft.caret.offset += piece.text.size();
    piece.insert(piece.text.size(), {state.typing.after});
    draft.content(state.caret).insert(state.caret.offset, piece);
    draft.settle(state.caret, {state.caret.offset, state.caret.offset + piece.text.size()});
    return draft.finish();
}

/// All the text of the blocks as lines of one cell.
Inline flattened(const QList<Block> &blocks)
{
    Inline all;
    for (const Block &block : blocks) {
        for (const Row &row : block.rows) {
            for (const Cell &cell : row.cells) {
                all.insert(all.text.size(), {QString(!all.text.isEmpty(), u'\n')});
                all.insert(all.text.size(), cell.content);
            }
        }
    }
    return all;
}

/// After the block at the caret, or in its place if it is empty.
Edited withBlocks(const State &state, QList<Block> added, bool goesToEnd)
{
    const Block &here = state.block();
    QList<Container> around = here.containers;
    // Items that are put into a list join it.
    if (listKindOf(here) && added[0].containers.value(0).isItem()) {
        const Container model = around.takeLast();
        for (Block &block : added) {
            if (!block.containers.isEmpty() && block.containers[0].kind == model.kind) {
                block.containers[0].mark.back() = model.mark.back();
                block.containers[0].indent = model.indent;
            }
        }
    }
    Draft draft(state);
    const qsizetype index = state.caret.block + (here.isEmptyParagraph() ? 0 : 1);
    if (here.isEmptyParagraph())
        draft.blocks.removeAt(index);
    else
        closeCode(draft.block());
    for (Block &block : added)
        block.containers = around + block.containers;
    draft.blocks = draft.blocks.first(index) + added + draft.blocks.sliced(index);
    const qsizetype last = index + added.size() - 1;
    const QList<Row> &rows = added.last().rows;
    draft.caret = goesToEnd ? Place{last, rows.size() - 1, rows.last().cells.size() - 1,
                                    rows.last().cells.last().content.text.size()}
                            : Place{index};
    return draft.finishMoves(index, last + 1);
}

} // namespace

Edited pasted(const State &state, const QString &markdown)
{
    const QList<Block> blocks = newBlocksOf(markdown);
    if (state.block().kind == Block::Kind::Table && blocks.size() == 1 && blocks[0].kind == Block::Kind::Table) {
        const Body table(markdown);
        return withCells(state, gridOf(State{table, {}, table.endOfBlock(0)}.selectedParts(), table));
    }
    Edited ready = erased(state);
    if (ready && ready->block().kind == Block::Kind::Rule)
        ready = withParagraphAfter(*ready);
    if (!ready)
        return std::nullopt;
    const Block &here = ready->block();
    if (here.isVerbatim())
        return typed(*ready, markdown);
    const bool isOneLine =
        blocks.size() == 1 && blocks[0].kind == Block::Kind::Paragraph && blocks[0].containers.isEmpty();
    if (isOneLine || here.kind == Block::Kind::Table)
        return withPiece(*ready, withSpacesOf(markdown, flattened(blocks)));
    if (ready->caret.offset < here.text().size()) {
        const Edited parted = split(*ready);
        if (!parted)
            return std::nullopt;
        ready = State{parted->body, {ready->caret.block}};
    }
    return withBlocks(*ready, blocks, true);
}

QString markdownOfPlainText(QString text)
{
    static const QRegularExpression bullet(uR"(^[ \t]*[•◦▪‣·][ \t]+)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression sentence(uR"((?<=\S)[ \t]*\n(?=[\p{Lu}\p{Lo}]))"_s);
    const Body body(text.remove(u'\r'));
    const auto isPlain = [](const Block &block) {
        return block.kind == Block::Kind::Paragraph && block.cell().content.spans.isEmpty();
    };
    return std::ranges::all_of(body.blocks(), isPlain) ? text.replace(sentence, u"\n\n"_s).replace(bullet, u"- "_s)
                                                       : text;
}

Edited withBlocksAdded(const State &state, const QString &markdown)
{
    return withBlocks({state.body, state.to()}, newBlocksOf(markdown), false);
}

QString selectedMarkdown(const State &state)
{
    const Place from = state.from();
    const Place to = state.to();
    Draft draft({state.body, {-1}});
    if (from.sharesCell(to)) {
        draft.blocks = {Block()};
        draft.content({}) = state.body.content(from).sliced({from.offset, to.offset});
        continueLinesWith(draft.content({}), {});
        const QString shown = draft.content({}).text;
        draft.settle({}, {0, shown.size()});
        return withSpacesOf(shown, {written(draft.blocks)}).text;
    }
    if (const qsizetype size = draft.content(to).text.size(); draft.blocks[to.block].kind != Block::Kind::Table)
        draft.erase(to, {to.offset, size});
    if (draft.blocks[from.block].kind != Block::Kind::Table)
        draft.erase(from, {0, from.offset});
    const bool onlyReaches = to == Place{to.block} && to.block > from.block;
    QList<Block> blocks = draft.blocks.sliced(from.block, to.block - from.block + (onlyReaches ? 0 : 1));
    // What all of them lie in is not a part of the selection.
    const auto liesInFirst = [&](const Block &block) {
        return !block.containers.isEmpty() && block.containers[0].id == blocks.at(0).containers[0].id;
    };
    while (!blocks[0].containers.value(0).opens && std::ranges::all_of(blocks, liesInFirst)) {
        for (Block &block : blocks)
            block.containers.removeFirst();
    }
    return written(blocks);
}

QString selectedText(const State &state)
{
    const Grid grid = gridOf(state.selectedParts(), state.body);
    if (state.anchor.block == state.caret.block)
        return state.anchor.sharesCell(state.caret) ? grid[0][0] : textOfGrid(grid);
    QStringList lines;
    for (const QStringList &row : grid)
        lines += row.join(u'\t');
    return lines.join(u'\n');
}

} // namespace skillwright::markdown
