#include "core/markdown/LeafReader.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright::markdown {
namespace {

using EventSpan = std::span<const Event>;

/// Takes the events up to the one that leaves the current cell, and that one.
EventSpan takeCell(EventSpan &events)
{
    const auto size = size_t(std::ranges::find(events, Event::Type::Leave, &Event::type) - events.begin());
    const EventSpan inside = events.first(size);
    events = events.subspan(std::min(size + 1, events.size()));
    return inside;
}

/// Adds the rest of the line to text that is shown as it is written. `from` is where the line before ended.
void addVerbatimLine(Inline &content, Scanner &in, qsizetype from)
{
    if (from >= 0) {
        if (in.at > from + 1)
            content.atoms += Atom{{content.text.size(), content.text.size() + 1}, in.since(from)};
        content.text += u'\n';
    }
    content.text += in.restOfLine();
    in.at = in.lineEnd();
}

std::optional<Block> readProse(Scanner &in, const Event &opening, EventSpan events)
{
    const bool isHeading = opening.type == Event::Type::Heading;
    Block block{.kind = isHeading ? Block::Kind::Heading : Block::Kind::Paragraph, .level = opening.number};
    Cell &cell = block.cell();
    Scanner hashes = in;
    if (isHeading && hashes.skipAny(u"#") == opening.number && (hashes.skipSpaces() > 0 || hashes.peek() == u'\n')) {
        cell.before = hashes.since(in.at);
        in = hashes;
    }
    std::optional<Inline> content = readInline(in, events, false);
    const qsizetype end = in.at;
    in.skipAny(cell.before.isEmpty() ? u" \t\r" : u" \t\r#");
    if (isHeading && cell.before.isEmpty() && in.peek() == u'\n') {
        in.nextLine();
        in.skipAny(u"=- \t\r");
    }
    if (!content || in.peek() != u'\n')
        return std::nullopt;
    cell.content = std::move(*content);
    cell.after = in.since(end);
    return block;
}

std::optional<Block> readRule(Scanner &in)
{
    Block block{Block::Kind::Rule};
    const qsizetype start = in.at;
    if (in.skipAny(u"-*_ \t\r") < 3 || in.peek() != u'\n')
        return std::nullopt;
    block.cell().before = in.since(start);
    return block;
}

/// Moves back over the part of a line's indentation that belongs to the code in it.
void takeIndentBack(Scanner &in, int columns)
{
    for (; columns > 0 && in.at > 0 && QStringView(u" \t").contains(in.text[in.at - 1]); --in.at)
        columns -= in.text[in.at - 1] == u'\t' ? 4 : 1;
}

/// Reads the lines of code or HTML. In a fence, the scanner starts at the end of the line before them.
bool readVerbatimLines(Scanner &in, Cell &cell, EventSpan events, const QList<qsizetype> &addedLines)
{
    const bool isFenced = !cell.before.isEmpty();
    bool isFirst = true;
    qsizetype skipped = -1;
    qsizetype start = -1;
    int indent = 0;
    for (const Event &event : events) {
        if (event.type == Event::Type::Indent)
            indent += event.number;
        else if (event.isPlaced() && start < 0)
            start = event.range.start;
        if (event.type != Event::Type::NewLine)
            continue;
        const qsizetype from = in.at;
        if (start < 0 && skipped != from && std::ranges::binary_search(addedLines, from + 1)) {
            skipped = from;
            continue;
        }
        if (isFenced || !isFirst)
            in.nextLine();
        if (start >= 0 && (start > in.lineEnd() || start < from))
            return false;
        in.at = start < 0 ? in.lineEnd() : start;
        takeIndentBack(in, std::exchange(indent, 0));
        if (isFirst && isFenced)
            cell.before += in.since(from);
        addVerbatimLine(cell.content, in, std::exchange(isFirst, false) ? -1 : from);
        start = -1;
    }
    return true;
}

std::optional<Block> readVerbatim(Scanner &in, const Event &opening, EventSpan events,
                                  const QList<qsizetype> &addedLines)
{
    Block block{opening.type == Event::Type::Code ? Block::Kind::Code : Block::Kind::Literal};
    if (opening.number > 0) {
        if (!in.restOfLine().startsWith(u"```") && !in.restOfLine().startsWith(u"~~~"))
            return std::nullopt;
        block.cell().before = in.restOfLine().toString();
        in.at = in.lineEnd();
    }
    if (!readVerbatimLines(in, block.cell(), events, addedLines) || in.peek() != u'\n')
        return std::nullopt;
    const QString fence = block.fence();
    Scanner closing = in;
    closing.nextLine();
    if (!fence.isEmpty() && closing.skipAny(fence.first(1)) >= fence.size()
        && closing.restOfLine().trimmed().isEmpty()) {
        closing.skipSpaces();
        block.cell().after = closing.since(in.at);
        in = closing;
    }
    return block;
}

/// Moves over the pipe and the padding before a cell's text, unless the row has ended.
Cell startCell(Scanner &in, bool isEmpty)
{
    const qsizetype start = in.at;
    in.skipAny(u"|");
    const qsizetype padding = in.skipSpaces();
    if (in.peek() == u'\n')
        in.at = start;
    else if (isEmpty && padding > 1)
        in.at -= padding - 1;
    return {{}, in.since(start)};
}

void endCell(Scanner &in, Cell &cell)
{
    const qsizetype end = in.at;
    in.skipSpaces();
    cell.after = in.since(end);
}

/// Takes what is left of the row as cells of plain text.
void endRow(Scanner &in, Row &row, bool marksAsTags)
{
    const qsizetype lineEnd = in.lineEnd();
    for (Cell cell = startCell(in, false); in.at < lineEnd && (in.peek() != u'|' || !cell.before.isEmpty());
         cell = startCell(in, false)) {
        const QStringView rest = Range{in.at, lineEnd}.in(in.text);
        const QString source = rest.left(rest.indexOf(u'|')).toString();
        cell.content.text = trimmedAtEnd(source);
        cell.after = source.sliced(cell.content.text.size());
        if (marksAsTags && !cell.content.text.isEmpty())
            cell.content.spans += Span{Style::Tag, {0, cell.content.text.size()}};
        in.at += source.size();
        row.cells += cell;
    }
    row.tail = in.restOfLine().toString();
    in.at = lineEnd;
}

Row startRow(Scanner &in)
{
    const qsizetype end = in.at;
    in.nextLine();
    return {{}, in.since(end)};
}

std::optional<Block> readTable(Scanner &in, EventSpan events)
{
    Block block{Block::Kind::Table, {}};
    while (!events.empty()) {
        const Event::Type type = events.front().type;
        events = events.subspan(1);
        if (type == Event::Type::Row) {
            block.rows += block.rows.isEmpty() ? Row() : startRow(in);
        } else if (type == Event::Type::Cell) {
            const EventSpan inside = takeCell(events);
            Cell cell = startCell(in, inside.empty());
            std::optional<Inline> content = readInline(in, inside, true);
            endCell(in, cell);
            if (!content || (in.peek() != u'|' && in.peek() != u'\n'))
                return std::nullopt;
            cell.content = std::move(*content);
            block.rows.last().cells += std::move(cell);
        } else {
            endRow(in, block.rows.last(), true);
            if (block.rows.size() == 1) {
                block.delimiter = startRow(in);
                endRow(in, block.delimiter, false);
            }
        }
    }
    const auto isWhole = [&](const Row &row) { return row.cells.size() >= block.columnCount(); };
    return block.columnCount() > 0 && std::ranges::all_of(block.rows, isWhole) ? std::optional(block) : std::nullopt;
}

} // namespace

std::optional<Block> readLeaf(Scanner &scanner, const Event &opening, std::span<const Event> events,
                              const QList<qsizetype> &addedLines)
{
    switch (opening.type) {
    case Event::Type::Rule: return readRule(scanner);
    case Event::Type::Code:
    case Event::Type::Html: return readVerbatim(scanner, opening, events, addedLines);
    case Event::Type::Table: return readTable(scanner, events);
    default: return readProse(scanner, opening, events);
    }
}

Block readLiteral(Scanner &scanner, qsizetype last)
{
    Block block{Block::Kind::Literal};
    addVerbatimLine(block.cell().content, scanner, -1);
    while (scanner.at < std::min(last, scanner.text.size())) {
        const qsizetype from = scanner.at++;
        if (scanner.quoteDepth > 0)
            scanner.skipPrefix();
        addVerbatimLine(block.cell().content, scanner, from);
    }
    return block;
}

} // namespace skillwright::markdown
