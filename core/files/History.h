#pragma once

#include "core/base/Environment.h"
#include "core/base/Result.h"

#include <QDateTime>

#include <optional>

namespace skillwright {

/// What happened to a file just after a version of it was kept.
enum class VersionReason { Saved, Fixed, Replaced, Restored, ChangedElsewhere, WrittenElsewhere, Discarded, Synced };

QString idOf(VersionReason reason);
QString titleOf(VersionReason reason);

struct Version
{
    QString id; ///< Unique for its file; later versions sort later.
    QDateTime time;
    VersionReason reason;
    QString content; ///< The file that holds its bytes.
};

/// A file or folder that was taken out of the library and can be put back.
struct Removal
{
    QString id;
    QDateTime time;
    QString path;   ///< Where it was; empty if the record of that is damaged.
    QString name;   ///< What the user knew it as.
    QString folder; ///< Holds it, and the records that go with it.

    bool isVersion = false; ///< What a restore replaced. It is found in its skill's history, and not listed as removed.

    QString content() const { return folder + QStringLiteral("/content"); }
    QString record() const { return folder + QStringLiteral("/removal.json"); }
    QString lineage() const { return folder + QStringLiteral("/lineage.json"); } ///< Only of a skill that was replaced.
};

/// The earlier versions of files, and whatever was removed. It never touches the files themselves.
class History
{
public:
    static constexpr qsizetype MaxVersions = 200; ///< Of each file: its first, and the latest.
    static constexpr int MaxDaysRemoved = 365;

    explicit History(const Environment &environment);

    /// Adds a version, unless the newest has the same bytes.
    Result<> keep(const QString &path, const QByteArray &bytes, VersionReason reason) const;

    /// Newest first.
    QList<Version> versions(const QString &path) const;

    /// The file as Skillwright last saw it, which is all that is left of it once another program has overwritten it.
    std::optional<QByteArray> lastSeen(const QString &path) const;

    /// Notes what the file holds now, or that it is gone. What it held before becomes a version.
    Result<> see(const QString &path, const std::optional<QByteArray> &bytes) const;

    /// The same for a caller that has kept the earlier version already.
    void markSeen(const QString &path, const std::optional<QByteArray> &bytes) const;

    /// Where a file's versions are.
    QString folderFor(const QString &path) const;

    /// Where version 0.1 noted the source of a skill.
    QString originRecordFor(const QString &path) const;

    /// Marks that folder with its file's path, by which the past of a deleted attachment is still found.
    Result<> label(const QString &path) const;

    /// Newest first.
    QList<Removal> removals() const;
    QList<Removal> listedRemovals() const;

    /// An unused place among the removals, later than all others and than `after`.
    Removal nextRemoval(const QString &path, const QString &name, const QString &after) const;

    /// The whole skill as it was at a version, where the whole was replaced just then.
    std::optional<Removal> wholeAt(const Version &version) const;

    /// Deletes the versions of every file at or below these paths, for good.
    void deleteVersions(const QStringList &locations) const;

private:
    QString lastSeenFile(const QString &path) const;
    Removal removalWithId(const QString &id) const;

    QString m_folder;
};

} // namespace skillwright
