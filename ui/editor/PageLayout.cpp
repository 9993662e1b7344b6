#include "ui/editor/PageLayout.h"

#include "core/base/Strings.h"
#include "core/markdown/Tables.h"
#include "ui/common/Theme.h"
#include "ui/editor/ColumnWidths.h"
#include "ui/editor/Pictures.h"

#include <QFontMetricsF>

#include <array>
#include <cmath>

namespace skillwright {
namespace {

using BlockKind = markdown::Block::Kind;

/// A longer paragraph or line is laid out in parts, so that a key in it costs no more than elsewhere.
constexpr qsizetype LongestStrip = 3000;
constexpr qreal LineSpacing = 1.2;

qsizetype endOfStrip(const markdown::Block &block, qsizetype start)
{
    const QString &text = block.text();
    const QStringView ahead = QStringView(text).mid(start, LongestStrip);
    if (const qsizetype lineEnd = block.isVerbatim() ? ahead.indexOf(u'\n') : -1; lineEnd >= 0)
        return start + lineEnd;
    if (start + ahead.size() == text.size())
        return text.size();
    const qsizetype space = ahead.lastIndexOf(u' ');
    return start + (space > 0 ? space + 1 : ahead.size() - (ahead.last().isHighSurrogate() ? 1 : 0));
}

QString labelOf(const markdown::Block &block)
{
    if (block.kind == BlockKind::Literal)
        return Tr::tr("The agent reads this as it is written.");
    const QString info = block.info();
    return withHiddenShown(info.size() > LongestStrip ? info.first(LongestStrip) + u'…' : info);
}

qreal heightOf(const QTextLayout &layout)
{
    const QTextLine last = layout.lineAt(layout.lineCount() - 1);
    return last.y() + last.height();
}

} // namespace

PageLayout::PageLayout(Syntax &syntax, Pictures &pictures)
    : m_pictures(pictures)
    , m_codeColours(syntax)
{
    addEntries(m_entries, m_body.blocks()[0], 0);
}

void PageLayout::setBody(const markdown::Body &body)
{
    const QList<markdown::Block> old = std::exchange(m_body, body).blocks();
    const QList<markdown::Block> &blocks = m_body.blocks();
    const auto isSame = [](const markdown::Block &left, const markdown::Block &right) {
        return left.kind == right.kind && left.rows == right.rows;
    };
    const qsizetype first = std::ranges::mismatch(old, blocks, isSame).in1 - old.begin();
    const qsizetype kept =
        std::mismatch(old.rbegin(), old.rend() - first, blocks.rbegin(), blocks.rend() - first, isSame).first
        - old.rbegin();
    const auto entryOf = [this](qsizetype block) {
        return std::ranges::lower_bound(std::as_const(m_entries), markdown::Place{block}, {}, &Entry::start)
               - m_entries.cbegin();
    };
    const Range replaced{entryOf(first), entryOf(old.size() - kept)};
    QList<Entry> entries = m_entries.first(replaced.start);
    for (qsizetype i = first; i < blocks.size() - kept; ++i)
        addEntries(entries, blocks[i], i);
    // The old heights are the best estimate, and keep what is in view where it is.
    for (qsizetype i = replaced.start; i < std::min(entries.size(), replaced.end) && first + kept > 0; ++i)
        entries[i].height = m_entries.at(i).height;
    for (qsizetype i = replaced.end; i < m_entries.size(); ++i)
        entries.emplaceBack(m_entries.at(i)).start.block += blocks.size() - old.size();
    m_entries = std::move(entries);
    m_tops.clear();
    m_strips.clear();
    m_columnWidths.clear();
}

void PageLayout::setGhost(const Ghost &ghost)
{
    const Ghost old = std::exchange(m_ghost, ghost);
    if (old != ghost && !(old.text.isEmpty() && ghost.text.isEmpty()))
        m_strips.clear();
}

void PageLayout::setLook(const QFont &font, int width)
{
    if (font == m_font && width == m_width)
        return;
    m_font = font;
    m_unit = QFontMetrics(font).height();
    m_width = width;
    invalidate();
}

void PageLayout::invalidate()
{
    m_strips.clear();
    m_columnWidths.clear();
    m_codeColours.clear();
}

QFont PageLayout::smallFont() const
{
    QFont font = m_font;
    font.setPointSizeF(0.82 * m_font.pointSizeF());
    return font;
}

int PageLayout::leftOf(const markdown::Block &block, qsizetype depth) const
{
    int left = 4;
    for (qsizetype i = 0; i < depth && left < m_width / 2; ++i)
        left += block.containers[i].isItem() ? 3 * m_unit / 2 : m_unit;
    return left;
}

void PageLayout::addEntries(QList<Entry> &entries, const markdown::Block &block, qsizetype index) const
{
    const qsizetype perLine = std::max(5 * m_width / (2 * m_unit), 1);
    if (block.kind == BlockKind::Table) {
        for (qsizetype row = 0; row < block.rows.size(); ++row)
            entries += Entry{{index, row}, 0, 2 * m_unit};
        return;
    }
    for (qsizetype start = 0, end = -1; end < block.text().size();) {
        end = endOfStrip(block, start);
        entries += Entry{{index, 0, 0, start},
                         end - start,
                         int((end - start) / perLine + 1) * m_unit + (block.isVerbatim() ? 0 : m_unit / 2)};
        start = end + (block.isVerbatim() && QStringView(block.text()).sliced(end).startsWith(u'\n') ? 1 : 0);
    }
}

int PageLayout::spaceAbove(qsizetype block) const
{
    if (block == 0)
        return m_unit / 2;
    const markdown::Block &own = m_body.blocks()[block];
    const markdown::Block &above = m_body.blocks()[block - 1];
    if (own.kind == BlockKind::Heading)
        return m_unit;
    const bool isNextItem = listKindOf(own) && above.itemDepth() >= 0 && above.isProse();
    if (isNextItem)
        return m_unit / 4;
    return above.kind == BlockKind::Heading ? m_unit / 2 : 2 * m_unit / 3;
}

QFont PageLayout::fontOf(const markdown::Block &block, qsizetype row) const
{
    constexpr std::array scales{1.0, 1.6, 1.25, 1.1, 1.0, 0.95, 0.9};
    QFont font = block.isVerbatim() ? fixedFont() : m_font;
    font.setPointSizeF(m_font.pointSizeF() * (block.isVerbatim() ? 0.88 : scales.at(size_t(block.level))));
    font.setBold(block.level > 0 || (block.kind == BlockKind::Table && row == 0));
    return font;
}

std::shared_ptr<QTextLayout> PageLayout::shaped(const InlineLook &look, const QFont &font, qreal width,
                                                Qt::Alignment alignment)
{
    constexpr qsizetype maxShaped = 600;
    const auto fits = [&](const Shaped &other) {
        return other.width == width && other.formats == look.formats && other.layout->font() == font
               && other.layout->textOption().alignment() == alignment;
    };
    for (const QMultiHash<QString, Shaped> *cache : {&m_shaped, &m_shapedBefore}) {
        const auto [begin, end] = cache->equal_range(look.text);
        if (const auto found = std::find_if(begin, end, fits); found != end)
            return found->layout;
    }
    auto layout = std::make_shared<QTextLayout>(look.text, font);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(2 * m_unit);
    layout->setTextOption(option);
    layout->setFormats(look.formats);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    qreal y = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, y});
        y += std::round(LineSpacing * line.height());
    }
    layout->endLayout();
    if (m_shaped.size() > maxShaped)
        m_shapedBefore = std::exchange(m_shaped, {});
    m_shaped.insert(look.text, {layout, look.formats, width});
    return layout;
}

PageLayout::Piece PageLayout::pieceOf(const markdown::Place &start, qsizetype length, QPointF origin, qreal width)
{
    const markdown::Block &block = m_body.block(start);
    const QFont font = fontOf(block, start.row);
    InlineLook look = lookOf(m_body.content(start), {start.offset, start.offset + length}, font);
    if (block.isVerbatim())
        look.formats = m_codeColours.formatsOf(block, start) + look.formats;
    const qsizetype ghostAt = m_ghost.place.offset - start.offset;
    if (m_ghost.place.sharesCell(start) && ghostAt >= 0 && ghostAt <= length && !m_ghost.text.isEmpty()) {
        look.insert(ghostAt, m_ghost.text);
        QTextCharFormat underlined;
        underlined.setFontUnderline(true);
        look.formats += QTextLayout::FormatRange{int(ghostAt + m_ghost.composing.start),
                                                 int(m_ghost.composing.length()), underlined};
    }
    const Qt::Alignment alignment = block.kind == BlockKind::Table ? alignmentOf(block, start.column) : Qt::AlignLeft;
    return {start, length, shaped(look, font, std::max(std::floor(width), 1.0), alignment), origin, {}, look.chips};
}

qreal PageLayout::addPictures(Strip &strip, const Piece &piece, qreal top, qreal width)
{
    for (const markdown::Span &span : m_body.content(piece.start).spans) {
        const qsizetype offset = span.range.start - piece.start.offset;
        const QImage picture = span.style == markdown::Style::Image && offset >= 0 && offset < piece.length
                                   ? m_pictures.at(span.target)
                                   : QImage();
        if (picture.isNull())
            continue;
        const QSizeF largest = QSizeF(width, 20 * m_unit).boundedTo(picture.size());
        const QRectF area({piece.origin.x(), top + 4}, QSizeF(picture.size()).scaled(largest, Qt::KeepAspectRatio));
        strip.pictures.emplaceBack(area, picture);
        top = area.bottom();
    }
    return top;
}

void PageLayout::layOutRow(Strip &strip, const Entry &entry)
{
    const markdown::Block &table = m_body.block(entry.start);
    const QList<markdown::Cell> &cells = table.rows[entry.start.row].cells;
    QList<qreal> &widths = m_columnWidths[entry.start.block];
    if (widths.isEmpty())
        widths = columnWidthsOf(table, m_font, strip.box.width());
    const QPointF padding(m_unit / 2.0, m_unit / 3.0);
    qreal left = strip.box.left();
    qreal bottom = 0;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QPointF corner(std::round(left), strip.box.top());
        const qreal width = widths[column] - 2 * padding.x();
        Piece piece = pieceOf({entry.start.block, entry.start.row, column}, cells[column].content.text.size(),
                              corner + padding, width);
        piece.box = QRectF(corner, QPointF(std::round(left += widths[column]), corner.y()));
        bottom = std::max(bottom, addPictures(strip, piece, piece.origin.y() + heightOf(*piece.layout), width));
        strip.pieces += piece;
    }
    strip.box.setBottom(std::round(bottom + padding.y()));
    for (Piece &piece : strip.pieces)
        piece.box.setBottom(strip.box.bottom());
    // Below the last row there is room for "+ Row" and "+ Column".
    strip.height = int(strip.box.bottom()) + (strip.endsBlock ? m_unit : 0);
}

void PageLayout::layOutText(Strip &strip, const Entry &entry)
{
    const markdown::Block &block = m_body.block(entry.start);
    const qreal padding = block.isVerbatim() ? m_unit / 2 : 0;
    const qreal width = strip.box.width() - 2 * padding;
    // Whatever follows a fence is read by the agent, so its label takes as many lines as it needs.
    strip.label = strip.startsBlock ? labelOf(block) : QString();
    const qreal labelHeight =
        strip.label.isEmpty()
            ? 0
            : QFontMetricsF(smallFont()).boundingRect({0, 0, width, 0}, Qt::TextWrapAnywhere, strip.label).height() + 3;
    const QPointF origin(padding, (strip.startsBlock ? padding : 0) + std::round(labelHeight));
    Piece piece = pieceOf(entry.start, entry.length, strip.box.topLeft() + origin, width);
    const qreal bottom = addPictures(strip, piece, piece.origin.y() + heightOf(*piece.layout), width);
    strip.box.setBottom(std::ceil(bottom + (strip.endsBlock ? padding : 2)));
    piece.box = strip.box;
    strip.pieces += piece;
    strip.height = int(strip.box.bottom());
}

const PageLayout::Strip &PageLayout::strip(qsizetype index)
{
    constexpr size_t maxStrips = 1000;
    if (const auto found = m_strips.find(index); found != m_strips.end())
        return found->second;
    if (m_strips.size() > maxStrips)
        std::erase_if(m_strips,
                      [index](const auto &item) { return std::abs(item.first - index) > qsizetype(maxStrips / 4); });
    const Entry entry = m_entries.at(index);
    const markdown::Block &block = m_body.block(entry.start);
    Strip &laid = m_strips[index];
    laid.startsBlock = entry.start == markdown::Place{entry.start.block};
    laid.endsBlock = index + 1 == m_entries.size() || m_entries.at(index + 1).start.block != entry.start.block;
    const int left = leftOf(block, block.containers.size());
    laid.box = QRectF(left, laid.startsBlock ? spaceAbove(entry.start.block) : 0, m_width - left - 4, 0);
    block.kind == BlockKind::Table ? layOutRow(laid, entry) : layOutText(laid, entry);
    if (laid.height != entry.height) {
        m_entries[index].height = laid.height;
        m_tops.resize(std::min(m_tops.size(), index + 1));
    }
    return laid;
}

int PageLayout::topOf(qsizetype index)
{
    while (m_tops.size() <= index)
        m_tops += m_tops.isEmpty() ? 0 : m_tops.constLast() + m_entries.at(m_tops.size() - 1).height;
    return m_tops.at(index);
}

qsizetype PageLayout::stripAt(int y)
{
    while (m_tops.size() < stripCount() && (m_tops.isEmpty() || m_tops.constLast() <= y))
        topOf(m_tops.size());
    return std::clamp<qsizetype>(std::ranges::upper_bound(std::as_const(m_tops), y) - m_tops.cbegin() - 1, 0,
                                 stripCount() - 1);
}

qsizetype PageLayout::stripOf(const markdown::Place &place) const
{
    return std::ranges::upper_bound(m_entries, place, {}, &Entry::start) - m_entries.begin() - 1;
}

int PageLayout::widthFrom(qsizetype index, int height)
{
    int width = m_width;
    for (; height > 0 && index < stripCount(); height -= strip(index++).height)
        width = std::max(width, int(strip(index).pieces.last().box.right()) + 2);
    return width;
}

void PageLayout::layOutFrom(qsizetype index, int height)
{
    const int step = height < 0 ? -1 : 1;
    for (int left = std::abs(height); left > 0 && index >= 0 && index < stripCount(); index += step)
        left -= strip(index).height;
}

int PageLayout::layoutIndexOf(const Piece &piece, qsizetype offset) const
{
    const qsizetype ghostAt = m_ghost.place.offset;
    offset = std::clamp(offset, piece.start.offset, piece.start.offset + piece.length);
    const bool isAfterGhost =
        m_ghost.place.sharesCell(piece.start) && piece.start.offset <= ghostAt && ghostAt <= offset;
    const qsizetype shift = offset == ghostAt ? m_ghost.caret : m_ghost.text.size();
    return int(offset - piece.start.offset + (isAfterGhost ? shift : 0));
}

const PageLayout::Piece &PageLayout::pieceAt(const markdown::Place &place)
{
    return strip(stripOf(place)).pieces[place.column];
}

QRectF PageLayout::caretRect(const markdown::Place &place)
{
    const Piece &piece = pieceAt(place);
    const int index = layoutIndexOf(piece, place.offset);
    const QTextLine line = piece.layout->lineForTextPosition(index);
    return QRectF(line.cursorToX(index), line.y() + topOf(stripOf(place)), 1, line.height()).translated(piece.origin);
}

markdown::Place PageLayout::placeIn(const Piece &piece, int line, qreal x, QTextLine::CursorPosition rounding) const
{
    const QTextLine found = piece.layout->lineAt(line);
    int index = found.xToCursor(x - piece.origin.x(), rounding);
    // The end of a line that is wrapped is the start of the next.
    if (line + 1 < piece.layout->lineCount() && index == found.textStart() + found.textLength())
        index = piece.layout->previousCursorPosition(index);
    qsizetype offset = piece.start.offset + index;
    if (piece.layout->text().size() > piece.length && offset > m_ghost.place.offset)
        offset = std::max(offset - m_ghost.text.size(), m_ghost.place.offset);
    return piece.start.at(offset);
}

markdown::Place PageLayout::placeAt(QPointF point, QTextLine::CursorPosition rounding)
{
    const qsizetype index = stripAt(int(point.y()));
    const QList<Piece> &pieces = strip(index).pieces;
    const Piece &piece =
        *std::find_if(pieces.begin(), pieces.end() - 1, [&](const Piece &one) { return point.x() < one.box.right(); });
    const qreal y = point.y() - topOf(index) - piece.origin.y();
    int line = 0;
    while (line + 1 < piece.layout->lineCount() && piece.layout->lineAt(line + 1).y() <= y)
        ++line;
    return placeIn(piece, line, point.x(), rounding);
}

markdown::Place PageLayout::endOfLine(const markdown::Place &place, int direction)
{
    const Piece &piece = pieceAt(place);
    const int line = piece.layout->lineForTextPosition(layoutIndexOf(piece, place.offset)).lineNumber();
    const bool goesRight = (direction > 0) != piece.layout->text().isRightToLeft();
    return placeIn(piece, line, goesRight ? piece.box.right() + m_width : -m_width, QTextLine::CursorBetweenCharacters);
}

markdown::Place PageLayout::placeOnNextLine(const markdown::Place &place, qreal x, int direction)
{
    const Piece &piece = pieceAt(place);
    const int line = piece.layout->lineForTextPosition(layoutIndexOf(piece, place.offset)).lineNumber() + direction;
    if (line >= 0 && line < piece.layout->lineCount())
        return placeIn(piece, line, x, QTextLine::CursorBetweenCharacters);
    const qsizetype index = stripOf(place) + direction;
    if (index < 0 || index >= stripCount())
        return direction < 0 ? markdown::Place() : m_body.end();
    const int height = strip(index).height;
    return placeAt({x, qreal(topOf(index) + (direction < 0 ? height - 1 : 0))});
}

} // namespace skillwright
