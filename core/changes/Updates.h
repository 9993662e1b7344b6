#pragma once

#include "core/changes/Install.h"

namespace skillwright {

/// Goes by Skillwright's own record, or else by another installer's. Fails if neither says where the skill came from.
Result<InstallRequest> updateRequest(const Inventory &inventory, const QString &skillPath);

/// How one installed skill stands to its source.
struct Update
{
    enum class State { Available, Failed, Pinned, Current };

    /// Whether it can be taken unread: it raises no alarm, loses no edit and sends no mail.
    bool isPlain() const;

    QString name;
    std::shared_ptr<const Inventory> inventory; ///< Of the agent whose skill it is.
    InstallRequest request;
    State state = State::Current;
    QString failure{};
    std::shared_ptr<QTemporaryDir> folder{}; ///< That of the order's skill.
    InstallOrder order{};
    Conflict conflict{};
};

QString idOf(Update::State state);

/// For every agent's skills whose source is known, in the order of the states. Each source is fetched once for each
/// agent. Copies of the user's own skills are not among them, nor skills from a file that is gone.
QList<Update> checkForUpdates(const Choice &choice, const DownloadRules &rules, Progress &progress);

Result<InstallPlan> planUpdates(const QList<Update> &updates);

} // namespace skillwright
