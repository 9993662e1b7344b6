#pragma once

#include "ui/common/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTextCursor>
#include <QTextDocument>

#include <variant>

// Small helpers, so that the code of a pane has the shape of the screen. A skill is a stranger's text, and Qt
// guesses at rich text in labels and tooltips; whatever is made here shows text as text.

namespace skillwright {

/// Picks one of the looks in theme.qss.
void setLook(QWidget *widget, const char *look);

/// Sets a property that theme.qss selects by, and applies the style again.
void setStyleProperty(QWidget *widget, const char *name, const QVariant &value);

QLabel *plainLabel(const QString &text = {}, const char *look = nullptr);
QLabel *wrappingLabel(const QString &text = {}, const char *look = nullptr);
QLabel *headingLabel(const QString &text = {}, qreal scale = 1.0);
QPushButton *pushButton(const QString &text, const char *look = nullptr);
QPushButton *iconButton(const QString &icon, const QString &name);
QTabBar *tabBar(const QStringList &titles);
QWidget *rule();

/// The text as a tooltip that wraps and cannot be taken for markup.
QString plainToolTip(const QString &text);

/// The text in at most two lines of this width.
QStringList inTwoLines(const QString &text, const QFont &font, int width);

/// What was typed into a text box. Qt's `toPlainText` would turn non-breaking spaces into ordinary ones.
QString rawTextOf(const QTextDocument &document);

/// A cursor that selects as much of the range as the document has.
QTextCursor cursorOver(QTextDocument &document, Range range);

/// The text for a button, tab or menu item, where `&` would mark a shortcut.
QString withoutMnemonic(QString text);

/// Gives a widget the name that tests find it by and the one that screen readers say.
template <typename Widget>
Widget *named(Widget *widget, const char *objectName, const QString &accessibleName = {})
{
    widget->setObjectName(QLatin1StringView(objectName));
    if (!accessibleName.isEmpty())
        widget->setAccessibleName(accessibleName);
    return widget;
}

struct Stretch
{
};

/// A widget that takes the room which is left.
struct Growing
{
    QWidget *widget;
};

using LayoutItem = std::variant<QWidget *, QLayout *, Stretch, Growing>;

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing = 8, QMargins margins = {});
QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing = 8, QMargins margins = {});

/// A widget around a layout.
QWidget *panel(QLayout *layout, const char *look = nullptr);

/// Takes everything out of a layout and deletes it, later, since one of the widgets may be the sender.
void clearLayout(QLayout *layout);

/// One line of plain text that gives way when there is little room.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(const char *look = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace skillwright
