#pragma once

#include "core/remote/Download.h"
#include "core/sources/Source.h"

#include <QMap>

namespace skillwright {

/// What an address gave, on disk.
struct Fetched
{
    QString path;                     ///< A file, an archive or a folder.
    QString part{};                   ///< The folder in it that is wanted, below its top folder.
    QStringList names{};              ///< Of the skills in it that are wanted, if not all are.
    QString entry{};                  ///< Its name in a discovery index.
    QMap<QString, QString> digests{}; ///< If not empty, the files that it must hold, and no others count.
    QString warning{};                ///< What its catalogue has against it.
    std::optional<Error> failure{};   ///< Of one entry of an index, which does not stop the others.
};

/// Downloads what an address stands for into a new folder. Of a discovery index it takes the entries that the source
/// names, or else `entries`, or else all.
Result<QList<Fetched>> fetchSource(const Source &source, const QString &folder, const Downloader &web,
                                   const QStringList &entries = {});

/// Downloads files into a folder, each under its relative path, which must stay inside.
Result<> fetchFiles(const QMap<QString, QUrl> &files, const QString &folder, const Downloader &web);

/// Fails unless the file has this SHA-256.
Result<> verifyDigest(const QString &path, const QString &sha256, const QString &shownAs);

bool isWebPage(const QByteArray &start);

} // namespace skillwright
