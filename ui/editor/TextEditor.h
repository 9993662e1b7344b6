#pragma once

#include "core/skill/Formatting.h"
#include "core/skill/Problem.h"

#include <QPlainTextEdit>
#include <QPointer>

namespace skillwright {

class Document;
class Syntax;

/// Edits a document's text: all of it with line numbers, or just the instructions, with the header folded away
/// where the caret cannot reach it.
class TextEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    enum class View { Instructions, WholeFile };

    enum class Layer { Problems, Spelling, Found };

    TextEditor();

    void edit(Document *document, View view);
    void showProblems(const QList<Problem> &problems);

    void mark(Layer layer, const QList<Range> &ranges, const QTextCharFormat &format);

    Range selection() const;
    void select(Range range);

    /// Selects the range and takes the focus.
    void reveal(Range range);

    /// Inserts at the caret, or on a line of its own at the end if the caret was never placed.
    void insertInline(const QString &text);

    /// Where the visible text starts.
    int firstPosition() const;
    int bodyStart() const;
    Range visibleLines() const;
    bool isMarkdown() const;

    /// As one step of the undo stack.
    void apply(const QList<TextEdit> &edits);

    /// Applies a format to the selection. It is given the text after the header, and so cannot harm that.
    void format(const std::function<std::optional<Formatting>(const QString &, Range)> &formatting);
    void pastePlain();

    /// In steps from the usual size.
    int zoom() const { return m_zoom; }
    void setZoom(int steps);

signals:
    /// Also when another document is shown. Unlike `textChanged`, not for highlighting.
    void edited();
    void zoomed();
    void menuRequested(QMenu *menu, int position);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;
    QMimeData *createMimeDataFromSelection() const override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showMarks();
    void followDocument();
    void highlightWhatIsInView();
    void foldHeader();
    void keepCaretInView();
    void leaveClosingDashes();
    void placeGutter();
    void paintGutter();

    QPointer<Document> m_document;
    QTextDocument *m_blank;
    View m_view = View::WholeFile;
    mutable std::optional<int> m_firstPosition; ///< Worked out on demand, since the caret moves in mid-edit.
    QList<Problem> m_problems;
    QMap<Layer, QList<QTextEdit::ExtraSelection>> m_marks;
    int m_zoom = 0;
    QWidget *m_gutter;
    Syntax *m_syntax;
};

} // namespace skillwright
