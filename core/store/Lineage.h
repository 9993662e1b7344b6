#pragma once

#include "core/store/Identities.h"
#include "core/store/Snapshot.h"

#include <QDateTime>

namespace skillwright {

/// What was done to a skill's text as it came in, and is done again to each new version.
enum class Repairs { None, Fixes, FittedToAgent };

/// Where an installed skill came from, and what it was there.
struct Origin
{
    QString source;       ///< A path or an address; empty for pasted text.
    QString place{};      ///< Of its file, inside the source.
    Snapshot base{};      ///< Before any repair, to tell the user's edits from those of a new version.
    QString originalId{}; ///< Of the skill that it was copied from, wherever that is by now.
    QString warning{};    ///< What its catalogue had against it.

    /// The name that it has at its source, which the user may have changed since.
    QString name() const;
};

/// What a service outside this computer was given.
struct Upload
{
    QDateTime sent;
    QString digest;
};

/// How a skill stands to its source and to its copies.
struct Lineage
{
    /// Without a record, one that is empty but for a new id.
    static Result<Lineage> of(const QString &skillPath, const Identities &identities, const Environment &environment);

    static Result<Lineage> read(const QString &file);
    static QString fileFor(const QString &id, const Environment &environment);
    QByteArray bytes() const;

    bool isEmpty() const
    {
        return !origin && shared.isEmpty() && unrelated.isEmpty() && uploads.isEmpty() && trustedAlarms.isEmpty();
    }

    QString id;
    std::optional<Origin> origin{};
    std::optional<Repairs> repairs = Repairs::None; ///< Not known for a skill that version 0.1 installed.

    /// By the id of each copy: this skill as it was when that copy last got its changes.
    QMap<QString, Snapshot> shared{};

    /// The ids of skills that the user has said only share its name.
    QStringList unrelated{};

    QMap<QString, Upload> uploads{}; ///< By the id of each destination.

    /// The digests of the doubtful lines that the user has read and accepted.
    QStringList trustedAlarms{};
};

} // namespace skillwright
