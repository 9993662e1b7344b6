#pragma once

#include "core/checks/Catchwords.h"
#include "core/trials/TestRun.h"
#include "ui/session/Session.h"

namespace skillwright {

/// Reruns saved tests whenever the library or an unsaved text changes: first the open skill's, then all others.
class TestWatch : public QObject
{
    Q_OBJECT

public:
    struct State
    {
        std::shared_ptr<const Library> library; ///< The results point into it.
        TestRun run{};
        QHash<QString, QList<Catchword>> catchwords{}; ///< By message, for the first few misses.
    };

    TestWatch(Session &session, QObject *parent);
    ~TestWatch() override;
    Q_DISABLE_COPY_MOVE(TestWatch)

    const State &own() const { return m_own; }

    /// Other skills' tests that the unsaved changes make fail.
    const QList<TestResult> &broken() const { return m_others.run.results; }

signals:
    void ownChanged();
    void brokenChanged();

private:
    void refresh();
    void runOthers();

    Session &m_session;
    Preview m_tested{{}, {}, {}, Turn()};
    bool m_isRefinable = false; ///< The estimates would know more if they were made again.
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    State m_own;
    State m_others;
    LatestTask<State> m_ownTask;
    LatestTask<State> m_othersTask;
};

} // namespace skillwright
