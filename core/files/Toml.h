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

/// Where the value at a path such as `skills.config[0].enabled` starts.
std::optional<qsizetype> positionInToml(const QString &text, const QString &path);

} // namespace skillwright
