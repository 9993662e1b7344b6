#include "ui/editor/TextEditor.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/import/Html.h"
#include "core/skill/Header.h"
#include "ui/common/Widgets.h"
#include "ui/editor/Syntax.h"
#include "ui/session/Document.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace skillwright {

TextEditor::TextEditor()
    : m_blank(new QTextDocument(this))
    , m_gutter(new QWidget(this))
    , m_syntax(new Syntax(this))
{
    m_blank->setDocumentLayout(new QPlainTextDocumentLayout(m_blank));
    setDocument(m_blank);
    setFont(fixedFont());
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &TextEditor::keepCaretInView);
    connect(this, &QPlainTextEdit::selectionChanged, this, &TextEditor::keepCaretInView);
    // The scroll bar says nothing when the view follows the caret.
    connect(this, &QPlainTextEdit::updateRequest, this, &TextEditor::highlightWhatIsInView, Qt::QueuedConnection);
    connect(m_syntax, &Syntax::loaded, this, &TextEditor::followDocument);
}

void TextEditor::edit(Document *document, View view)
{
    m_view = view;
    m_firstPosition.reset();
    if (document != m_document || !document) {
        if (m_document) {
            m_document->disconnect(this);
            m_document->textDocument()->disconnect(this);
        }
        m_document = document;
        m_marks.clear();
        showProblems({});
        QTextDocument *const text = document ? document->textDocument() : m_blank;
        if (text->defaultFont() != font())
            text->setDefaultFont(font());
        setDocument(text);
        setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
        if (document) {
            connect(text, &QTextDocument::contentsChange, this, [this] { m_firstPosition.reset(); });
            connect(document, &Document::changed, this, &TextEditor::followDocument);
        }
    }
    setAccessibleName(view == View::Instructions ? Tr::tr("Instructions") : Tr::tr("The whole file"));
    followDocument();
    ensureCursorVisible();
}

void TextEditor::showProblems(const QList<Problem> &problems)
{
    m_problems = problems;
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Problem &problem : problems) {
        if (problem.range.isEmpty() || problem.range.end >= document()->characterCount())
            continue;
        QTextEdit::ExtraSelection underline{cursorOver(*document(), problem.range), {}};
        underline.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        underline.format.setUnderlineColor(colours().strong(toneOf(problem.level)));
        underlines += underline;
    }
    m_marks[Layer::Problems] = underlines;
    showMarks();
}

void TextEditor::mark(Layer layer, const QList<Range> &ranges, const QTextCharFormat &format)
{
    m_marks[layer].clear();
    for (const Range &range : ranges)
        m_marks[layer] += QTextEdit::ExtraSelection{cursorOver(*document(), range), format};
    showMarks();
}

void TextEditor::showMarks()
{
    setExtraSelections(m_marks[Layer::Problems] + m_marks[Layer::Spelling] + m_marks[Layer::Found]);
}

Range TextEditor::selection() const
{
    return {textCursor().selectionStart(), textCursor().selectionEnd()};
}

void TextEditor::select(Range range)
{
    setTextCursor(cursorOver(*document(), range));
}

void TextEditor::reveal(Range range)
{
    select(range);
    centerCursor();
    setFocus();
}

int TextEditor::bodyStart() const
{
    return m_view == View::Instructions || !m_document ? firstPosition()
                                                       : int(readHeader(m_document->text()).bodyStart());
}

Range TextEditor::visibleLines() const
{
    return {firstVisibleBlock().position(), cursorForPosition(viewport()->rect().bottomRight()).position()};
}

bool TextEditor::isMarkdown() const
{
    return m_document
           && (m_document->kind() == Document::Kind::Skill || m_document->path().endsWith(u".md", Qt::CaseInsensitive));
}

void TextEditor::apply(const QList<TextEdit> &edits)
{
    if (isReadOnly() || edits.isEmpty())
        return;
    m_document->setText(applied(m_document->text(), edits));
}

void TextEditor::format(const std::function<std::optional<Formatting>(const QString &, Range)> &formatting)
{
    if (isReadOnly())
        return;
    leaveClosingDashes();
    const qsizetype start = bodyStart();
    const auto shifted = [](Range range, qsizetype by) {
        return Range{std::max<qsizetype>(range.start + by, 0), std::max<qsizetype>(range.end + by, 0)};
    };
    if (const std::optional<Formatting> result =
            formatting(m_document->text().sliced(start), shifted(selection(), -start))) {
        apply({{shifted(result->edit.range, start), result->edit.replacement}});
        select(shifted(result->selection, start));
    }
    setFocus();
}

void TextEditor::pastePlain()
{
    QMimeData plain;
    plain.setText(QGuiApplication::clipboard()->text());
    insertFromMimeData(&plain);
}

void TextEditor::setZoom(int steps)
{
    m_zoom = std::clamp(steps, -3, 10);
    setFont(fixedFont(std::pow(1.1, m_zoom)));
    emit zoomed();
}

void TextEditor::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *const menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    emit menuRequested(menu, (isByMouse ? cursorForPosition(event->pos()) : textCursor()).position());
    menu->popup(event->globalPos());
}

void TextEditor::insertInline(const QString &text)
{
    if (isReadOnly())
        return;
    const bool isPlaced = textCursor().position() > firstPosition();
    if (!isPlaced)
        moveCursor(QTextCursor::End);
    insertPlainText(isPlaced ? text : (textCursor().atBlockStart() ? u"\n" : u"\n\n") + text + u'\n');
    ensureCursorVisible();
    setFocus();
}

int TextEditor::firstPosition() const
{
    if (!m_document || m_view == View::WholeFile)
        return 0;
    if (!m_firstPosition) {
        const QString &text = m_document->text();
        const qsizetype body = readHeader(text).bodyStart();
        // The blank line after the header belongs to it.
        m_firstPosition = int(body > 0 && QStringView(text).sliced(body).startsWith(u'\n') ? body + 1 : body);
    }
    return *m_firstPosition;
}

void TextEditor::keyPressEvent(QKeyEvent *event)
{
    const bool deletesBackwards = event->key() == Qt::Key_Backspace || event->matches(QKeySequence::Backspace)
                                  || event->matches(QKeySequence::DeleteStartOfWord);
    if (deletesBackwards && !textCursor().hasSelection() && !isReadOnly()) {
        QTextCursor cursor = textCursor();
        const bool byWord = event->matches(QKeySequence::DeleteStartOfWord);
        cursor.movePosition(byWord ? QTextCursor::PreviousWord : QTextCursor::PreviousCharacter,
                            QTextCursor::KeepAnchor);
        if (cursor.position() < firstPosition()) {
            cursor.setPosition(firstPosition(), QTextCursor::KeepAnchor);
            cursor.removeSelectedText();
            return;
        }
    }
    if (!event->text().isEmpty() && event->text().front().isPrint())
        leaveClosingDashes();
    if (event->matches(QKeySequence::InsertParagraphSeparator) && isMarkdown() && selection().isEmpty()
        && selection().start >= bodyStart()) {
        bool isInList = false;
        format([&](const QString &text, Range caret) {
            const std::optional<Formatting> next = continuedList(text, caret.start);
            isInList = next.has_value();
            return next;
        });
        if (isInList)
            return;
    }
    // Qt would insert U+2028, which is no line break to an agent.
    if (event->matches(QKeySequence::InsertLineSeparator) && !isReadOnly())
        insertPlainText(u"\n"_s);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void TextEditor::inputMethodEvent(QInputMethodEvent *event)
{
    if (!event->commitString().isEmpty())
        leaveClosingDashes();
    QPlainTextEdit::inputMethodEvent(event);
}

void TextEditor::insertFromMimeData(const QMimeData *source)
{
    leaveClosingDashes();
    const bool takesMarkdown = source->hasHtml() && isMarkdown() && !isReadOnly() && selection().start >= bodyStart();
    std::optional<QString> markdown = takesMarkdown ? markdownFromHtml(source->html()) : std::nullopt;
    if (!markdown) {
        QPlainTextEdit::insertFromMimeData(source);
        return;
    }
    // A heading, list or table works only on lines of its own.
    if (markdown->contains(u'\n'))
        markdown = (cursorOver(*document(), {selection().start, selection().start}).atBlockStart() ? u"" : u"\n\n")
                   + *markdown + u"\n\n";
    insertPlainText(*markdown);
    ensureCursorVisible();
}

QMimeData *TextEditor::createMimeDataFromSelection() const
{
    // Qt's own copy turns non-breaking spaces into ordinary ones.
    auto *const data = new QMimeData;
    if (m_document)
        data->setText(
            Range{textCursor().selectionStart(), textCursor().selectionEnd()}.in(m_document->text()).toString());
    return data;
}

bool TextEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *const help = static_cast<QHelpEvent *>(event);
    const int position = cursorForPosition(help->pos()).position();
    QStringList messages;
    for (const Problem &problem : std::as_const(m_problems)) {
        if (!problem.range.isEmpty() && problem.range.start <= position && position <= problem.range.end)
            messages += problem.message;
    }
    QToolTip::showText(help->globalPos(), plainToolTip(messages.join(u'\n')), this);
    return true;
}

void TextEditor::resizeEvent(QResizeEvent *event)
{
    // A bar that appears must not cover the line that is being written.
    const bool showedCaret = hasFocus() && QRect({}, event->oldSize()).intersects(cursorRect());
    QPlainTextEdit::resizeEvent(event);
    if (showedCaret)
        ensureCursorVisible();
    placeGutter();
}

void TextEditor::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        m_syntax->recolour();
    QPlainTextEdit::changeEvent(event);
}

bool TextEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void TextEditor::followDocument()
{
    setReadOnly(!m_document || !m_document->isEditable());
    if (!m_document)
        return;
    foldHeader();
    highlightWhatIsInView();
    placeGutter();
    keepCaretInView();
    emit edited();
}

void TextEditor::highlightWhatIsInView()
{
    // More than any screen shows, so that scrolling finds the colours there already.
    constexpr int linesAhead = 400;
    if (m_document)
        m_syntax->highlight(
            document(), m_document->kind() == Document::Kind::Skill ? u"SKILL.md"_s : fileNameOf(m_document->path()),
            firstVisibleBlock().blockNumber() + linesAhead);
}

void TextEditor::foldHeader()
{
    const int first = firstPosition();
    // Blocks that an edit has added or moved out of the header are put right too.
    bool isChanged = false;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const bool isShown = block.position() >= first || !block.next().isValid();
        if (block.isVisible() != isShown) {
            block.setVisible(isShown);
            block.setLineCount(isShown ? 1 : 0);
            isChanged = true;
        }
    }
    if (isChanged) {
        auto *const layout = static_cast<QPlainTextDocumentLayout *>(document()->documentLayout());
        emit layout->documentSizeChanged(layout->documentSize());
        layout->requestUpdate();
    }
}

void TextEditor::keepCaretInView()
{
    QTextCursor cursor = textCursor();
    const int first = firstPosition();
    if (cursor.selectionStart() >= first || first >= document()->characterCount())
        return;
    const int position = std::max(cursor.position(), first);
    cursor.setPosition(std::max(cursor.anchor(), first));
    cursor.setPosition(position, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

void TextEditor::leaveClosingDashes()
{
    // A file that stops at its closing dashes has no line to type on.
    if (!isReadOnly() && firstPosition() > document()->lastBlock().position())
        insertPlainText(u"\n"_s);
}

void TextEditor::placeGutter()
{
    const int digits = int(QString::number(std::max(blockCount(), 10)).size());
    const int width = m_view == View::WholeFile ? 8 + digits * fontMetrics().horizontalAdvance(u'0') : 0;
    // The document's own top margin is folded away with its first line.
    const QMargins margins(width, firstPosition() > 0 ? int(document()->documentMargin()) : 0, 0, 0);
    if (viewportMargins() != margins)
        setViewportMargins(margins);
    m_gutter->setGeometry(contentsRect().left(), viewport()->y(), width, viewport()->height());
}

void TextEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.setPen(colours().quiet);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > m_gutter->height())
            break;
        painter.drawText(QRectF(0, area.top(), m_gutter->width(), area.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace skillwright
