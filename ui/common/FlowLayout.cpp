#include "ui/common/FlowLayout.h"

#include <QWidget>

namespace skillwright {

FlowLayout::FlowLayout(QWidget *parent)
    : QLayout(parent)
{
    setContentsMargins({});
    QLayout::setSpacing(4);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

void FlowLayout::insertWidget(int index, QWidget *widget)
{
    addWidget(widget);
    m_items.move(m_items.size() - 1, index);
    // A widget that is added to a visible parent would otherwise appear one event later, and the row would jump.
    if (parentWidget() && parentWidget()->isVisible())
        widget->show();
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem *item : m_items)
        size.setHeight(std::max(size.height(), item->minimumSize().height()));
    return size.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect &rect, bool moveThem) const
{
    const QRect area = rect.marginsRemoved(contentsMargins());
    int lineHeight = 0;
    for (const QLayoutItem *item : m_items)
        lineHeight = std::max(lineHeight, item->sizeHint().height());

    QPoint next = area.topLeft();
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty())
            continue;
        const bool expands = item->expandingDirections().testFlag(Qt::Horizontal);
        QSize size(expands ? item->minimumSize().width() : item->sizeHint().width(), item->sizeHint().height());
        size.setWidth(std::min(size.width(), area.width()));
        if (next.x() > area.left() && next.x() + size.width() > area.right() + 1)
            next = {area.left(), next.y() + lineHeight + spacing()};
        if (expands)
            size.setWidth(area.right() + 1 - next.x());
        if (moveThem)
            item->setGeometry({next + QPoint(0, (lineHeight - size.height()) / 2), size});
        next.rx() += size.width() + spacing();
    }
    return next.y() + lineHeight - rect.top() + contentsMargins().bottom();
}

} // namespace skillwright
