#pragma once

#include "core/library/Needs.h"
#include "core/store/SkillFile.h"

namespace skillwright {

enum class Status {
    Ready,
    NeedsSetup,
    Broken,
    Replaced,
    Off,
    NeedsAttention, ///< It loads, but not as its author meant.
};

QString idOf(Status status);
QString titleOf(Status status);

/// A file's standing in the library.
struct Skill
{
    std::shared_ptr<const SkillFile> file;
    qsizetype root = 0;
    Placement placement = Placement::Fine;
    bool isUnsaved = false;
    QString prefix{};        ///< That of its plugin.
    QString qualifiedName{}; ///< With the prefix, if there is one.

    Status status = Status::Ready;
    QString reason{};     ///< Why it is not ready.
    QString replacedBy{}; ///< The path of the copy that is used instead.
    QString droppedBy{};  ///< The path of a faulty file that takes this one down with it.
    QString namesake{};   ///< The path of another skill of this name that the agent cannot tell from it.
    QList<Need> needs{};

    /// What the agent calls it. That may be `plugin:name`, so a copy's folder takes the file's name instead.
    const QString &name() const { return qualifiedName.isEmpty() ? file->name : qualifiedName; }
    const QString &path() const { return file->path; }
    const FieldValues &fields() const { return file->fields; }
    bool isLoaded() const { return status == Status::Ready || status == Status::NeedsAttention; }

    void settle(Status newStatus, const QString &why)
    {
        status = newStatus;
        reason = why;
    }
};

} // namespace skillwright
