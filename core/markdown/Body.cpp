#include "core/markdown/Body.h"

#include "core/base/Strings.h"
#include "core/markdown/BlockReader.h"
#include "core/markdown/Escaping.h"
#include "core/markdown/LeafReader.h"
#include "core/skill/Header.h"

#include <QMap>

#include <algorithm>
#include <ranges>
#include <span>

namespace skillwright::markdown {
namespace {

qsizetype bodyStartOf(const QString &text, Body::Header header)
{
    return header == Body::Header::None ? 0 : readHeader(text).bodyStart();
}

QString definitionsIn(std::span<const Block> blocks)
{
    QString definitions;
    for (const Block &block : blocks) {
        if (block.isDefinition)
            definitions += block.text() + u"\n\n";
    }
    return definitions;
}

qsizetype indexOfBlockAt(const QList<Block> &blocks, qsizetype position)
{
    const auto after =
        std::ranges::upper_bound(blocks, position, {}, [](const Block &block) { return block.lines.start; });
    return std::max<qsizetype>(after - blocks.begin() - 1, 0);
}

/// The added characters have no source, so all positions in the file stay as they are.
void showTargetsIn(Inline &content)
{
    constexpr qsizetype maxTargets = 500;
    QMultiMap<qsizetype, QString> targets;
    for (const Span &span : std::as_const(content.spans)) {
        if (!span.target.isEmpty() && span.target != span.range.in(content.text)) {
            // Past the limit they are gathered at the end, since each insertion moves all spans.
            targets.insert(targets.size() < maxTargets ? span.range.end : content.text.size(), span.target);
        }
    }
    const QList<qsizetype> ends = targets.uniqueKeys();
    for (const qsizetype end : ends | std::views::reverse) {
        const QString shown = u" (" + targets.values(end).join(u' ') + u')';
        content.replace({end, end}, shown);
        content.atoms.insert(std::ranges::lower_bound(std::as_const(content.atoms), Range{end, end}, {}, &Atom::range),
                             {{end, end + shown.size()}, {}});
    }
}

} // namespace

Body::Body(QString text, Header header)
    : m_text(std::move(text))
    , m_header(header)
    , m_bodyStart(bodyStartOf(m_text, header))
{
    const Range part{m_bodyStart, m_text.size()};
    m_blocks = readBlocks(m_text, part, eventsOf(m_text, part));
    if (header == Header::Shown && m_bodyStart > 0) {
        Scanner scanner{m_text};
        m_blocks.prepend(readLiteral(scanner, m_bodyStart - 1));
        m_blocks.first().lines = {0, scanner.at};
    }
    m_definitions = definitionsIn({m_blocks.constData(), size_t(m_blocks.size())});
    m_hasSections = m_definitions.isEmpty() || eventsOf(m_definitions, {0, m_definitions.size()}).list.empty();
}

Body Body::withText(const QString &text) const
{
    const TextEdit edit = TextEdit::between(m_text, text);
    if (edit.changesNothing())
        return *this;
    const qsizetype growth = text.size() - m_text.size();
    const qsizetype bodyStart = bodyStartOf(text, m_header);
    if (m_header == Header::Hidden && edit.range.end < m_bodyStart && bodyStart == m_bodyStart + growth
        && bodyStart > 0) {
        Body moved = *this;
        moved.m_text = text;
        moved.m_bodyStart = bodyStart;
        for (Block &block : moved.m_blocks)
            block.lines = {block.lines.start + growth, block.lines.end + growth};
        return moved;
    }
    std::optional<Body> parsed;
    if (m_hasSections && edit.range.start >= m_bodyStart && bodyStart == m_bodyStart)
        parsed = withSectionsParsed(text, edit);
    return parsed ? *std::move(parsed) : Body(text, m_header);
}

std::optional<Body> Body::withSectionsParsed(const QString &text, const TextEdit &edit) const
{
    const qsizetype top = m_header == Header::Shown && m_bodyStart > 0 ? 1 : 0;
    const auto sectionFrom = [&](qsizetype index, int direction) {
        while (index > top && index < m_blocks.size() && !m_blocks[index].startsSection)
            index += direction;
        return std::clamp(index, top, m_blocks.size());
    };
    // An edit may join its section to the one before. The one after shows whether the parser is in step again.
    const qsizetype first = sectionFrom(sectionFrom(indexOfBlockAt(m_blocks, edit.range.start), -1) - 1, -1);
    const qsizetype kept = sectionFrom(std::max(indexOfBlockAt(m_blocks, edit.range.end), top) + 1, 1);
    const qsizetype growth = text.size() - m_text.size();
    const bool reachesEnd = kept == m_blocks.size();
    const Range part{first == top ? m_bodyStart : m_blocks[first].lines.start,
                     reachesEnd ? text.size() : m_blocks[sectionFrom(kept + 1, 1) - 1].lines.end + growth};
    QList<Block> parsed = readBlocks(text, part, eventsOf(text, part, m_definitions));
    if (first > top && (!parsed[0].startsSection || parsed[0].lines.start != part.start))
        return std::nullopt;
    if (!reachesEnd) {
        const qsizetype start = m_blocks[kept].lines.start + growth;
        const qsizetype index = indexOfBlockAt(parsed, start);
        if (parsed[index].lines.start != start || !parsed[index].startsSection)
            return std::nullopt;
        parsed.resize(index);
    }
    if (definitionsIn({parsed.constData(), size_t(parsed.size())})
        != definitionsIn({m_blocks.constData() + first, size_t(kept - first)}))
        return std::nullopt;

    Body body = *this;
    body.m_text = text;
    body.m_blocks = m_blocks.first(first);
    body.m_blocks.reserve(m_blocks.size() + parsed.size());
    body.m_blocks += std::move(parsed);
    for (qsizetype i = kept; i < m_blocks.size(); ++i) {
        Range &lines = body.m_blocks.emplaceBack(m_blocks[i]).lines;
        lines = {lines.start + growth, lines.end + growth};
    }
    return body;
}

Body Body::ofCode(const QString &text, const QString &language)
{
    Block block{Block::Kind::Code};
    block.cell().before = u"```" + QString(language).remove(u'`').simplified();
    return Body(asFencedCode(block, trimmedAtEnd(text)).source());
}

Body Body::withTargetsShown() const
{
    Body shown = *this;
    if (m_header == Header::Shown && m_bodyStart > 0)
        shown.m_blocks[0].kind = Block::Kind::Code;
    for (Block &block : shown.m_blocks) {
        for (Row &row : block.rows) {
            for (Cell &cell : row.cells)
                showTargetsIn(cell.content);
        }
    }
    return shown;
}

Place Body::end() const
{
    return endOfBlock(m_blocks.size() - 1);
}

Place Body::endOfBlock(qsizetype block) const
{
    const QList<Row> &rows = m_blocks[block].rows;
    return {block, rows.size() - 1, rows.last().cells.size() - 1, rows.last().cells.last().content.text.size()};
}

std::optional<Place> Body::neighbour(const Place &place, int direction) const
{
    const QList<Row> &rows = block(place).rows;
    if (direction > 0) {
        if (place.column + 1 < rows[place.row].cells.size())
            return Place{place.block, place.row, place.column + 1};
        if (place.row + 1 < rows.size())
            return Place{place.block, place.row + 1};
        return place.block + 1 < m_blocks.size() ? std::optional(Place{place.block + 1}) : std::nullopt;
    }
    if (place.row == 0 && place.column == 0)
        return place.block > 0 ? std::optional(endOfBlock(place.block - 1)) : std::nullopt;
    const Place cell = place.column > 0 ? Place{place.block, place.row, place.column - 1}
                                        : Place{place.block, place.row - 1, rows[place.row - 1].cells.size() - 1};
    return cell.at(content(cell).text.size());
}

Place Body::placeAt(qsizetype position) const
{
    Place place{indexOfBlockAt(m_blocks, position)};
    const Block &found = block(place);
    qsizetype rest = position - found.lines.start - found.prefix.size();
    for (; place.row + 1 < found.rows.size(); ++place.row) {
        const qsizetype size = found.rows[place.row].source().size();
        if (rest <= size)
            break;
        rest -= size + (place.row == 0 ? found.delimiter.source().size() : 0);
    }
    const Row &row = found.rows[place.row];
    rest -= row.lead.size();
    for (; place.column + 1 < row.cells.size() && rest > row.cells[place.column].source().size(); ++place.column)
        rest -= row.cells[place.column].source().size();
    return place.at(content(place).offsetAt(rest - row.cells[place.column].before.size()));
}

qsizetype Body::positionOf(const Place &place, Inline::Side side) const
{
    const Block &found = block(place);
    return found.lines.start + found.prefix.size() + found.sourceOffsetOf(place.row, place.column)
           + content(place).sourceOffset(place.offset, side);
}

Range Body::rangeOf(const Place &from, const Place &to) const
{
    const qsizetype end = positionOf(to);
    return {std::min(positionOf(from, Inline::Side::AfterMarks), end), end};
}

QList<Range> Body::find(const QString &words) const
{
    constexpr qsizetype maxFound = 10'000;
    QList<Range> found;
    for (std::optional<Place> cell = Place(); cell && !words.isEmpty(); cell = neighbour(*cell, 1)) {
        const QString &shown = content(*cell).text;
        for (qsizetype at = shown.indexOf(words, 0, Qt::CaseInsensitive); at >= 0 && found.size() < maxFound;
             at = shown.indexOf(words, at + words.size(), Qt::CaseInsensitive))
            found += rangeOf(cell->at(at), cell->at(at + words.size()));
    }
    return found;
}

} // namespace skillwright::markdown
