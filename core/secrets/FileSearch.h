#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace skillwright {

struct SecretInFile
{
    int line;
    QString excerpt; ///< With the secret blacked out.
};

/// The first `max` secrets in a file of any size and encoding, which is read piece by piece.
/// In an Office file, a line is a paragraph or cell. Nothing if the file cannot be read, or if its content is packed in
/// another way, as that of a picture, a PDF or an archive is.
std::optional<QList<SecretInFile>> secretsInFile(const QString &path, qsizetype max);

} // namespace skillwright
