#pragma once

#include "core/changes/Install.h"
#include "ui/common/LatestTask.h"
#include "ui/common/Page.h"

class QCheckBox;
class QComboBox;
class QListWidget;
class QListWidgetItem;

namespace skillwright {

class NoticeBar;
class ProgressBar;
class ReviewPane;
class Session;
class TickList;

/// Stage, review, commit: shows what was dropped, and installs what the user ticks.
class InstallPage : public Page
{
    Q_OBJECT

public:
    InstallPage(Session &session, const InstallRequest &request);
    ~InstallPage() override;
    Q_DISABLE_COPY_MOVE(InstallPage)

private:
    struct Staged
    {
        Result<Staging> staging;
        std::shared_ptr<const Inventory> inventory;
    };

    void createContent();
    void takeStaged(const Staged &staged);
    void showOmissions();
    void findConflicts();
    void showConflicts(const QList<Conflict> &conflicts);
    void showChosen();
    void followTick(const QListWidgetItem *item);
    void updateInstallButton();
    void setWorking(bool isWorking);
    void commit();
    InstallRequest request() const;
    QList<InstallOrder> tickedOrders() const;

    Session &m_session;
    InstallRequest m_request;
    std::shared_ptr<const Setup> m_setup;
    std::shared_ptr<const Inventory> m_inventory;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    Staging m_staging;
    QList<InstallOrder> m_orders; ///< One for each row of the list.
    QList<Conflict> m_conflicts;  ///< Likewise.

    ProgressBar *m_bar = nullptr;
    NoticeBar *m_omissions = nullptr;
    TickList *m_ticks = nullptr;
    QListWidget *m_list = nullptr;
    QWidget *m_conflictRow = nullptr;
    QComboBox *m_onConflict = nullptr;
    QCheckBox *m_keepMine = nullptr;
    QCheckBox *m_repair = nullptr;
    ReviewPane *m_review = nullptr;
    QComboBox *m_tier = nullptr;
    QPushButton *m_install = nullptr;

    LatestTask<Staged> m_stage;
    LatestTask<QList<Conflict>> m_compare;
};

} // namespace skillwright
