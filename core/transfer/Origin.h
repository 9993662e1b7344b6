#pragma once

#include "core/files/History.h"

#include <QJsonObject>
#include <QMap>

namespace skillwright {

/// Where an installed skill came from, and what it was then. It is kept with the skill's history, and follows it.
struct Origin
{
    QString source;                   ///< A path or an address; empty for pasted text.
    QMap<QString, QString> digests{}; ///< By file, relative to the skill's folder.
    QString text{};                   ///< Of its SKILL.md, to tell the user's edits from those of a new version.

    /// The name that it has at its source, which the user may have changed since.
    QString nameOr(const QString &otherwise) const;

    /// A skill as it lies in a folder now.
    static Origin of(const QString &source, const QString &skillPath);

    static std::optional<Origin> load(const History &history, const QString &skillPath);
    Result<> store(const History &history, const QString &skillPath) const;
    static void forget(const History &history, const QString &skillPath);
};

/// What the user did to an installed skill, which a new version would overwrite.
struct LocalChanges
{
    QStringList edited;
    QStringList added;

    bool isEmpty() const { return edited.isEmpty() && added.isEmpty(); }
};

/// Without a record of the install, whatever differs from the new version counts.
LocalChanges localChanges(const History &history, const QString &installedPath, const QString &incomingPath);

/// The installed SKILL.md with what its new version changes.
struct MergedText
{
    QString text;        ///< Where both changed the same lines, the user's stay.
    QString ifTheirsWon; ///< Differs only in those lines.
};

MergedText mergedText(const std::optional<Origin> &origin, const QString &installedPath, const QString &incomingPath);

/// How an incoming skill stands to the installed one of its name.
struct Conflict
{
    QString path; ///< Empty if there is none.
    LocalChanges changes{};
    bool hasOrigin = false;
    bool isSameVersion = false;
    MergedText merged{};
};

Conflict conflictOf(const History &history, const QString &installedPath, const QString &incomingPath);

/// Carries the user's changes over into the new version. Where both changed the same lines, the user's stay.
Result<> keepLocalChanges(const History &history, const QString &installedPath, const QString &incomingPath);

} // namespace skillwright
