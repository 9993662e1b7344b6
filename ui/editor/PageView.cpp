#include "ui/editor/PageView.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/editor/PageAccessibility.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBoundaryFinder>
#include <QToolTip>

namespace skillwright {

PageView::PageView(Syntax &syntax)
    : m_layout(syntax, m_pictures)
    , m_state{m_layout.body()}
{
    installPageAccessibility();
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and with it the height that decides on the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    const auto refresh = [this] {
        m_layout.invalidate();
        layOutVisible();
    };
    connect(&syntax, &Syntax::loaded, this, refresh);
    connect(&m_pictures, &Pictures::loaded, this, refresh);
    connect(&m_blinking, &QTimer::timeout, this, [this] {
        m_showsCaret = !m_showsCaret;
        viewport()->update(rectOf(m_state.caret).adjusted(-2, -1, 2, 1));
    });
    connect(&m_dragScrolling, &QTimer::timeout, this,
            [this] { selectPlaces(m_state.anchor, placeAt(viewport()->mapFromGlobal(QCursor::pos()))); });
}

void PageView::present(const markdown::Body &body, const LinkScope &scope)
{
    m_pictures.setScope(scope);
    m_layout.invalidate();
    verticalScrollBar()->setValue(0);
    setState({body}, false);
}

void PageView::setState(const markdown::State &state, bool followsCaret)
{
    const markdown::State old = std::exchange(m_state, state);
    if (old.body.blocks().constData() != state.body.blocks().constData())
        m_layout.setBody(state.body);
    m_column.reset();
    setComposition({}, 0);
    if (followsCaret)
        showCaret();
    restartBlinking();
    announceChange(*this, old);
    emit stateChanged();
}

void PageView::setComposition(const QString &text, qsizetype caret)
{
    const qsizetype start = m_state.typing.before.size();
    m_layout.setGhost({m_state.caret,
                       m_state.typing.before + text + m_state.typing.after,
                       start + caret,
                       {start, start + text.size()}});
    layOutVisible();
}

void PageView::setFontScale(qreal scale)
{
    m_scale = scale;
    layOutVisible();
}

void PageView::selectPlaces(const markdown::Place &anchor, const markdown::Place &caret)
{
    setState({m_state.body, anchor, caret}, true);
}

int PageView::scrolled() const
{
    return verticalScrollBar()->value();
}

QRect PageView::rectOf(const markdown::Place &place) const
{
    return m_layout.caretRect(place).translated(0, -scrolled()).toRect();
}

markdown::Place PageView::placeAt(QPoint point, QTextLine::CursorPosition rounding) const
{
    return m_layout.placeAt(point + QPoint(0, scrolled()), rounding);
}

std::pair<markdown::Place, markdown::Place> PageView::visiblePlaces() const
{
    const PageLayout::Piece last = m_layout.strip(m_layout.stripAt(scrolled() + viewport()->height())).pieces.last();
    return {placeAt({0, 0}), last.start.at(last.start.offset + last.length)};
}

void PageView::layOutVisible()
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
    bar.setRange(0, std::max(m_layout.height() + 2 * m_layout.unit() - height, 0));
    bar.setPageStep(height);
    bar.setSingleStep(m_layout.unit());
    bar.setValue(m_layout.topOf(first) + offset);
    viewport()->update();
}

void PageView::scrollContentsBy(int /*dx*/, int dy)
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

void PageView::scrollToTop(const markdown::Place &place)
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

void PageView::showCaret()
{
    const int height = viewport()->height();
    const int margin = std::min(m_layout.unit(), height / 4);
    const auto overshoot = [&] {
        const QRect caret = rectOf(m_state.caret);
        return std::min(caret.top() - margin, std::max(caret.bottom() + margin - height, 0));
    };
    if (overshoot() == 0)
        return;
    m_layout.layOutFrom(m_layout.stripOf(m_state.caret) - 1, -height);
    {
        const QScopedValueRollback guard(m_isLayingOut, true);
        // After a long jump, what lies around the caret is shown too.
        const int distance = overshoot();
        const int target =
            scrolled() + distance + (std::abs(distance) > height ? (distance > 0 ? height : -height) / 3 : 0);
        verticalScrollBar()->setMaximum(m_layout.height());
        verticalScrollBar()->setValue(target);
    }
    layOutVisible();
}

void PageView::restartBlinking()
{
    m_showsCaret = hasFocus();
    if (m_showsCaret && QApplication::cursorFlashTime() > 0)
        m_blinking.start(QApplication::cursorFlashTime() / 2);
    else
        m_blinking.stop();
    viewport()->update();
}

void PageView::copy()
{
    if (!m_state.hasSelection())
        return;
    auto *const data = new QMimeData;
    const QString source = selectedMarkdown(m_state);
    // Several blocks keep their form in a chat or another editor, and cells go into a spreadsheet.
    data->setText(m_state.anchor.block == m_state.caret.block ? selectedText(m_state) : source);
    if (m_state.anchor.block != m_state.caret.block
        || (m_state.anchor.sharesCell(m_state.caret) && !m_state.block().isVerbatim()))
        data->setData(MarkdownType, source.toUtf8());
    QGuiApplication::clipboard()->setMimeData(data);
}

void PageView::selectAll()
{
    setState({m_state.body, {}, m_state.body.end()}, false);
}

PageOverlay PageView::overlay() const
{
    return {{}, m_state.anchor, m_state.caret, hasFocus(), isEditable(), {}};
}

QString PageView::toolTipAt(const markdown::Place &place) const
{
    const markdown::Inline &content = m_state.body.content(place);
    const QString explanation = explanationAt(content, place.offset);
    return content.spanAt(place.offset, markdown::Style::Link)
               ? explanation + u'\n'
                     + Tr::tr("Hold %1 and click to open it.")
                           .arg(QKeySequence(Qt::CTRL).toString(QKeySequence::NativeText).remove(u'+'))
               : explanation;
}

void PageView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), colours().surface);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const PageOverlay over = overlay();
    for (qsizetype index = m_layout.stripAt(scrolled() + event->rect().top() - 2);
         index < m_layout.stripCount() && m_layout.topOf(index) <= scrolled() + event->rect().bottom(); ++index) {
        painter.setTransform(QTransform::fromTranslate(0, m_layout.topOf(index) - scrolled()));
        paintStrip(painter, m_layout, m_layout.strip(index), over);
    }
    painter.resetTransform();
    const auto [first, last] = visiblePlaces();
    if (over.cutOff && first <= *over.cutOff && *over.cutOff <= last)
        paintCutOff(painter, *over.cutOff);
    if (isEditable() && m_state.body.end() == markdown::Place() && m_state.block().isEmptyParagraph()
        && m_state.block().containers.isEmpty() && !hasFocus()) {
        painter.setFont(m_layout.font());
        painter.setPen(colours().quiet);
        painter.drawText(QRect(rectOf({}).topLeft(), viewport()->rect().bottomRight()), Qt::TextWordWrap,
                         Tr::tr("Write what the agent should do, or paste it from a document."));
    }
    if (m_showsCaret && !m_state.hasSelection() && m_state.caret.block >= first.block && m_state.caret <= last)
        painter.fillRect(rectOf(m_state.caret), colours().text);
}

void PageView::paintCutOff(QPainter &painter, const markdown::Place &place) const
{
    const int y = rectOf(place).top() - 2;
    painter.setPen(QPen(colours().warning, 1, Qt::DashLine));
    painter.drawLine(QLineF(0, y + 0.5, viewport()->width(), y + 0.5));
    painter.setFont(m_layout.smallFont());
    const QString label = Tr::tr("The agent reads no further");
    QRect area = painter.fontMetrics().boundingRect(label).adjusted(-6, 0, 6, 0);
    area.moveCenter({viewport()->width() - area.width() / 2 - 4, y});
    painter.fillRect(area, colours().warningSoft);
    painter.drawText(area, Qt::AlignCenter, label);
}

void PageView::resizeEvent(QResizeEvent *event)
{
    // A bar that appears must not cover the line that is being written.
    const bool showedCaret = hasFocus() && QRect({}, event->oldSize()).intersects(rectOf(m_state.caret));
    layOutVisible();
    if (showedCaret)
        showCaret();
}

void PageView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange)
        m_layout.invalidate();
    QAbstractScrollArea::changeEvent(event);
}

markdown::Place PageView::stepped(int direction, bool byWord) const
{
    constexpr qsizetype reach = 200;
    const qsizetype start = std::max<qsizetype>(m_state.caret.offset - reach, 0);
    const QString nearby = withHiddenShown(m_state.body.content(m_state.caret).text.mid(start, 2 * reach));
    QTextBoundaryFinder finder(byWord ? QTextBoundaryFinder::Word : QTextBoundaryFinder::Grapheme, nearby);
    qsizetype position = m_state.caret.offset - start;
    finder.setPosition(position);
    while ((direction < 0 ? finder.toPreviousBoundary() : finder.toNextBoundary()) >= 0) {
        position = finder.position();
        if (!byWord || position == nearby.size() || !nearby[position].isSpace())
            break;
    }
    return m_state.caret.at(start + position);
}

markdown::Place PageView::sideways(int direction, bool byWord, bool selects) const
{
    if (m_state.hasSelection() && !selects && !byWord)
        return direction < 0 ? m_state.from() : m_state.to();
    if (m_state.body.content(m_state.caret).text.isRightToLeft())
        direction = -direction;
    // A space that is held is the first thing to step over.
    if (!(direction < 0 ? m_state.typing.before : m_state.typing.after).isEmpty())
        return m_state.caret;
    const markdown::Place place = stepped(direction, byWord);
    return place != m_state.caret ? place : m_state.body.neighbour(place, direction).value_or(place);
}

std::optional<markdown::Place> PageView::targetOf(const QKeyEvent &key, bool selects)
{
    using Key = QKeySequence;
    const auto is = [&](Key::StandardKey move, Key::StandardKey select) {
        return key.matches(selects ? select : move);
    };
    const auto way = [&](Key::StandardKey back, Key::StandardKey selectBack, Key::StandardKey on,
                         Key::StandardKey selectOn) { return is(back, selectBack) ? -1 : int(is(on, selectOn)); };
    if (const int direction =
            way(Key::MoveToPreviousChar, Key::SelectPreviousChar, Key::MoveToNextChar, Key::SelectNextChar))
        return sideways(direction, false, selects);
    if (const int direction =
            way(Key::MoveToPreviousWord, Key::SelectPreviousWord, Key::MoveToNextWord, Key::SelectNextWord))
        return sideways(direction, true, selects);
    if (const int direction = way(Key::MoveToStartOfDocument, Key::SelectStartOfDocument, Key::MoveToEndOfDocument,
                                  Key::SelectEndOfDocument))
        return direction < 0 ? markdown::Place() : m_state.body.end();
    if (const int direction =
            way(Key::MoveToStartOfLine, Key::SelectStartOfLine, Key::MoveToEndOfLine, Key::SelectEndOfLine))
        return m_layout.endOfLine(m_state.caret, direction);
    if (const int direction =
            way(Key::MoveToStartOfBlock, Key::SelectStartOfBlock, Key::MoveToEndOfBlock, Key::SelectEndOfBlock))
        return m_state.caret.at(direction < 0 ? 0 : m_state.body.content(m_state.caret).text.size());
    const int lines = way(Key::MoveToPreviousLine, Key::SelectPreviousLine, Key::MoveToNextLine, Key::SelectNextLine);
    const int pages = way(Key::MoveToPreviousPage, Key::SelectPreviousPage, Key::MoveToNextPage, Key::SelectNextPage);
    if (lines == 0 && pages == 0)
        return std::nullopt;
    const QPoint caret = rectOf(m_state.caret).center();
    m_column = m_column.value_or(caret.x());
    if (lines != 0)
        return m_layout.placeOnNextLine(m_state.caret, *m_column, lines);
    const int before = scrolled();
    verticalScrollBar()->setValue(before + pages * viewport()->height());
    if (scrolled() == before)
        return pages < 0 ? markdown::Place() : m_state.body.end();
    return placeAt({int(*m_column), std::clamp(caret.y(), 0, viewport()->height())});
}

void PageView::keyPressEvent(QKeyEvent *event)
{
    const bool selects = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool keepsColumn =
        QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key());
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if (const std::optional<markdown::Place> target = targetOf(*event, selects)) {
        const std::optional<qreal> column = m_column;
        selectPlaces(selects ? m_state.anchor : *target, *target);
        m_column = keepsColumn ? column : std::nullopt;
    } else {
        event->ignore();
    }
}

std::optional<std::pair<PageButton, qsizetype>> PageView::buttonAt(QPoint point) const
{
    const qsizetype index = m_layout.stripAt(point.y() + scrolled());
    const PageLayout::Strip &strip = m_layout.strip(index);
    for (const PageButton &button : buttonsOf(m_layout, strip)) {
        if (isEditable() && button.area.contains(point + QPoint(0, scrolled() - m_layout.topOf(index))))
            return std::pair(button, strip.block());
    }
    return std::nullopt;
}

QString PageView::linkAt(QPoint point) const
{
    const markdown::Place place = placeAt(point, QTextLine::CursorOnCharacter);
    const markdown::Span *const link = m_state.body.content(place).spanAt(place.offset, markdown::Style::Link);
    return link ? link->target : QString();
}

void PageView::mousePressEvent(QMouseEvent *event)
{
    QGuiApplication::inputMethod()->commit();
    const markdown::Place place = placeAt(event->pos());
    if (event->button() != Qt::LeftButton) {
        if (place < m_state.from() || place > m_state.to())
            selectPlaces(place, place);
    } else if (const auto button = buttonAt(event->pos())) {
        press(button->first, button->second);
    } else if (const QString target = linkAt(event->pos());
               !target.isEmpty() && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit linkActivated(target);
    } else if (m_sinceDoubleClick.isValid() && !m_sinceDoubleClick.hasExpired(QApplication::doubleClickInterval())
               && m_state.from() <= place && place <= m_state.to()) {
        selectPlaces(place.at(0), place.at(m_state.body.content(place).text.size()));
    } else if (event->pos().y() + scrolled() > m_layout.height() && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        selectPlaces(m_state.body.end(), m_state.body.end());
        clickBelowEnd();
        m_isSelecting = true;
    } else {
        setState({m_state.body, event->modifiers().testFlag(Qt::ShiftModifier) ? m_state.anchor : place, place}, false);
        m_isSelecting = true;
    }
}

void PageView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || buttonAt(event->pos())) {
        mousePressEvent(event);
        return;
    }
    const markdown::Place place = placeAt(event->pos(), QTextLine::CursorOnCharacter);
    const QString &text = m_state.body.content(place).text;
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, text);
    words.setPosition(place.offset);
    const qsizetype end = place.offset < text.size() ? words.toNextBoundary() : text.size();
    setState({m_state.body, place.at(std::max<qsizetype>(words.toPreviousBoundary(), 0)), place.at(end)}, false);
    m_sinceDoubleClick.start();
}

void PageView::mouseMoveEvent(QMouseEvent *event)
{
    const bool opensLink = event->modifiers().testFlag(Qt::ControlModifier) && !linkAt(event->pos()).isEmpty();
    viewport()->setCursor(opensLink || buttonAt(event->pos()) ? Qt::PointingHandCursor : Qt::IBeamCursor);
    if (!m_isSelecting || !event->buttons().testFlag(Qt::LeftButton))
        return;
    setState({m_state.body, m_state.anchor, placeAt(event->pos())}, false);
    if (viewport()->rect().contains(0, event->pos().y()))
        m_dragScrolling.stop();
    else if (!m_dragScrolling.isActive())
        m_dragScrolling.start(std::chrono::milliseconds(50));
}

void PageView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_isSelecting = false;
    m_dragScrolling.stop();
}

void PageView::focusInEvent(QFocusEvent *event)
{
    restartBlinking();
    QAbstractScrollArea::focusInEvent(event);
}

void PageView::focusOutEvent(QFocusEvent *event)
{
    m_dragScrolling.stop();
    restartBlinking();
    QAbstractScrollArea::focusOutEvent(event);
}

bool PageView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *const help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(placeAt(help->pos(), QTextLine::CursorOnCharacter))),
                       this);
    return true;
}

} // namespace skillwright
