#pragma once

#include <QString>

// Paths inside a source or a skill, whose top is the empty path.

namespace skillwright {

/// Like `folderOf`.
QString parentOf(const QString &relativePath);

/// Clean, and empty for the top itself. It starts with `..` if it leads out.
QString pathFrom(const QString &folder, const QString &relativePath);

/// Whether a relative path is the folder or lies below it. Everything is inside the empty one.
bool isInside(const QString &relativePath, const QString &folder);

/// The way from a folder to a path, where both start at the same top.
QString wayFrom(const QString &folder, const QString &relativePath);

} // namespace skillwright
