#pragma once

#include "core/changes/Updates.h"
#include "ui/common/LatestTask.h"
#include "ui/common/Page.h"

namespace skillwright {

class ProgressBar;
class ReviewPane;
class Session;
class TickList;

/// Asks the source of every agent's skills for new versions, shows what changed, and takes those that are ticked.
class UpdatesPage : public Page
{
    Q_OBJECT

public:
    explicit UpdatesPage(Session &session);
    ~UpdatesPage() override;
    Q_DISABLE_COPY_MOVE(UpdatesPage)

private:
    void display(QList<Update> updates);
    void showChosen();
    void updateButton();
    void commit();
    QList<Update> ticked() const;

    Session &m_session;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QList<Update> m_updates; ///< One for each row of the list.
    ProgressBar *m_bar;
    TickList *m_list;
    ReviewPane *m_review;
    QPushButton *m_update = nullptr;
    LatestTask<QList<Update>> m_check;
};

} // namespace skillwright
