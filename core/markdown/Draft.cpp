#include "core/markdown/Draft.h"

#include "core/base/Strings.h"
#include "core/markdown/Escaping.h"
#include "core/markdown/Rewrite.h"
#include "core/markdown/Tables.h"

#include <algorithm>
#include <ranges>

namespace skillwright::markdown {
namespace {

/// Whether the character is white space that the source has as such, and not as an entity or `<br>`.
bool isBareSpace(const Inline &content, qsizetype offset)
{
    const Atom *const atom = content.atomAt(offset);
    return atom ? atom->isLineBreak() : QStringView(u" \t").contains(content.text[offset]);
}

/// The offsets of the spaces around `changed` that markdown drops: at either end, and beside a line break.
QList<qsizetype> droppedSpaces(const Inline &content, Range changed)
{
    QList<qsizetype> dropped;
    qsizetype start = changed.start;
    while (start > 0 && isBareSpace(content, start - 1))
        --start;
    for (qsizetype end = start; start <= changed.end && start < content.text.size(); start = ++end) {
        qsizetype wrap = -1;
        for (; end < content.text.size() && isBareSpace(content, end); ++end)
            wrap = wrap < 0 && content.atomAt(end) ? end : wrap;
        const bool isAtEdge = start == 0 || end == content.text.size();
        const bool hasBreak = Range{start, end}.in(content.text).contains(u'\n');
        for (qsizetype at = start; at < end && (isAtEdge || wrap >= 0); ++at) {
            const bool isKept = !isAtEdge && (hasBreak ? content.text[at] == u'\n' : at == wrap);
            if (!isKept && (content.atomAt(at) || !content.spanAt(at, Style::Code)))
                dropped += at;
        }
    }
    return dropped;
}

/// Writes the line breaks in that range as the block can hold them.
void spellBreaks(Block &block, Inline &content, Range changed)
{
    const bool isOneLine = block.kind == Block::Kind::Table || (block.level > 0 && !block.cell().before.isEmpty());
    for (qsizetype at = changed.start; at < changed.end; ++at) {
        const Atom *const atom = content.atomAt(at);
        const bool isHard = content.text[at] == u'\n';
        if (atom ? !atom->isLineBreak() && !(isHard && block.kind != Block::Kind::Table) : !isHard)
            continue;
        if (isHard && block.kind == Block::Kind::Table) {
            content.spell(at, u"<br>"_s);
        } else if (isOneLine || (isHard && content.spanAt(at, Style::Code | Style::Tag))) {
            content.text[at] = u' ';
            content.spell(at, u" "_s);
        } else if (isHard && !(atom && atom->isLineBreak())) {
            // Two spaces alone would be a blank line.
            const bool followsBreak = at > 0 && content.text[at - 1] == u'\n';
            content.spell(at, (followsBreak ? u"\\\n" : u"  \n") + block.continuation);
        }
    }
}

} // namespace

Draft::Draft(const State &state)
    : body(state.body)
    , blocks(state.body.blocks())
    , caret(state.caret)
{
}

void Draft::settle(const Place &cell, Range changed)
{
    Block &edited = blocks[cell.block];
    if (edited.isVerbatim()) {
        spellLineBreaks(edited, changed);
        if (edited.kind == Block::Kind::Code)
            spellCode(edited);
        return;
    }
    Inline &text = content(cell);
    spellBreaks(edited, text, changed);
    const QList<qsizetype> dropped = droppedSpaces(text, changed);
    for (const qsizetype at : dropped | std::views::reverse) {
        if (cell.sharesCell(caret)) {
            const Range between{std::min(at, caret.offset), std::max(at, caret.offset)};
            if (between.in(text.text).trimmed().isEmpty())
                (at < caret.offset ? typing.before : typing.after).prepend(text.text.at(at));
            caret.offset -= at < caret.offset ? 1 : 0;
        }
        text.replace({at, at + 1}, {});
        changed = {changed.start - (at < changed.start ? 1 : 0), changed.end - (at < changed.end ? 1 : 0)};
    }
    if (edited.kind == Block::Kind::Table)
        frameCell(edited, cell.row, cell.column);
    else if (edited.level > 0
             && (text.text.isEmpty() || edited.cell().before.endsWith(u'#') || edited.cell().after.startsWith(u'#')))
        setHeadingLevel(edited, edited.level);
    else if (text.text.isEmpty())
        edited.cell().after.clear();
    hasFailed = hasFailed || !spellProse(edited, cell, changed, body.definitions());
}

void Draft::erase(const Place &cell, Range part)
{
    Cell &edited = blocks[cell.block].cell(cell.row, cell.column);
    const qsizetype width = edited.source().size();
    edited.content.replace(part, {});
    settle(cell, {part.start, part.start});
    keepCellWidth(blocks[cell.block], cell.row, cell.column, width);
}

Edited Draft::finish() const
{
    std::optional<Rewritten> result = hasFailed ? std::nullopt : rewritten(body, blocks, caret);
    if (!result)
        return std::nullopt;
    Typing kept = typing;
    kept.length = std::min(kept.length, result->caret.offset);
    return State{std::move(result->body), result->caret, result->caret, kept};
}

Edited Draft::finishMoves(qsizetype first, qsizetype last)
{
    renumber(blocks, first, last);
    return finish();
}

Edited withSelectionOf(const State &before, Edited after)
{
    if (!after || after->body.blocks().size() != before.body.blocks().size())
        return after;
    // White space at the end may have gone, and with it a cell beyond the last column.
    const auto kept = [&](Place place) {
        const QList<Row> &rows = after->body.block(place).rows;
        place.row = std::min(place.row, rows.size() - 1);
        place.column = std::min(place.column, rows[place.row].cells.size() - 1);
        return place.at(std::min(place.offset, after->body.content(place).text.size()));
    };
    return State{after->body, kept(before.anchor), kept(before.caret), {before.typing.before, before.typing.after}};
}

void setHeadingLevel(Block &block, int level)
{
    block.kind = level > 0 ? Block::Kind::Heading : Block::Kind::Paragraph;
    block.level = level;
    block.cell().before = level > 0 ? QString(level, u'#') + u' ' : QString();
    block.cell().after.clear();
}

void continueLinesWith(Inline &content, const QString &prefix)
{
    for (Atom &atom : content.atoms) {
        if (atom.isLineBreak())
            atom.source = atom.source.section(u'\n', 0, 0) + u'\n' + prefix;
    }
}

Block paragraphBeside(const Block &block)
{
    Block paragraph{.containers = block.containers};
    paragraph.continuation = paragraph.properContinuation();
    return paragraph;
}

void liftOut(QList<Block> &blocks, qsizetype index, qsizetype depth)
{
    const QList<Container> path = blocks.at(index).containers;
    const auto liesIn = [&](qsizetype i, qsizetype level) {
        return i < blocks.size() && blocks.at(i).containers.size() > level
               && blocks.at(i).containers[level].id == path[level].id;
    };
    const bool isNested = depth > 0 && path[depth].isItem() && path[depth - 1].isItem();
    Container promoted = path[isNested ? depth - 1 : depth];
    promoted.id = path[depth].id;
    promoted.task = path[depth].task;
    qsizetype i = index;
    for (; liesIn(i, depth); ++i) {
        blocks[i].containers.removeAt(depth);
        if (isNested)
            blocks[i].containers[depth - 1] = promoted;
    }
    for (; isNested && liesIn(i, depth - 1); ++i)
        blocks[i].containers[depth - 1] = promoted;
}

} // namespace skillwright::markdown
