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

struct JsonChange
{
    QStringList path;
    QJsonValue value; ///< An undefined one is removed, along with any objects that held nothing else.
};

/// All changes are made on one parse. Of two for one path, the later counts.
Result<QString> withJsonValues(const QString &json, const QList<JsonChange> &changes);

/// Adds texts to a list, or takes them out.
Result<QString> withJsonItems(const QString &json, const QStringList &path, const QStringList &items, bool isListed);

/// Gives a member another key.
Result<QString> withJsonKey(const QString &json, const QStringList &path, const QString &key);

Error configNotEditable();

} // namespace skillwright
