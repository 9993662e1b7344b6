#pragma once

#include "ui/session/ChangeQueue.h"

#include <QDeadlineTimer>

namespace skillwright {

/// Sees to it that what other programs do to the user's own skills, in any agent, reaches History.
class HistoryKeeper : public QObject
{
    Q_OBJECT

public:
    /// A copy of each is kept, so in a larger library only those that were edited last are followed.
    static constexpr qsizetype MaxFollowedSkills = 2000;

    explicit HistoryKeeper(ChangeQueue &queue)
        : m_queue(queue)
    {
    }

    void follow(const std::shared_ptr<const Inventory> &inventory);

signals:
    void failed(const skillwright::Error &error);

private:
    using Stamps = QHash<QString, FileStamp>;

    void catchUp(const QStringList &paths, const Environment &environment);

    ChangeQueue &m_queue;
    std::shared_ptr<const Inventory> m_waiting;
    Stamps m_seen;
    QDeadlineTimer m_nextFullLook; ///< Attachments are not watched, so all are looked at again now and then.
    bool m_isLooking = false;
    bool m_hasFailed = false;
};

} // namespace skillwright
