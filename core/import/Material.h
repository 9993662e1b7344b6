#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace skillwright {

/// Of a document's file, and of each XML file inside it.
constexpr qint64 MaxDocumentBytes = qint64(100) * 1024 * 1024;
constexpr qint64 MaxDocumentMarkupBytes = qint64(30) * 1024 * 1024;

/// What a skill can be started from.
struct Material
{
    QString title;
    QString description{};
    QString instructions{};    ///< Markdown; empty for a file that is only attached.
    QStringList attachments{}; ///< Paths.
    QStringList remarks{};     ///< What was left out.
};

/// Whether `materialFrom` has a use for a file of this name, or advice.
bool isDocumentName(const QString &path);

/// A word processor's file, a web page or text becomes instructions. A PDF or a spreadsheet is attached.
Result<Material> materialFrom(const QString &path);

} // namespace skillwright
