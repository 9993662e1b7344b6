#include "ui/send/SendMenu.h"

#include "core/files/Disk.h"
#include "ui/common/Widgets.h"
#include "ui/send/SendPage.h"
#include "ui/session/FileActions.h"

namespace skillwright {
namespace {

void afterSaving(Session &session, const QStringList &skillPaths, const std::function<void()> &then)
{
    if (skillPaths.isEmpty())
        return;
    if (Document *const current = session.document())
        saveSkills(session, skillPaths, *current, then);
    else
        then();
}

} // namespace

SendMenu::SendMenu(Session &session, std::function<QStringList()> skillPaths, QWidget *parent)
    : QMenu(Tr::tr("Send to"), parent)
    , m_session(session)
    , m_skillPaths(std::move(skillPaths))
{
    connect(this, &QMenu::aboutToShow, this, &SendMenu::fill);
}

void SendMenu::fill()
{
    qDeleteAll(findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    clear();
    const QStringList paths = m_skillPaths();
    const std::shared_ptr<const Library> library = m_session.libraryOnDisk();
    const bool areAllHere = !library || std::ranges::all_of(paths, [&](const QString &path) {
        return library->at(path) || !isTaken(path);
    });
    auto *const others = new QMenu(Tr::tr("Other agents"), this);
    for (const Agent *agent : agentsInUse(m_session.environment())) {
        if (agent == &m_session.agent() && areAllHere)
            continue;
        QMenu *const menu = agent->isInstalled(m_session.environment()) ? this : others;
        menu->addAction(withoutMnemonic(agent->title), this,
                        [this, agent] { sendTo(m_session, m_skillPaths(), *agent); });
    }
    addSeparator();
    bool isAmongServices = true;
    for (const Destination &destination : allDestinations()) {
        if (std::exchange(isAmongServices, destination.isService()) != destination.isService())
            addSeparator();
        addAction(destination.title + u'…', this,
                  [this, destination] { sendTo(m_session, m_skillPaths(), destination); });
    }
    addSeparator();
    addMenu(others)->setVisible(!others->isEmpty());
}

void sendTo(Session &session, const QStringList &skillPaths, const Destination &destination)
{
    afterSaving(session, skillPaths,
                [=, &session] { emit session.pageRequested(new SendPage(session, skillPaths, destination)); });
}

void sendTo(Session &session, const QStringList &skillPaths, const Agent &agent)
{
    afterSaving(session, skillPaths,
                [skillPaths, &session, &agent] { emit session.installRequested(copyRequest(skillPaths, agent)); });
}

} // namespace skillwright
