#pragma once

#include "core/destinations/Destination.h"

#include <QMenu>

#include <functional>

namespace skillwright {

class Session;
struct Agent;

/// Everywhere that skills can go: the agents on this computer, the services that take uploads, and other people.
class SendMenu : public QMenu
{
    Q_OBJECT

public:
    /// `skillPaths` is asked when an item is chosen. The skills may be those of any agent.
    SendMenu(Session &session, std::function<QStringList()> skillPaths, QWidget *parent);

private:
    void fill();

    Session &m_session;
    std::function<QStringList()> m_skillPaths;
};

/// Saves the skills, and opens the page that packs them.
void sendTo(Session &session, const QStringList &skillPaths, const Destination &destination);

/// Saves the skills, and opens the review of copies that are adapted to the agent.
void sendTo(Session &session, const QStringList &skillPaths, const Agent &agent);

} // namespace skillwright
