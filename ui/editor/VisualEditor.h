#pragma once

#include "ui/editor/Editor.h"
#include "ui/editor/PageView.h"

#include <QMap>

class QMenu;

namespace skillwright {

/// Write: edits a document's markdown as a word processor would. What each key does is decided in core/markdown; the
/// result goes into the document, which keeps the undo history.
class VisualEditor : public PageView, public Editor
{
    Q_OBJECT

public:
    VisualEditor();

    /// For the next document.
    void setLinkScope(const LinkScope &scope) { m_scope = scope; }

    /// As one step of the undo history.
    void apply(const markdown::Edited &edited);

    /// At the caret, or in a paragraph at the end if the caret was never placed.
    void insertLink(const QString &words, const QString &target);

    bool isEditable() const override;
    void edit(Document *document) override;
    Range selection() const override;
    QString selectedText() const override;
    void select(Range range) override;
    Range visibleRange() const override;
    void scrollTo(qsizetype position) override;
    QList<Range> placesOf(const QString &words) const override;
    void replace(const QList<Range> &ranges, const QString &text) override;
    void pastePlain() override;
    void mark(Layer layer, const QList<std::pair<Range, QTextCharFormat>> &marks) override;
    void showProblems(const QList<Problem> &problems) override;
    void setScale(qreal scale) override { setFontScale(scale); }

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

public slots:
    void cut();
    void paste();

signals:
    void edited();

    /// Markdown cannot say what was asked for.
    void refused();
    void menuRequested(QMenu *menu, qsizetype position);

protected:
    PageOverlay overlay() const override;
    QString toolTipAt(const markdown::Place &place) const override;
    void press(const PageButton &button, qsizetype block) override;
    void clickBelowEnd() override;

    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void commit(const markdown::Edited &edited, bool isTyping);
    void followDocument();
    void moveMarks(const TextEdit &edit);
    void type(const QString &text);
    void eraseTowards(int direction, const markdown::Place &target);
    bool takeEditingKey(const QKeyEvent &key);
    bool takeTab(int direction);

    LinkScope m_scope;
    QMap<Layer, QList<std::pair<Range, QTextCharFormat>>> m_marks;
    std::optional<markdown::Place> m_typedTo; ///< Keys that go on from here belong to the same undo step.
    std::optional<markdown::Place> m_dropPlace;
    int m_redoSteps = 0;
};

} // namespace skillwright
