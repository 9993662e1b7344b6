#pragma once

#include "core/library/Needs.h"
#include "core/store/SkillFile.h"

namespace skillwright {

enum class Status { Ready, NeedsSetup, Broken, Replaced, Off };

QString idOf(Status status);
QString titleOf(Status status);

/// A file's standing in the library.
struct Skill
{
    std::shared_ptr<const SkillFile> file;
    qsizetype root = 0;
    Placement placement = Placement::Fine;
    bool isUnsaved = false;

    Status status = Status::Ready;
    QString reason{};     ///< Why it is not ready.
    QString replacedBy{}; ///< The path of the copy that is used instead.
    QString droppedBy{};  ///< The path of a faulty file that takes this one down with it.
    QString namesake{};   ///< The path of another skill of this name in the same root.
    QList<Need> needs{};

    const QString &name() const { return file->name; }
    const QString &path() const { return file->path; }
    const FieldValues &fields() const { return file->fields; }
    bool isLoaded() const { return status == Status::Ready; }

    void settle(Status newStatus, const QString &why)
    {
        status = newStatus;
        reason = why;
    }
};

} // namespace skillwright
