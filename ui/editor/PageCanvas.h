#pragma once

#include "ui/editor/PagePainter.h"
#include "ui/editor/Pictures.h"

#include <QAbstractScrollArea>

namespace skillwright {

/// Scrolls over a `PageLayout` and paints it. What is in view stands still while estimated heights give way to real
/// ones. Points and rectangles count in the viewport.
class PageCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    QRect rectOf(const markdown::Place &place) const;
    markdown::Place placeAt(QPoint point,
                            QTextLine::CursorPosition rounding = QTextLine::CursorBetweenCharacters) const;

    /// The first and the last place in view.
    std::pair<markdown::Place, markdown::Place> visiblePlaces() const;
    void scrollToTop(const markdown::Place &place);

protected:
    PageCanvas();

    PageLayout &pageLayout() const { return m_layout; }
    int scrolled() const;

    /// Before another file is shown.
    void startAfresh(const LinkScope &scope);
    void setFontScale(qreal scale);
    void layOutVisible();
    void scrollToShow(const markdown::Place &place);

    /// With the index of its block.
    std::optional<std::pair<PageButton, qsizetype>> buttonAt(QPoint point) const;
    void paintPage(QPainter &painter, const QRect &area, const PageOverlay &over) const;

    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// Of the viewport, on the page.
    QPoint corner() const;
    void paintCutOff(QPainter &painter, const markdown::Place &place) const;

    std::shared_ptr<Syntax> m_syntax;
    Pictures m_pictures;
    mutable PageLayout m_layout; ///< It works out positions on demand.
    qreal m_scale = 1.0;
    bool m_isLayingOut = false;
};

} // namespace skillwright
