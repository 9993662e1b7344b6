#pragma once

#include "core/markdown/Editing.h"
#include "ui/editor/PageCanvas.h"

#include <QElapsedTimer>
#include <QTimer>

namespace skillwright {

/// Shows markdown as a document, in which one can move, select and copy. It runs and fetches nothing, and shows as
/// text whatever has no visual form.
class PageView : public PageCanvas
{
    Q_OBJECT

public:
    PageView();

    /// Starts at the top.
    void present(const markdown::Body &body, const LinkScope &scope);

    const markdown::State &state() const { return m_state; }

    /// Scrolls to the caret.
    void selectPlaces(const markdown::Place &anchor, const markdown::Place &caret);

    virtual bool isEditable() const { return false; }

public slots:
    void copy();
    void selectAll();

signals:
    /// The text or the selection.
    void stateChanged();
    void linkActivated(const QString &target);

protected:
    void setState(const markdown::State &state, bool followsCaret);
    void setComposition(const QString &text, qsizetype caret);

    /// One character or word on from the caret, or for -1 back. At the end of a cell, the caret itself.
    markdown::Place stepped(int direction, bool byWord) const;

    virtual PageOverlay overlay() const;
    virtual QString toolTipAt(const markdown::Place &place) const;
    virtual void press(const PageButton & /*button*/, qsizetype /*block*/) {}
    virtual void clickBelowEnd() {}

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void restartBlinking();
    std::optional<markdown::Place> targetOf(const QKeyEvent &key, bool selects);
    markdown::Place sideways(int direction, bool byWord, bool selects) const;
    std::pair<markdown::Place, markdown::Place> wordAt(QPoint point) const;
    QString linkOpenedBy(const QMouseEvent &click) const;

    markdown::State m_state;
    std::optional<qreal> m_column; ///< Where the caret was before it moved up or down.
    bool m_showsCaret = false;
    QTimer m_blinking;
    QTimer m_dragScrolling;
    bool m_isSelecting = false;
    std::optional<QPoint> m_dragStart; ///< The button went down there, inside the selection.
    std::optional<std::pair<markdown::Place, markdown::Place>> m_firstWord; ///< While selecting after a double click.
    QElapsedTimer m_sinceDoubleClick;
};

} // namespace skillwright
