#include "core/files/Transaction.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/log/Categories.h"

#include <QDataStream>
#include <QDir>
#include <QUuid>

#include <algorithm>
#include <ranges>

namespace skillwright {

namespace {

constexpr auto JournalVersion = QDataStream::Qt_6_4;

bool isInScratch(const QString &path)
{
    return fileNameOf(folderOf(path)).startsWith(ScratchPrefix);
}

bool wasWrittenAfter(const QString &path, qint64 timeNs)
{
    const auto isNewer = [&](const QString &file) { return stampOf(path + file).modifiedNs > timeNs; };
    return stampOf(path).kind == FileKind::Folder
               ? std::ranges::any_of(filesBelow(path), [&](const QString &file) { return isNewer(u'/' + file); })
               : isNewer({});
}

} // namespace

Transaction::Transaction(const QString &journal)
    : m_journal(journal)
{
}

Transaction::~Transaction()
{
    finish({});
}

void Transaction::recover(const QString &journal, const Rescue &rescue)
{
    Transaction killed(journal);
    if (!killed.m_journal.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return;
    QDataStream stream(&killed.m_journal);
    stream.setVersion(JournalVersion);
    for (;;) {
        Entry entry{.kind = Entry::Scratch, .offset = killed.m_journal.pos()};
        if ((stream >> entry.kind >> entry.from >> entry.to >> entry.identity).status() != QDataStream::Ok)
            break;
        killed.m_entries += entry;
    }
    if (!killed.m_entries.isEmpty())
        qCWarning(logChanges) << "a change was interrupted after" << killed.m_entries.size() << "moves; clearing up";
    killed.finish(rescue);
}

Result<QString> Transaction::write(const QString &path, const QByteArray &bytes)
{
    const QString real = realPathOf(path);
    const bool exists = stampOf(real).kind != FileKind::Missing;
    const Result<QString> fresh = exists && !QFileInfo(real).isWritable() ? Error{} : scratchBeside(real);
    if (!fresh)
        return writeFailure(path, QFileDevice::OpenError, {});
    QFile file(*fresh);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return writeFailure(path, file.error(), file.errorString());
    if (exists)
        file.setPermissions(QFile::permissions(real));
    if (file.write(bytes) != bytes.size() || !syncToDisk(file.handle()))
        return writeFailure(path, file.error(), file.errorString());
    file.close();
    if (isTaken(real))
        return swapIn(*fresh, real);
    const Result<> moved = move(*fresh, real);
    return moved ? Result<QString>(QString()) : moved.error();
}

Result<> Transaction::move(const QString &from, const QString &to)
{
    // On a disk that ignores letter case, the new spelling already answers to the old file.
    if (from != to && from.compare(to, Qt::CaseInsensitive) == 0) {
        const Result<QString> aside = scratchBeside(from);
        const Result<> moved = aside ? move(from, *aside) : aside.error();
        return moved ? move(*aside, to) : moved;
    }
    if (isTaken(to))
        return Error{ErrorCode::Conflict, Tr::tr("Something called %1 is already there.").arg(fileNameOf(to))};
    Result<> step = createFolders(folderOf(to));
    // Scratch folders inside it go along, and are to be cleared away there.
    const std::vector<QString> inside(m_scratchFolders.lower_bound(from + u'/'),
                                      m_scratchFolders.lower_bound(from + u'0'));
    for (const QString &scratch : inside) {
        if (step)
            step = note({Entry::Scratch, to + scratch.sliced(from.size())});
    }
    return step ? rename(from, to) : step;
}

Result<> Transaction::discard(const QString &path)
{
    if (!isTaken(path))
        return Done{};
    const Result<QString> aside = scratchBeside(path);
    return aside ? move(path, *aside) : aside.error();
}

Result<QString> Transaction::scratchBeside(const QString &path)
{
    // One level down, since some agents do look into hidden folders.
    const QString folder = folderOf(path) + u'/' + ScratchPrefix + QUuid::createUuid().toString(QUuid::Id128);
    Result<> step = createFolders(folderOf(path));
    if (step)
        step = note({Entry::Scratch, folder});
    if (step && !QDir().mkdir(folder))
        step = Error{ErrorCode::Disk,
                     Tr::tr("Nothing was changed, because %1 is read-only or its disk is full.").arg(folderOf(path))};
    return step ? Result<QString>(folder + u"/content") : step.error();
}

Result<QString> Transaction::swapIn(const QString &fresh, const QString &path)
{
    if (!stampOf(path).isLink && !stampOf(fresh).isLink) {
        if (const Result<> noted = note({Entry::Exchanged, fresh, path, stampOf(fresh).identity}); !noted)
            return noted.error();
        if (exchangePaths(fresh, path))
            return fresh;
    }
    // Where the system cannot exchange two names, a file can still be replaced in one step, but a folder cannot.
    const QString old = folderOf(fresh) + u"/old";
    Result<> step = Done{};
    if (stampOf(path).kind == FileKind::File && stampOf(fresh).kind == FileKind::File) {
        step = copyPath(path, old);
        if (step)
            step = note({Entry::Overwritten, old, path});
        if (const std::error_code failure = step ? renamePath(fresh, path) : std::error_code())
            step = moveFailure(path, failure);
    } else {
        step = move(path, old);
        if (step)
            step = move(fresh, path);
    }
    return step ? Result<QString>(old) : step.error();
}

QStringList Transaction::createdFolders() const
{
    QStringList folders;
    for (const Entry &entry : m_entries) {
        if (entry.kind == Entry::CreatedFolder)
            folders += entry.from;
    }
    return folders;
}

Result<> Transaction::commit()
{
    Result<> noted = m_entries.isEmpty() ? Done{} : note({Entry::Committed});
    finish({});
    return noted;
}

Result<> Transaction::note(Entry entry)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(JournalVersion);
    stream << entry.kind << entry.from << entry.to << entry.identity;
    // A journal that is still there could not be taken back yet, and is the only record of what it displaced.
    const bool isOpen =
        m_journal.isOpen() || m_journal.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
    entry.offset = m_journal.pos();
    if (!isOpen || m_journal.write(bytes) != bytes.size())
        return Error{ErrorCode::Disk, Tr::tr("Nothing was changed, because %1 is read-only or its disk is full.")
                                          .arg(folderOf(m_journal.fileName()))};
    if (entry.kind == Entry::Scratch)
        m_scratchFolders.insert(entry.from);
    m_entries += entry;
    return Done{};
}

Result<> Transaction::createFolders(const QString &folder)
{
    if (stampOf(folder).kind == FileKind::Folder || folderOf(folder) == folder)
        return Done{};
    Result<> step = createFolders(folderOf(folder));
    if (step)
        step = note({Entry::CreatedFolder, folder});
    return step ? createFolder(folder) : step;
}

Result<> Transaction::rename(const QString &from, const QString &to)
{
    if (Result<> noted = note({Entry::Renamed, from, to}); !noted)
        return noted;
    const std::error_code failure = renamePath(from, to);
    // What cannot even be put aside, such as a mount point, could not be deleted after copying either.
    if (failure == std::errc::cross_device_link && folderOf(folderOf(to)) != folderOf(from))
        return moveToOtherDisk(from, to);
    return failure ? Result<>(moveFailure(isInScratch(from) ? to : from, failure)) : Done{};
}

Result<> Transaction::moveToOtherDisk(const QString &from, const QString &to)
{
    const Result<QString> copy = scratchBeside(to);
    Result<> step = copy ? copyPath(from, *copy) : copy.error();
    if (step)
        step = rename(*copy, to);
    return step ? discard(from) : step;
}

void Transaction::finish(const Rescue &rescue)
{
    if (!m_journal.isOpen())
        return;
    const qint64 endedNs = stampOf(m_journal.fileName()).modifiedNs;
    const bool isCommitted = !m_entries.isEmpty() && m_entries.last().kind == Entry::Committed;
    const QList<Entry> entries = std::exchange(m_entries, {});
    for (const Entry &entry : entries | std::views::reverse) {
        if (isCommitted) {
            if (entry.kind == Entry::Scratch)
                deletePath(entry.from);
            continue;
        }
        // What has been edited since a kill stays. So does what cannot be taken back, and then what it displaced
        // must not be deleted with the scratch folder.
        const bool isEdited =
            rescue && !entry.to.isEmpty() && !isInScratch(entry.to) && wasWrittenAfter(entry.to, endedNs);
        if (isEdited || !takeBack(entry)) {
            if (!rescue) {
                m_journal.close();
                return;
            }
            if (entry.kind != Entry::Renamed && isTaken(entry.from))
                rescue(entry.to, entry.from);
            else if (isInScratch(entry.to) && !isInScratch(entry.from))
                rescue(entry.from, entry.to);
        }
        m_journal.resize(entry.offset);
    }
    m_journal.remove();
}

bool Transaction::takeBack(const Entry &entry)
{
    switch (entry.kind) {
    case Entry::Scratch: deletePath(entry.from); return true;
    case Entry::CreatedFolder: QDir().rmdir(entry.from); return true;
    case Entry::Renamed:
        return !isTaken(entry.to) || (isTaken(entry.from) ? !isInScratch(entry.to) : !renamePath(entry.to, entry.from));
    case Entry::Exchanged:
        return entry.identity == 0 || stampOf(entry.from).identity == entry.identity || !isTaken(entry.from)
               || exchangePaths(entry.from, entry.to);
    case Entry::Overwritten: return !isTaken(entry.from) || !renamePath(entry.from, entry.to);
    case Entry::Committed: break;
    }
    return true;
}

} // namespace skillwright
