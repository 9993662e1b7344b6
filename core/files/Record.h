#pragma once

#include "core/base/Result.h"

#include <QJsonObject>

namespace skillwright {

/// One of Skillwright's own JSON files, marked with the format version.
QByteArray recordBytes(QJsonObject record);
Result<> writeRecord(const QString &path, const QJsonObject &record);

/// Fails for a damaged file, and for one from a later Skillwright, which must be left as it is.
Result<QJsonObject> readRecord(const QString &path);

/// Gives a damaged record another name, so that a new one can be written and nothing is lost. Returns that name.
QString setAsideDamaged(const QString &path);

/// A file name that stands for a path, whichever link leads to it.
QString recordKeyFor(const QString &path);

} // namespace skillwright
