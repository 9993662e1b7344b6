#include "ui/shell/WelcomePage.h"

#include "core/base/Strings.h"
#include "core/destinations/Destination.h"
#include "core/overview/Grouping.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Widgets.h"
#include "ui/session/Commands.h"
#include "ui/session/Session.h"

#include <QButtonGroup>
#include <QMenu>

namespace skillwright {

WelcomePage::WelcomePage(Session &session, const Commands &commands)
    : Page(Tr::tr("Welcome to Skillwright"),
           Tr::tr("A skill is a page of instructions that an AI agent takes up when a message calls for it. "
                  "Here you write skills, try messages against them, and install those that others send you."))
    , m_session(session)
    , m_answers(new QButtonGroup(this))
    , m_outcome(named(wrappingLabel({}, "quiet"), "welcomeOutcome"))
{
    setObjectName(u"welcomePage"_s);
    setSpan(Span::Whole);
    QPushButton *const find = named(pushButton(Tr::tr("Find more")), "findFirst");
    connect(find, &QPushButton::clicked, this, [this] { emit m_session.placeRequested(Place::FindMore); });
    QLayout *const ways =
        row({Growing{wayToStart(Tr::tr("Begin with ready-made skills for office work, and change them to suit you."),
                                buttonFor(commands.starters, "primary"))},
             Growing{wayToStart(Tr::tr("Write down how you want something done, in your own words."),
                                buttonFor(commands.newSkill))},
             Growing{wayToStart(Tr::tr("Look through skills that other people have published."), find)}},
            12);
    QLabel *const dropHint =
        wrappingLabel(Tr::tr("Drop a file, folder, zip or link anywhere to install it"), "dropHint");
    dropHint->setAlignment(Qt::AlignCenter);
    setContent(
        panel(column({column({headingLabel(Tr::tr("What do you use?"), 1.15), createAnswers(), m_outcome}),
                      column({headingLabel(Tr::tr("Get your first skill"), 1.15), ways, dropHint}, 12), Stretch{}},
                     28, {0, 16, 0, 0})));
}

void WelcomePage::resizeEvent(QResizeEvent *event)
{
    constexpr int widestContent = 900;
    const int side = std::max(24, (width() - widestContent) / 2);
    layout()->setContentsMargins(side, height() / 12, side, 16);
    Page::resizeEvent(event);
}

QLayout *WelcomePage::createAnswers()
{
    auto *const layout = new FlowLayout;
    layout->setSpacing(8);
    const auto addAnswer = [&](const QString &title, const Agent &agent) {
        QPushButton *const button = pushButton(title, "choice");
        button->setCheckable(true);
        m_answers->addButton(button);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, title, &agent] { choose(agent, title); });
        return button;
    };
    QPushButton *const other = named(pushButton(Tr::tr("Other agents"), "menu"), "otherAnswers");
    other->setMenu(new QMenu(other));
    for (const Agent *agent : allAgents()) {
        if (agent == &standardAgent())
            continue;
        if (agent->isInstalled(m_session.environment())) {
            addAnswer(agent->title, *agent)->setChecked(agent == &m_session.agent());
            continue;
        }
        other->menu()->addAction(agent->title, this, [this, agent] {
            m_answers->setExclusive(false);
            if (QAbstractButton *const chosen = m_answers->checkedButton())
                chosen->setChecked(false);
            m_answers->setExclusive(true);
            choose(*agent, agent->title);
        });
    }
    // These run in a browser, so their skills are kept here and uploaded.
    for (const Destination &destination : allDestinations()) {
        if (destination.isService())
            addAnswer(destination.title, standardAgent());
    }
    layout->addWidget(other);
    m_outcome->setText(Tr::tr("You can change this at any time, with the button at the top."));
    return layout;
}

QWidget *WelcomePage::wayToStart(const QString &text, QPushButton *button)
{
    QWidget *const card = panel(column({wrappingLabel(text), Stretch{}, button}, 12, {16, 14, 16, 14}), "card");
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    return card;
}

void WelcomePage::choose(const Agent &agent, const QString &title)
{
    m_session.choose({&agent, withoutChoices(m_session.environment())});
    m_outcome->setText(
        (&agent == &standardAgent()
             ? Tr::tr(
                   "Your skills are kept in a library of your own, on this computer. The button “Send to” packs one for %1.")
             : Tr::tr("Your skills are kept where %1 finds them."))
            .arg(title));
}

} // namespace skillwright
