#include "core/files/Watcher.h"

#include "core/files/SystemWatches.h"
#include "core/log/Categories.h"

#include <QTimer>

#include <chrono>
#include <numeric>

namespace skillwright {

using namespace std::chrono_literals;

class Watcher::Worker : public QObject
{
public:
    Worker(Watcher *owner, qsizetype maxWatches)
        : m_system(new SystemWatches(maxWatches, this))
    {
        m_batch->setSingleShot(true);
        m_batch->setInterval(40ms);
        m_delay->setSingleShot(true);
        m_delay->setInterval(150ms);
        connect(m_delay, &QTimer::timeout, this, &Worker::watchNow);
        connect(m_batch, &QTimer::timeout, owner, &Watcher::changed);
        connect(m_poll, &QTimer::timeout, owner, &Watcher::changed);
        connect(m_system, &SystemWatches::mayHaveChanged, this, [this] {
            // Not restarted, so that a file which is written all the time cannot hold back the report.
            if (!m_batch->isActive())
                m_batch->start();
        });
    }

    /// Going through the paths takes as long as a scan, whose result should reach the screen first. Nothing is missed,
    /// since a new watch counts as a change.
    void watch(const QList<QStringList> &lists)
    {
        m_lists = lists;
        if (!m_delay->isActive())
            m_delay->start();
    }

private:
    void watchNow()
    {
        const QStringList paths = std::accumulate(m_lists.cbegin(), m_lists.cend(), QStringList());
        // Whoever hears of a change looks at every path, which must leave the machine mostly idle.
        if (m_system->watch(paths)) {
            m_poll->stop();
        } else if (!m_poll->isActive()) {
            m_poll->start(std::max<std::chrono::milliseconds>(2s, paths.size() / 20 * 1ms));
            qCWarning(logScans) << "cannot watch" << paths.size() << "paths; looking every" << m_poll->interval()
                                << "ms";
        }
    }

    SystemWatches *m_system;
    QList<QStringList> m_lists;
    QTimer *m_delay = new QTimer(this);
    QTimer *m_batch = new QTimer(this);
    QTimer *m_poll = new QTimer(this);
};

Watcher::Watcher(qsizetype maxWatches)
    : m_worker(new Worker(this, maxWatches))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start(QThread::LowPriority);
}

Watcher::~Watcher()
{
    m_thread.quit();
    m_thread.wait();
}

void Watcher::watch(const QList<QStringList> &lists)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, lists] { worker->watch(lists); });
}

} // namespace skillwright
