#include "ui/editor/PageCanvas.h"

#include "core/base/Strings.h"
#include "ui/common/Theme.h"

#include <QEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace skillwright {

PageCanvas::PageCanvas()
    : m_syntax(Syntax::shared())
    , m_layout(*m_syntax, m_pictures)
{
    // A bar that came and went would change the width, and with it the height that decides on the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    const auto refresh = [this] {
        m_layout.invalidate();
        layOutVisible();
    };
    connect(m_syntax.get(), &Syntax::loaded, this, refresh);
    connect(&m_pictures, &Pictures::loaded, this, refresh);
}

void PageCanvas::startAfresh(const LinkScope &scope)
{
    m_pictures.setScope(scope);
    m_layout.invalidate();
    verticalScrollBar()->setValue(0);
}

void PageCanvas::paintPage(QPainter &painter, const QRect &area, const PageOverlay &over) const
{
    painter.fillRect(area, colours().surface);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (qsizetype index = m_layout.stripAt(scrolled() + area.top() - 2);
         index < m_layout.stripCount() && m_layout.topOf(index) <= scrolled() + area.bottom(); ++index) {
        painter.setTransform(QTransform::fromTranslate(-corner().x(), m_layout.topOf(index) - scrolled()));
        paintStrip(painter, m_layout, m_layout.strip(index), over);
    }
    painter.resetTransform();
    const auto [first, last] = visiblePlaces();
    if (over.cutOff && first <= *over.cutOff && *over.cutOff <= last)
        paintCutOff(painter, *over.cutOff);
}

void PageCanvas::setFontScale(qreal scale)
{
    m_scale = scale;
    layOutVisible();
}

int PageCanvas::scrolled() const
{
    return verticalScrollBar()->value();
}

QPoint PageCanvas::corner() const
{
    return {horizontalScrollBar()->value(), scrolled()};
}

QRect PageCanvas::rectOf(const markdown::Place &place) const
{
    return m_layout.caretRect(place).translated(-corner()).toRect();
}

markdown::Place PageCanvas::placeAt(QPoint point, QTextLine::CursorPosition rounding) const
{
    return m_layout.placeAt(point + corner(), rounding);
}

std::pair<markdown::Place, markdown::Place> PageCanvas::visiblePlaces() const
{
    const PageLayout::Piece last = m_layout.strip(m_layout.stripAt(scrolled() + viewport()->height())).pieces.last();
    return {placeAt({-corner().x(), 0}), last.start.at(last.start.offset + last.length)};
}

void PageCanvas::layOutVisible()
{
    if (m_isLayingOut)
        return;
    // Estimates give way to real heights, while the strip at the top stays where it is.
    const QScopedValueRollback guard(m_isLayingOut, true);
    QScrollBar &bar = *verticalScrollBar();
    const int height = viewport()->height();
    const qsizetype first = m_layout.stripAt(bar.value());
    const int offset = bar.value() - m_layout.topOf(first);
    m_layout.setLook(scaledFont(1.12 * m_scale), viewport()->width());
    m_layout.layOutFrom(first, offset + height);
    // The room is reckoned without the lower bar, which would else come and go for a table at the very edge.
    const int width = m_layout.widthFrom(first, offset + maximumViewportSize().height());
    horizontalScrollBar()->setRange(0, width - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(m_layout.unit());
    bar.setRange(0, std::max(m_layout.height() + 2 * m_layout.unit() - height, 0));
    bar.setPageStep(height);
    bar.setSingleStep(m_layout.unit());
    bar.setValue(m_layout.topOf(first) + offset);
    viewport()->update();
}

void PageCanvas::scrollContentsBy(int /*dx*/, int dy)
{
    if (m_isLayingOut)
        return;
    // What comes into view from above must not push the rest about.
    const qsizetype below = m_layout.stripAt(scrolled() + std::clamp(dy, 0, viewport()->height()));
    const int top = m_layout.topOf(below);
    const bool isAtTop = scrolled() == 0;
    m_layout.layOutFrom(below - 1, -std::clamp(dy, 0, viewport()->height()));
    if (!isAtTop) {
        const QScopedValueRollback guard(m_isLayingOut, true);
        verticalScrollBar()->setValue(scrolled() + m_layout.topOf(below) - top);
    }
    layOutVisible();
}

void PageCanvas::scrollToTop(const markdown::Place &place)
{
    const qsizetype index = m_layout.stripOf(place);
    const bool isAtStart = place == m_layout.strip(index).pieces[0].start;
    {
        const QScopedValueRollback guard(m_isLayingOut, true);
        verticalScrollBar()->setMaximum(m_layout.height());
        verticalScrollBar()->setValue(isAtStart ? m_layout.topOf(index) : int(m_layout.caretRect(place).top()));
    }
    layOutVisible();
}

void PageCanvas::scrollToShow(const markdown::Place &place)
{
    const int height = viewport()->height();
    const int margin = std::min(2 * m_layout.unit(), height / 4);
    const auto overshoot = [&] {
        const QRect line = rectOf(place);
        return std::min(line.top() - margin, std::max(line.bottom() + margin - height, 0));
    };
    const auto showSideways = [&] {
        const int x = rectOf(place).left();
        const int side = std::min(3 * m_layout.unit(), viewport()->width() / 4);
        const int target = corner().x() + std::min(x - side, std::max(x + side - viewport()->width(), 0));
        // The page's margin may be narrower than that room, and the start of a line belongs at the very left.
        horizontalScrollBar()->setValue(x < side && target < side ? 0 : target);
    };
    if (overshoot() == 0) {
        showSideways();
        return;
    }
    m_layout.layOutFrom(m_layout.stripOf(place) - 1, -height);
    {
        const QScopedValueRollback guard(m_isLayingOut, true);
        // After a long jump, what lies around it is shown too.
        const int distance = overshoot();
        const int target =
            scrolled() + distance + (std::abs(distance) > height ? (distance > 0 ? height : -height) / 3 : 0);
        verticalScrollBar()->setMaximum(m_layout.height());
        verticalScrollBar()->setValue(target);
    }
    layOutVisible();
    showSideways();
}

void PageCanvas::paintCutOff(QPainter &painter, const markdown::Place &place) const
{
    const int y = rectOf(place).top() - 2;
    painter.setPen(QPen(colours().warning, 1, Qt::DashLine));
    painter.drawLine(QLineF(0, y + 0.5, viewport()->width(), y + 0.5));
    painter.setFont(m_layout.smallFont());
    const QString label = Tr::tr("The agent does not get the grey text");
    QRect area = painter.fontMetrics().boundingRect(label).adjusted(-6, 0, 6, 0);
    area.moveCenter({viewport()->width() - area.width() / 2 - 4, y});
    painter.fillRect(area, colours().warningSoft);
    painter.drawText(area, Qt::AlignCenter, label);
}

void PageCanvas::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange)
        m_layout.invalidate();
    QAbstractScrollArea::changeEvent(event);
}

std::optional<std::pair<PageButton, qsizetype>> PageCanvas::buttonAt(QPoint point) const
{
    const qsizetype index = m_layout.stripAt(point.y() + scrolled());
    const PageLayout::Strip &strip = m_layout.strip(index);
    for (const PageButton &button : buttonsOf(m_layout, strip)) {
        if (button.area.contains(point + corner() - QPoint(0, m_layout.topOf(index))))
            return std::pair(button, strip.block());
    }
    return std::nullopt;
}

} // namespace skillwright
