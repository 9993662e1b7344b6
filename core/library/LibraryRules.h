#pragma once

#include "core/library/Skill.h"

#include <functional>

namespace skillwright {

class Store;

/// What happens when two skills have one name.
enum class Rivalry {
    FirstWins, ///< That of the earlier root.
    Race,      ///< Usually the first, but it varies from one start to the next.
    AllLoad,
};

/// An agent's side of a scan: where it looks, and which of the skills that it finds it loads.
struct LibraryRules
{
    QString agent;     ///< Tells the cache whose readers these are.
    QList<Root> roots; ///< Highest first.
    Rivalry rivalry = Rivalry::FirstWins;
    /// Whether one skill beats another of its name and root; without this, the first by path wins.
    std::function<bool(const Skill &, const Skill &)> beatsInRoot{};
    bool mergesLinks = true; ///< A file that two roots link to is one skill.

    /// For prefixes that depend on more than the root. It is called once for each scan.
    std::function<void(std::vector<Skill> &, const Store &)> findPrefixes = [](std::vector<Skill> &, const Store &) {};

    /// The name of a skill that has a prefix.
    std::function<QString(const Skill &, const Root &)> qualifiedNameOf = [](const Skill &skill, const Root &) {
        return QString(skill.prefix + u':' + skill.file->name);
    };

    /// May rule out skills before their names are compared, for where they lie or how many there are.
    std::function<void(std::vector<Skill> &)> screen = [](std::vector<Skill> &) {};

    /// The reason why a skill is switched off; empty if it is on.
    std::function<QString(const Skill &)> whyOff = [](const Skill &) { return QString(); };

    std::function<QList<Need>(const Skill &, Machine &)> needsOf = [](const Skill &, Machine &) {
        return QList<Need>();
    };
    bool enforcesNeeds = true;
    QStringList programFolders{}; ///< Those that the agent adds to PATH.

    /// How a name collides with something of the agent's own; empty if it does not.
    std::function<QString(const QString &)> whyNameIsTaken = [](const QString &) { return QString(); };

    /// Any other reason why a skill that loads may not work as meant.
    std::function<QString(const Skill &)> doubtAbout = [](const Skill &) { return QString(); };

    /// The agent keeps skills in memory that it never uses, and counts them as loaded.
    bool loadsWhatIsOff = false;

    /// The order of the agent's listing, if not that of the library.
    std::function<bool(const Skill &, const Skill &)> listsBefore{};
};

/// What else the agent drops because of this skill.
Refusal::Reach reachOf(const Skill &skill, const Root &root);

/// Gives each skill its status and reason. They come in the order of their roots, then of their paths.
void settleStatuses(std::vector<Skill> &skills, const LibraryRules &rules, Machine &machine);

} // namespace skillwright
