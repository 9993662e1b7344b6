#pragma once

#include "core/usage/Usage.h"
#include "ui/common/Page.h"
#include "ui/session/Session.h"

namespace skillwright {

class NoticeList;
class ProgressBar;

/// What the agent's logs say of one skill, or of all. It reads them only once it is allowed to.
class UsagePage : public Page
{
    Q_OBJECT

public:
    /// An empty path stands for every skill.
    UsagePage(Session &session, QString skillPath);
    ~UsagePage() override;
    Q_DISABLE_COPY_MOVE(UsagePage)

private:
    struct Report
    {
        qsizetype messages = 0;
        QList<SkillUsage> skills{};
        QList<LoggedMessage> after{};
        QList<LoggedMessage> missed{};
    };

    void switchTo(bool isOn);
    void refresh();
    void read(bool looksForMisses);
    void display();
    QList<Notice> rowsOfAll() const;
    QList<Notice> rowsOfOne();
    Notice rowFor(const LoggedMessage &message, const QString &remark, const QStringList &tested);

    Session &m_session;
    QString m_skillPath;
    Report m_report;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QWidget *m_offer;
    ProgressBar *m_bar;
    NoticeList *m_rows;
    QPushButton *m_switchOff;
    LatestTask<Result<Report>> m_task;
};

/// The page for every skill.
Page *usagePage(Session &session);

} // namespace skillwright
