#pragma once

#include "core/base/Platform.h"
#include "core/base/Result.h"

#include <QByteArray>
#include <QFileDevice>
#include <QStringList>

#include <optional>
#include <system_error>

namespace skillwright {

/// The largest text file that is read: a skill, a workspace file or a configuration.
constexpr qint64 MaxTextFileBytes = qint64(4) * 1024 * 1024;

/// Refuses a pipe, a device or a file past the limit without opening it.
Result<QByteArray> readFile(const QString &path, qint64 limit = MaxTextFileBytes);

/// The same for a file whose stamp has just been taken.
Result<QByteArray> readFile(const QString &path, const FileStamp &stamp, qint64 limit = MaxTextFileBytes);

/// The same, but a missing file is no failure.
Result<std::optional<QByteArray>> readFileIfAny(const QString &path);

/// Replaces the file in one step or not at all, through any link and with its permissions. Creates its folder.
Result<> writeFile(const QString &path, const QByteArray &bytes);

Error writeFailure(const QString &path, QFileDevice::FileError error, const QString &cause);

Result<> createFolder(const QString &path);

/// Creates a folder that only its owner can look into.
Result<> createPrivateFolder(const QString &path);

Error moveFailure(const QString &path, std::error_code failure);

/// Moves something to a free name inside a temporary folder. A user's files are moved by a `Transaction`.
Result<> movePath(const QString &from, const QString &to);

/// Copies a file or folder with its permissions. Links stay links.
Result<> copyPath(const QString &from, const QString &to);

/// Whether any later change must show in the stamp. Within one tick of the disk's clock, it need not.
bool isSettledAt(qint64 nowNs, const FileStamp &stamp);

/// Whether anything has this name, even a link that leads nowhere.
bool isTaken(const QString &path);

/// The path with the links resolved in as much of it as exists.
QString realPathOf(const QString &path);

/// `target` is where the text leads once the link is in its final place.
Result<> createLink(const QString &path, const QString &text, const QString &target);

/// The files below a folder, relative to it and sorted, without litter. Linked folders are not entered.
QStringList filesBelow(const QString &folder);

} // namespace skillwright
