#include "ui/shell/TopBar.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "ui/common/FileChooser.h"
#include "ui/common/Widgets.h"
#include "ui/session/Commands.h"
#include "ui/session/Session.h"

#include <QLineEdit>
#include <QMenu>
#include <QWidgetAction>

namespace skillwright {

TopBar::TopBar(Session &session, const Commands &commands)
    : m_session(session)
    , m_agent(named(pushButton({}, "menu"), "agent"))
    , m_project(named(pushButton({}), "project"))
{
    setLook(this, "top");
    auto *const agents = new QMenu(m_agent);
    m_agent->setMenu(agents);

    QPushButton *const checkAll = buttonFor(commands.checkAll);
    QPushButton *const install = named(pushButton(Tr::tr("Install"), "menu"), "install");
    auto *const sources = new QMenu(install);
    sources->addActions(commands.forInstalling());
    install->setMenu(sources);
    QPushButton *const create = buttonFor(commands.newSkill, "primary");
    create->setText(u"+ " + create->text());
    setLayout(row({m_agent, m_project, Stretch{}, checkAll, install, create}, 8, {12, 8, 12, 8}));

    connect(agents, &QMenu::aboutToShow, this, [this, agents] { fillAgentMenu(agents); });
    connect(m_project, &QPushButton::clicked, this,
            [this] { chooseFolder(Tr::tr("Choose the project's folder"), &Environment::project); });
    connect(&session, &Session::setupChanged, this, &TopBar::display);
    display();
}

void TopBar::display()
{
    const Environment &environment = m_session.environment();
    const auto shortened = [this](const QString &text) {
        return withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideMiddle, 200));
    };
    const bool namesId =
        !m_session.setup().profiles.isEmpty() && environment.profile != m_session.setup().profiles.first();
    m_agent->setText(
        Tr::tr("Agent: %1")
            .arg(shortened(m_session.agent().title + (namesId ? u" · " + environment.profile : QString()))));
    m_project->setText(
        Tr::tr("Project: %1")
            .arg(shortened(fileNameOf(environment.project).isEmpty() ? environment.project
                                                                     : fileNameOf(environment.project))));
    m_project->setToolTip(
        plainToolTip(environment.displayed(environment.project) + u'\n' + Tr::tr("Click to choose another folder.")));
}

void TopBar::fillAgentMenu(QMenu *menu)
{
    menu->clear();
    const Environment &environment = m_session.environment();
    // `clear` leaves a submenu alive.
    qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    auto *const others = named(new QMenu(Tr::tr("Other agents"), menu), "otherAgents");
    const Agent *previous = nullptr;
    for (const Agent *agent : allAgents()) {
        if (previous && previous->isRecorded() != agent->isRecorded())
            others->addSeparator();
        previous = agent;
        QMenu *const place = agent == &m_session.agent() || agent->isInstalled(environment) ? menu : others;
        QAction *const action = place->addAction(agent->title, this, [this, agent] {
            Choice choice{agent, m_session.environment()};
            choice.environment.profile = u"default"_s;
            m_session.choose(choice);
        });
        action->setCheckable(true);
        action->setChecked(agent == &m_session.agent());
    }
    menu->addMenu(others);
    menu->addSeparator();
    menu->addAction(Tr::tr("Open any folder of skills…"), this,
                    [this] { chooseFolder(Tr::tr("Open a folder of skills"), &Environment::openedFolder); });
    if (!environment.openedFolder.isEmpty()) {
        menu->addAction(Tr::tr("Close %1").arg(withoutMnemonic(environment.displayed(environment.openedFolder))), this,
                        [this] {
                            Choice choice{&m_session.agent(), m_session.environment()};
                            choice.environment.openedFolder.clear();
                            m_session.choose(choice);
                        });
    }
    if (!m_session.setup().profiles.isEmpty())
        addProfiles(menu);
}

void TopBar::addProfiles(QMenu *menu)
{
    menu->addSeparator();
    const QString current = m_session.environment().profile;
    QStringList ids = m_session.setup().profiles + QStringList{current};
    ids.removeDuplicates();
    for (const QString &id : std::as_const(ids)) {
        QAction *const action =
            menu->addAction(Tr::tr("Agent id: %1").arg(withoutMnemonic(id)), this, [this, id] { chooseProfile(id); });
        action->setCheckable(true);
        action->setChecked(id == current);
    }
    auto *const entry = named(new QLineEdit, "agentId", Tr::tr("Another agent id"));
    entry->setPlaceholderText(entry->accessibleName());
    connect(entry, &QLineEdit::returnPressed, this, [this, entry, menu] {
        menu->close();
        chooseProfile(entry->text().trimmed());
    });
    auto *const holder = new QWidgetAction(menu);
    holder->setDefaultWidget(panel(row({entry}, 0, {4, 4, 4, 4})));
    menu->addAction(holder);
}

void TopBar::chooseProfile(const QString &id)
{
    if (!isPortableFileName(id)) {
        emit m_session.noticed({Tone::Error, Tr::tr("An agent id must be usable as the name of a folder.")});
        return;
    }
    Choice choice{&m_session.agent(), m_session.environment()};
    choice.environment.profile = id;
    m_session.choose(choice);
}

void TopBar::chooseFolder(const QString &title, QString Environment::*member)
{
    chooseFiles(this, title, QFileDialog::Directory, m_session.environment().project,
                [this, member](const QStringList &folders) {
                    Choice choice{&m_session.agent(), m_session.environment()};
                    choice.environment.*member = QDir::cleanPath(folders.first());
                    m_session.choose(choice);
                });
}

} // namespace skillwright
