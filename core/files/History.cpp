#include "core/files/History.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Record.h"

#include <QDir>
#include <QLockFile>

#include <array>

namespace skillwright {
namespace {

constexpr std::array VersionReasonIds{
    "saved"_L1,    "fixed"_L1, "replaced"_L1, "restored"_L1, "changed-elsewhere"_L1, "written-elsewhere"_L1,
    "discarded"_L1};
constexpr int LockWaitMs = 3000;

/// The time in milliseconds, moved past the newest id so that two in one instant stay in order.
QString idAfter(const QString &newest)
{
    return QString::number(std::max(QDateTime::currentMSecsSinceEpoch(), newest.toLongLong() + 1));
}

QStringList newestFirst(const QString &folder, QDir::Filters kind)
{
    return QDir(folder).entryList(kind | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed);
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
    }
    Q_UNREACHABLE();
}

History::History(const Environment &environment)
    : m_folder(environment.dataFolder + u"/history")
{
}

Result<> History::save(const QString &path, const QByteArray &bytes, const std::optional<QByteArray> &expected,
                       VersionReason reason) const
{
    if (isBuiltIn(path))
        return Error{ErrorCode::Refused, Tr::tr("A built-in skill cannot be changed. Make a copy of it.")};
    if (bytes.size() > MaxTextFileBytes)
        return Error{ErrorCode::Refused, Tr::tr("The text is larger than the limit of 4 MiB, so it was not saved.")};
    if (Result<> folder = createPrivateFolder(m_folder); !folder)
        return folder;
    // Between the check and the write, no other Skillwright may get in.
    QLockFile lock(folderFor(path) + u".lock");
    if (!lock.tryLock(LockWaitMs) && lock.error() == QLockFile::LockFailedError)
        return Error{ErrorCode::Disk,
                     Tr::tr("Another Skillwright is still saving %1. Try again.").arg(fileNameOf(path))};

    const Result<QByteArray> current = readFile(path);
    if (!current && current.error().code != ErrorCode::NotFound)
        return current.error();
    if (current) {
        if (*current == bytes)
            return Done{};
        if (*current != expected)
            return Error{ErrorCode::Conflict, Tr::tr("Another program has changed %1.").arg(fileNameOf(path))};
        if (Result<> kept = keep(path, *current, reason); !kept)
            return kept;
    }
    return writeFile(path, bytes);
}

Result<> History::keep(const QString &path, const QByteArray &bytes, VersionReason reason) const
{
    const QList<Version> earlier = versions(path);
    if (!earlier.isEmpty()) {
        if (const Result<QByteArray> newest = readFile(earlier.first().content); newest && *newest == bytes)
            return Done{};
    }
    const QString folder = folderFor(path);
    Result<> kept = createPrivateFolder(m_folder);
    if (kept && earlier.isEmpty())
        kept = writeRecord(folder + u"/file.json", {{u"path"_s, path}});
    if (kept)
        kept = writeFile(folder + u'/' + idAfter(earlier.value(0).id) + u'.' + idOf(reason), bytes);
    if (!kept)
        return Error{ErrorCode::Disk,
                     Tr::tr("Nothing was changed, because the earlier version could not be kept in %1. "
                            "That disk may be full or read-only.")
                         .arg(m_folder)};
    return kept;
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

Result<> History::restore(const QString &path, const Version &version) const
{
    const Result<QByteArray> bytes = readFile(version.content);
    if (!bytes)
        return bytes.error();
    return save(path, *bytes, readFile(path).valueOr({}), VersionReason::Restored);
}

Result<> History::move(const QString &from, const QString &to) const
{
    QStringList endings{QString()};
    for (const QString &file : filesBelow(from))
        endings += u'/' + file;
    QStringList folders;
    for (const QString &ending : std::as_const(endings))
        folders += folderFor(from + ending);

    Result<> moved = movePath(from, to);
    for (qsizetype i = 0; moved && i < endings.size(); ++i) {
        const QString folder = folderFor(to + endings[i]);
        if (!isTaken(folders[i]) || folder == folders[i]
            || !writeRecord(folder + u"/file.json", {{u"path"_s, to + endings[i]}}))
            continue;
        for (const FolderEntry &entry : entriesOf(folders[i]))
            QFile::rename(folders[i] + u'/' + entry.name, folder + u'/' + entry.name);
    }
    return moved;
}

Result<Removal> History::remove(const QString &path, const QString &name) const
{
    if (isBuiltIn(path))
        return Error{ErrorCode::Refused, Tr::tr("A built-in skill cannot be removed.")};
    const QString id = idAfter(newestFirst(removalFolder({}), QDir::Dirs).value(0));
    Result<> step = createPrivateFolder(m_folder);
    if (step)
        step = writeRecord(removalFolder(id) + u"/removal.json", {{u"path"_s, path}, {u"name"_s, name}});
    if (step)
        step = movePath(path, removalFolder(id) + u"/content");
    if (!step)
        return step.error();
    return Removal{id, QDateTime::fromMSecsSinceEpoch(id.toLongLong()), path, name};
}

QList<Removal> History::removals() const
{
    QList<Removal> found;
    for (const QString &id : newestFirst(removalFolder({}), QDir::Dirs)) {
        const Result<QJsonObject> record = readRecord(removalFolder(id) + u"/removal.json");
        if (record && isTaken(removalFolder(id) + u"/content"))
            found += Removal{id, QDateTime::fromMSecsSinceEpoch(id.toLongLong()), (*record)[u"path"].toString(),
                             (*record)[u"name"].toString()};
    }
    return found;
}

Result<> History::putBack(const Removal &removal) const
{
    Result<> moved = movePath(removalFolder(removal.id) + u"/content", removal.path);
    if (moved)
        deletePath(removalFolder(removal.id));
    return moved;
}

QString History::folderFor(const QString &path) const
{
    return m_folder + u'/' + recordKeyFor(path);
}

QString History::removalFolder(const QString &id) const
{
    return m_folder + u"/removed/" + id;
}

} // namespace skillwright
