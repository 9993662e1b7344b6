#pragma once

#include "ui/common/Page.h"

class QTreeWidget;

namespace skillwright {

class Session;

/// Who takes the agent's room for skills, the largest first, and the way to make some.
class RoomPage : public Page
{
    Q_OBJECT

public:
    explicit RoomPage(Session &session);

private:
    QStringList tickedPaths() const;
    void display();

    Session &m_session;
    QTreeWidget *m_list;
    QPushButton *m_switchOff = nullptr;
};

} // namespace skillwright
