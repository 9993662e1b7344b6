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
/// Nothing if it cannot be read, or if its content is packed, as that of a picture, a PDF or a zip is.
std::optional<QList<SecretInFile>> secretsInFile(const QString &path, qsizetype max);

} // namespace skillwright
