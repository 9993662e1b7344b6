#pragma once

#include "core/agents/Agent.h"
#include "core/checks/Fixes.h"
#include "core/checks/Review.h"
#include "core/remote/Download.h"
#include "core/sources/CatalogueEntry.h"
#include "core/store/Lineage.h"

#include <QTemporaryDir>

namespace skillwright {

/// A skill that has been copied aside and looked over, but not installed.
struct StagedSkill
{
    QString path;       ///< Its `SKILL.md`, in a folder that is named as it will be.
    QString source;     ///< Where it came from.
    QString place{};    ///< Of its file, inside the source.
    QString original{}; ///< As in its `Source`.
    QString name{};
    QString headerName{}; ///< At its source, where a namesake may have it too.
    QString description{};
    QString whyExtra{};          ///< Not empty if its authors do not hand it out, so that it takes asking for.
    QStringList siblings{};      ///< The folders of the other skills of its source that it refers to.
    QStringList adjustments{};   ///< What was done so that it works away from its source.
    QStringList warnings{};      ///< What will not work there all the same.
    QStringList files{};         ///< Relative to its folder.
    QStringList doubtfulNames{}; ///< Those of them whose spelling is a guess.
    QList<Need> needs{};
    QStringList installCommands{}; ///< For the needs that are not met.
    QList<Problem> problems{};
    Repair repair{};
    Review review{};
    bool loads = false;
    bool loadsIfRepaired = false;
};

/// Something in a source that looks like a skill and is not offered.
struct Omission
{
    QString place;
    QString reason;

    QString sentence() const;
};

/// Its temporary folder goes when the last copy of it does.
struct Staging
{
    std::shared_ptr<QTemporaryDir> folder;
    QList<StagedSkill> skills{};
    QList<Omission> omissions{};
};

struct StagingOptions
{
    Adapting adapting = Adapting::No;
    QList<Origin> only{}; ///< To pick installed skills out of their source again.
    DownloadRules downloads{};
};

/// Finds the skills in whatever was sent. Writes nothing outside a temporary folder, and runs nothing.
Result<Staging> stage(const Setup &setup, const QList<Source> &sources, Progress &progress,
                      const StagingOptions &options = {});

/// What a source hands out, without copying or looking over any of it.
Result<QList<CatalogueEntry>> entriesIn(const Setup &setup, const Source &source, Progress &progress,
                                        const DownloadRules &rules);

/// The one that is the new version of an installed skill, if any is.
const StagedSkill *successorAmong(const QList<StagedSkill> &skills, const Origin &origin);

} // namespace skillwright
