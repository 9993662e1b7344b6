#pragma once

#include "ui/editor/Editor.h"

#include <QPlainTextEdit>

namespace skillwright {

class Syntax;

/// Source: edits all of a document's text as it is written, with line numbers.
class TextEditor : public QPlainTextEdit, public Editor
{
    Q_OBJECT

public:
    TextEditor();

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
    void setScale(qreal scale) override;

signals:
    /// Also when another document is shown. Unlike `textChanged`, not for highlighting.
    void edited();
    void menuRequested(QMenu *menu, qsizetype position);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;
    QMimeData *createMimeDataFromSelection() const override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isEditingMarkdown() const;
    void followDocument();
    void highlightWhatIsInView();
    void placeGutter();
    void paintGutter();

    std::shared_ptr<Syntax> m_syntax;
    QTextDocument *m_blank;
    QMap<Layer, QList<QTextEdit::ExtraSelection>> m_marks;
    QWidget *m_gutter;
};

} // namespace skillwright
