#include "ui/common/Widgets.h"

#include "core/base/Strings.h"

#include <QPainter>
#include <QStyle>
#include <QTextLayout>

namespace skillwright {
namespace {

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    auto *const layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutItem &item : items) {
        if (const auto *widget = std::get_if<QWidget *>(&item))
            layout->addWidget(*widget);
        else if (const auto *inner = std::get_if<QLayout *>(&item))
            layout->addLayout(*inner);
        else if (const auto *growing = std::get_if<Growing>(&item))
            layout->addWidget(growing->widget, 1);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

void setLook(QWidget *widget, const char *look)
{
    if (!look)
        return;
    widget->setProperty("look", QString::fromLatin1(look));
    widget->setAttribute(Qt::WA_StyledBackground);
}

void setStyleProperty(QWidget *widget, const char *name, const QVariant &value)
{
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel *plainLabel(const QString &text, const char *look)
{
    auto *const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QLabel *wrappingLabel(const QString &text, const char *look)
{
    QLabel *const label = plainLabel(text, look);
    label->setWordWrap(true);
    // Otherwise one long path in the text would widen the window.
    label->setMinimumWidth(1);
    return label;
}

QLabel *headingLabel(const QString &text, qreal scale)
{
    QLabel *const label = new ElidedLabel;
    label->setText(text);
    label->setFont(scaledFont(scale, QFont::DemiBold));
    return label;
}

QPushButton *pushButton(const QString &text, const char *look)
{
    auto *const button = new QPushButton(withoutMnemonic(text));
    // A click leaves the caret where it was, and shows no focus ring.
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Return presses it, as Space does.
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLook(button, look);
    if (qstrcmp(look, "link") == 0 || qstrcmp(look, "quietLink") == 0)
        button->setCursor(Qt::PointingHandCursor);
    return button;
}

QPushButton *iconButton(const QString &icon, const QString &name)
{
    QPushButton *const button = pushButton({}, "icon");
    button->setIcon(themedIcon(icon));
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

QTabBar *tabBar(const QStringList &titles)
{
    auto *const tabs = new QTabBar;
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setFont(scaledFont(1.0, QFont::Medium));
    for (const QString &title : titles)
        tabs->addTab(title);
    return tabs;
}

QWidget *rule()
{
    auto *const line = new QFrame;
    setLook(line, "rule");
    line->setFixedHeight(1);
    return line;
}

QString plainToolTip(const QString &text)
{
    constexpr qsizetype longest = 1500;
    return text.isEmpty() ? text : u"<p style=\"white-space:pre-wrap\">" + text.left(longest).toHtmlEscaped() + u"</p>";
}

QStringList inTwoLines(const QString &text, const QFont &font, int width)
{
    if (text.isEmpty())
        return {};
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    const int length = first.textLength();
    layout.endLayout();
    if (length >= text.size())
        return {text};
    return {text.first(length), QFontMetrics(font).elidedText(text.sliced(length), Qt::ElideRight, width)};
}

QString rawTextOf(const QTextDocument &document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

QTextCursor cursorOver(QTextDocument &document, Range range)
{
    const int last = document.characterCount() - 1;
    QTextCursor cursor(&document);
    cursor.setPosition(std::min(int(range.start), last));
    cursor.setPosition(std::min(int(range.end), last), QTextCursor::KeepAnchor);
    return cursor;
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return box(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return box(QBoxLayout::TopToBottom, items, spacing, margins);
}

QWidget *panel(QLayout *layout, const char *look)
{
    auto *const widget = new QFrame;
    widget->setLayout(layout);
    setLook(widget, look);
    return widget;
}

void clearLayout(QLayout *layout)
{
    while (QLayoutItem *const item = layout->takeAt(0)) {
        if (QWidget *const widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout *const inner = item->layout()) {
            clearLayout(inner);
        }
        delete item;
    }
}

ElidedLabel::ElidedLabel(const char *look)
{
    setTextFormat(Qt::PlainText);
    setLook(this, look);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {std::min(sizeHint().width(), 4 * fontMetrics().averageCharWidth()), fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    // The size hint is rounded down, so a text that just fits gets one more pixel.
    if (const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1); shown != u'…')
        painter.drawText(rect(), int(alignment()), shown);
}

} // namespace skillwright
