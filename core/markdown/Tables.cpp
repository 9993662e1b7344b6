#include "core/markdown/Tables.h"

#include "core/base/Strings.h"
#include "core/markdown/Draft.h"

#include <algorithm>

namespace skillwright::markdown {
namespace {

/// The width of a column whose pipes stand below one another, or 0. Cells that have outgrown it do not count.
qsizetype paddedWidthOf(const Block &table, qsizetype column, qsizetype exceptRow = -1)
{
    constexpr qsizetype rowsLookedAt = 20;
    constexpr qsizetype usualDashes = 3;
    if (column >= table.columnCount())
        return 0;
    const qsizetype width = table.delimiter.cells[column].source().size();
    qsizetype fitting = 0;
    for (qsizetype row = 0; row < std::min(table.rows.size(), rowsLookedAt); ++row) {
        const qsizetype own = row == exceptRow ? width + 1 : table.cell(row, column).source().size();
        if (own < width)
            return 0;
        fitting += own == width ? 1 : 0;
    }
    return fitting > 0 && table.delimiter.cells[column].content.text.size() > usualDashes ? width : 0;
}

Cell emptyCell(qsizetype width)
{
    return {{}, u"| "_s, QString(std::max<qsizetype>(width - 2, 1), u' ')};
}

void frameRow(Row &row)
{
    const bool isPadded = row.source().contains(u"| ");
    for (Cell &cell : row.cells) {
        if (cell.source().isEmpty())
            cell = emptyCell(0);
        else if (!cell.before.contains(u'|'))
            cell.before.prepend(isPadded ? u"| " : u"|");
    }
    if (!row.tail.contains(u'|'))
        row.tail.prepend(isPadded && row.cells.last().after.isEmpty() ? u" |" : u"|");
}

/// Runs over the delimiter row too, once each row has all its pipes.
void changeRows(Block &table, const auto &change)
{
    for (Row &row : table.rows) {
        frameRow(row);
        change(row);
    }
    frameRow(table.delimiter);
    change(table.delimiter);
}

void placeLeads(Block &table)
{
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        if (table.rows.at(row).lead.isEmpty() != (row == 0))
            table.rows[row].lead = row == 0 ? QString() : u'\n' + table.continuation;
    }
    if (table.rows.at(0).source().count(u'|') <= table.columnCount())
        frameRow(table.rows[0]);
}

void insertRow(Block &table, qsizetype index)
{
    Row row{{}, {}, u"|"_s};
    for (qsizetype column = 0; column < table.columnCount(); ++column)
        row.cells += emptyCell(paddedWidthOf(table, column));
    table.rows.insert(index, row);
    placeLeads(table);
}

void insertColumn(Block &table, qsizetype index)
{
    const qsizetype model = std::min(index, table.columnCount() - 1);
    const qsizetype width = paddedWidthOf(table, model);
    changeRows(table, [&](Row &row) {
        // A cell beyond the last column is what the new one is for.
        if (&row != &table.delimiter && index == table.columnCount() && row.cells.size() > index)
            row.cells[index].content.spans.clear();
        else
            row.cells.insert(index, &row == &table.delimiter ? row.cells[model] : emptyCell(width));
    });
    table.delimiter.cells[index].content.text.replace(u':', u'-');
}

Edited finishedAt(Draft &draft, qsizetype row, qsizetype column)
{
    const Block &table = draft.block();
    draft.caret = {draft.caret.block, std::min(row, table.rows.size() - 1), std::min(column, table.columnCount() - 1)};
    draft.caret.offset = draft.content(draft.caret).text.size();
    return draft.finish();
}

} // namespace

bool isInTable(const State &state)
{
    return state.block().kind == Block::Kind::Table && state.anchor.block == state.caret.block;
}

void frameCell(Block &table, qsizetype row, qsizetype column)
{
    const Cell &cell = std::as_const(table).cell(row, column);
    const bool isLast = column + 1 == table.rows.at(row).cells.size();
    const bool lacksPipe = !cell.before.contains(u'|') || (isLast && !table.rows.at(row).tail.contains(u'|'));
    const bool isMissing = column > 0 && !cell.before.contains(u'|');
    if (isMissing)
        table.cell(row, column) = {cell.content, u"| "_s, u" "_s};
    if (isMissing || (lacksPipe && (cell.content.text.isEmpty() || !cell.content.text[0].isLetter())))
        frameRow(table.rows[row]);
    Cell &framed = table.cell(row, column);
    // A backslash would escape the pipe, and two pipes in a row are no cell.
    const bool needsSpace = framed.content.text.endsWith(u'\\') || framed.content.text.isEmpty()
                            || (framed.before.endsWith(u' ') && !lacksPipe);
    if (needsSpace && framed.after.isEmpty())
        framed.after = u" "_s;
}

void keepCellWidth(Block &block, qsizetype row, qsizetype column, qsizetype width)
{
    const qsizetype padded = paddedWidthOf(block, column, row);
    if (padded == 0 || width < padded)
        return;
    Cell &cell = block.cell(row, column);
    if (!cell.after.isEmpty())
        cell.after = QString(std::max<qsizetype>(cell.after.size() + padded - cell.source().size(), 1), u' ');
}

Edited withRowAdded(const State &state, int direction)
{
    if (!isInTable(state))
        return std::nullopt;
    Draft draft(state);
    const qsizetype index = state.caret.row + (direction > 0 ? 1 : 0);
    insertRow(draft.block(), index);
    return finishedAt(draft, index, 0);
}

Edited withColumnAdded(const State &state, int direction)
{
    if (!isInTable(state))
        return std::nullopt;
    Draft draft(state);
    const qsizetype index = std::min(state.caret.column + (direction > 0 ? 1 : 0), draft.block().columnCount());
    insertColumn(draft.block(), index);
    return finishedAt(draft, 0, index);
}

Edited withRowMoved(const State &state, int direction)
{
    const qsizetype other = state.caret.row + direction;
    if (!isInTable(state) || other < 0 || other >= state.block().rows.size())
        return std::nullopt;
    Draft draft(state);
    draft.block().rows.swapItemsAt(state.caret.row, other);
    placeLeads(draft.block());
    return finishedAt(draft, other, state.caret.column);
}

Edited withColumnMoved(const State &state, int direction)
{
    const qsizetype other = state.caret.column + direction;
    if (!isInTable(state) || other < 0 || std::max(other, state.caret.column) >= state.block().columnCount())
        return std::nullopt;
    Draft draft(state);
    changeRows(draft.block(), [&](Row &row) { row.cells.swapItemsAt(state.caret.column, other); });
    return finishedAt(draft, state.caret.row, other);
}

Edited withRowsRemoved(const State &state)
{
    const qsizetype count = state.to().row - state.from().row + 1;
    if (!isInTable(state) || count == state.block().rows.size())
        return withTableRemoved(state);
    Draft draft(state);
    draft.block().rows.remove(state.from().row, count);
    placeLeads(draft.block());
    return finishedAt(draft, state.from().row, state.caret.column);
}

Edited withColumnsRemoved(const State &state)
{
    const qsizetype first = std::min(state.anchor.column, state.caret.column);
    const qsizetype count = std::abs(state.anchor.column - state.caret.column) + 1;
    if (!isInTable(state) || (first == 0 && count >= state.block().columnCount()))
        return withTableRemoved(state);
    Draft draft(state);
    changeRows(draft.block(), [&](Row &row) {
        if (first < row.cells.size())
            row.cells.remove(first, std::min(count, row.cells.size() - first));
    });
    return finishedAt(draft, state.caret.row, first);
}

Edited withTableRemoved(const State &state)
{
    if (!isInTable(state))
        return std::nullopt;
    Draft draft(state);
    draft.caret = {state.caret.block};
    draft.block() = paragraphBeside(state.block());
    return draft.finish();
}

Qt::Alignment alignmentOf(const Block &table, qsizetype column)
{
    const QString dashes = table.delimiter.cells.value(column).content.text;
    if (!dashes.endsWith(u':'))
        return Qt::AlignLeft;
    return dashes.startsWith(u':') ? Qt::AlignHCenter : Qt::AlignRight;
}

Edited withColumnAligned(const State &state, Qt::Alignment alignment)
{
    if (!isInTable(state) || state.caret.column >= state.block().columnCount())
        return std::nullopt;
    Draft draft(state);
    QString &dashes = draft.block().delimiter.cells[state.caret.column].content.text;
    dashes.fill(u'-', std::max<qsizetype>(dashes.size(), 3));
    if (alignment != Qt::AlignLeft)
        dashes.back() = u':';
    if (alignment == Qt::AlignHCenter)
        dashes.front() = u':';
    return draft.finish();
}

Edited inNextCell(const State &state, int direction)
{
    if (!isInTable(state))
        return std::nullopt;
    const std::optional<Place> next = state.body.neighbour(state.caret, direction);
    if (!next || next->block != state.caret.block)
        return direction > 0 ? withRowAdded(state, 1) : state;
    return State{state.body, next->at(0), next->at(state.body.content(*next).text.size())};
}

Edited inNextRow(const State &state)
{
    const Place &at = state.caret;
    const QList<Row> &rows = state.block().rows;
    Draft draft(state);
    if (at.row + 1 < rows.size())
        return finishedAt(draft, at.row + 1, at.column);
    if (at.row == 0
        || !std::ranges::all_of(rows.last().cells, [](const Cell &cell) { return cell.content.text.isEmpty(); }))
        return withRowAdded(state, 1);
    const Edited shorter = withRowsRemoved(state);
    return shorter ? withParagraphAfter(*shorter) : std::nullopt;
}

bool isSmallEnoughToFill(const Grid &cells)
{
    constexpr qsizetype maxColumns = 128;
    constexpr qsizetype maxCells = 10'000;
    return std::ranges::all_of(cells, [&](const QStringList &row) {
        return row.size() <= maxColumns && row.size() * cells.size() <= maxCells;
    });
}

Edited withCells(const State &state, const Grid &cells)
{
    if (!isSmallEnoughToFill(cells))
        return std::nullopt;
    if (!isInTable(state)) {
        Edited empty = erased(state);
        empty = empty ? withBlocksAdded(*empty, u"|  |\n|---|"_s) : std::nullopt;
        return empty && isInTable(*empty) ? withCells(*empty, cells) : std::nullopt;
    }
    Draft draft(state);
    const qsizetype left = std::min({state.anchor.column, state.caret.column, state.block().columnCount()});
    Place cell{state.caret.block, state.from().row, left};
    draft.caret = cell;
    for (const QStringList &row : cells) {
        if (cell.row == draft.block().rows.size())
            insertRow(draft.block(), cell.row);
        for (cell.column = left; cell.column < left + row.size(); ++cell.column) {
            if (cell.column == draft.block().columnCount())
                insertColumn(draft.block(), cell.column);
            const qsizetype width = draft.block().cell(cell.row, cell.column).source().size();
            const Inline &content = draft.content(cell) = {row[cell.column - left].trimmed()};
            draft.settle(cell, {0, content.text.size()});
            keepCellWidth(draft.block(), cell.row, cell.column, width);
        }
        ++cell.row;
    }
    return finishedAt(draft, state.from().row, left);
}

Grid gridFromText(const QString &text, QChar separator)
{
    const QString lines = QString(text).remove(u'\r') + (text.endsWith(u'\n') ? u"" : u"\n");
    const auto isBreak = [separator](QChar c) { return c == separator || c == u'\n'; };
    Grid grid{{}};
    for (qsizetype at = 0; at < lines.size(); ++at) {
        qsizetype closing = lines[at] == u'"' ? lines.indexOf(u'"', at + 1) : -1;
        while (closing > 0 && lines[closing + 1] == u'"')
            closing = lines.indexOf(u'"', closing + 2);
        const bool isQuoted = closing > 0 && isBreak(lines[closing + 1]);
        const qsizetype end =
            isQuoted ? closing + 1 : std::find_if(lines.begin() + at, lines.end(), isBreak) - lines.begin();
        grid.last() +=
            isQuoted ? lines.sliced(at + 1, closing - at - 1).replace(u"\"\""_s, u"\""_s) : lines.sliced(at, end - at);
        at = end;
        if (lines[at] == u'\n')
            grid.emplaceBack();
    }
    grid.removeLast();
    return grid;
}

QString textOfGrid(const Grid &grid)
{
    QStringList lines;
    for (QStringList row : grid) {
        for (QString &cell : row) {
            if (cell.contains(u'\n') || cell.contains(u'\t') || cell.startsWith(u'"'))
                cell = u'"' + cell.replace(u'"', u"\"\""_s) + u'"';
        }
        lines += row.join(u'\t');
    }
    return lines.join(u'\n');
}

} // namespace skillwright::markdown
