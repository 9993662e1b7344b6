#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace skillwright {

/// The attachments of a skill that a model may be given: none that is hidden or private, or a link that leads out.
QStringList filesOpenToModels(const QString &skillPath);

/// Refuses bytes that are not text.
Result<QString> textInBytes(const QString &path, const Result<QByteArray> &bytes);

/// The text of a text file, or of a word processor's document.
Result<QString> textOfFile(const QString &path);

} // namespace skillwright
