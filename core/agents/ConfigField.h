#pragma once

#include <QJsonValue>

namespace skillwright {

/// A key of an agent's JSON configuration that a form can edit. Its type is that of `defaultValue`.
struct ConfigField
{
    QString key; ///< Dotted.
    QString label;
    QJsonValue defaultValue;
    QStringList suggestions{};
};

} // namespace skillwright
