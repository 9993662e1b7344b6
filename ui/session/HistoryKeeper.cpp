#include "ui/session/HistoryKeeper.h"

#include "core/files/Disk.h"
#include "core/store/OutsideChanges.h"

#include <algorithm>

namespace skillwright {

namespace {

QHash<QString, FileStamp> followedSkillsOf(const Inventory &inventory)
{
    std::vector<const SkillFile *> files;
    for (const Store::Folder &folder : inventory.library().store().folders()) {
        // A folder that was only opened for a look holds someone else's skills.
        if (folder.root.isManaged() || folder.root.path == inventory.environment().openedFolder)
            continue;
        for (const Store::Entry &entry : folder.skills)
            files.push_back(entry.file.get());
    }
    const auto last = files.begin() + std::min(std::ssize(files), std::ptrdiff_t(HistoryKeeper::MaxFollowedSkills));
    std::ranges::nth_element(files, last, std::greater(), [](const SkillFile *file) { return file->stamp.modifiedNs; });
    QHash<QString, FileStamp> stamps;
    for (const SkillFile *file : std::ranges::subrange(files.begin(), last))
        stamps.insert(file->realPath(), file->stamp);
    return stamps;
}

} // namespace

void HistoryKeeper::follow(const std::shared_ptr<const Inventory> &inventory)
{
    if (m_isLooking) {
        m_waiting = inventory;
        return;
    }
    m_isLooking = true;
    const bool looksAtAll = m_nextFullLook.hasExpired();
    if (looksAtAll)
        m_nextFullLook.setRemainingTime(std::chrono::minutes(1));
    m_queue.run(
        ChangeQueue::Urgency::Housekeeping,
        [inventory, looksAtAll, before = m_seen] {
            const Stamps now = followedSkillsOf(*inventory);
            QStringList paths = now.keys();
            paths.removeIf([&](const QString &path) { return !looksAtAll && before.value(path) == now[path]; });
            // Those that have gone come last, since they may only have been moved.
            for (const QString &path : before.keys()) {
                if (!now.contains(path) && !isTaken(path))
                    paths += path;
            }
            return std::pair(now, paths);
        },
        [this, environment = inventory->environment()](const std::pair<Stamps, QStringList> &found) {
            m_seen = found.first;
            catchUp(found.second, environment);
        });
}

void HistoryKeeper::catchUp(const QStringList &paths, const Environment &environment)
{
    // A save waits for at most one batch.
    constexpr qsizetype batch = 50;
    if (paths.isEmpty()) {
        m_isLooking = false;
        if (m_waiting)
            follow(std::exchange(m_waiting, nullptr));
        return;
    }
    m_queue.run(
        ChangeQueue::Urgency::Housekeeping, [=] { return followOutsideChanges(paths.mid(0, batch), environment); },
        [this, paths, environment](const Result<> &followed) {
            if (!std::exchange(m_hasFailed, !followed) && !followed)
                emit failed(followed.error());
            catchUp(followed ? paths.mid(batch) : QStringList(), environment);
        });
}

} // namespace skillwright
