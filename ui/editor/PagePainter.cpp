#include "ui/editor/PagePainter.h"

#include "core/base/Strings.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace skillwright {
namespace {

QString titleOfButton(PageButton::Kind kind)
{
    return kind == PageButton::Kind::AddRow ? Tr::tr("+ Row") : Tr::tr("+ Column");
}

/// Where the bullet, number or box of the container at that depth goes.
QRectF markAreaOf(const PageLayout &layout, const PageLayout::Strip &strip, qsizetype depth)
{
    const PageLayout::Piece &first = strip.pieces[0];
    const int right = layout.leftOf(layout.body().block(first.start), depth + 1) - layout.unit() / 3;
    return {qreal(right - 4 * layout.unit()), first.origin.y(), 4.0 * layout.unit(), first.layout->lineAt(0).height()};
}

class StripPainter
{
public:
    StripPainter(QPainter &painter, const PageLayout &layout, const PageLayout::Strip &strip,
                 const PageOverlay &overlay)
        : m_painter(painter)
        , m_layout(layout)
        , m_strip(strip)
        , m_overlay(overlay)
        , m_block(layout.body().blocks()[strip.block()])
    {
    }

    void paint()
    {
        paintContainers();
        if (m_block.isVerbatim())
            paintVerbatimGround();
        for (const PageLayout::Piece &piece : m_strip.pieces) {
            if (m_block.kind == Kind::Table)
                paintCell(piece);
            paintText(piece);
        }
        if (m_block.kind == Kind::Rule)
            m_painter.fillRect(QRectF(m_strip.box.left(), m_strip.box.center().y(), m_strip.box.width(), 2),
                               colours().border);
        for (const auto &[area, picture] : m_strip.pictures)
            m_painter.drawImage(area, picture);
        for (const PageButton &button : buttonsOf(m_layout, m_strip))
            paintButton(button);
    }

private:
    using Kind = markdown::Block::Kind;

    void paintContainers()
    {
        int bullets = 0;
        for (qsizetype depth = 0; depth < m_block.containers.size(); ++depth) {
            const markdown::Container &container = m_block.containers[depth];
            const bool opens = container.opens && m_strip.startsBlock;
            const bool isBullet = container.kind == markdown::Container::Kind::Bullet;
            if (!container.isItem()) {
                const qreal top = opens ? m_strip.box.top() : 0;
                m_painter.fillRect(QRectF(m_layout.leftOf(m_block, depth), top, 3, m_strip.height - top),
                                   colours().border);
            } else if (opens && container.task == markdown::Container::Task::None) {
                m_painter.setFont(m_layout.font());
                m_painter.setPen(colours().text);
                const QString mark = isBullet ? QString(QStringView(u"•◦▪")[bullets % 3]) + u' '
                                              : QString::number(container.number) + u'.';
                const QPointF toBaseline(-QFontMetricsF(m_layout.font()).horizontalAdvance(mark),
                                         m_strip.pieces[0].layout->lineAt(0).ascent());
                m_painter.drawText(markAreaOf(m_layout, m_strip, depth).topRight() + toBaseline, mark);
            }
            bullets += isBullet ? 1 : 0;
        }
    }

    void paintVerbatimGround()
    {
        // Each line paints its share of one rounded box.
        const bool isLiteral = m_block.kind == Kind::Literal;
        const QRectF &box = m_strip.box;
        const QColor ground = isLiteral ? colours().warningSoft : colours().neutralSoft;
        m_painter.fillRect(
            box.adjusted(0, m_strip.startsBlock ? CornerRadius : 0, 0, m_strip.endsBlock ? -CornerRadius : 0), ground);
        if (m_strip.startsBlock || m_strip.endsBlock)
            fillRounded(box, ground, CornerRadius);
        if (!m_strip.startsBlock)
            return;
        const qreal padding = m_layout.unit() / 2.0;
        m_painter.setFont(m_layout.smallFont());
        m_painter.setPen(isLiteral ? colours().warning : colours().quiet);
        m_painter.drawText(box.adjusted(padding, padding / 2, -padding, 0), Qt::TextWrapAnywhere, m_strip.label);
    }

    void fillRounded(const QRectF &area, const QColor &colour, qreal radius)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(area, radius, radius);
        m_painter.setBrush(Qt::NoBrush);
    }

    bool selectsCells() const
    {
        return m_overlay.anchor.block == m_overlay.caret.block && !m_overlay.anchor.sharesCell(m_overlay.caret);
    }

    void paintCell(const PageLayout::Piece &piece)
    {
        const markdown::Place &cell = piece.start;
        const markdown::Place &anchor = m_overlay.anchor;
        const markdown::Place &caret = m_overlay.caret;
        const bool isSelected = selectsCells() && cell.block == caret.block
                                && (cell.row - anchor.row) * (cell.row - caret.row) <= 0
                                && (cell.column - anchor.column) * (cell.column - caret.column) <= 0;
        if (isSelected || cell.row == 0)
            m_painter.fillRect(piece.box, isSelected ? colours().selection : colours().side);
        m_painter.setPen(colours().border);
        m_painter.drawRect(piece.box.translated(0.5, 0.5));
        if (m_overlay.hasFocus && cell.sharesCell(caret) && cell.sharesCell(anchor)) {
            m_painter.setPen(QPen(colours().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            m_painter.drawRect(piece.box.adjusted(1, 1, -1, -1));
        }
    }

    void paintChip(const PageLayout::Piece &piece, const InlineLook::Chip &chip)
    {
        for (int index = piece.layout->lineForTextPosition(int(chip.range.start)).lineNumber();
             index < piece.layout->lineCount(); ++index) {
            const QTextLine line = piece.layout->lineAt(index);
            if (line.textStart() >= chip.range.end)
                break;
            const qreal left = line.cursorToX(std::max(int(chip.range.start), line.textStart()));
            const qreal right = line.cursorToX(std::min(int(chip.range.end), line.textStart() + line.textLength()));
            const QRectF area = QRectF(left, line.y(), right - left, line.height()).normalized();
            fillRounded(area.translated(piece.origin).adjusted(-2, 0, 2, 1), chip.colour, 4);
        }
    }

    void paintText(const PageLayout::Piece &piece)
    {
        for (const InlineLook::Chip &chip : piece.chips)
            paintChip(piece, chip);
        QList<QTextLayout::FormatRange> ranges;
        const markdown::Place end = piece.start.at(piece.start.offset + piece.length);
        const auto add = [&](const markdown::Place &from, const markdown::Place &to, const QTextCharFormat &format) {
            if (from == to || to <= piece.start || from > end)
                return;
            const int first = m_layout.layoutIndexOf(piece, std::max(from, piece.start).offset);
            // One more shows that the end of the line is in it too.
            ranges += QTextLayout::FormatRange{
                first, m_layout.layoutIndexOf(piece, std::min(to, end).offset) - first + (to > end ? 1 : 0), format};
        };
        for (const PageOverlay::Mark &mark : m_overlay.marks)
            add(mark.from, mark.to, mark.format);
        if (m_overlay.anchor != m_overlay.caret && !selectsCells()) {
            QTextCharFormat selected;
            selected.setBackground(colours().selection);
            add(std::min(m_overlay.anchor, m_overlay.caret), std::max(m_overlay.anchor, m_overlay.caret), selected);
        }
        m_painter.setPen(colours().text);
        piece.layout->draw(&m_painter, piece.origin, ranges);
    }

    void paintButton(const PageButton &button)
    {
        if (button.kind != PageButton::Kind::Task) {
            m_painter.setFont(m_layout.smallFont());
            m_painter.setPen(colours().accent);
            if (m_overlay.isEditable)
                m_painter.drawText(button.area, Qt::AlignVCenter | Qt::TextDontClip, titleOfButton(button.kind));
        } else if (m_block.containers[button.depth].task == markdown::Container::Task::Done) {
            fillRounded(button.area, colours().accent, 3);
            QIcon(u":/icons/box-tick.svg"_s).paint(&m_painter, button.area.toRect());
        } else {
            m_painter.setPen(colours().quiet);
            m_painter.drawRoundedRect(button.area.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        }
    }

    QPainter &m_painter;
    const PageLayout &m_layout;
    const PageLayout::Strip &m_strip;
    const PageOverlay &m_overlay;
    const markdown::Block &m_block;
};

} // namespace

QList<PageButton> buttonsOf(const PageLayout &layout, const PageLayout::Strip &strip)
{
    const markdown::Block &block = layout.body().blocks()[strip.block()];
    const int unit = layout.unit();
    QList<PageButton> buttons;
    for (qsizetype depth = 0; depth < block.containers.size() && strip.startsBlock; ++depth) {
        if (!block.containers[depth].opens || block.containers[depth].task == markdown::Container::Task::None)
            continue;
        const QRectF area = markAreaOf(layout, strip, depth);
        const int side = 4 * unit / 5;
        buttons += PageButton{PageButton::Kind::Task,
                              QRect(int(area.right()) - side, int(area.center().y()) - side / 2, side, side), depth};
    }
    if (block.kind == markdown::Block::Kind::Table && strip.endsBlock) {
        QPointF corner = strip.box.bottomLeft() + QPointF(0, 2);
        for (const PageButton::Kind kind : {PageButton::Kind::AddRow, PageButton::Kind::AddColumn}) {
            const qreal width = QFontMetricsF(layout.smallFont()).horizontalAdvance(titleOfButton(kind));
            buttons += PageButton{kind, QRectF(corner, QSizeF(width, unit))};
            corner.rx() += width + unit;
        }
    }
    return buttons;
}

void paintStrip(QPainter &painter, const PageLayout &layout, const PageLayout::Strip &strip, const PageOverlay &overlay)
{
    StripPainter(painter, layout, strip, overlay).paint();
}

} // namespace skillwright
