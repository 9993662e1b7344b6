#pragma once

#include "core/checks/Diagnosis.h"
#include "ui/common/LatestTask.h"
#include "ui/common/NoticeBar.h"
#include "ui/common/Page.h"

namespace skillwright {

class NoticeList;
class Session;

/// "Why isn't it working?" for the current skill and message: each stage with its answer and the button that
/// mends it. It follows the session, so a mended step turns good in front of the user.
class DiagnosisPage : public Page
{
    Q_OBJECT

public:
    explicit DiagnosisPage(Session &session);

private:
    void refresh();
    Notice rowFor(const DiagnosisStep &step, const QByteArray &bytes);
    QList<Notice::Action> remediesFor(const DiagnosisStep &step);

    Session &m_session;
    NoticeList *m_steps;
    LatestTask<QList<DiagnosisStep>> m_task;
};

/// The current skill against the copy that is used in its place.
Page *copiesPage(Session &session, const QString &otherPath);

/// Whether its status has a cause that neither a switch nor an installation mends.
bool needsDiagnosis(const Skill &skill);

} // namespace skillwright
