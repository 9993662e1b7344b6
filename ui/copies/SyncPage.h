#pragma once

#include "ui/common/Page.h"
#include "ui/session/CopyWatch.h"

class QLabel;
class QTabBar;

namespace skillwright {

class TextView;

/// The agent that has a copy, and the group if that does not tell it from the current skill.
QString titleOf(const Copy &copy, const Session &session);

/// The current skill side by side with each copy that is out of step, and what can be done about it.
class SyncPage : public Page
{
    Q_OBJECT

public:
    explicit SyncPage(Session &session);

private:
    void showCopy();
    void showFiles(const Copy &copy);
    void offer(const QString &text, const char *name, const std::function<void()> &action, const char *look = nullptr);

    Session &m_session;
    const Agent &m_agent;
    std::shared_ptr<const Family> m_family;
    QList<const Copy *> m_copies;
    QTabBar *m_tabs = nullptr;
    QLabel *m_otherTitle;
    TextView *m_own;
    TextView *m_other;
    QBoxLayout *m_offers;
};

} // namespace skillwright
