#pragma once

#include "core/changes/Inventory.h"
#include "core/changes/Plan.h"
#include "core/checks/Fixes.h"

// Plans for what an author does to their own skills.

namespace skillwright {

struct NewSkill
{
    QString title; ///< A name, or words from which one is derived.
    QString description{};
    QString templateId{};
    QStringList keywords{}; ///< Left out for an agent that has none.
    QString instructions{}; ///< These, or files, take the place of the template.
    QStringList files{};    ///< To attach and link.
};

enum class OnTakenName { Refuse, Number };

struct EditedFile
{
    QString path;
    QByteArray bytes;
    std::optional<QByteArray> base{}; ///< What was edited; nothing for a new file.
    bool isSkill = false;
    QString copyOf{};                ///< For a new skill, the one whose other files it gets.
    QList<FileChange> attachments{}; ///< For a new skill that is no copy.
};

/// Where a skill of that name belongs below a root.
QString pathForSkill(const Root &root, const QString &name);

/// The skill is spelled so that the agent loads it. An empty tier is the agent's default.
Result<Plan> planCreate(const Inventory &inventory, const NewSkill &skill, const QString &tier, OnTakenName onTaken);

/// Saves files together, a skill's own first. Within the agents' folders, a renamed skill takes its folder along.
Result<Plan> planSave(const Inventory &inventory, const QList<EditedFile> &files);

/// Saves and moves the file, provided that it still holds `base`.
Result<Plan> planRepair(const Inventory &inventory, const QString &path, const Repair &repair,
                        const std::optional<QByteArray> &base);

/// Copies a skill with all its files, under a new name. `bytes` are its file as it is being edited.
Result<Plan> planDuplicate(const Inventory &inventory, const QString &path, const QByteArray &bytes);

/// Moves skills into another of the agent's folders.
Result<Plan> planMove(const Inventory &inventory, const QStringList &paths, const Root &root);

/// Takes skills away with all their files, to where they can be put back from.
Result<Plan> planRemove(const Inventory &inventory, QStringList paths);

} // namespace skillwright
