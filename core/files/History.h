#pragma once

#include "core/base/Environment.h"
#include "core/base/Result.h"

#include <QDateTime>

#include <optional>

namespace skillwright {

/// What happened to a file just after a version of it was kept.
enum class VersionReason { Saved, Fixed, Replaced, Restored, ChangedElsewhere, WrittenElsewhere, Discarded };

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
    QString path; ///< Where it was.
    QString name; ///< What the user knew it as.
};

/// Changes files so that nothing is lost: whatever a change replaces or removes is kept first.
class History
{
public:
    explicit History(const Environment &environment);

    /// Writes a file, provided that it still holds `expected` (nothing: that it does not exist).
    /// Otherwise fails with `Conflict`. Writes nothing if it already holds `bytes`.
    Result<> save(const QString &path, const QByteArray &bytes, const std::optional<QByteArray> &expected,
                  VersionReason reason) const;

    /// Adds a version without touching the file.
    Result<> keep(const QString &path, const QByteArray &bytes, VersionReason reason) const;

    /// Newest first.
    QList<Version> versions(const QString &path) const;
    Result<> restore(const QString &path, const Version &version) const;

    /// Where a file's versions are. Other records of the file that are put there follow it too.
    QString folderFor(const QString &path) const;

    /// Moves a file or folder; the versions of its files follow it.
    Result<> move(const QString &from, const QString &to) const;

    /// Takes a file or folder away, whole. Of a link, only the link.
    Result<Removal> remove(const QString &path, const QString &name) const;

    /// Newest first.
    QList<Removal> removals() const;
    Result<> putBack(const Removal &removal) const;

private:
    QString removalFolder(const QString &id) const;

    QString m_folder;
};

} // namespace skillwright
