#pragma once

#include "core/library/Skill.h"
#include "core/store/Lineage.h"

#include <QJsonObject>

// What `npx skills`, ClawHub's installer and `gh skill` have noted about the skills that they installed. Their
// records are only ever read.

namespace skillwright {

struct ForeignOrigin
{
    enum class Hash {
        GitTree,
        PathsAndBytes,
        PathsAndDigests,
    };

    /// Whether a folder holds exactly the version that was installed. False if the record does not tell.
    bool isInstalledVersion(const QString &folder) const;

    /// Whether the skill is as its installer left it.
    bool isUnedited() const;

    QString installer;
    QString skillFolder;
    Origin origin; ///< Its base is the skill as it is now, edited or not.
    Hash hashKind = Hash::GitTree;
    QString hash{};
    QDateTime installed{};
    bool isPinned = false;
};

/// Reads each lock file once, however many skills are asked about.
class ForeignRecords
{
public:
    explicit ForeignRecords(const Environment &environment);

    std::optional<ForeignOrigin> originOf(const SkillFile &skill) const;

private:
    std::optional<ForeignOrigin> inLockFiles(const SkillFile &skill) const;

    const Environment &m_environment;
    QJsonObject m_userLock;
    QJsonObject m_projectLock;
};

/// A new version with the keys that `gh skill` added to the header of the installed one.
Snapshot withInstallersKeys(const Snapshot &incoming, const Snapshot &installed);

} // namespace skillwright
