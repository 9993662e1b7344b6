#pragma once

#include "core/checks/WorksWith.h"
#include "ui/common/LatestTask.h"
#include "ui/common/NoticeList.h"

namespace skillwright {

class Session;
struct Family;

/// One row for each agent: whether it has the current skill, whether it would load it, what it really reads, and the
/// fix. And one for each service that the skill was sent to.
class WorksWithTab : public NoticeList
{
    Q_OBJECT

public:
    explicit WorksWithTab(Session &session);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Findings
    {
        QList<Compatibility> rows;
        QHash<const Agent *, QString> files; ///< The skill or its copy, for each agent that finds one.
    };

    void refresh();
    void display();
    Notice rowFor(const Compatibility &row) const;

    /// Says how the agent's copy stands to this one. False if it has none.
    bool addStanding(Notice &notice, const Agent &agent, const Family *family) const;

    Session &m_session;
    QByteArray m_bytes;
    Findings m_findings;
    LatestTask<Findings> m_task;
};

} // namespace skillwright
