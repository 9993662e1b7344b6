#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace skillwright {

class OverviewModel;
class Session;

/// What can be done with the ticked skills. It lies below the table, so that its coming moves no row.
class SelectionBar : public QFrame
{
    Q_OBJECT

public:
    SelectionBar(Session &session, OverviewModel &model);

private:
    QStringList tickedPaths() const;
    void display();

    Session &m_session;
    OverviewModel &m_model;
    QLabel *m_count;
    QPushButton *m_tickAll;
    QPushButton *m_compare;
    QPushButton *m_switchOn;
    QPushButton *m_switchOff;
};

} // namespace skillwright
