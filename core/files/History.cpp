#include "core/files/History.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Record.h"

#include <QDir>
#include <QTemporaryFile>

#include <array>
#include <ranges>

namespace skillwright {
namespace {

constexpr std::array VersionReasonIds{
    "saved"_L1,     "fixed"_L1, "replaced"_L1, "restored"_L1, "changed-elsewhere"_L1, "written-elsewhere"_L1,
    "discarded"_L1, "synced"_L1};
constexpr auto LastSeenName = "last-seen"_L1;
constexpr auto LabelName = "file.json"_L1;

/// The time in milliseconds, moved past the newest id so that two in one instant stay in order.
QString idAfter(const QString &newest)
{
    return QString::number(std::max(QDateTime::currentMSecsSinceEpoch(), newest.toLongLong() + 1));
}

QStringList newestFirst(const QString &folder, QDir::Filters kind)
{
    return QDir(folder).entryList(kind | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed);
}

QByteArray labelFor(const QString &path)
{
    return recordBytes({{u"path"_s, realPathOf(path)}});
}

/// Does not wait for the disk, since there may be thousands, and each can be made again.
bool writeQuickly(const QString &path, const QByteArray &bytes)
{
    QTemporaryFile file(path);
    if (!QDir().mkpath(folderOf(path)) || !file.open() || file.write(bytes) != bytes.size() || !file.flush())
        return false;
    QFile::remove(path);
    file.setAutoRemove(!file.rename(path));
    return !file.autoRemove();
}

Error cannotKeep(const QString &folder)
{
    return {ErrorCode::Disk,
            Tr::tr("An earlier version could not be kept in %1. That disk may be full or read-only.").arg(folder)};
}

} // namespace

QString idOf(VersionReason reason)
{
    return VersionReasonIds.at(std::size_t(reason));
}

QString titleOf(VersionReason reason)
{
    switch (reason) {
    case VersionReason::Saved: return Tr::tr("Before saving");
    case VersionReason::Fixed: return Tr::tr("Before a fix");
    case VersionReason::Replaced: return Tr::tr("Before it was replaced");
    case VersionReason::Restored: return Tr::tr("Before restoring");
    case VersionReason::ChangedElsewhere: return Tr::tr("Before another program changed it");
    case VersionReason::WrittenElsewhere: return Tr::tr("As another program wrote it");
    case VersionReason::Discarded: return Tr::tr("Your unsaved changes");
    case VersionReason::Synced: return Tr::tr("Before it was updated from a copy");
    }
    Q_UNREACHABLE();
}

History::History(const Environment &environment)
    : m_folder(environment.dataFolder + u"/history")
{
}

Result<> History::keep(const QString &path, const QByteArray &bytes, VersionReason reason) const
{
    const QList<Version> earlier = versions(path);
    // A replacement is kept all the same, since it stands for the skill's other files too.
    if (!earlier.isEmpty() && reason != VersionReason::Replaced) {
        if (const Result<QByteArray> newest = readFile(earlier.first().content); newest && *newest == bytes)
            return Done{};
    }
    if (!label(path) || !writeFile(folderFor(path) + u'/' + idAfter(earlier.value(0).id) + u'.' + idOf(reason), bytes))
        return cannotKeep(m_folder);
    for (qsizetype index = MaxVersions - 2; index < earlier.size() - 1; ++index)
        QFile::remove(earlier[index].content);
    return Done{};
}

QList<Version> History::versions(const QString &path) const
{
    QList<Version> found;
    const QString folder = folderFor(path);
    for (const QString &name : newestFirst(folder, QDir::Files)) {
        const QString id = name.section(u'.', 0, 0);
        const auto reason =
            std::size_t(std::ranges::find(VersionReasonIds, name.section(u'.', 1)) - VersionReasonIds.begin());
        if (reason < VersionReasonIds.size())
            found += Version{id, QDateTime::fromMSecsSinceEpoch(id.toLongLong()), VersionReason(reason),
                             folder + u'/' + name};
    }
    return found;
}

std::optional<QByteArray> History::lastSeen(const QString &path) const
{
    return readFileIfAny(lastSeenFile(path)).valueOr({});
}

Result<> History::see(const QString &path, const std::optional<QByteArray> &bytes) const
{
    const std::optional<QByteArray> before = lastSeen(path);
    if (before == bytes)
        return Done{};
    if (Result<> kept = before ? keep(path, *before, VersionReason::ChangedElsewhere) : label(path); !kept)
        return kept;
    if (!(bytes ? writeQuickly(lastSeenFile(path), *bytes) : QFile::remove(lastSeenFile(path))))
        return cannotKeep(m_folder);
    return Done{};
}

void History::markSeen(const QString &path, const std::optional<QByteArray> &bytes) const
{
    // If the rest fails, the next look at the file makes up for it.
    QFile::remove(lastSeenFile(path));
    std::ignore = see(path, bytes);
}

QString History::folderFor(const QString &path) const
{
    return m_folder + u'/' + recordKeyFor(path);
}

QString History::originRecordFor(const QString &path) const
{
    return folderFor(path) + u"/origin.json";
}

Result<> History::label(const QString &path) const
{
    const QString file = folderFor(path) + u'/' + LabelName;
    const QByteArray bytes = labelFor(path);
    if (readFile(file).valueOr({}) != bytes && (!createPrivateFolder(m_folder) || !writeQuickly(file, bytes)))
        return cannotKeep(m_folder);
    return Done{};
}

QList<Removal> History::removals() const
{
    QList<Removal> found;
    for (const QString &id : newestFirst(m_folder + u"/removed", QDir::Dirs)) {
        Removal removal = removalWithId(id);
        if (!isTaken(removal.content()))
            continue;
        const QJsonObject record = readRecord(removal.record()).valueOr({});
        removal.path = record[u"path"].toString();
        removal.name = record[u"name"].toString(Tr::tr("Its record is damaged"));
        removal.isVersion = record[u"version"].toBool();
        found += removal;
    }
    return found;
}

QList<Removal> History::listedRemovals() const
{
    QList<Removal> listed = removals();
    listed.removeIf(std::mem_fn(&Removal::isVersion));
    return listed;
}

Removal History::nextRemoval(const QString &path, const QString &name, const QString &after) const
{
    Removal removal =
        removalWithId(idAfter(after.isEmpty() ? newestFirst(m_folder + u"/removed", QDir::Dirs).value(0) : after));
    removal.path = path;
    removal.name = name;
    return removal;
}

std::optional<Removal> History::wholeAt(const Version &version) const
{
    if (version.reason != VersionReason::Replaced)
        return std::nullopt;
    // The version is kept just before the whole is put aside.
    constexpr qint64 maxDelayMs = 60'000;
    const QByteArray bytes = readFile(version.content).valueOr("?");
    const QList<Removal> all = removals();
    for (const Removal &removal : all | std::views::reverse) {
        const qint64 delayMs = version.time.msecsTo(removal.time);
        // Told by its text and not by its path, since the skill may have been renamed.
        if (delayMs >= 0 && delayMs < maxDelayMs && readFile(mainFileIn(removal.content())).valueOr({}) == bytes)
            return removal;
    }
    return std::nullopt;
}

void History::deleteVersions(const QStringList &locations) const
{
    QSet<QString> doomed;
    for (const QString &location : locations)
        doomed += realPathOf(location);
    const auto isDoomed = [&](QString path) {
        while (!doomed.contains(path) && path.contains(u'/') && folderOf(path) != path)
            path = folderOf(path);
        return doomed.contains(path);
    };
    for (const FolderEntry &entry : doomed.isEmpty() ? std::vector<FolderEntry>() : entriesOf(m_folder)) {
        const QString folder = m_folder + u'/' + entry.name;
        const QString path = readRecord(folder + u'/' + LabelName).valueOr({}).value(u"path").toString();
        if (path.isEmpty() || (!isDoomed(path) && !isDoomed(realPathOf(path))))
            continue;
        // Where a skill came from is no part of its past.
        for (const FolderEntry &file : entriesOf(folder)) {
            if (folder + u'/' + file.name != originRecordFor(path) || !isTaken(path))
                QFile::remove(folder + u'/' + file.name);
        }
        QDir().rmdir(folder);
    }
}

QString History::lastSeenFile(const QString &path) const
{
    return folderFor(path) + u'/' + LastSeenName;
}

Removal History::removalWithId(const QString &id) const
{
    return {id, QDateTime::fromMSecsSinceEpoch(id.toLongLong()), {}, {}, m_folder + u"/removed/" + id};
}

} // namespace skillwright
