#pragma once

#include <QObject>

#include <memory>

namespace skillwright {

/// The operating system's part of a `Watcher`. A path that is missing is watched through its nearest folder.
class SystemWatches : public QObject
{
    Q_OBJECT

public:
    SystemWatches(qsizetype maxWatches, QObject *parent);
    ~SystemWatches() override;

    /// Replaces the set. False if a change to some of it would go unheard.
    bool watch(const QStringList &paths);

signals:
    /// Also after adding a watch, since a change may have come before it.
    void mayHaveChanged();

private:
    class State;

    std::unique_ptr<State> m_state;
};

} // namespace skillwright
