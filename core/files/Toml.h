#pragma once

#include "core/base/TextEdit.h"

#include <QJsonObject>

#include <optional>

namespace skillwright {

struct TomlParse
{
    QJsonObject root;
    std::optional<qsizetype> failure;
};

TomlParse parseToml(const QString &text);

/// Where the parts of an array of tables stand.
struct TomlTables
{
    struct Table
    {
        qsizetype start = 0;
        QHash<QString, Range> values;
    };

    QList<Table> tables;
    std::optional<qsizetype> inlineEnd; ///< Where another table would go, if the array is written in brackets.
};

/// Empty if there is no array at that dotted path.
TomlTables layoutOfTomlTables(const QString &text, const QString &path);

} // namespace skillwright
