#pragma once

#include "core/markdown/Editing.h"
#include "ui/editor/PagePainter.h"
#include "ui/editor/Pictures.h"

#include <QAbstractScrollArea>
#include <QElapsedTimer>
#include <QTimer>

namespace skillwright {

/// Shows markdown as a document, in which one can move, select and copy. It runs and fetches nothing, and shows as
/// text whatever has no visual form.
class PageView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PageView(Syntax &syntax);

    /// Starts at the top.
    void present(const markdown::Body &body, const LinkScope &scope);

    const markdown::State &state() const { return m_state; }

    /// Scrolls to the caret.
    void selectPlaces(const markdown::Place &anchor, const markdown::Place &caret);

    /// In the viewport.
    QRect rectOf(const markdown::Place &place) const;
    markdown::Place placeAt(QPoint point,
                            QTextLine::CursorPosition rounding = QTextLine::CursorBetweenCharacters) const;

    /// The first and the last place in view.
    std::pair<markdown::Place, markdown::Place> visiblePlaces() const;
    void scrollToTop(const markdown::Place &place);

    virtual bool isEditable() const { return false; }

public slots:
    void copy();
    void selectAll();

signals:
    /// The text or the selection.
    void stateChanged();
    void linkActivated(const QString &target);

protected:
    static constexpr QLatin1StringView MarkdownType{"text/markdown"};

    void setState(const markdown::State &state, bool followsCaret);
    void setComposition(const QString &text, qsizetype caret);
    void setFontScale(qreal scale);

    /// One character or word on from the caret, or for -1 back. At the end of a cell, the caret itself.
    markdown::Place stepped(int direction, bool byWord) const;

    virtual PageOverlay overlay() const;
    virtual QString toolTipAt(const markdown::Place &place) const;
    virtual void press(const PageButton & /*button*/, qsizetype /*block*/) {}
    virtual void clickBelowEnd() {}

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    int scrolled() const;
    void layOutVisible();
    void showCaret();
    void restartBlinking();
    void paintCutOff(QPainter &painter, const markdown::Place &place) const;
    std::optional<markdown::Place> targetOf(const QKeyEvent &key, bool selects);
    markdown::Place sideways(int direction, bool byWord, bool selects) const;
    std::optional<std::pair<PageButton, qsizetype>> buttonAt(QPoint point) const;
    QString linkAt(QPoint point) const;

    Pictures m_pictures;
    mutable PageLayout m_layout; ///< It works out positions on demand.
    markdown::State m_state;
    qreal m_scale = 1.0;
    std::optional<qreal> m_column; ///< Where the caret was before it moved up or down.
    bool m_isLayingOut = false;
    bool m_showsCaret = false;
    QTimer m_blinking;
    QTimer m_dragScrolling;
    bool m_isSelecting = false;
    QElapsedTimer m_sinceDoubleClick;
};

} // namespace skillwright
