#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace skillwright::testing {

struct ArchiveEntry
{
    enum class Type { File, Executable, Folder, Link, HardLink, Device };

    QByteArray name;
    QByteArray content{}; ///< Of a link, its target.
    Type type = Type::File;
    int repeats = 1; ///< Of the content.
};

enum class Packing { Zip, LockedZip, TarGz, Gzip };

/// An archive with exactly these entries, however ill-advised.
QByteArray packed(const QList<ArchiveEntry> &entries, Packing packing = Packing::Zip);

/// Extracts the tests' own data into a folder, with its times.
[[nodiscard]] bool extractTar(const QByteArray &bytes, const QString &folder);

} // namespace skillwright::testing
