#pragma once

#include "core/base/Environment.h"
#include "core/base/Result.h"

#include <QJsonValue>

namespace skillwright {

/// What the window remembers between runs. Losing any of it costs nothing but a choice made again.
class Preferences
{
public:
    explicit Preferences(const Environment &environment);

    QJsonValue value(const QString &key) const;

    /// Other keys stay as they are, whoever wrote them. A file from a later Skillwright is left alone.
    /// A damaged one is set aside, which is reported although the value is then stored.
    Result<> set(const QString &key, const QJsonValue &value) const;

private:
    QString m_path;
};

} // namespace skillwright
