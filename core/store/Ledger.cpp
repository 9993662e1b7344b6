#include "core/store/Ledger.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/Disk.h"
#include "core/files/Record.h"

namespace skillwright {

namespace {

QString journalOf(const Environment &environment)
{
    return environment.dataFolder + u"/history/journal";
}

QByteArray recordOf(const Removal &removal)
{
    return recordBytes({{u"path"_s, removal.path}, {u"name"_s, removal.name}, {u"version"_s, removal.isVersion}});
}

template <typename T>
Result<> outcomeOf(const Result<T> &result)
{
    return result ? Result<>(Done{}) : result.error();
}

} // namespace

Ledger::Ledger(const Environment &environment)
    : m_environment(environment)
    , m_history(environment)
    , m_lock(journalOf(environment) + u".lock")
    , m_transaction(journalOf(environment))
{
    // The system keeps a living process's lock from being broken, however old. This time is for the lock of one
    // that was killed before it could write its name there.
    m_lock.setStaleLockTime(std::chrono::milliseconds(500));
}

Result<std::unique_ptr<Ledger>> Ledger::open(const Environment &environment)
{
    constexpr int lockWaitMs = 30'000;
    const QString folder = folderOf(journalOf(environment));
    std::unique_ptr<Ledger> ledger(new Ledger(environment));
    if (!createPrivateFolder(folder) || !ledger->m_lock.tryLock(lockWaitMs))
        return Error{ErrorCode::Disk,
                     ledger->m_lock.error() == QLockFile::LockFailedError
                         ? Tr::tr("Another Skillwright is still making a change. Try again.")
                         : Tr::tr("Nothing was changed, because %1 is read-only or its disk is full.").arg(folder)};
    Transaction::recover(journalOf(environment), std::bind_front(&Ledger::rescue, ledger.get()));

    const Identities &identities = ledger->m_identities.emplace(environment);
    if (identities.failure() && identities.failure()->code != ErrorCode::Invalid)
        return *identities.failure();
    if (identities.failure())
        ledger->m_warnings +=
            Tr::tr(
                "The record of where your skills came from was damaged, and has been started afresh. The old file is %1.")
                .arg(environment.displayed(setAsideDamaged(identities.file())));
    ledger->m_storedIdentities = identities.entries();
    return ledger;
}

void Ledger::recover(const Environment &environment)
{
    if (!isTaken(journalOf(environment)))
        return;
    // Whoever holds the lock is still at work, and the journal is theirs.
    if (Ledger ledger(environment); ledger.m_lock.tryLock())
        Transaction::recover(journalOf(environment), std::bind_front(&Ledger::rescue, &ledger));
}

Result<> Ledger::move(const QString &from, const QString &to)
{
    const bool isLink = linkTextOf(from).has_value();
    const QString realFrom = realPathOf(from);
    const Result<> moved = m_transaction.move(from, to);
    return moved && !isLink ? moveRecords(realFrom, realPathOf(to)) : moved;
}

Result<> Ledger::moveRecords(const QString &from, const QString &to)
{
    m_identities->move(from, to);
    Result<> step = moveVersions(from, to);
    for (const QString &file : filesBelow(to)) {
        if (step)
            step = moveVersions(from + u'/' + file, to + u'/' + file);
    }
    return step;
}

Result<> Ledger::record(const QString &skillPath, const Lineage &lineage)
{
    m_identities->assign(skillPath, lineage.id);
    const QString file = Lineage::fileFor(lineage.id, m_environment);
    // The record of version 0.1 has been read into this one, or is out of date.
    const Result<> step = m_transaction.discard(m_history.originRecordFor(skillPath));
    if (!step || lineage.isEmpty())
        return step ? m_transaction.discard(file) : step;
    return outcomeOf(m_transaction.write(file, lineage.bytes()));
}

Result<> Ledger::retire(const QString &skillPath)
{
    const QString id = m_identities->idAt(skillPath);
    Result<> step = record(skillPath, {id.isEmpty() ? Identities::newId() : id});
    m_identities->assign(skillPath, {});
    return step;
}

Result<Removal> Ledger::openRemoval(const QString &path, const QString &name, bool isVersion)
{
    Removal removal = m_history.nextRemoval(path, name, m_lastRemoval);
    removal.isVersion = isVersion;
    m_lastRemoval = removal.id;
    return noted(removal);
}

Result<Removal> Ledger::reopenRemoval(const Removal &removal)
{
    const bool isUsable = !isTaken(removal.folder) && removal.time > QDateTime::currentDateTimeUtc().addDays(-7);
    return isUsable ? noted(removal) : openRemoval(removal.path, removal.name);
}

Result<Removal> Ledger::noted(const Removal &removal)
{
    const Result<QString> written = m_transaction.write(removal.record(), recordOf(removal));
    return written ? Result<Removal>(removal) : written.error();
}

void Ledger::purge(const QList<Removal> &removals)
{
    QStringList contents;
    for (const Removal &removal : removals) {
        // Of a link, the real path would be that of the skill that it leads to.
        if (!linkTextOf(removal.content()))
            contents += realPathOf(removal.content());
        deletePath(removal.folder);
    }
    for (const QString &content : std::as_const(contents)) {
        for (const Identities::Entry &entry : m_identities->takeWithin(content))
            deletePath(Lineage::fileFor(entry.id, m_environment));
    }
    m_history.deleteVersions(contents);
}

Result<> Ledger::commit()
{
    Result<> step = Done{};
    if (m_identities->entries() != m_storedIdentities)
        step = outcomeOf(m_transaction.write(m_identities->file(), m_identities->bytes()));
    if (step)
        step = m_transaction.commit();
    m_storedIdentities = m_identities->entries();
    for (const QString &file : std::exchange(m_movedFiles, {})) {
        if (step && isTaken(m_history.folderFor(file)))
            std::ignore = m_history.label(file);
    }
    return step;
}

Result<> Ledger::moveVersions(const QString &from, const QString &to)
{
    const QString source = m_history.folderFor(from);
    const QString target = m_history.folderFor(to);
    if (!isTaken(source) || source == target)
        return Done{};
    m_movedFiles += to;
    if (!isTaken(target))
        return m_transaction.move(source, target);
    // Another file once had that path. Its versions stay, and its other records make way.
    Result<> step = m_history.see(to, std::nullopt);
    if (step)
        step = m_transaction.discard(m_history.originRecordFor(to));
    for (const FolderEntry &entry : entriesOf(source)) {
        if (step && !isTaken(target + u'/' + entry.name))
            step = m_transaction.move(source + u'/' + entry.name, target + u'/' + entry.name);
    }
    return step ? m_transaction.discard(source) : step;
}

void Ledger::rescue(const QString &path, const QString &displaced) const
{
    const Removal removal = m_history.nextRemoval(path, fileNameOf(path), {});
    if (!isWithin(path, realPathOf(m_environment.dataFolder)) && writeFile(removal.record(), recordOf(removal)))
        std::ignore = copyPath(displaced, removal.content());
}

} // namespace skillwright
