#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/SystemWatches.h"

#include <QFileSystemWatcher>
#include <QSet>

namespace skillwright {

class SystemWatches::State
{
public:
    State(SystemWatches *owner, qsizetype maxWatches)
        : m_owner(owner)
        , m_maxWatches(maxWatches)
        , m_system(new QFileSystemWatcher(owner))
    {
        const auto hear = [this] {
            m_hasHeardOfChange = true;
            emit m_owner->mayHaveChanged();
        };
        connect(m_system, &QFileSystemWatcher::fileChanged, owner, hear);
        connect(m_system, &QFileSystemWatcher::directoryChanged, owner, hear);
    }

    bool watch(const QStringList &paths)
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
        return seesAll && m_refused.isEmpty();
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
        emit m_owner->mayHaveChanged();
    }

    SystemWatches *m_owner;
    qsizetype m_maxWatches;
    QFileSystemWatcher *m_system;
    QSet<QString> m_refused;
    QHash<QString, quint64> m_identities;
    bool m_hasHeardOfChange = false;
};

SystemWatches::SystemWatches(qsizetype maxWatches, QObject *parent)
    : QObject(parent)
    , m_state(std::make_unique<State>(this, maxWatches))
{
}

SystemWatches::~SystemWatches() = default;

bool SystemWatches::watch(const QStringList &paths)
{
    return m_state->watch(paths);
}

} // namespace skillwright
