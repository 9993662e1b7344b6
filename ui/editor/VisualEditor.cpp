#include "ui/editor/VisualEditor.h"

#include "core/base/Strings.h"
#include "core/markdown/Tables.h"
#include "ui/common/Theme.h"
#include "ui/editor/PageClipboard.h"
#include "ui/session/Document.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>

namespace skillwright {
namespace {

bool typesText(const QKeyEvent &key)
{
    // AltGr arrives on Windows as Ctrl with Alt.
    const Qt::KeyboardModifiers held = key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const QChar first = key.text().isEmpty() ? QChar() : key.text().front();
    return held != Qt::ControlModifier && held != Qt::MetaModifier
           && (first.isPrint() || first.isSurrogate() || first.category() == QChar::Other_Format);
}

qsizetype movedByEdit(qsizetype position, const TextEdit &edit)
{
    if (position <= edit.range.start)
        return position;
    return std::max(position, edit.range.end) + edit.replacement.size() - edit.range.length();
}

} // namespace

VisualEditor::VisualEditor()
{
    setAcceptDrops(true);
    viewport()->setAcceptDrops(true);
    setAccessibleName(Tr::tr("Instructions"));
    connect(this, &PageView::stateChanged, this, [this] {
        if (hasFocus())
            QGuiApplication::inputMethod()->update(Qt::ImQueryInput);
    });
}

bool VisualEditor::isEditable() const
{
    return m_document && m_document->isEditable();
}

void VisualEditor::edit(Document *document)
{
    if (!switchTo(document, this))
        return;
    m_marks.clear();
    m_dropPlace.reset();
    m_typedTo.reset();
    present(document ? document->body() : markdown::Body(), m_scope);
    if (document) {
        m_redoSteps = document->textDocument()->availableRedoSteps();
        connect(document, &Document::changed, this, &VisualEditor::followDocument);
    }
    setAttribute(Qt::WA_InputMethodEnabled, isEditable());
    emit edited();
}

void VisualEditor::followDocument()
{
    setAttribute(Qt::WA_InputMethodEnabled, isEditable());
    const int redoSteps = m_document->textDocument()->availableRedoSteps();
    const bool isUndoOrRedo = std::exchange(m_redoSteps, redoSteps) != redoSteps;
    if (m_document->text() == state().body.text())
        return;
    const TextEdit change = TextEdit::between(state().body.text(), m_document->text());
    const markdown::Body body = m_document->body();
    const auto moved = [&](const markdown::Place &place) {
        return body.placeAt(movedByEdit(state().body.positionOf(place), change));
    };
    m_typedTo.reset();
    moveMarks(change);
    if (isUndoOrRedo && change.range.start >= body.start())
        setState({body, body.placeAt(change.range.start + change.replacement.size())}, true);
    else
        setState({body, moved(state().anchor), moved(state().caret)}, false);
    emit edited();
}

void VisualEditor::moveMarks(const TextEdit &edit)
{
    m_dropPlace.reset();
    const auto move = [&](Range &range) { range = {movedByEdit(range.start, edit), movedByEdit(range.end, edit)}; };
    for (auto &layer : m_marks) {
        for (auto &[range, format] : layer)
            move(range);
    }
    for (Problem &problem : m_problems)
        move(problem.range);
}

void VisualEditor::apply(const markdown::Edited &edited)
{
    commit(edited, false);
    setFocus();
}

void VisualEditor::commit(const markdown::Edited &edited, bool isTyping)
{
    if (!isEditable())
        return;
    if (!edited) {
        emit refused();
        return;
    }
    const bool goesOn = isTyping && m_typedTo == state().caret && !state().hasSelection();
    const TextEdit change = TextEdit::between(state().body.text(), edited->body.text());
    moveMarks(change);
    setState(*edited, true);
    m_typedTo = isTyping && (goesOn || !change.changesNothing()) ? std::optional(edited->caret) : std::nullopt;
    if (change.changesNothing())
        return;
    m_document->setBody(edited->body, goesOn);
    emit this->edited();
}

void VisualEditor::insertLink(const QString &words, const QString &target)
{
    const markdown::Place caret = state().to();
    markdown::Edited ready = markdown::State{state().body, caret, caret, state().typing};
    if (caret == markdown::Place())
        ready = withParagraphAtEnd(state());
    else if (ready->block().isVerbatim()
             || (!ready->block().isProse() && caret == state().body.endOfBlock(caret.block)))
        ready = withParagraphAfter(*ready);
    else if (caret.offset > 0 && !state().body.content(caret).text[caret.offset - 1].isSpace())
        ready->typing.before = u" "_s;
    apply(ready ? withLink(*ready, words, target) : std::nullopt);
}

Range VisualEditor::selection() const
{
    return state().body.rangeOf(state().from(), state().to());
}

QString VisualEditor::selectedText() const
{
    return markdown::selectedText(state());
}

void VisualEditor::select(Range range)
{
    selectPlaces(state().body.placeAt(range.start), state().body.placeAt(range.end));
}

Range VisualEditor::visibleRange() const
{
    const auto [first, last] = visiblePlaces();
    return state().body.rangeOf(first, last);
}

void VisualEditor::scrollTo(qsizetype position)
{
    scrollToTop(state().body.placeAt(position));
}

QList<Range> VisualEditor::placesOf(const QString &words) const
{
    return state().body.find(words);
}

void VisualEditor::replace(const QList<Range> &ranges, const QString &text)
{
    commit(withReplaced(state(), ranges, text), false);
}

void VisualEditor::mark(Layer layer, const QList<std::pair<Range, QTextCharFormat>> &marks)
{
    if (std::exchange(m_marks[layer], marks) != marks)
        viewport()->update();
}

void VisualEditor::showProblems(const QList<Problem> &problems)
{
    m_problems = problems;
    QList<Problem> underlined = problems;
    underlined.removeIf([](const Problem &problem) { return problem.rule == Rule::WorkspaceCut; });
    underline(underlined);
    viewport()->update();
}

PageOverlay VisualEditor::overlay() const
{
    PageOverlay over = PageView::overlay();
    const markdown::Body &body = state().body;
    const Range visible = visibleRange();
    for (const auto &layer : m_marks) {
        for (const auto &[range, format] : layer) {
            if (range.end <= visible.start || range.start > visible.end)
                continue;
            PageOverlay::Mark mark{body.placeAt(range.start), body.placeAt(range.end), format};
            // What is wrong with a link's target is marked on its words.
            const markdown::Span *const link =
                body.content(mark.from).spanAt(mark.from.offset - 1, markdown::Style::Link | markdown::Style::Image);
            if (mark.from == mark.to && link)
                mark.from.offset = link->range.start;
            over.marks += mark;
        }
    }
    if (const auto cut = std::ranges::find(m_problems, Rule::WorkspaceCut, &Problem::rule); cut != m_problems.end()) {
        // Some agents keep the end of a file, and cut out its middle.
        QTextCharFormat grey;
        grey.setForeground(colours().quiet);
        grey.setBackground(colours().neutralSoft);
        over.cutOff = body.placeAt(cut->range.start);
        over.marks.prepend({*over.cutOff, body.placeAt(cut->range.end), grey});
    }
    return over;
}

QString VisualEditor::toolTipAt(const markdown::Place &place) const
{
    const markdown::Body &body = state().body;
    QStringList lines = messagesAt(body.positionOf(place, markdown::Inline::Side::AfterMarks));
    if (const markdown::Span *const link =
            body.content(place).spanAt(place.offset, markdown::Style::Link | markdown::Style::Image))
        lines += messagesAt(body.positionOf(place.at(link->range.end)) + u"]("_s.size());
    lines += PageView::toolTipAt(place);
    lines.removeDuplicates();
    return lines.join(u'\n').trimmed();
}

void VisualEditor::press(const PageButton &button, qsizetype block)
{
    const markdown::State last{state().body, state().body.endOfBlock(block)};
    switch (button.kind) {
    case PageButton::Kind::Task: apply(markdown::withTaskToggled({state().body, {block}}, block, button.depth)); break;
    case PageButton::Kind::AddRow: apply(withRowAdded(last, 1)); break;
    case PageButton::Kind::AddColumn: apply(withColumnAdded(last, 1)); break;
    }
}

void VisualEditor::clickBelowEnd()
{
    if (!state().block().isProse())
        apply(withParagraphAfter(state()));
}

void VisualEditor::type(const QString &text)
{
    const markdown::Edited next = typed(state(), text);
    // Undo after a typed `- ` gives the dash back.
    const bool tookMarks = next && text == u" " && next->caret.offset < state().from().offset;
    commit(next, !tookMarks);
}

void VisualEditor::eraseTowards(int direction, const markdown::Place &target)
{
    markdown::State next = state();
    QString &held = direction < 0 ? next.typing.before : next.typing.after;
    if (state().hasSelection()) {
        commit(erased(state()), false);
    } else if (!held.isEmpty()) {
        held.chop(1);
        commit(next, true);
    } else if (target != state().caret) {
        next.anchor = target;
        commit(erased(next), true);
    } else {
        commit(direction < 0 ? joinedBackward(state()) : joinedForward(state()), false);
    }
}

bool VisualEditor::takeEditingKey(const QKeyEvent &key)
{
    const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.matches(QKeySequence::Cut))
        cut();
    else if (key.matches(QKeySequence::Paste))
        paste();
    else if (key.key() == Qt::Key_Backspace || key.matches(QKeySequence::Backspace))
        eraseTowards(-1, stepped(-1, key.matches(QKeySequence::DeleteStartOfWord)));
    else if (key.matches(QKeySequence::Delete) || key.matches(QKeySequence::DeleteEndOfWord))
        eraseTowards(1, stepped(1, key.matches(QKeySequence::DeleteEndOfWord)));
    else if (isReturn && key.modifiers().testFlag(Qt::ControlModifier))
        commit(withParagraphAfter(state()), false);
    else if (isReturn && (key.modifiers() & (Qt::ShiftModifier | Qt::AltModifier)) != 0)
        type(u"\n"_s);
    else if (isReturn)
        commit(split(state()), false);
    else if (typesText(key))
        type(key.text());
    else
        return false;
    return true;
}

bool VisualEditor::takeTab(int direction)
{
    const markdown::Block &block = state().block();
    if (block.kind == markdown::Block::Kind::Table)
        commit(markdown::inNextCell({state().body, state().caret}, direction), false);
    else if (block.kind == markdown::Block::Kind::Code && direction > 0)
        type(block.text().contains(u'\t') ? u"\t"_s : u"    "_s);
    else if (block.itemDepth() >= 0)
        commit(indented(state(), direction), false);
    else
        return false;
    return true;
}

bool VisualEditor::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // These are no shortcuts while one types.
        const auto *const key = static_cast<QKeyEvent *>(event);
        const bool moves =
            (key->key() >= Qt::Key_Home && key->key() <= Qt::Key_PageDown && !key->matches(QKeySequence::Back))
            || key->key() == Qt::Key_Backspace || key->key() == Qt::Key_Delete;
        if (moves || (typesText(*key) && !key->modifiers().testFlag(Qt::AltModifier)))
            event->accept();
    } else if (event->type() == QEvent::KeyPress && isEditable()) {
        const auto *const key = static_cast<QKeyEvent *>(event);
        const bool isTab = key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab;
        if (isTab && !key->modifiers().testFlag(Qt::ControlModifier)
            && takeTab(key->key() == Qt::Key_Backtab || key->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1))
            return true;
    }
    return PageView::event(event);
}

void VisualEditor::keyPressEvent(QKeyEvent *event)
{
    if (!isEditable() || !takeEditingKey(*event))
        PageView::keyPressEvent(event);
}

void VisualEditor::inputMethodEvent(QInputMethodEvent *event)
{
    const markdown::Place caret = state().caret;
    if (event->replacementLength() > 0) {
        const auto at = [&](int distance) {
            return caret.at(std::clamp<qsizetype>(caret.offset + distance, 0, state().body.content(caret).text.size()));
        };
        setState(
            {state().body, at(event->replacementStart()), at(event->replacementStart() + event->replacementLength())},
            false);
    }
    if (!event->commitString().isEmpty())
        type(event->commitString());
    else if (state().hasSelection() && (event->replacementLength() > 0 || !event->preeditString().isEmpty()))
        commit(erased(state()), true);
    const QList<QInputMethodEvent::Attribute> &attributes = event->attributes();
    const auto cursor = std::ranges::find(attributes, QInputMethodEvent::Cursor, &QInputMethodEvent::Attribute::type);
    const qsizetype size = event->preeditString().size();
    setComposition(event->preeditString(),
                   cursor == attributes.end() ? size : std::clamp<qsizetype>(cursor->start, 0, size));
}

QVariant VisualEditor::inputMethodQuery(Qt::InputMethodQuery query) const
{
    const markdown::Place &caret = state().caret;
    switch (query) {
    case Qt::ImCursorRectangle: return rectOf(caret).translated(viewport()->pos());
    case Qt::ImSurroundingText: return state().body.content(caret).text;
    case Qt::ImCursorPosition: return int(caret.offset);
    case Qt::ImAnchorPosition: return int(state().anchor.sharesCell(caret) ? state().anchor.offset : caret.offset);
    case Qt::ImCurrentSelection: return state().anchor.sharesCell(caret) ? selectedText() : QString();
    case Qt::ImHints: return int(Qt::ImhMultiLine);
    default: return PageView::inputMethodQuery(query);
    }
}

void VisualEditor::contextMenuEvent(QContextMenuEvent *event)
{
    auto *const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Cut"), this, &VisualEditor::cut)->setEnabled(isEditable() && state().hasSelection());
    menu->addAction(Tr::tr("Copy"), this, &VisualEditor::copy)->setEnabled(state().hasSelection());
    menu->addAction(Tr::tr("Paste"), this, &VisualEditor::paste)->setEnabled(isEditable());
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    const markdown::Place place = isByMouse ? placeAt(event->pos(), QTextLine::CursorOnCharacter) : state().caret;
    if (const markdown::Span *const link = state().body.content(place).spanAt(place.offset, markdown::Style::Link))
        menu->addAction(Tr::tr("Open the link"), this, [this, target = link->target] { emit linkActivated(target); });
    emit menuRequested(menu, state().body.positionOf(place, markdown::Inline::Side::AfterMarks));
    menu->popup(isByMouse ? event->globalPos() : viewport()->mapToGlobal(rectOf(place).bottomLeft()));
}

void VisualEditor::cut()
{
    copy();
    apply(erased(state()));
}

void VisualEditor::paste()
{
    if (const QMimeData *const data = QGuiApplication::clipboard()->mimeData())
        apply(withMimeData(state(), *data));
}

void VisualEditor::pastePlain()
{
    apply(typed(state(), QGuiApplication::clipboard()->text()));
}

void VisualEditor::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(isEditable() && (event->mimeData()->hasText() || event->mimeData()->hasHtml()));
}

void VisualEditor::dragMoveEvent(QDragMoveEvent *event)
{
    const QPoint point = event->position().toPoint();
    const int edge = pageLayout().unit();
    if (point.y() < edge || point.y() > viewport()->height() - edge)
        verticalScrollBar()->setValue(scrolled() + (point.y() < edge ? -edge : edge));
    m_dropPlace = placeAt(point);
    viewport()->update();
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void VisualEditor::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    m_dropPlace.reset();
    viewport()->update();
}

void VisualEditor::dropEvent(QDropEvent *event)
{
    dragLeaveEvent(nullptr);
    const markdown::Place target = placeAt(event->position().toPoint());
    const bool moves = event->source() == this && !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    apply(moves ? withSelectionMoved(state(), target) : withMimeData({state().body, target}, *event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void VisualEditor::paintEvent(QPaintEvent *event)
{
    PageView::paintEvent(event);
    if (m_dropPlace)
        QPainter(viewport()).fillRect(rectOf(*m_dropPlace).adjusted(0, 0, 1, 0), colours().accent);
}

} // namespace skillwright
