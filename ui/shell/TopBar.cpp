#include "ui/shell/TopBar.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/overview/Overview.h"
#include "ui/common/FileChooser.h"
#include "ui/common/Widgets.h"
#include "ui/session/Commands.h"
#include "ui/session/Session.h"
#include "ui/shell/PageStack.h"
#include "ui/shell/Panes.h"

#include <QLineEdit>
#include <QMenu>
#include <QWidgetAction>

namespace skillwright {

namespace {

QWidget *placeSwitch(PageStack &pages)
{
    static const std::array names{"placeOverview", "placeSkills", "placeFindMore"};
    QBoxLayout *const layout = row({}, 0, {2, 2, 2, 2});
    for (const Place place : pages.places()) {
        QPushButton *const button = named(pushButton(titleOf(place), "place"), names.at(std::size_t(place)));
        button->setCheckable(true);
        // As wide as when it is chosen and bold, so that the others stay where they are.
        button->setMinimumWidth(QFontMetrics(scaledFont(1.0, QFont::DemiBold)).horizontalAdvance(button->text()) + 30);
        const auto follow = [button, place, &pages] {
            button->setChecked(pages.place() == place);
            button->setFont(scaledFont(1.0, button->isChecked() ? QFont::DemiBold : QFont::Normal));
        };
        QObject::connect(button, &QPushButton::clicked, &pages, [place, &pages] { pages.goTo(place); });
        QObject::connect(&pages, &PageStack::moved, button, follow);
        follow();
        layout->addWidget(button);
    }
    return panel(layout, "places");
}

} // namespace

TopBar::TopBar(Session &session, const Commands &commands, PageStack &pages, const Panes &panes)
    : m_session(session)
    , m_agent(named(pushButton({}, "menu"), "agent"))
{
    setLook(this, "top");
    auto *const agents = new QMenu(m_agent);
    m_agent->setMenu(agents);

    QPushButton *const showPreview = buttonFor(commands.tryMessage, "link");
    QPushButton *const install = named(pushButton(Tr::tr("Install"), "menu"), "install");
    auto *const sources = new QMenu(install);
    sources->addActions(commands.forInstalling());
    install->setMenu(sources);
    QPushButton *const create = buttonFor(commands.newSkill, "primary");
    create->setText(u"+ " + create->text());
    setLayout(row({placeSwitch(pages), m_agent, Stretch{}, showPreview, install, create}, 8, {12, 10, 12, 10}));
    showPreview->hide();

    connect(agents, &QMenu::aboutToShow, this, [this, agents] { fillAgentMenu(agents); });
    connect(&panes, &Panes::arranged, this, [this, showPreview, &pages, &panes] {
        m_agent->setVisible(pages.place() == Place::Skills);
        showPreview->setVisible(panes.hasRoomForPreview() && panes.previewSize() == Panes::PreviewSize::Hidden);
    });
    connect(&session, &Session::setupChanged, this, &TopBar::display);
    display();
}

void TopBar::display()
{
    const Environment &environment = m_session.environment();
    const bool namesId =
        !m_session.setup().profiles.isEmpty() && environment.profile != m_session.setup().profiles.first();
    const QString title = placeTitleOf(m_session.agent()) + (namesId ? u" · " + environment.profile : QString());
    m_agent->setText(withoutMnemonic(fontMetrics().elidedText(title, Qt::ElideMiddle, 240)));
    m_agent->setAccessibleName(Tr::tr("Agent: %1").arg(title));
    m_agent->setToolTip(plainToolTip(m_agent->accessibleName() + u'\n'
                                     + Tr::tr("Project: %1").arg(environment.displayed(environment.project))));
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
        QAction *const action = place->addAction(placeTitleOf(*agent), this, [this, agent] {
            Choice choice{agent, m_session.environment()};
            choice.environment.profile = u"default"_s;
            m_session.choose(choice);
        });
        action->setCheckable(true);
        action->setChecked(agent == &m_session.agent());
    }
    menu->addMenu(others);
    addFolders(menu);
    if (!m_session.setup().profiles.isEmpty())
        addProfiles(menu);
}

void TopBar::addFolders(QMenu *menu)
{
    const Environment &environment = m_session.environment();
    menu->addSeparator();
    menu->addAction(Tr::tr("Project: %1").arg(withoutMnemonic(environment.displayed(environment.project))) + u'…', this,
                    [this] { chooseFolder(Tr::tr("Choose the project's folder"), &Environment::project); });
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
