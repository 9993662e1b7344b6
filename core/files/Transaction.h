#pragma once

#include "core/base/Result.h"

#include <QFile>

#include <functional>
#include <optional>
#include <set>

namespace skillwright {

/// Changes to files that happen all together or not at all.
///
/// Whatever is new is made out of sight, on the disk that it is for, and gets its name by one rename. Whatever goes
/// is renamed out of sight, and deleted only on commit. Each rename is noted in a journal first, so that it can be
/// taken back after a failure, or by the next process after a kill. The caller holds the journal's lock.
class Transaction
{
public:
    /// Gets what a killed change had displaced from a path, when that path has been edited since.
    using Rescue = std::function<void(const QString &path, const QString &displaced)>;

    explicit Transaction(const QString &journal);
    ~Transaction(); ///< Takes everything back, unless it was committed.
    Q_DISABLE_COPY_MOVE(Transaction)

    /// Takes back what a killed process left half done.
    static void recover(const QString &journal, const Rescue &rescue);

    /// Replaces or creates a file, through any link and with its permissions. Returns where the old one now is, so
    /// that the caller can see exactly what was replaced; empty if there was none.
    Result<QString> write(const QString &path, const QByteArray &bytes);

    /// Moves a file, folder or link, also to another disk or to another letter case. Never overwrites.
    Result<> move(const QString &from, const QString &to);

    /// Of a link, only the link. What does not exist is gone already.
    Result<> discard(const QString &path);

    /// An unused path on the same disk, out of every agent's sight. What is there at the end is deleted.
    Result<QString> scratchBeside(const QString &path);

    /// Puts something from `scratchBeside(path)` in the place of what is at the path, and returns where that now is.
    Result<QString> swapIn(const QString &fresh, const QString &path);

    /// The folders that had to be made, outermost first.
    QStringList createdFolders() const;

    Result<> commit();

private:
    struct Entry
    {
        enum Kind : quint8 { Scratch, CreatedFolder, Renamed, Exchanged, Overwritten, Committed };

        Kind kind;
        QString from{};
        QString to{};
        quint64 identity = 0; ///< Of what an exchange puts at `to`, which tells whether it has happened.
        qint64 offset = 0;    ///< In the journal.
    };

    Result<> note(Entry entry);
    Result<> createFolders(const QString &folder);
    Result<> rename(const QString &from, const QString &to);
    Result<> moveToOtherDisk(const QString &from, const QString &to);
    void finish(const Rescue &rescue);
    static bool takeBack(const Entry &entry);

    QFile m_journal;
    QList<Entry> m_entries;
    std::set<QString> m_scratchFolders;
};

} // namespace skillwright
