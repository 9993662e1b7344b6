#pragma once

#include "core/agents/Agent.h"
#include "core/changes/Plan.h"

namespace skillwright {

enum class Side { Mine, Theirs };

/// A file that both sides changed, in ways that do not go together.
struct FileConflict
{
    QString name;
    std::optional<QString> ifMineWins{}; ///< Nothing if the file is then missing, or is not text.
    std::optional<QString> ifTheirsWin{};
};

struct SkillMerge
{
    QList<FileChange> changes; ///< Turn mine into the result.
    QList<FileConflict> conflicts;
    Snapshot result;
};

/// Carries what changed from `base` to `theirs` over into `mine`, file by file and in text line by line. Changes that
/// would break a header or a JSON file, or keep `reader` from loading the skill, are conflicts too.
SkillMerge mergeSkills(const Snapshot &base, const Snapshot &mine, const Snapshot &theirs, Side winner, Reader reader,
                       const QString &path);

/// What a merged text has to pass: a skill's header and a JSON file may have no fault that neither side had.
std::function<bool(const QString &)> soundnessCheckFor(const QString &path, const QString &mine, const QString &theirs,
                                                       Reader reader = nullptr);

QList<FileChange> changesBetween(const Snapshot &before, const Snapshot &after);

/// The skill with its repairs made again, and if `name` is not empty under that name.
Snapshot adapted(const Snapshot &skill, Repairs repairs, const QString &name, const Setup &setup, const QString &path);

} // namespace skillwright
