#include "ui/common/TabOrder.h"

#include <QLayout>
#include <QWidget>

namespace skillwright {
namespace {

void addWidgetsOf(const QLayout &layout, QWidgetList &widgets)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *const item = layout.itemAt(index);
        if (item->widget())
            widgets += item->widget();
        else if (item->layout())
            addWidgetsOf(*item->layout(), widgets);
    }
}

QWidgetList childrenInOrder(const QWidget &parent)
{
    QWidgetList children;
    if (parent.layout())
        addWidgetsOf(*parent.layout(), children);
    for (QWidget *child : parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow() && !children.contains(child))
            children += child;
    }
    return children;
}

/// `current` is among them even if it has just been hidden or disabled.
void addStops(QWidget &widget, const QWidget *current, QWidgetList &stops)
{
    const bool isUsable = widget.isVisible() && widget.isEnabled();
    if (&widget == current || (isUsable && (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy()))
        stops += &widget;
    if (isUsable || widget.isAncestorOf(current)) {
        for (QWidget *child : childrenInOrder(widget))
            addStops(*child, current, stops);
    }
}

} // namespace

bool moveFocusInLayoutOrder(QWidget &root, bool isForward)
{
    QWidget *const current = root.window()->focusWidget();
    QWidgetList stops;
    addStops(root, current, stops);
    if (!isForward)
        std::ranges::reverse(stops);
    QWidget *const next = stops.value(stops.indexOf(current) + 1, stops.value(0));
    if (!next || next == current)
        return false;
    root.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace skillwright
