#pragma once

#include "core/checks/WorksWith.h"
#include "ui/common/LatestTask.h"
#include "ui/common/NoticeList.h"

namespace skillwright {

class Session;

/// One row for each agent: whether it loads the current skill, what it really reads, and the fix.
class WorksWithTab : public NoticeList
{
    Q_OBJECT

public:
    explicit WorksWithTab(Session &session);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void display();
    Notice rowFor(const Compatibility &row) const;

    Session &m_session;
    QByteArray m_bytes;
    QList<Compatibility> m_rows;
    LatestTask<QList<Compatibility>> m_task;
};

} // namespace skillwright
