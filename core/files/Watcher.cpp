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
    Worker(Watcher *owner, qsizetype maxWatches)
        : m_maxWatches(maxWatches)
    {
        m_batch->setSingleShot(true);
        m_batch->setInterval(40ms);
        connect(m_batch, &QTimer::timeout, owner, &Watcher::changed);
        connect(m_poll, &QTimer::timeout, owner, &Watcher::changed);
        const auto hear = [this] {
            m_hasHeardOfChange = true;
            report();
        };
        connect(m_system, &QFileSystemWatcher::fileChanged, this, hear);
        connect(m_system, &QFileSystemWatcher::directoryChanged, this, hear);
    }

    void watch(const QStringList &paths)
    {
        if (std::exchange(m_hasHeardOfChange, false))
            dropWatchesOfMovedFiles();
        // The system drops the watch of a file that was replaced, so ask it what is left.
        const QStringList active = m_system->files() + m_system->directories();
        const QSet<QString> watched(active.begin(), active.end());
        QSet<QString> wanted;
        QStringList fresh;
        bool seesAll = true;
        for (QString path : paths) {
            if (isBuiltIn(path))
                continue;
            seesAll = wanted.size() < m_maxWatches;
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
    /// A watch goes along when its folder is moved away, and would be taken for that of the one in its place.
    void dropWatchesOfMovedFiles()
    {
        QStringList moved;
        QHash<QString, quint64> kept;
        for (const QString &path : m_system->files() + m_system->directories()) {
            if (const quint64 identity = m_identities.value(path); identity == stampOf(path).identity)
                kept.insert(path, identity);
            else
                moved += path;
        }
        m_identities = std::move(kept);
        if (!moved.isEmpty())
            m_system->removePaths(moved);
    }

    void add(const QStringList &paths)
    {
        for (const QString &path : paths)
            m_identities.insert(path, stampOf(path).identity);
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

    qsizetype m_maxWatches;
    QFileSystemWatcher *m_system = new QFileSystemWatcher(this);
    QTimer *m_batch = new QTimer(this);
    QTimer *m_poll = new QTimer(this);
    QSet<QString> m_refused;
    QHash<QString, quint64> m_identities;
    bool m_hasHeardOfChange = false;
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
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, lists] {
        worker->watch(std::accumulate(lists.begin(), lists.end(), QStringList()));
    });
}

} // namespace skillwright
