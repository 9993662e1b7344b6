#include "ui/common/NoticeBar.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"

#include <QMenu>

namespace skillwright {

namespace {

constexpr QMargins NoticeMargins{10, 4, 6, 4};

class LateToolTip final : public QObject
{
public:
    LateToolTip(QWidget *widget, std::function<QString()> make)
        : QObject(widget)
        , m_make(std::move(make))
    {
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::ToolTip)
            static_cast<QWidget *>(watched)->setToolTip(m_make());
        return false;
    }

private:
    std::function<QString()> m_make;
};

} // namespace

NoticeBar::NoticeBar(Closing closing)
    : m_closing(closing)
    , m_icon(plainLabel())
    , m_title(wrappingLabel())
    , m_text(wrappingLabel())
    , m_buttons(row({}, 4))
    , m_body(row({Growing{panel(column({m_title, m_text}, 2, {0, 4, 0, 4}))}, m_buttons}, 4))
{
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    QBoxLayout *const layout = row({m_icon, m_body}, 8, NoticeMargins);
    layout->setStretchFactor(m_body, 1);
    m_buttons->setAlignment(Qt::AlignRight);
    if (closing == Closing::ByUser) {
        QPushButton *const close = iconButton(u"cross"_s, Tr::tr("Close this message"));
        setLook(close, "flat");
        connect(close, &QPushButton::clicked, this, &QWidget::hide);
        layout->addWidget(close);
    }
    setLayout(layout);
    hide();
}

void NoticeBar::present(const Notice &notice)
{
    static const QStringList toneNames{u"neutral"_s, u"accent"_s, u"good"_s, u"warning"_s, u"error"_s};
    const QString tone = notice.isQuiet ? u"quiet"_s : toneNames.at(qsizetype(notice.tone));
    setStyleProperty(this, "tone", notice.isHeading ? u"heading"_s : tone);
    layout()->setContentsMargins(notice.isHeading ? QMargins(0, 12, 6, 0) : NoticeMargins);
    m_icon->setHidden(notice.isHeading);
    m_title->setFont(notice.isHeading ? scaledFont(1.15, QFont::Bold) : scaledFont(1.0, QFont::DemiBold));
    m_title->setText(notice.title);
    m_title->setVisible(!notice.title.isEmpty());
    m_icon->setPixmap(iconOf(notice.tone).pixmap({16, 16}, devicePixelRatioF()));
    m_text->setText(notice.text);
    m_text->setHidden(notice.text.isEmpty());
    const int focused = m_buttons->indexOf(window()->focusWidget());
    clearLayout(m_buttons);
    for (const Notice::Action &action : notice.actions) {
        QWidget *const button = buttonFor(action);
        m_buttons->addWidget(button);
        button->show();
    }
    if (focused >= 0 && !m_buttons->isEmpty())
        m_buttons->itemAt(std::min(focused, m_buttons->count() - 1))->widget()->setFocus();
    placeButtons();
    // Until it has a parent, showing it would open a window.
    if (parentWidget())
        show();
}

void NoticeBar::resizeEvent(QResizeEvent *event)
{
    QFrame::resizeEvent(event);
    placeButtons();
}

void NoticeBar::placeButtons()
{
    const bool wouldSqueezeText = 5 * m_buttons->sizeHint().width() > 2 * width();
    m_body->setDirection(wouldSqueezeText ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

QString NoticeBar::text() const
{
    return m_text->text();
}

void NoticeBar::hideUnlessUndoable()
{
    if (m_buttons->isEmpty())
        hide();
}

QWidget *NoticeBar::buttonFor(const Notice::Action &action)
{
    const auto runner = [this](const Notice::Action &chosen) {
        return [this, run = chosen.run] {
            if (m_closing == Closing::ByUser)
                hide();
            run();
        };
    };
    QPushButton *const button = pushButton(action.title, "small");
    if (action.toolTip)
        new LateToolTip(button, action.toolTip);
    if (!action.titleWhenDone.isEmpty()) {
        connect(button, &QPushButton::clicked, this, [button, action] {
            button->setText(action.titleWhenDone);
            action.run();
        });
        return button;
    }
    if (action.choices.isEmpty()) {
        connect(button, &QPushButton::clicked, this, runner(action));
        return button;
    }
    auto *const menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    for (const Notice::Action &choice : action.choices) {
        QAction *const item = menu->addAction(withoutMnemonic(choice.title), this, runner(choice));
        if (choice.toolTip)
            connect(item, &QAction::hovered, item, [item, make = choice.toolTip] { item->setToolTip(make()); });
    }
    button->setMenu(menu);
    return button;
}

} // namespace skillwright
