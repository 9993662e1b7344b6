#pragma once

#include "core/base/Environment.h"
#include "core/store/Root.h"

// Where an agent keeps things.

namespace skillwright {

/// Makes the roots of an agent, each with the tier, title and owner of its kind.
struct RootMaker
{
    Layout layout;
    Reader reader;

    Root user(const QString &path) const;
    Root shared(const QString &path) const; ///< One of the user's that other agents read too.
    Root project(const QString &path, Trust trust = Trust::NotNeeded) const;
    Root custom(const QString &path, const Environment &environment) const;
    Root system(const QString &path) const;
    Root synced(const QString &path) const;
    Root commands(const QString &path, Owner owner) const;
    Root plugin(const QString &name, const QString &path, const QString &whyIgnored) const;
};

/// Leaves each folder once. One that is both the user's and the project's, as in a project at home, is the user's.
QList<Root> withoutRepeats(const QList<Root> &roots);

/// Resolves a path that may start with `${VARIABLE:-default}` or `${VARIABLE}`. Empty if that gives nothing.
QString expandedPath(const QString &pattern, const Environment &environment);

/// An administrator's folder, as this system has it.
QString systemFolder(const Environment &environment, const QString &onLinux, const QString &onMacOS,
                     const QString &onWindows);

/// How far up an agent looks outside a repository.
enum class Ascent { None, ToHome, ToTop };

/// The project and its parents up to the repository's root, innermost first.
QStringList foldersUpToRepository(const Environment &environment, Ascent withoutRepository);

/// `folder/name`, also for the top of a disk.
QString pathIn(const QString &folder, const QString &name);

/// The path itself, or where it has wildcards, one for each folder that matches them.
QStringList foldersMatching(const QString &pattern);

/// The files that match a path with `*`, `?` and `**`.
QStringList filesMatching(const QString &pattern);

/// The names, in code-point order.
QStringList subfoldersOf(const QString &folder);

} // namespace skillwright
