#include "core/library/LibraryRules.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright {
namespace {

void markUnread(std::vector<Skill> &skills, const LibraryRules &rules)
{
    for (Skill &skill : skills) {
        const Root &root = rules.roots[skill.root];
        if (!skill.prefix.isEmpty())
            skill.qualifiedName = rules.qualifiedNameOf(skill, root);
        skill.replacedBy.clear();
        skill.droppedBy.clear();
        skill.namesake.clear();
        if (!root.asideFrom.isEmpty())
            skill.settle(Status::Off, Tr::tr("It was switched off by moving it aside"));
        else if (!root.whyIgnored.isEmpty())
            skill.settle(Status::Off, root.whyIgnored);
        else if (skill.placement != Placement::Fine)
            skill.settle(Status::Broken, refusalFor(skill.placement, skill.path()).sentence());
        else if (const std::optional<Refusal> &refusal = skill.file->refusal)
            skill.settle(Status::Broken, refusal->sentence());
        else if (root.trust == Trust::Missing)
            skill.settle(Status::NeedsSetup, Tr::tr("The agent has not been told to trust this project's folder"));
        else
            skill.settle(Status::Ready, {});
    }
}

void markNamesakes(std::vector<Skill> &skills)
{
    QHash<QString, Skill *> firsts;
    firsts.reserve(std::ssize(skills));
    for (Skill &skill : skills) {
        // A name of the wrong form is found out only after the names have been compared.
        const bool isRead =
            skill.placement == Placement::Fine && skill.file->refusal && skill.file->refusal->rule == Rule::NameForm;
        if (!skill.isLoaded() && !isRead)
            continue;
        Skill *&first = firsts[skill.name()];
        if (first && first->root == skill.root) {
            skill.namesake = first->path();
            first->namesake = skill.path();
        } else {
            first = &skill;
        }
    }
}

void markDropped(std::vector<Skill> &skills, const QList<Root> &roots, const Environment &environment)
{
    for (const Skill &culprit : skills) {
        const Refusal::Reach reach = reachOf(culprit, roots[culprit.root]);
        if (reach == Refusal::Reach::File || !culprit.droppedBy.isEmpty())
            continue;
        const QString reason =
            Tr::tr("The agent drops it because of a fault in %1").arg(environment.displayed(culprit.path()));
        for (Skill &skill : skills) {
            if ((reach == Refusal::Reach::Folder && skill.root != culprit.root) || &skill == &culprit)
                continue;
            skill.droppedBy = culprit.path();
            if (skill.isLoaded())
                skill.settle(Status::Broken, reason);
        }
    }
    for (Skill &skill : skills) {
        if (roots[skill.root].isAllOrNothing && !skill.namesake.isEmpty())
            skill.settle(Status::Broken, Tr::tr("%1 has the same name, so the agent drops the whole folder")
                                             .arg(environment.displayed(skill.namesake)));
    }
}

void markReplaced(std::vector<Skill> &skills, const LibraryRules &rules, const Environment &environment)
{
    QHash<QString, const Skill *> winners;
    winners.reserve(std::ssize(skills));
    for (const Skill &skill : skills) {
        if (!skill.isLoaded())
            continue;
        const Skill *&winner = winners[skill.name()];
        if (!winner || (winner->root == skill.root && rules.beatsInRoot && rules.beatsInRoot(skill, *winner)))
            winner = &skill;
    }
    for (Skill &skill : skills) {
        const Skill *const winner = skill.isLoaded() ? winners.value(skill.name()) : &skill;
        if (winner == &skill)
            continue;
        const Root &root = rules.roots[winner->root];
        skill.replacedBy = winner->path();
        skill.settle(Status::Replaced,
                     root.title == rules.roots[skill.root].title
                         ? Tr::tr("%1 has the same name and is used instead").arg(environment.displayed(winner->path()))
                         : Tr::tr("The one in %1 is used instead").arg(inQuotes(root.title)));
    }
}

/// Pairs up the namesakes between which the agent has no rule to choose.
void markUndecided(std::vector<Skill> &skills, Rivalry rivalry, const Environment &environment)
{
    QHash<QString, Skill *> firsts;
    firsts.reserve(std::ssize(skills));
    for (Skill &skill : skills) {
        if (!skill.isLoaded() && skill.replacedBy.isEmpty())
            continue;
        Skill *&first = firsts[skill.name()];
        if (!first) {
            first = &skill;
            continue;
        }
        // It makes no difference which of two links to one file wins.
        if (first->file->realPath() == skill.file->realPath())
            continue;
        for (const auto &[one, other] : {std::pair(first, &skill), std::pair(&skill, first)}) {
            one->namesake = other->path();
            if (one->status == Status::Ready)
                one->settle(Status::NeedsAttention,
                            (rivalry == Rivalry::Race
                                 ? Tr::tr("%1 has the same name, and chance decides which of the two the agent takes")
                                 : Tr::tr("%1 has the same name, so the agent cannot tell the two apart"))
                                .arg(environment.displayed(other->path())));
        }
    }
}

QString doubtAbout(const Skill &skill, const LibraryRules &rules)
{
    if (!skill.file->misreading.isEmpty())
        return skill.file->misreading;
    const QString collision = rules.whyNameIsTaken(skill.name());
    return collision.isEmpty() ? rules.doubtAbout(skill) : collision;
}

} // namespace

Refusal::Reach reachOf(const Skill &skill, const Root &root)
{
    if (skill.placement != Placement::Fine || !root.asideFrom.isEmpty())
        return Refusal::Reach::File;
    const std::optional<Refusal> &refusal = skill.file->refusal;
    // The limit on size is Skillwright's, not the agent's.
    const bool isUnreadable =
        refusal && refusal->rule == Rule::FileUnreadable && skill.file->stamp.size <= MaxTextFileBytes;
    if (root.isAllOrNothing && (isUnreadable || !skill.namesake.isEmpty()))
        return Refusal::Reach::Folder;
    return refusal ? refusal->reach : Refusal::Reach::File;
}

void settleStatuses(std::vector<Skill> &skills, const LibraryRules &rules, Machine &machine)
{
    markUnread(skills, rules);
    rules.screen(skills);
    markNamesakes(skills);
    markDropped(skills, rules.roots, machine.environment());
    if (rules.rivalry != Rivalry::AllLoad)
        markReplaced(skills, rules, machine.environment());

    for (Skill &skill : skills) {
        skill.needs = rules.needsOf(skill, machine);
        if (!skill.isLoaded())
            continue;
        const auto unmet = std::ranges::find(std::as_const(skill.needs), false, &Need::isMet);
        if (const QString off = rules.whyOff(skill); !off.isEmpty())
            skill.settle(Status::Off, off);
        else if (rules.enforcesNeeds && unmet != skill.needs.cend())
            skill.settle(Status::NeedsSetup, unmet->shortfall());
        else if (const QString doubt = doubtAbout(skill, rules); !doubt.isEmpty())
            skill.settle(Status::NeedsAttention, doubt);
    }
    if (rules.rivalry != Rivalry::FirstWins)
        markUndecided(skills, rules.rivalry, machine.environment());
}

} // namespace skillwright
