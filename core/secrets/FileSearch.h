#pragma once

#include <QList>
#include <QString>

namespace skillwright {

struct SecretInFile
{
    int line;        ///< In an Office file, a paragraph or cell. In an archive, a line of its member.
    QString excerpt; ///< With the secret blacked out. In an archive, the member's name follows.
};

struct FileSearch
{
    QList<SecretInFile> secrets;
    bool isWhole = true; ///< Not if the file or some of it could not be read, as with a picture or a PDF.
};

/// Whether to look into archives and Office files. A small one may take seconds.
enum class Unpacking { No, Yes };

/// Whether a file that starts like this holds its content in another form than text.
bool isPacked(QByteArrayView start);

/// The first `max` secrets in a file of any size and encoding, which is read piece by piece.
/// A file of settings in an archive counts as one, since it cannot be left behind.
FileSearch secretsInFile(const QString &path, qsizetype max, Unpacking unpacking);

} // namespace skillwright
