#pragma once

#include <QString>

// Paths inside the engine are absolute and clean, with forward slashes, so these need not ask the disk.

namespace skillwright {

inline QString fileNameOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

constexpr QLatin1StringView MainFileName("SKILL.md");

inline QString mainFileIn(const QString &folder)
{
    return folder + u'/' + MainFileName;
}

/// The top of a disk, such as `/`, `C:/` or `//server/share`, is its own folder.
QString folderOf(const QString &path);

inline bool hasDriveLetter(QStringView path)
{
    return path.size() >= 3 && path[0].isLetter() && path[1] == u':' && path[2] == u'/';
}

/// Whether the path is the folder, or lies below it.
inline bool isWithin(QStringView path, QStringView folder)
{
    return path.startsWith(folder)
           && (path.size() == folder.size() || path[folder.size()] == u'/' || folder.endsWith(u'/'));
}

/// Whether the file is compiled into the program.
inline bool isBuiltIn(QStringView path)
{
    return path.startsWith(u':');
}

/// Starts the name of what Skillwright puts beside a skill while it changes that. No agent takes it for a skill.
constexpr QLatin1StringView ScratchPrefix(".skillwright-");

/// Whether Windows, macOS and Linux all accept this as the name of one file or folder.
bool isPortableFileName(const QString &name);

/// Whether a system or tool left this file or folder behind, like `.DS_Store` and `__MACOSX`.
bool isLitter(const QString &name);

} // namespace skillwright
