#pragma once

#include <QObject>
#include <QThread>

namespace skillwright {

/// Reports that something may have changed among a set of files and folders.
///
/// Events come in batches. A replaced file is watched again, a missing one through its nearest folder, and
/// when it runs out of watches it falls back on a timer. Watches are set on a thread of its own,
/// because ten thousand take half a second.
class Watcher : public QObject
{
    Q_OBJECT

public:
    /// Linux shares its watches among all of a user's programs, so some must be left.
    static constexpr qsizetype DefaultMaxWatches = 50'000;

    explicit Watcher(qsizetype maxWatches = DefaultMaxWatches);
    ~Watcher() override;

    /// Replaces the set with all of these lists, of which the first matter most. Reports a change after adding
    /// watches, since one may have come before them.
    void watch(const QList<QStringList> &lists);

signals:
    void changed();

private:
    class Worker;

    QThread m_thread;
    Worker *m_worker;
};

} // namespace skillwright
