#pragma once

#include "core/base/Result.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace skillwright {

/// The largest text file that is read: a skill, a workspace file or a configuration.
constexpr qint64 MaxTextFileBytes = qint64(4) * 1024 * 1024;

/// Refuses a pipe, a device or a file past the limit without opening it.
Result<QByteArray> readFile(const QString &path, qint64 limit = MaxTextFileBytes);

/// The same, but a missing file is no failure.
Result<std::optional<QByteArray>> readFileIfAny(const QString &path);

/// Replaces the file in one step or not at all, through any link and with its permissions. Creates its folder.
Result<> writeFile(const QString &path, const QByteArray &bytes);

/// Creates a folder that only its owner can look into.
Result<> createPrivateFolder(const QString &path);

/// Moves a file, folder or link, also to another disk or to another letter case. Never overwrites.
Result<> movePath(const QString &from, const QString &to);

/// Copies a file or folder with its permissions. Links stay links.
Result<> copyPath(const QString &from, const QString &to);

/// Deletes a file or folder for good; of a link, only the link.
void deletePath(const QString &path);

/// Whether anything has this name, even a link that leads nowhere.
bool isTaken(const QString &path);

/// The files below a folder, relative to it and sorted, without litter. Linked folders are not entered.
QStringList filesBelow(const QString &folder);

} // namespace skillwright
