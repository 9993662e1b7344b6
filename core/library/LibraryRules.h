#pragma once

#include "core/library/Skill.h"

#include <functional>

namespace skillwright {

/// What happens when two skills have one name. Between roots, the earlier root always counts as first.
enum class Rivalry { FirstWins, LastInRootWins, AllLoad };

/// An agent's side of a scan: where it looks, and which of the skills that it finds it loads.
struct LibraryRules
{
    QString agent;     ///< Tells the cache whose readers these are.
    QList<Root> roots; ///< Highest first.
    Rivalry rivalry = Rivalry::FirstWins;

    /// May rule out skills before their names are compared, for where they lie or how many there are.
    std::function<void(std::vector<Skill> &)> screen = [](std::vector<Skill> &) {};

    /// The reason why a skill is switched off; empty if it is on.
    std::function<QString(const Skill &)> whyOff = [](const Skill &) { return QString(); };

    std::function<QList<Need>(const Skill &, Machine &)> needsOf = [](const Skill &, Machine &) {
        return QList<Need>();
    };
    bool enforcesNeeds = true;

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
