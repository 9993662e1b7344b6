#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace skillwright {

/// The attachments of a skill that a model may be given: none that is hidden or private, or a link that leads out.
QStringList filesOpenToModels(const QString &skillPath);

/// Refuses bytes that are not text.
Result<QString> textForModel(const Result<QByteArray> &bytes);

} // namespace skillwright
