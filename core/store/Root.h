#pragma once

#include "core/skill/SkillText.h"

namespace skillwright {

/// Where below one of its folders an agent looks for skills.
struct Layout
{
    int depth = 1;     ///< How many folders down a `SKILL.md` may be.
    int flatDepth = 0; ///< How many levels count for `NAME.md`: 1 is the folder itself, 0 none.
    bool flatNeedsHeader = true;
    bool rootItself = false;   ///< A `SKILL.md` directly in the folder counts.
    bool insideSkills = false; ///< The search goes on below a skill's folder.
    bool dotFolders = false;
    bool nodeModules = false;
    bool linkedFolders = true;
    bool linkedFiles = true;
    bool anyCase = false;      ///< `skill.md` counts.
    bool rootHidesRest = true; ///< A `SKILL.md` that counts in the folder itself ends the search.

    bool operator==(const Layout &) const = default;
};

/// A pure function of the file, so that its result can be kept for as long as the file stays the same.
using Reader = Reading (*)(const SkillText &skill);

/// Who looks after a folder. Skillwright changes only what is the user's or the project's, since the programs
/// behind the others overwrite their folders.
enum class Owner { User, Project, Plugin, System, Bundled };

/// Whether the user has let the agent read a project's folder.
enum class Trust {
    NotNeeded,
    Given,
    Pending, ///< The agent will ask before it starts.
    Missing, ///< The agent starts without the folder.
};

/// One folder of skills.
struct Root
{
    QString tier; ///< An id for the command line; several roots may share one.
    QString title;
    QString path;
    Layout layout;
    Reader reader;
    Owner owner = tier == u"project" ? Owner::Project : Owner::User;
    bool isAllOrNothing = false; ///< An unreadable file, or two skills of one name, and the agent drops them all.
    QString companion{};         ///< A file beside each skill that its reader looks at too.
    QString asideFrom{};         ///< Not empty if this holds skills that were switched off by moving them from there.
    QString prefix{};            ///< What a plugin puts before the names of its skills.
    QString whyIgnored{};        ///< Not empty if the agent passes over the folder, as when its plugin is off.
    Trust trust = Trust::NotNeeded;

    bool isManaged() const { return owner > Owner::Project; }
    bool takesSkills() const { return !isManaged() && asideFrom.isEmpty(); }

    bool operator==(const Root &) const = default;
};

/// Beside the root, so that it is on the same disk and relative links still lead somewhere.
inline QString asideFolderOf(const Root &root)
{
    return root.path + QStringLiteral("-off");
}

} // namespace skillwright
