#pragma once

#include "core/changes/Apply.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QPromise>
#include <QThreadPool>

namespace skillwright {

/// Something that the user has asked to have changed.
struct Change
{
    /// Runs off the window's thread, on what is on disk by then.
    std::function<Result<Plan>(const Inventory &)> plan;

    /// If there is one, it is shown with Undo.
    std::function<QString(const Receipt &)> summary{};

    /// Runs on the window's thread, whatever has become of the pane that asked. A failure has been shown by then.
    std::function<void(const Result<Receipt> &)> then{};

    const Agent *agent = nullptr; ///< If not the window's.
    std::shared_ptr<Progress> progress{};
};

/// Runs changes to skills, and the upkeep of their records, one piece at a time and off the window's thread.
class ChangeQueue : public QObject
{
    Q_OBJECT

public:
    enum class Urgency {
        Housekeeping, ///< Touches only Skillwright's own records, and lets what the user asks for go first.
        Asked,
    };

    ChangeQueue() { m_thread.setMaxThreadCount(1); }

    template <typename Work, typename Delivery>
    void run(Urgency urgency, const Work &work, const Delivery &deliver)
    {
        using Outcome = std::optional<std::invoke_result_t<Work>>;
        auto *const watcher = new QFutureWatcher<Outcome>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, urgency, watcher, deliver] {
            watcher->deleteLater();
            --pending(urgency);
            deliver(*watcher->future().takeResult());
            runWaiting();
        });
        ++pending(urgency);
        const auto promise = std::make_shared<QPromise<Outcome>>();
        watcher->setFuture(promise->future());
        m_thread.start(
            [promise, work] {
                promise->start();
                promise->addResult(Outcome(work()));
                promise->finish();
            },
            int(urgency));
    }

    /// Whether a skill's files may be changing or moving just now.
    bool isChanging() const { return m_asked > 0; }
    bool isBusy() const { return m_asked + m_housekeeping > 0; }

    /// For what has to start from the outcome of the changes that are under way.
    void afterChanges(QObject *guard, const std::function<void()> &action);

private:
    int &pending(Urgency urgency) { return urgency == Urgency::Asked ? m_asked : m_housekeeping; }
    void runWaiting();

    QThreadPool m_thread;
    int m_asked = 0;
    int m_housekeeping = 0;
    QList<std::pair<QPointer<QObject>, std::function<void()>>> m_waiting;
};

} // namespace skillwright
