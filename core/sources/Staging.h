#pragma once

#include "core/agents/Agent.h"
#include "core/checks/Fixes.h"
#include "core/checks/Review.h"
#include "core/remote/Download.h"
#include "core/store/Lineage.h"

#include <QTemporaryDir>

namespace skillwright {

/// Something to install: a file, folder, archive or web address, or else text.
struct Source
{
    QString location;
    QString text{};
    QString original{}; ///< For a copy: the file of the installed skill that is to stay in step with it.

    /// Pasted or dropped text, which may be an address.
    static Source fromText(const QString &text);
};

/// A skill that has been copied aside and looked over, but not installed.
struct StagedSkill
{
    QString path;       ///< Its `SKILL.md`, in a folder that is named as it will be.
    QString source;     ///< Where it came from.
    QString place{};    ///< Of its file, inside the source.
    QString original{}; ///< As in its `Source`.
    QString name{};
    QString description{};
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

/// Its temporary folder goes when the last copy of it does.
struct Staging
{
    std::shared_ptr<QTemporaryDir> folder;
    QList<StagedSkill> skills{};
};

struct StagingOptions
{
    Adapting adapting = Adapting::No;
    std::optional<Origin> only{}; ///< To pick one skill out of a pack again.
    DownloadRules downloads{};
};

bool hasArchiveEnding(const QString &path);

/// Tells a skill, a folder or an archive from a document that could be attached to one.
bool mayHoldSkills(const QString &path);

/// Finds the skills in whatever was sent. Writes nothing outside a temporary folder, and runs nothing.
Result<Staging> stage(const Setup &setup, const QList<Source> &sources, Progress &progress,
                      const StagingOptions &options = {});

} // namespace skillwright
