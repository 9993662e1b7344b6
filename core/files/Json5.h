#pragma once

#include "core/base/TextEdit.h"

#include <QJsonValue>

#include <optional>
#include <vector>

// No library that Debian packages reads JSON5, or tells where in a file a value stands.

namespace skillwright {

struct JsonNode
{
    QJsonValue value;
    Range range;
    qsizetype start = 0; ///< Of its key, if it has one.
    QString key;
    std::vector<JsonNode> children;
};

struct JsonParse
{
    JsonNode root;
    std::optional<qsizetype> failure;
};

/// JSON with comments, trailing commas, bare keys, single quotes and JavaScript's numbers.
JsonParse parseJson5(QStringView text);

/// The first position from `from` on that is neither white space nor in a comment.
qsizetype skipJsonBlanks(QStringView text, qsizetype from);

/// A value as JSON on one line.
QString compactJson(const QJsonValue &value);

} // namespace skillwright
