#pragma once

#include <QFrame>

class QMenu;
class QPushButton;

namespace skillwright {

class Session;
struct Commands;
struct Environment;

/// Which agent and project the window looks at, and the ways to get a new skill.
class TopBar : public QFrame
{
    Q_OBJECT

public:
    TopBar(Session &session, const Commands &commands);

private:
    void display();
    void fillAgentMenu(QMenu *menu);
    void chooseProfile(const QString &id);
    void addProfiles(QMenu *menu);
    void chooseFolder(const QString &title, QString Environment::*member);

    Session &m_session;
    QPushButton *m_agent;
    QPushButton *m_project;
};

} // namespace skillwright
