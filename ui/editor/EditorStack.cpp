#include "ui/editor/EditorStack.h"

#include "ui/common/Widgets.h"
#include "ui/editor/TextEditor.h"
#include "ui/editor/VisualEditor.h"
#include "ui/session/Document.h"

#include <QScrollBar>

#include <cmath>

namespace skillwright {

EditorStack::EditorStack()
    : m_visual(named(new VisualEditor, "editor"))
    , m_source(named(new TextEditor, "editor"))
{
    const auto add = [this]<typename Widget>(Widget *view) {
        addWidget(view);
        connect(view, &Widget::edited, this, &EditorStack::edited);
        connect(view, &Widget::menuRequested, this, &EditorStack::menuRequested);
        connect(view->verticalScrollBar(), &QScrollBar::valueChanged, this, &EditorStack::moved);
    };
    add(m_visual);
    add(m_source);
    connect(m_visual, &VisualEditor::stateChanged, this, &EditorStack::moved);
    connect(m_source, &TextEditor::cursorPositionChanged, this, &EditorStack::moved);
    setFocusProxy(m_visual);
}

void EditorStack::edit(Document *document, View view, const LinkScope &scope)
{
    const bool isSameDocument = document && document == m_document;
    m_document = document;
    const bool writes = view == View::Write && canWrite();
    if (isSameDocument && writes == isWriting())
        return;
    Editor &old = editor();
    const Range selection = isSameDocument ? old.selection() : Range();
    const qsizetype top = isSameDocument ? old.visibleRange().start : 0;
    const bool isAtTop = static_cast<QAbstractScrollArea *>(currentWidget())->verticalScrollBar()->value() == 0;
    const bool hadFocus = currentWidget()->hasFocus();
    setCurrentWidget(writes ? static_cast<QWidget *>(m_visual) : m_source);
    setFocusProxy(currentWidget());
    m_visual->setLinkScope(scope);
    editor().edit(document);
    if (&old != &editor())
        old.edit(nullptr);
    if (isSameDocument) {
        editor().select(selection);
        editor().scrollTo(isAtTop ? 0 : top);
    }
    if (hadFocus)
        setFocus();
}

Document *EditorStack::document() const
{
    return m_document;
}

bool EditorStack::canWrite() const
{
    constexpr qsizetype longestWritten = 2'000'000;
    return m_document && m_document->isMarkdown() && m_document->text().size() <= longestWritten;
}

bool EditorStack::isWriting() const
{
    return currentWidget() == m_visual;
}

Editor &EditorStack::editor() const
{
    return isWriting() ? static_cast<Editor &>(*m_visual) : *m_source;
}

void EditorStack::reveal(Range range)
{
    editor().select(range);
    setFocus();
}

void EditorStack::setZoom(int steps)
{
    m_zoom = std::clamp(steps, -3, 10);
    m_visual->setScale(std::pow(1.1, m_zoom));
    m_source->setScale(std::pow(1.1, m_zoom));
    emit zoomed();
}

} // namespace skillwright
