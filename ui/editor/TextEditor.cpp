#include "ui/editor/TextEditor.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/import/Html.h"
#include "core/markdown/SourceLists.h"
#include "core/skill/Header.h"
#include "ui/common/Widgets.h"
#include "ui/editor/PageClipboard.h"
#include "ui/editor/Syntax.h"
#include "ui/session/Document.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace skillwright {

TextEditor::TextEditor()
    : m_syntax(Syntax::shared())
    , m_blank(new QTextDocument(this))
    , m_gutter(new QWidget(this))
{
    m_blank->setDocumentLayout(new QPlainTextDocumentLayout(m_blank));
    setDocument(m_blank);
    setFont(fixedFont());
    setTabChangesFocus(true);
    setAccessibleName(Tr::tr("The whole file"));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    // The scroll bar says nothing when the view follows the caret.
    connect(this, &QPlainTextEdit::updateRequest, this, &TextEditor::highlightWhatIsInView, Qt::QueuedConnection);
    connect(m_syntax.get(), &Syntax::loaded, this, &TextEditor::followDocument);
}

void TextEditor::edit(Document *document)
{
    if (!switchTo(document, this))
        return;
    m_marks.clear();
    showProblems({});
    QTextDocument *const text = document ? document->textDocument() : m_blank;
    if (text->defaultFont() != font())
        text->setDefaultFont(font());
    setDocument(text);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    if (document)
        connect(document, &Document::changed, this, &TextEditor::followDocument);
    followDocument();
}

void TextEditor::showProblems(const QList<Problem> &problems)
{
    m_problems = problems;
    underline(problems);
}

void TextEditor::mark(Layer layer, const QList<std::pair<Range, QTextCharFormat>> &marks)
{
    m_marks[layer].clear();
    for (const auto &[range, format] : marks)
        m_marks[layer] += QTextEdit::ExtraSelection{cursorOver(*document(), range), format};
    setExtraSelections(m_marks[Layer::Problems] + m_marks[Layer::Spelling] + m_marks[Layer::Found]);
}

Range TextEditor::selection() const
{
    return {textCursor().selectionStart(), textCursor().selectionEnd()};
}

QString TextEditor::selectedText() const
{
    return m_document ? selection().in(m_document->text()).toString() : QString();
}

void TextEditor::select(Range range)
{
    setTextCursor(cursorOver(*document(), range));
}

Range TextEditor::visibleRange() const
{
    return {firstVisibleBlock().position(), cursorForPosition(viewport()->rect().bottomRight()).position()};
}

void TextEditor::scrollTo(qsizetype position)
{
    verticalScrollBar()->setValue(document()->findBlock(int(position)).firstLineNumber());
}

QList<Range> TextEditor::placesOf(const QString &words) const
{
    QList<Range> found;
    for (qsizetype at = 0; m_document && !words.isEmpty(); at = found.last().end) {
        at = m_document->text().indexOf(words, at, Qt::CaseInsensitive);
        if (at < 0)
            break;
        found += Range{at, at + words.size()};
    }
    return found;
}

void TextEditor::replace(const QList<Range> &ranges, const QString &text)
{
    QList<TextEdit> edits;
    for (const Range &range : ranges)
        edits += TextEdit{range, text};
    if (!isReadOnly())
        m_document->setText(applied(m_document->text(), edits));
}

void TextEditor::pastePlain()
{
    QMimeData plain;
    plain.setText(QGuiApplication::clipboard()->text());
    insertFromMimeData(&plain);
}

void TextEditor::setScale(qreal scale)
{
    setFont(fixedFont(scale));
}

bool TextEditor::isEditingMarkdown() const
{
    return !isReadOnly() && m_document->isMarkdown() && selection().start >= readHeader(m_document->text()).bodyStart();
}

void TextEditor::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *const menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    emit menuRequested(menu, (isByMouse ? cursorForPosition(event->pos()) : textCursor()).position());
    menu->popup(event->globalPos());
}

void TextEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::InsertParagraphSeparator) && selection().isEmpty() && isEditingMarkdown()) {
        if (const std::optional<markdown::NextItem> next =
                markdown::continuedList(m_document->text(), selection().start)) {
            replace({next->edit.range}, next->edit.replacement);
            select({next->caret, next->caret});
            return;
        }
    }
    // Qt would insert U+2028, which is no line break to an agent.
    if (event->matches(QKeySequence::InsertLineSeparator) && !isReadOnly())
        insertPlainText(u"\n"_s);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void TextEditor::insertFromMimeData(const QMimeData *source)
{
    std::optional<QString> markdown = source->hasHtml() && !source->hasFormat(MarkdownMimeType) && isEditingMarkdown()
                                          ? markdownFromHtml(source->html())
                                          : std::nullopt;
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
    data->setText(selectedText());
    return data;
}

bool TextEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *const help = static_cast<QHelpEvent *>(event);
    const QStringList messages = messagesAt(cursorForPosition(help->pos()).position());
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
    highlightWhatIsInView();
    placeGutter();
    emit edited();
}

void TextEditor::highlightWhatIsInView()
{
    // More than any screen shows, so that scrolling finds the colours there already.
    constexpr int linesAhead = 400;
    if (m_document)
        m_syntax->highlight(document(),
                            m_document->kind() == Document::Kind::Skill ? MainFileName : fileNameOf(m_document->path()),
                            firstVisibleBlock().blockNumber() + linesAhead);
}

void TextEditor::placeGutter()
{
    const int digits = int(QString::number(std::max(blockCount(), 10)).size());
    const int width = 8 + digits * fontMetrics().horizontalAdvance(u'0');
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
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
