#include "ui/shell/WelcomePage.h"

#include "core/base/Strings.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"
#include "ui/session/TestActions.h"
#include "ui/shell/NewSkillPage.h"

#include <QListWidget>

#include <algorithm>

namespace skillwright {

Page *welcomePage(Session &session)
{
    auto *const page = named(
        new Page(Tr::tr("Welcome to Skillwright"),
                 Tr::tr("A skill is a page of instructions that an AI agent takes up when a message calls for it. "
                        "Here you write skills, try messages against them, and install those that others send you.")),
        "welcomePage");
    QList<const Agent *> agents = allAgents();
    const auto isFound = [&](const Agent *agent) { return agent->isInstalled(session.environment()); };
    std::ranges::stable_partition(agents, isFound);

    auto *const list = named(new QListWidget, "agents", Tr::tr("Which agent do you use?"));
    for (const Agent *agent : std::as_const(agents))
        list->addItem(isFound(agent) ? Tr::tr("%1 · found on this computer").arg(agent->title) : agent->title);
    list->setCurrentRow(
        int(isFound(&session.agent()) || !isFound(agents.first()) ? agents.indexOf(&session.agent()) : 0));
    QLabel *const dropHint =
        wrappingLabel(Tr::tr("Drop a file, folder, zip or link anywhere to install it"), "dropHint");
    dropHint->setAlignment(Qt::AlignCenter);
    QWidget *const content =
        panel(column({headingLabel(list->accessibleName()), Growing{list},
                      wrappingLabel(Tr::tr("You can change it at any time, at the top left."), "quiet"), dropHint}));
    content->setFocusProxy(list);
    page->setContent(content);

    const auto start = [=, &session] {
        emit page->finished();
        session.choose({agents.at(list->currentRow()), session.environment()});
    };
    QObject::connect(named(page->addButton(Tr::tr("Try a sample message")), "sample"), &QPushButton::clicked, page,
                     [start, &session] {
                         start();
                         // In English, as the built-in skills are.
                         tryMessage(session, u"Can you debug this crash, and then write a unit test for it?"_s);
                     });
    QObject::connect(named(page->addButton(Tr::tr("New skill")), "firstSkill"), &QPushButton::clicked, page,
                     [start, &session] {
                         start();
                         emit session.pageRequested(new NewSkillPage(session));
                     });
    QObject::connect(named(page->addButton(Tr::tr("Start"), "primary"), "start"), &QPushButton::clicked, page, start);
    QObject::connect(list, &QListWidget::itemActivated, page, start);
    return page;
}

} // namespace skillwright
