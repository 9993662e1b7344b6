#include "core/store/OutsideChanges.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "core/skill/SkillText.h"
#include "core/store/Ledger.h"

namespace skillwright {

namespace {

class Follower
{
public:
    Follower(Ledger &ledger, const Environment &environment)
        : m_ledger(ledger)
        , m_environment(environment)
    {
    }

    Result<> follow(const QString &path)
    {
        const Result<std::optional<QByteArray>> bytes = readFileIfAny(path);
        if (!bytes)
            return Done{};
        Result<> step = *bytes ? settleIdentity(path, **bytes) : Done{};
        if (step)
            step = m_ledger.history().see(path, *bytes);
        QStringList files = attachmentsOf(path);
        files.removeIf([](const QString &file) { return isSettingsFile(file) || file.contains(u"node_modules/"); });
        for (const QString &file : files.mid(0, MaxFollowedFiles)) {
            const QString attachment = folderOf(path) + u'/' + file;
            const Result<QByteArray> content =
                linkTextOf(attachment) ? Error{} : readFile(attachment, MaxFollowedFileBytes);
            if (step && content && TextFile(*content).isIntact())
                step = m_ledger.history().see(attachment, *content);
        }
        return step;
    }

private:
    Result<> settleIdentity(const QString &path, const QByteArray &bytes)
    {
        Identities &identities = m_ledger.identities();
        const Identities::Entry known = identities.entries().value(path);
        const QString mark = Identities::markOf(path);
        if (!known.id.isEmpty() && known.mark == mark && !mark.isEmpty())
            return Done{};

        Result<> step = known.id.isEmpty() ? returnOriginToRemoved(path) : Done{};
        const std::optional<QByteArray> before = lastKnownAt(path);
        // A checkout or a sync program makes a folder again with the same skill in it.
        if (before && ownsItsFolder(path) && !mark.isEmpty() && !looksLikeAVersionOf(*before, bytes)
            && !known.id.isEmpty())
            step = m_ledger.retire(path);
        else if (const QString old = known.id.isEmpty() && !before ? formerPathOf(path, mark, bytes) : QString();
                 !old.isEmpty())
            step = m_ledger.moveRecords(skillLocation(old), skillLocation(path));
        const QString id = identities.idAt(path);
        identities.assign(path, id.isEmpty() ? Identities::newId() : id);
        return step;
    }

    /// Version 0.1 left a removed skill's origin at its path, where it would pass for that of the next skill there.
    Result<> returnOriginToRemoved(const QString &path)
    {
        const History &history = m_ledger.history();
        const QString origin = history.originRecordFor(path);
        const qint64 installedMs = stampOf(origin).modifiedNs / 1'000'000;
        for (const Removal &removal : installedMs > 0 ? history.removals() : QList<Removal>()) {
            // A backup may round the record's time down, to before the very update that wrote it.
            const auto wasUpdate = [&](const Version &version) {
                return history.wholeAt(version).value_or(Removal()).id == removal.id;
            };
            if (realPathOf(removal.path) == folderOf(path) && removal.time.toMSecsSinceEpoch() > installedMs
                && std::ranges::none_of(history.versions(path), wasUpdate))
                return m_ledger.files().move(origin, history.originRecordFor(mainFileIn(removal.content())));
        }
        return Done{};
    }

    std::optional<QByteArray> lastKnownAt(const QString &path) const
    {
        const std::optional<QByteArray> seen = m_ledger.history().lastSeen(path);
        const Result<Lineage> lineage = seen ? Error{} : Lineage::of(path, m_ledger.identities(), m_environment);
        return lineage && lineage->origin ? lineage->origin->base.mainBytes() : seen;
    }

    /// The one skill that has vanished and had this very folder, or failing that this very text.
    QString formerPathOf(const QString &path, const QString &mark, const QByteArray &bytes)
    {
        if (!m_vanished) {
            m_vanished.emplace();
            for (const auto &[old, entry] : m_ledger.identities().entries().asKeyValueRange()) {
                // One on a disk that is only not plugged in has not vanished.
                if (!isTaken(old) && isTaken(folderOf(skillLocation(old)))) {
                    m_vanished->insert(entry.mark.toLatin1(), old);
                    m_vanished->insert(m_ledger.history().lastSeen(old).value_or(QByteArray()), old);
                }
            }
            m_vanished->remove({});
        }
        for (const QByteArray &key : {mark.toLatin1(), bytes}) {
            const QString old = m_vanished->value(key);
            if (m_vanished->count(key) == 1 && fileNameOf(old) == fileNameOf(path)
                && !m_ledger.identities().idAt(old).isEmpty())
                return old;
        }
        return {};
    }

    Ledger &m_ledger;
    const Environment &m_environment;
    std::optional<QMultiHash<QByteArray, QString>> m_vanished;
};

} // namespace

Result<> followOutsideChanges(const QStringList &skillPaths, const Environment &environment)
{
    const Result<std::unique_ptr<Ledger>> ledger = Ledger::open(environment);
    if (!ledger)
        return ledger.error();
    Follower follower(**ledger, environment);
    for (const QString &path : skillPaths) {
        if (Result<> followed = isBuiltIn(path) ? Done{} : follower.follow(realPathOf(path)); !followed)
            return followed;
    }
    Result<> committed = (*ledger)->commit();
    if (committed && !(*ledger)->warnings().isEmpty())
        return Error{ErrorCode::Invalid, (*ledger)->warnings().join(u' ')};
    return committed;
}

} // namespace skillwright
