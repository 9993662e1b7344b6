#pragma once

#include "core/base/Result.h"
#include "core/files/Json5.h"

#include <QJsonValue>
#include <QStringList>

// Edits of a JSON or JSON5 configuration that leave every other byte, so that making one and taking it back gives
// the original file.

namespace skillwright {

/// Takes a member or an item out, with its comma, and with its line if it has one to itself.
QList<TextEdit> dropChild(const QString &json, const JsonNode &parent, const JsonNode &child);

/// Sets a value. An undefined one is removed, along with any objects that held nothing else.
Result<QString> withJsonValue(const QString &json, const QStringList &path, const QJsonValue &value);

/// Adds a text to a list, or takes it out.
Result<QString> withJsonItem(const QString &json, const QStringList &path, const QString &item, bool isListed);

} // namespace skillwright
