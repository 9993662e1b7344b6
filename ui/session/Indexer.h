#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace skillwright {

struct Preview;

/// Computes the embeddings that the window's rankings lack, at low priority, and what is being looked at first.
class Indexer : public QObject
{
    Q_OBJECT

public:
    Indexer();
    ~Indexer() override;
    Q_DISABLE_COPY_MOVE(Indexer)

    /// Until something is asked of it, it waits a moment, so that the window comes up undisturbed.
    void setPreview(std::shared_ptr<const Preview> preview);
    void setSearch(const QString &search);

    /// For one who needs an estimate before any message is typed.
    void startNow();

    bool isBusy() const { return m_isRunning; }

signals:
    /// A ranking would now know more. Comes at most once in a while.
    void refined();

private:
    void restart();
    void finish();
    void announce();

    std::shared_ptr<const Preview> m_preview;
    QString m_search;
    bool m_hasStarted = false;
    bool m_isRunning = false;
    quint64 m_announcedRevision = 0;
    QTimer m_delay;
    QTimer m_announcements;
    QThreadPool m_pool; ///< A thread of its own, since a priority that was lowered cannot be raised again.
    QFutureWatcher<void> m_watcher;
};

} // namespace skillwright
