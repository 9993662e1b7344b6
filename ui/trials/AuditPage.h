#pragma once

#include "ui/common/LatestTask.h"
#include "ui/common/Page.h"
#include "ui/trials/AuditModel.h"

class QTreeView;

namespace skillwright {

class ProgressBar;
class Session;

/// The full report: runs an audit in the background, and shows its findings.
class AuditPage : public Page
{
    Q_OBJECT

public:
    explicit AuditPage(Session &session);
    ~AuditPage() override;
    Q_DISABLE_COPY_MOVE(AuditPage)

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void createContent();
    void start();
    void offerModel();
    void setWorking(bool isWorking);
    void showChosen();
    void exportReport();

    Session &m_session;
    std::shared_ptr<Progress> m_progress;
    AuditModel *m_findings;
    ProgressBar *m_bar = nullptr;
    QTreeView *m_table = nullptr;
    QLabel *m_detail = nullptr;
    QPushButton *m_cancel = nullptr;
    QList<QPushButton *> m_whenDone;
    LatestTask<Result<Audit>> m_task;
};

} // namespace skillwright
