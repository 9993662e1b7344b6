#pragma once

#include "core/sources/Staging.h"
#include "ui/common/LatestTask.h"
#include "ui/common/NoticeBar.h"

namespace skillwright {

class Session;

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
    QString m_path;
    LatestTask<StagedSkill> m_review;
};

} // namespace skillwright
