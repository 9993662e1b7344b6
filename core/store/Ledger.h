#pragma once

#include "core/files/History.h"
#include "core/files/Transaction.h"
#include "core/store/Lineage.h"

#include <QLockFile>

#include <memory>

namespace skillwright {

/// A transaction in which Skillwright's own records keep step with the user's files: identities, lineage and
/// versions follow whatever is moved. Only one is open at a time, among all processes.
class Ledger
{
public:
    /// Waits for its turn, and first takes back what a killed process left half done.
    static Result<std::unique_ptr<Ledger>> open(const Environment &environment);

    /// Only that, and at the cost of one look at the disk when there is nothing to take back.
    static void recover(const Environment &environment);

    Transaction &files() { return m_transaction; }
    Identities &identities() { return *m_identities; }
    const History &history() const { return m_history; }

    /// What the user should be told of the records themselves.
    const QStringList &warnings() const { return m_warnings; }

    /// Moves a file, folder or link with all that is known of it.
    Result<> move(const QString &from, const QString &to);

    /// The records alone, after another program has moved a skill. Takes real paths.
    Result<> moveRecords(const QString &from, const QString &to);

    /// Gives a skill its identity and lineage.
    Result<> record(const QString &skillPath, const Lineage &lineage);

    /// Ends the identity of a skill that was at this path, and forgets where it came from.
    Result<> retire(const QString &skillPath);

    /// Makes a place among the removals, for the caller to move something into.
    Result<Removal> openRemoval(const QString &path, const QString &name, bool isVersion = false);

    /// The same place again, unless it is taken, or old: any edits made since would be purged too early.
    Result<Removal> reopenRemoval(const Removal &removal);

    /// Deletes removals for good, with their versions and lineage.
    void purge(const QList<Removal> &removals);

    Result<> commit();

private:
    explicit Ledger(const Environment &environment);

    Result<Removal> noted(const Removal &removal);
    Result<> moveVersions(const QString &from, const QString &to);
    void rescue(const QString &path, const QString &displaced) const;

    Environment m_environment;
    History m_history;
    QLockFile m_lock;
    Transaction m_transaction; ///< After the lock, so that it is taken back while that is still held.
    std::optional<Identities> m_identities;
    QMap<QString, Identities::Entry> m_storedIdentities;
    QStringList m_movedFiles;
    QString m_lastRemoval;
    QStringList m_warnings;
};

} // namespace skillwright
