#pragma once

#include "core/changes/Sync.h"
#include "ui/common/LatestTask.h"

namespace skillwright {

class Session;

/// Knows how the current skill's copies in other agents stand to it.
class CopyWatch : public QObject
{
    Q_OBJECT

public:
    explicit CopyWatch(Session &session);

    /// Nothing while that is being worked out, and for what is no saved skill.
    std::shared_ptr<const Family> family() const { return m_family; }
    bool isBusy() const { return m_comparison.isBusy(); }

signals:
    void changed();

private:
    void compare();

    Session &m_session;
    std::shared_ptr<const Family> m_family;
    LatestTask<std::shared_ptr<const Family>> m_comparison;
};

} // namespace skillwright
