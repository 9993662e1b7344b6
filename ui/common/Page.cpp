#include "ui/common/Page.h"

#include "ui/common/Widgets.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>

namespace skillwright {

Page::Page(const QString &title, const QString &explanation)
    : m_heading(new ElidedLabel)
    , m_explanation(wrappingLabel(explanation, "quiet"))
    , m_footer(row({Stretch{}}))
{
    m_heading->setFont(scaledFont(1.5, QFont::Bold));
    m_layout = column({column({m_heading, m_explanation}, 4), m_footer}, 12, {24, 8, 24, 16});
    setLayout(m_layout);
    setTitle(title);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &Page::finished);
    qApp->installEventFilter(this);
}

bool Page::eventFilter(QObject *watched, QEvent *event)
{
    // Escape is meant for an open list, but a combo box closes that and then lets the shortcut fire too.
    if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget()
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel))
        event->accept();
    return QWidget::eventFilter(watched, event);
}

void Page::setTitle(const QString &title)
{
    m_heading->setText(title);
    setAccessibleName(title);
}

void Page::setExplanation(const QString &text)
{
    m_explanation->setText(text);
}

void Page::setContent(QWidget *content)
{
    // A list that was filled before it had its style would keep rows without their padding.
    content->ensurePolished();
    for (QAbstractItemView *view : content->findChildren<QAbstractItemView *>())
        view->doItemsLayout();
    m_layout->insertWidget(1, content, 1);
    setFocusProxy(content);
}

QPushButton *Page::addButton(const QString &text, const char *look)
{
    QPushButton *const button = pushButton(text, look);
    m_footer->addWidget(button);
    return button;
}

QPushButton *Page::addCloseButton(const QString &text)
{
    QPushButton *const button = addButton(text);
    connect(button, &QPushButton::clicked, this, &Page::finished);
    return button;
}

QWidget *emptyState(const QString &title, const QString &text, QPushButton *nextStep)
{
    QLabel *const heading = headingLabel(title, 1.2);
    QLabel *const sentence = wrappingLabel(text, "quiet");
    heading->setAlignment(Qt::AlignCenter);
    sentence->setAlignment(Qt::AlignCenter);
    QBoxLayout *const layout = column({Stretch{}, heading, sentence, Stretch{}}, 8, {24, 0, 24, 24});
    if (nextStep)
        layout->insertWidget(3, nextStep, 0, Qt::AlignHCenter);
    return panel(layout);
}

} // namespace skillwright
