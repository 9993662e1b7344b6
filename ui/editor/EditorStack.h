#pragma once

#include "ui/editor/Editor.h"
#include "ui/editor/Pictures.h"

#include <QPointer>
#include <QStackedWidget>

class QMenu;

namespace skillwright {

class TextEditor;
class VisualEditor;

/// Write and Source, of which one is shown. Both edit the same document, and the place is kept between them.
class EditorStack : public QStackedWidget
{
    Q_OBJECT

public:
    enum class View { Write, Source };

    EditorStack();

    /// A document that cannot be written visually is shown as source.
    void edit(Document *document, View view, const LinkScope &scope);

    Document *document() const;
    bool canWrite() const;
    bool isWriting() const;
    Editor &editor() const;
    VisualEditor &visualEditor() const { return *m_visual; }

    /// Selects the range and takes the focus.
    void reveal(Range range);

    /// In steps from the usual size.
    int zoom() const { return m_zoom; }
    void setZoom(int steps);

signals:
    /// Also when another document or view is shown.
    void edited();

    /// The caret or the view.
    void moved();
    void zoomed();
    void menuRequested(QMenu *menu, qsizetype position);

private:
    VisualEditor *m_visual;
    TextEditor *m_source;
    QPointer<Document> m_document;
    int m_zoom = 0;
};

} // namespace skillwright
