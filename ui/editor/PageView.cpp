#include "ui/editor/PageView.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/editor/PageAccessibility.h"
#include "ui/editor/PageClipboard.h"

#include <QApplication>
#include <QClipboard>
#include <QDrag>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBoundaryFinder>
#include <QToolTip>

namespace skillwright {

PageView::PageView()
    : m_state{pageLayout().body()}
{
    installPageAccessibility();
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    connect(&m_blinking, &QTimer::timeout, this, [this] {
        m_showsCaret = !m_showsCaret;
        viewport()->update(rectOf(m_state.caret).adjusted(-2, -1, 2, 1));
    });
    connect(&m_dragScrolling, &QTimer::timeout, this,
            [this] { selectPlaces(m_state.anchor, placeAt(viewport()->mapFromGlobal(QCursor::pos()))); });
}

void PageView::present(const markdown::Body &body, const LinkScope &scope)
{
    startAfresh(scope);
    setState({body}, false);
}

void PageView::setState(const markdown::State &state, bool followsCaret)
{
    const markdown::State old = std::exchange(m_state, state);
    if (old.body.blocks().constData() != state.body.blocks().constData()) {
        pageLayout().setBody(state.body);
        m_firstWord.reset();
    }
    m_column.reset();
    setComposition({}, 0);
    if (followsCaret)
        scrollToShow(m_state.caret);
    restartBlinking();
    announceChange(*this, old);
    emit stateChanged();
}

void PageView::setComposition(const QString &text, qsizetype caret)
{
    const qsizetype start = m_state.typing.before.size();
    pageLayout().setGhost({m_state.caret,
                           m_state.typing.before + text + m_state.typing.after,
                           start + caret,
                           {start, start + text.size()}});
    layOutVisible();
}

void PageView::selectPlaces(const markdown::Place &anchor, const markdown::Place &caret)
{
    setState({m_state.body, anchor, caret}, true);
}

void PageView::restartBlinking()
{
    m_showsCaret = hasFocus() && isEditable();
    if (m_showsCaret && QApplication::cursorFlashTime() > 0)
        m_blinking.start(QApplication::cursorFlashTime() / 2);
    else
        m_blinking.stop();
    viewport()->update();
}

void PageView::copy()
{
    if (m_state.hasSelection())
        QGuiApplication::clipboard()->setMimeData(mimeDataOf(m_state));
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
    return isEditable() && content.spanAt(place.offset, markdown::Style::Link)
               ? explanation + u'\n'
                     + Tr::tr("Hold %1 and click to open it.")
                           .arg(QKeySequence(Qt::CTRL).toString(QKeySequence::NativeText).remove(u'+'))
               : explanation;
}

void PageView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    paintPage(painter, event->rect(), overlay());
    if (isEditable() && m_state.body.end() == markdown::Place() && m_state.block().isEmptyParagraph()
        && m_state.block().containers.isEmpty() && !hasFocus()) {
        painter.setFont(pageLayout().font());
        painter.setPen(colours().quiet);
        painter.drawText(QRect(rectOf({}).topLeft(), viewport()->rect().bottomRight()), Qt::TextWordWrap,
                         Tr::tr("Write what the agent should do, or paste it from a document."));
    }
    const auto [first, last] = visiblePlaces();
    if (m_showsCaret && !m_state.hasSelection() && m_state.caret.block >= first.block && m_state.caret <= last)
        painter.fillRect(rectOf(m_state.caret), colours().text);
}

void PageView::resizeEvent(QResizeEvent *event)
{
    // A bar that appears must not cover the line that is being written.
    const bool showedCaret = hasFocus() && QRect({}, event->oldSize()).intersects(rectOf(m_state.caret));
    layOutVisible();
    if (showedCaret)
        scrollToShow(m_state.caret);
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
        return pageLayout().endOfLine(m_state.caret, direction);
    if (const int direction =
            way(Key::MoveToStartOfBlock, Key::SelectStartOfBlock, Key::MoveToEndOfBlock, Key::SelectEndOfBlock))
        return m_state.caret.at(direction < 0 ? 0 : m_state.body.content(m_state.caret).text.size());
    const int lines = way(Key::MoveToPreviousLine, Key::SelectPreviousLine, Key::MoveToNextLine, Key::SelectNextLine);
    const int pages = way(Key::MoveToPreviousPage, Key::SelectPreviousPage, Key::MoveToNextPage, Key::SelectNextPage);
    if (lines == 0 && pages == 0)
        return std::nullopt;
    const QPoint caret = rectOf(m_state.caret).center();
    const int left = horizontalScrollBar()->value();
    m_column = m_column.value_or(caret.x() + left);
    if (lines != 0)
        return pageLayout().placeOnNextLine(m_state.caret, *m_column, lines);
    const int before = scrolled();
    verticalScrollBar()->setValue(before + pages * viewport()->height());
    if (scrolled() == before)
        return pages < 0 ? markdown::Place() : m_state.body.end();
    return placeAt({int(*m_column) - left, std::clamp(caret.y(), 0, viewport()->height())});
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
    } else if (!isEditable() && keepsColumn && !selects) {
        PageCanvas::keyPressEvent(event);
    } else if (const std::optional<markdown::Place> target = targetOf(*event, selects)) {
        const std::optional<qreal> column = m_column;
        selectPlaces(selects ? m_state.anchor : *target, *target);
        m_column = keepsColumn ? column : std::nullopt;
    } else {
        event->ignore();
    }
}

QString PageView::linkOpenedBy(const QMouseEvent &click) const
{
    const markdown::Place place = placeAt(click.pos(), QTextLine::CursorOnCharacter);
    const markdown::Span *const link = m_state.body.content(place).spanAt(place.offset, markdown::Style::Link);
    // While one writes, a plain click places the caret.
    const bool opens = isSignalConnected(QMetaMethod::fromSignal(&PageView::linkActivated))
                       && (!isEditable() || click.modifiers().testFlag(Qt::ControlModifier));
    return link && opens ? link->target : QString();
}

void PageView::mousePressEvent(QMouseEvent *event)
{
    QGuiApplication::inputMethod()->commit();
    const markdown::Place place = placeAt(event->pos());
    if (event->button() != Qt::LeftButton) {
        if (place < m_state.from() || place > m_state.to())
            selectPlaces(place, place);
    } else if (const auto button = buttonAt(event->pos()); button && isEditable()) {
        press(button->first, button->second);
    } else if (const QString target = linkOpenedBy(*event); !target.isEmpty()) {
        emit linkActivated(target);
    } else if (m_sinceDoubleClick.isValid() && !m_sinceDoubleClick.hasExpired(QApplication::doubleClickInterval())
               && m_state.from() <= place && place <= m_state.to()) {
        selectPlaces(place.at(0), place.at(m_state.body.content(place).text.size()));
    } else if (event->pos().y() + scrolled() > pageLayout().height()
               && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        selectPlaces(m_state.body.end(), m_state.body.end());
        clickBelowEnd();
        m_isSelecting = true;
    } else if (m_state.from() < place && place < m_state.to() && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_dragStart = event->pos();
    } else {
        setState({m_state.body, event->modifiers().testFlag(Qt::ShiftModifier) ? m_state.anchor : place, place}, false);
        m_isSelecting = true;
    }
}

std::pair<markdown::Place, markdown::Place> PageView::wordAt(QPoint point) const
{
    const markdown::Place place = placeAt(point, QTextLine::CursorOnCharacter);
    const QString &text = m_state.body.content(place).text;
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, text);
    words.setPosition(place.offset);
    const qsizetype end = place.offset < text.size() ? words.toNextBoundary() : text.size();
    return {place.at(std::max<qsizetype>(words.toPreviousBoundary(), 0)), place.at(end)};
}

void PageView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || buttonAt(event->pos())) {
        mousePressEvent(event);
        return;
    }
    m_firstWord = wordAt(event->pos());
    m_isSelecting = true;
    setState({m_state.body, m_firstWord->first, m_firstWord->second}, false);
    m_sinceDoubleClick.start();
}

void PageView::mouseMoveEvent(QMouseEvent *event)
{
    const bool isOnControl = !linkOpenedBy(*event).isEmpty() || (isEditable() && buttonAt(event->pos()));
    viewport()->setCursor(isOnControl ? Qt::PointingHandCursor : Qt::IBeamCursor);
    if (m_dragStart && (event->pos() - *m_dragStart).manhattanLength() >= QApplication::startDragDistance()) {
        m_dragStart.reset();
        auto *const drag = new QDrag(this);
        drag->setMimeData(mimeDataOf(m_state));
        // Elsewhere it is always a copy. The editor itself moves what is dropped on it.
        drag->exec(Qt::CopyAction);
        return;
    }
    if (!m_isSelecting || !event->buttons().testFlag(Qt::LeftButton))
        return;
    if (m_firstWord) {
        const auto [start, end] = wordAt(event->pos());
        const bool goesBack = start < m_firstWord->first;
        setState({m_state.body, goesBack ? m_firstWord->second : m_firstWord->first, goesBack ? start : end}, false);
    } else {
        setState({m_state.body, m_state.anchor, placeAt(event->pos())}, false);
    }
    if (viewport()->rect().contains(horizontalScrollBar()->maximum() > 0 ? event->pos().x() : 0, event->pos().y()))
        m_dragScrolling.stop();
    else if (!m_dragScrolling.isActive())
        m_dragScrolling.start(std::chrono::milliseconds(50));
}

void PageView::mouseReleaseEvent(QMouseEvent *event)
{
    if (std::exchange(m_dragStart, std::nullopt))
        setState({m_state.body, placeAt(event->pos())}, false);
    m_isSelecting = false;
    m_firstWord.reset();
    m_dragScrolling.stop();
}

void PageView::focusInEvent(QFocusEvent *event)
{
    restartBlinking();
    PageCanvas::focusInEvent(event);
}

void PageView::focusOutEvent(QFocusEvent *event)
{
    m_dragScrolling.stop();
    restartBlinking();
    PageCanvas::focusOutEvent(event);
}

bool PageView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return PageCanvas::viewportEvent(event);
    const auto *const help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(placeAt(help->pos(), QTextLine::CursorOnCharacter))),
                       this);
    return true;
}

} // namespace skillwright
