#pragma once

#include "core/changes/Updates.h"

#include <QJsonObject>

namespace skillwright {

/// The skills for which a check has found a new version, remembered so that the overview needs no network.
class KnownUpdates
{
public:
    explicit KnownUpdates(Environment environment);

    /// True until the skill has been updated or replaced. The user's own edits make no difference.
    bool hasOneFor(const QString &skillPath, const Identities &identities) const;

    /// What was known of a skill that could not be checked stays.
    Result<> note(const QList<Update> &updates);

private:
    QString file() const;
    QString versionOf(const QString &skillPath, const Identities &identities) const;

    Environment m_environment;
    QJsonObject m_versions; ///< By the skill's real path: the one that was installed at the time.
};

} // namespace skillwright
