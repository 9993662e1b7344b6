#include "core/changes/Apply.h"

#include "core/base/Merge.h"
#include "core/base/Paths.h"
#include "core/checks/Fixes.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "core/log/Categories.h"
#include "core/store/Ledger.h"

#include <QDir>

#include <algorithm>

namespace skillwright {

namespace {

QString skillFileAt(const QString &location)
{
    return stampOf(location).kind == FileKind::File ? location : mainFileIn(location);
}

/// The path with the links above it resolved, but not one that it is itself.
QString entryPathOf(const QString &path)
{
    return isBuiltIn(path) ? path : realPathOf(folderOf(path)) + u'/' + fileNameOf(path);
}

Error changedByAnother(const QString &path)
{
    return {ErrorCode::Conflict, Tr::tr("Another program has changed %1.").arg(fileNameOf(path))};
}

Error cannotBeUndone(const QString &path)
{
    return {ErrorCode::Conflict, Tr::tr("%1 has been changed, moved or removed since, so this cannot be undone.")
                                     .arg(inQuotes(fileNameOf(path)))};
}

/// What a file is to hold when an earlier change is taken back after later ones.
Result<QByteArray> mergedWithLater(const step::Write &write, const QByteArray &current)
{
    const TextFile file(current);
    const auto isSound = [wasJson = !parseJson5(file.text()).failure](const QString &text) {
        return !wasJson || !parseJson5(text).failure;
    };
    const TextMerge merge = mergeLines(TextFile(write.expected.value_or(QByteArray())).text(), file.text(),
                                       TextFile(write.bytes.value_or(QByteArray())).text(), isSound);
    return merge.isWhole && write.bytes && write.expected ? file.encode(merge.text) : cannotBeUndone(write.path);
}

Result<> changeFileIn(const QString &folder, const FileChange &change)
{
    const QString path = folder + u'/' + change.name;
    if (!isWithin(realPathOf(folderOf(path)), realPathOf(folder)))
        return Error{ErrorCode::Refused, Tr::tr("%1 is a link, so it was left alone.").arg(change.name)};
    const QFile::Permissions own = isTaken(path) && !linkTextOf(path) ? QFile::permissions(path) : QFile::Permissions();
    const QFile::Permissions given = change.source.isEmpty() ? QFile::Permissions() : QFile::permissions(change.source);
    deletePath(path);
    if (!change.bytes && change.source.isEmpty()) {
        QString parent = folderOf(path);
        while (parent != folder && QDir().rmdir(parent))
            parent = folderOf(parent);
        return Done{};
    }
    Result<> written = change.bytes ? writeFile(path, *change.bytes) : copyPath(change.source, path);
    // A private file stays private, and a script that has become runnable can be run.
    if (own || (given && !isBuiltIn(change.source)))
        QFile::setPermissions(path, own ? own | (given & QFile::ExeOwner) : given);
    return written;
}

/// Carries out steps, and notes the opposite of each.
class Applier
{
public:
    Applier(const Inventory &inventory, Ledger &ledger)
        : m_inventory(inventory)
        , m_ledger(ledger)
        , m_history(ledger.history())
    {
    }

    Result<> operator()(const step::Write &write)
    {
        if (std::optional<Error> why =
                m_inventory.whyReadOnly(isBuiltIn(write.path) ? write.path : realPathOf(write.path)))
            return *why;
        if (write.bytes && write.bytes->size() > MaxTextFileBytes)
            return Error{ErrorCode::Refused,
                         Tr::tr("The text is larger than the limit of 4 MiB, so it was not saved.")};
        const Result<std::optional<QByteArray>> current = readFileIfAny(write.path);
        if (!current || *current == write.bytes)
            return current ? Result<>(Done{}) : current.error();
        if (*current == write.expected || (!*current && !write.merges))
            return replace(write, *current, write.bytes);
        if (!write.merges)
            return changedByAnother(write.path);
        const Result<QByteArray> merged = *current ? mergedWithLater(write, **current) : cannotBeUndone(write.path);
        return merged ? replace(write, *current, *merged) : merged.error();
    }

    Result<> operator()(const step::Put &put)
    {
        if (std::optional<Error> why = m_inventory.whyReadOnly(entryPathOf(put.path)))
            return *why;
        const Result<QString> fresh = m_ledger.files().scratchBeside(put.path);
        if (!fresh)
            return fresh.error();
        Result<> step = put.source.isEmpty() ? createFolder(*fresh) : copyPath(put.source, *fresh);
        for (const FileChange &change : put.changes) {
            if (step)
                step = changeFileIn(*fresh, change);
        }
        if (step && put.replaces && Snapshot::of(skillFileAt(put.path)) != *put.replaces)
            step = changedByAnother(put.path);
        if (!step)
            return step;
        return put.replaces ? swapIn(*fresh, put.path, put.isRestore) : add(*fresh, put.path);
    }

    Result<> operator()(const step::Move &move)
    {
        Result<> step = mayTouch(move.from, move.id);
        if (step)
            step = mayTouch(move.to, {});
        if (step)
            step = m_ledger.move(move.from, move.to);
        undoWith(step::Move{move.to, move.from, idIn(move.to)});
        m_receipt.moves += Move{move.from, move.to};
        for (QString &path : m_changedFiles)
            path = afterMove(path, {move.from, move.to});
        return step;
    }

    Result<> operator()(const step::Remove &remove)
    {
        if (Result<> allowed = mayTouch(remove.path, remove.id); !allowed)
            return allowed;
        const Result<Removal> removal =
            remove.backTo ? m_ledger.reopenRemoval(*remove.backTo) : m_ledger.openRemoval(remove.path, remove.name);
        if (!removal)
            return removal.error();
        undoWith(step::PutBack{*removal});
        m_receipt.removals += *removal;
        return m_ledger.move(remove.path, removal->content());
    }

    Result<> operator()(const step::PutBack &back)
    {
        const Removal &removal = back.removal;
        if (!isTaken(removal.content()) || (back.replaces && !isTaken(removal.path)))
            return cannotBeUndone(removal.path);
        Result<> step = mayTouch(removal.path, back.id);
        if (step && back.replaces) {
            const Result<QString> fresh = m_ledger.files().scratchBeside(removal.path);
            step = fresh ? m_ledger.files().move(removal.content(), *fresh) : fresh.error();
            if (step)
                step = swapIn(*fresh, removal.path, removal.isVersion);
        } else if (step) {
            step = m_ledger.move(removal.content(), removal.path);
            undoWith(step::Remove{removal.path, removal.name, idIn(removal.path), removal});
        }
        return step ? m_ledger.files().discard(removal.folder) : step;
    }

    Result<> operator()(const step::Link &link)
    {
        const std::optional<QString> before = linkTextOf(link.path);
        if (!before && isTaken(link.path))
            return Error{ErrorCode::Conflict,
                         Tr::tr("Something called %1 is already there.").arg(fileNameOf(link.path))};
        undoWith(step::Link{link.path, before});
        Result<> step = m_ledger.files().discard(link.path);
        if (!step || !link.text)
            return step;
        const Result<QString> fresh = m_ledger.files().scratchBeside(link.path);
        const QString target = QDir(folderOf(link.path)).absoluteFilePath(*link.text);
        step = fresh ? createLink(*fresh, *link.text, target) : fresh.error();
        return step ? m_ledger.files().move(*fresh, link.path) : step;
    }

    Result<> operator()(const step::Record &record)
    {
        const Result<Lineage> before = Lineage::of(record.skillPath, m_ledger.identities(), m_inventory.environment());
        if (!before && before.error().code == ErrorCode::Refused)
            return before.error();
        undoWith(step::Record{record.skillPath, before.valueOr({record.lineage.id})});
        // A skill that was moved or removed before an Undo keeps the lineage that it has.
        const bool isElsewhere = !isTaken(record.skillPath);
        return isElsewhere ? Done{} : m_ledger.record(record.skillPath, record.lineage);
    }

    Result<> operator()(const step::Prune &prune)
    {
        m_emptied += prune.folder;
        return Done{};
    }

    Result<Receipt> commit(const Plan &plan)
    {
        const QStringList created = m_ledger.files().createdFolders();
        if (const Result<> committed = m_ledger.commit(); !committed)
            return committed.error();
        std::ranges::sort(m_emptied, std::greater());
        for (const QString &folder : std::as_const(m_emptied))
            QDir().rmdir(folder);
        for (const QString &path : std::as_const(m_changedFiles))
            m_history.markSeen(path, readFileIfAny(path).valueOr({}));

        std::ranges::reverse(m_receipt.undo.steps);
        for (const QString &folder : created) {
            if (!isWithin(folder, m_inventory.environment().dataFolder))
                m_receipt.undo += step::Prune{folder};
        }
        for (const Move &alias : plan.aliases)
            m_receipt.undo.aliases.prepend({alias.to, alias.from});
        m_receipt.moves += plan.aliases;
        m_receipt.skills = plan.skills;
        m_receipt.notes = plan.notes + m_ledger.warnings();
        return m_receipt;
    }

private:
    void undoWith(Step step) { m_receipt.undo += std::move(step); }

    QString idIn(const QString &location) const
    {
        return linkTextOf(location) ? QString() : m_ledger.identities().idAt(skillFileAt(location));
    }

    Result<> mayTouch(const QString &location, const QString &id) const
    {
        if (std::optional<Error> why = m_inventory.whyReadOnly(entryPathOf(location)))
            return *why;
        return id.isEmpty() || idIn(location) == id ? Result<>(Done{}) : cannotBeUndone(location);
    }

    /// Keeps the file's present bytes as a version, and before them whatever another program has overwritten.
    Result<> keepVersion(const QString &path, const std::optional<QByteArray> &bytes, VersionReason reason)
    {
        m_changedFiles += path;
        Result<> kept = m_history.see(path, bytes);
        if (kept && bytes)
            kept = m_history.keep(path, *bytes, reason);
        return kept ? kept : Error{kept.error().code, Tr::tr("Nothing was changed. %1").arg(kept.error().message)};
    }

    Result<> replace(const step::Write &write, const std::optional<QByteArray> &current,
                     const std::optional<QByteArray> &bytes)
    {
        if (Result<> kept = write.reason ? keepVersion(write.path, current, *write.reason) : Done{}; !kept)
            return kept;
        undoWith(step::Write{write.path, current, bytes,
                             write.reason ? std::optional(VersionReason::Restored) : std::nullopt, true});
        if (!bytes)
            return m_ledger.files().discard(write.path);
        const Result<QString> displaced = m_ledger.files().write(write.path, *bytes);
        if (!displaced)
            return displaced.error();
        // Another program may have written between the check and the exchange.
        if (!displaced->isEmpty() && readFileIfAny(*displaced).valueOr({}) != current)
            return changedByAnother(write.path);
        return Done{};
    }

    Result<> add(const QString &fresh, const QString &path)
    {
        const QString main = mainFileIn(path);
        const bool isSkill = isTaken(mainFileIn(fresh));
        Result<> step = m_ledger.files().move(fresh, path);
        if (step && isSkill) {
            step = m_ledger.retire(main);
            m_ledger.identities().assign(main, Identities::newId());
        }
        if (step && isSkill)
            step = keepVersion(main, std::nullopt, VersionReason::Saved);
        undoWith(step::Remove{path, fileNameOf(path), idIn(path)});
        return step;
    }

    /// The skill keeps its identity, and what it was goes to the removed, with the lineage that it had.
    Result<> swapIn(const QString &fresh, const QString &path, bool isRestore)
    {
        const QString main = skillFileAt(path);
        const Result<Lineage> lineage = Lineage::of(main, m_ledger.identities(), m_inventory.environment());
        const Result<> kept = keepVersion(main, readFileIfAny(main).valueOr({}), VersionReason::Replaced);
        const Result<Removal> removal = kept ? m_ledger.openRemoval(path, fileNameOf(path), isRestore) : kept.error();
        Result<QString> step =
            removal ? m_ledger.files().write(removal->lineage(), lineage.valueOr({}).bytes()) : removal.error();
        if (step)
            step = m_ledger.files().swapIn(fresh, path);
        if (!step)
            return step.error();
        const QString id = lineage ? lineage->id : m_ledger.identities().idAt(main);
        m_ledger.identities().assign(main, id);
        for (const QString &file : attachmentsOf(main)) {
            if (m_history.lastSeen(path + u'/' + file))
                m_changedFiles += path + u'/' + file;
        }
        undoWith(step::PutBack{*removal, true, id});
        m_receipt.removals += *removal;
        return m_ledger.files().move(*step, removal->content());
    }

    const Inventory &m_inventory;
    Ledger &m_ledger;
    const History &m_history;
    Receipt m_receipt;
    QStringList m_changedFiles;
    QStringList m_emptied;
};

void purgeOldRemovals(Ledger &ledger)
{
    const QDateTime limit = QDateTime::currentDateTimeUtc().addDays(-History::MaxDaysRemoved);
    QList<Removal> old = ledger.history().removals();
    old.removeIf([&](const Removal &removal) { return removal.time > limit; });
    ledger.purge(old);
    std::ignore = ledger.commit();
}

/// Such as "write PATH". Of a long plan, only the start.
QString stepsInBrief(const Plan &plan)
{
    constexpr qsizetype maxNamed = 3;
    struct Namer
    {
        QString operator()(const step::Write &write) const { return u"write " + write.path; }
        QString operator()(const step::Put &put) const { return u"put " + put.path; }
        QString operator()(const step::Move &move) const { return u"move " + move.from + u" to " + move.to; }
        QString operator()(const step::Remove &remove) const { return u"remove " + remove.path; }
        QString operator()(const step::PutBack &back) const { return u"put back " + back.removal.path; }
        QString operator()(const step::Link &link) const { return u"link " + link.path; }
        QString operator()(const step::Record & /*record*/) const { return u"record"_s; }
        QString operator()(const step::Prune & /*prune*/) const { return u"prune"_s; }
    };
    QStringList named;
    for (const Step &step : plan.steps.mid(0, maxNamed))
        named += std::visit(Namer(), step);
    return u"%1 steps (%2)"_s.arg(plan.steps.size()).arg(named.join(u", "));
}

Result<Receipt> carryOut(const Inventory &inventory, const Result<Plan> &plan, Progress *progress)
{
    if (!plan || (plan->steps.isEmpty() && !plan->verify))
        return plan ? Result<Receipt>({.undo = {}, .skills = plan->skills, .notes = plan->notes}) : plan.error();
    const Result<std::unique_ptr<Ledger>> ledger = Ledger::open(inventory.environment());
    if (!ledger)
        return ledger.error();

    Applier applier(inventory, **ledger);
    Progress unwatched;
    progress = progress ? progress : &unwatched;
    progress->start(plan->steps.size());
    for (const Step &step : plan->steps) {
        if (const Result<> done = progress->isCancelled() ? Progress::cancellation() : std::visit(applier, step); !done)
            return done.error();
        progress->advance();
    }
    const Result<QStringList> verified = plan->verify ? plan->verify() : QStringList();
    Result<Receipt> receipt = verified ? applier.commit(*plan) : verified.error();
    if (receipt)
        receipt->notes += *verified;
    if (receipt && !receipt->removals.isEmpty())
        purgeOldRemovals(**ledger);
    return receipt;
}

} // namespace

Result<Receipt> applyPlan(const Inventory &inventory, const Result<Plan> &plan, Progress *progress)
{
    Result<Receipt> receipt = carryOut(inventory, plan, progress);
    if (!receipt || receipt->changedAnything())
        qCInfo(logChanges).noquote() << receipt << '-' << (plan ? stepsInBrief(*plan) : u"while planning"_s);
    return receipt;
}

} // namespace skillwright
