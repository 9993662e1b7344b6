#pragma once

#include <QFrame>

class QMenu;
class QPushButton;

namespace skillwright {

class PageStack;
class Panes;
class Session;
struct Commands;
struct Environment;

/// The places, which agent and project the window looks at, and the ways to get a new skill.
class TopBar : public QFrame
{
    Q_OBJECT

public:
    TopBar(Session &session, const Commands &commands, PageStack &pages, const Panes &panes);

private:
    void display();
    void fillAgentMenu(QMenu *menu);
    void chooseProfile(const QString &id);
    void addFolders(QMenu *menu);
    void addProfiles(QMenu *menu);
    void chooseFolder(const QString &title, QString Environment::*member);

    Session &m_session;
    QPushButton *m_agent;
};

} // namespace skillwright
