#pragma once

#include "core/agents/Agent.h"
#include "core/files/History.h"
#include "core/skill/Names.h"

namespace skillwright {

struct NewSkill
{
    QString title; ///< A name, or words from which one is derived.
    QString description{};
    QString templateId{};
    QStringList keywords{}; ///< Left out for an agent that has none.
};

/// The text of a new skill, spelled so that the agent loads it.
Result<QString> textOfNewSkill(const Agent &agent, const NewSkill &skill);

/// Where a skill of that name belongs below a root.
QString pathForSkill(const Root &root, const QString &name);

struct SavedSkill
{
    QString path;   ///< Another one if the skill was renamed.
    QString note{}; ///< Why its folder could not follow the new name.
};

/// Saves a skill through its history. A new skill goes into a folder of its name, and within the agent's own
/// folders a renamed one takes its folder along. `base` is the file that was edited; nothing for a new one.
Result<SavedSkill> saveSkill(const Setup &setup, const QString &path, const QByteArray &bytes,
                             const std::optional<QByteArray> &base, VersionReason reason = VersionReason::Saved);

/// Copies a skill with all its files into a root, under a new name. `bytes` are its file as it is being edited.
Result<QString> duplicateSkill(const Setup &setup, const QString &path, const QByteArray &bytes, const QString &name);

/// Moves a skill into another of the agent's folders.
Result<Move> moveSkill(const Setup &setup, const QString &path, const Root &root);

/// Takes a skill away with all its files, in a way that History can undo.
Result<Removal> removeSkill(const Setup &setup, const QString &path);

} // namespace skillwright
