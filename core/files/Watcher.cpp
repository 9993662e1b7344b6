#include "core/files/Watcher.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

#include <chrono>
#include <numeric>

namespace skillwright {

using namespace std::chrono_literals;

class Watcher::Worker : public QObject
{
public:
    Worker(Watcher *owner, qsizetype mostWatches)
        : m_mostWatches(mostWatches)
    {
        m_batch->setSingleShot(true);
        m_batch->setInterval(40ms);
        connect(m_batch, &QTimer::timeout, owner, &Watcher::changed);
        connect(m_poll, &QTimer::timeout, owner, &Watcher::changed);
        connect(m_system, &QFileSystemWatcher::fileChanged, this, &Worker::report);
        connect(m_system, &QFileSystemWatcher::directoryChanged, this, &Worker::report);
    }

    void watch(const QStringList &paths)
    {
        // The system drops the watch of a file that was replaced, so ask it what is left.
        const QStringList active = m_system->files() + m_system->directories();
        const QSet<QString> watched(active.begin(), active.end());
        QSet<QString> wanted;
        QStringList fresh;
        bool seesAll = true;
        for (QString path : paths) {
            if (isBuiltIn(path))
                continue;
            seesAll = wanted.size() < m_mostWatches;
            if (!seesAll)
                break;
            while (!watched.contains(path) && stampOf(path).kind == FileKind::Missing && folderOf(path) != path)
                path = folderOf(path);
            if (!watched.contains(path) && !wanted.contains(path) && !m_refused.contains(path))
                fresh += path;
            wanted += path;
        }
        if (const QStringList stale = (watched - wanted).values(); !stale.isEmpty())
            m_system->removePaths(stale);
        m_refused &= wanted;
        if (!fresh.isEmpty())
            add(fresh);

        // Whoever hears of a change looks at every path, which must leave the machine mostly idle.
        if (seesAll && m_refused.isEmpty())
            m_poll->stop();
        else if (!m_poll->isActive())
            m_poll->start(std::max<std::chrono::milliseconds>(2s, paths.size() / 20 * 1ms));
    }

private:
    void add(const QStringList &paths)
    {
        // Qt logs each refusal, so once a whole batch is refused no more are tried.
        constexpr qsizetype batchSize = 64;
        bool isExhausted = false;
        for (qsizetype first = 0; first < paths.size(); first += batchSize) {
            const QStringList batch = paths.mid(first, batchSize);
            const QStringList refused = isExhausted ? batch : m_system->addPaths(batch);
            isExhausted = refused.size() == batchSize;
            for (const QString &path : refused)
                m_refused += path;
        }
        report();
    }
    void report()
    {
        // Not restarted, so that a file which is written all the time cannot hold back the report.
        if (!m_batch->isActive())
            m_batch->start();
    }

    qsizetype m_mostWatches;
    QFileSystemWatcher *m_system = new QFileSystemWatcher(this);
    QTimer *m_batch = new QTimer(this);
    QTimer *m_poll = new QTimer(this);
    QSet<QString> m_refused;
};

Watcher::Watcher(qsizetype mostWatches)
    : m_worker(new Worker(this, mostWatches))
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
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, lists] {
        worker->watch(std::accumulate(lists.begin(), lists.end(), QStringList()));
    });
}

} // namespace skillwright
