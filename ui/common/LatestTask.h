#pragma once

#include "ui/common/FreeMemory.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <optional>

namespace skillwright {

/// Runs work on the thread pool, one piece at a time, and delivers each result on its own thread.
/// Of the pieces that wait, only the latest is run. Work takes its input by value, so it may outlive this.
template <typename T>
class LatestTask
{
public:
    using Work = std::function<T()>;
    using Delivery = std::function<void(T)>;

    LatestTask()
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { finish(); });
    }

    void run(Work work, Delivery deliver)
    {
        m_waiting.emplace(std::move(work), std::move(deliver));
        if (!m_deliver)
            startWaiting();
    }

    /// Nothing that was asked for so far will be delivered.
    void abandon()
    {
        m_waiting.reset();
        if (m_deliver)
            m_deliver = [](const T &) {};
    }

    bool isBusy() const { return bool(m_deliver); }

private:
    void startWaiting()
    {
        auto [work, deliver] = *std::exchange(m_waiting, std::nullopt);
        m_deliver = std::move(deliver);
        // In an optional, since a future wants a type that can be made from nothing.
        m_watcher.setFuture(QtConcurrent::run([work = std::move(work)] { return std::optional<T>(work()); }));
    }

    void finish()
    {
        T result = *m_watcher.future().takeResult();
        const Delivery deliver = std::exchange(m_deliver, nullptr);
        if (m_waiting)
            startWaiting();
        returnMemoryAtNextPause();
        deliver(std::move(result));
    }

    QFutureWatcher<std::optional<T>> m_watcher;
    Delivery m_deliver;
    std::optional<std::pair<Work, Delivery>> m_waiting;
};

} // namespace skillwright
