#pragma once

#include "core/checks/Fixes.h"
#include "ui/common/LatestTask.h"

#include <QWidget>

class QPushButton;

namespace skillwright {

class NoticeList;
class Session;

/// Below the editor: the gravest problem with its fix, the others on request, and "Fix all".
class ProblemList : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemList(Session &session);

    /// Lists these of the session's findings; the others are shown elsewhere.
    void showProblems(const QList<Problem> &problems);

signals:
    void revealRequested(const skillwright::Problem &problem);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void rebuild();
    void fitHeight();
    void previewFixAll();
    void showRepair(const QByteArray &bytes, const Repair &repair);

    Session &m_session;
    QList<Problem> m_problems;
    NoticeList *m_list;
    QPushButton *m_more;
    QPushButton *m_fixAll;
    QWidget *m_footer;
    bool m_showsAll = false;
    LatestTask<Repair> m_repairing;
};

} // namespace skillwright
