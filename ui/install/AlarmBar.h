#pragma once

#include "core/sources/Staging.h"
#include "ui/common/LatestTask.h"
#include "ui/common/NoticeBar.h"

namespace skillwright {

class Session;
struct Family;

/// Keeps the doubtful lines of the current skill in sight until the user says that they trust just those lines.
class AlarmBar : public NoticeBar
{
    Q_OBJECT

public:
    explicit AlarmBar(Session &session);

private:
    void look();
    void display(const StagedSkill &skill, const QStringList &trusted);

    Session &m_session;
    std::shared_ptr<const Family> m_family; ///< What was last looked at.
    LatestTask<StagedSkill> m_review;
};

} // namespace skillwright
