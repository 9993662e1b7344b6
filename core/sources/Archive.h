#pragma once

#include "core/base/Platform.h"
#include "core/sources/Intake.h"

#include <QMap>

namespace skillwright {

struct Unpacked
{
    QStringList doubtfulNames;    ///< Stored in an unnamed legacy encoding, and so only guessed.
    QMap<QString, QString> links; ///< With their targets. None is made on disk.
    /// Entries that could not become files. One that is `Refused` casts doubt on the skill that holds it.
    QMap<QString, Error> oddities;
};

/// Unpacks a zip or tar archive into a new folder. Fails with `Invalid` if the file is no archive.
/// If all of it is past the limits, then only what lies in the folder `part`, below the archive's top one.
Result<Unpacked> unpackArchive(const QString &path, const QString &folder, Intake &intake, const QString &part = {});

struct ZipEntry
{
    QString name;
    QString source;                    ///< A file, which stays executable or owner-only if it is.
    std::optional<QByteArray> bytes{}; ///< In place of its content.
    std::optional<FileStamp>
        stamp{}; ///< Of the source when it was looked over. If it has changed since, nothing is written.

    /// Says so if it has.
    std::optional<Error> staleness() const;
};

/// The file appears only when it is whole. It is owner-only if any of its sources is.
Result<> writeZip(const QString &path, const QList<ZipEntry> &entries, Progress &progress);

} // namespace skillwright
