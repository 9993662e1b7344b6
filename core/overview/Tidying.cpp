#include "core/overview/Tidying.h"

#include "core/base/Paths.h"
#include "core/changes/Authoring.h"
#include "core/changes/Sync.h"
#include "core/files/Disk.h"
#include "core/overview/Grouping.h"

#include <algorithm>

namespace skillwright {
namespace {

Inventory inventoryOf(const Agent *agent, const Inventory &chosen)
{
    if (agent == chosen.setup().agent)
        return chosen;
    return Inventory({agent, withoutChoices(chosen.environment())}, chosen.sharedLibrary());
}

void appendPlan(Plan &plan, const Plan &more)
{
    plan.steps += more.steps;
    plan.aliases += more.aliases;
    plan.skills += more.skills;
    plan.notes += more.notes;
    plan.notes.removeDuplicates();
    if (!more.verify)
        return;
    plan.verify = [first = plan.verify, second = more.verify]() -> Result<QStringList> {
        const Result<QStringList> before = first ? first() : QStringList();
        const Result<QStringList> after = before ? second() : before;
        return after ? *before + *after : after;
    };
}

/// Adds what `planFor` makes of each agent's share of the skills.
template <typename Planner>
Result<Plan> planByAgent(const Inventory &chosen, const QList<Holding> &skills, const Planner &planFor)
{
    QList<std::pair<Inventory, QStringList>> shares;
    for (const Agent *agent : allAgents()) {
        QStringList paths;
        for (const Holding &holding : skills) {
            if (holding.agent == agent)
                paths += holding.path;
        }
        if (!paths.isEmpty())
            shares.emplace_back(inventoryOf(agent, chosen), paths);
    }
    // An agent without a switch has its skills moved aside, which settles it for all that read that folder.
    std::ranges::stable_sort(shares, {},
                             [](const auto &share) { return share.first.setup().configSwitch.has_value(); });
    Plan plan;
    for (const auto &[inventory, paths] : std::as_const(shares)) {
        const Result<Plan> part = planFor(inventory, paths, std::as_const(plan));
        if (!part)
            return part;
        appendPlan(plan, *part);
    }
    return plan;
}

} // namespace

Result<Plan> planSwitchEverywhere(const Inventory &inventory, const QList<Holding> &skills, Switch position)
{
    return planByAgent(inventory, skills, [position](const Inventory &own, QStringList paths, const Plan &soFar) {
        QSet<QString> moved;
        for (const Step &each : soFar.steps) {
            if (const auto *const move = std::get_if<step::Move>(&each))
                moved += move->from;
        }
        paths.removeIf([&](const QString &path) {
            const Skill *const skill = own.library().at(path);
            return moved.contains(path) || moved.contains(skillLocation(path))
                   || (skill && (skill->status == Status::Off) == (position != Switch::On));
        });
        return paths.isEmpty() ? Plan() : planSwitch(own, paths, position);
    });
}

Result<Plan> planRemoveEverywhere(const Inventory &inventory, const QList<Holding> &skills)
{
    QList<Holding> managed;
    QStringList own;
    for (const Holding &holding : skills) {
        if (inventory.whyReadOnly(holding.path))
            managed += holding;
        else
            own += holding.path;
    }
    // Two paths through one linked folder are one file.
    QSet<QString> seen;
    own.removeIf([&](const QString &path) {
        const QString location = skillLocation(path);
        const qsizetype before = seen.size();
        seen += realPathOf(folderOf(location)) + u'/' + fileNameOf(location);
        return seen.size() == before;
    });

    Result<Plan> plan = own.isEmpty() ? Plan() : planRemove(inventory, own);
    Result<Plan> switched = plan ? planSwitchEverywhere(inventory, managed, Switch::Off) : plan;
    if (!switched)
        return switched;
    appendPlan(*plan, *switched);
    if (!managed.isEmpty())
        plan->notes += Tr::tr("What a plugin or another program looks after was only switched off.");
    return plan;
}

Result<Plan> planUpdateEverywhere(const Inventory &inventory, const QList<Holding> &newest)
{
    return planByAgent(inventory, newest, [](const Inventory &own, const QStringList &paths, const Plan &) {
        Plan plan;
        for (const QString &path : paths) {
            const Result<Family> family = Family::of(own, path);
            const Result<SyncPlan> sync = family ? planSync(own, *family) : family.error();
            if (!sync)
                return Result<Plan>(sync.error());
            appendPlan(plan, sync->plan);
        }
        return Result<Plan>(plan);
    });
}

Result<Plan> planFix(const Inventory &inventory, const Holding &skill)
{
    const Inventory own = inventoryOf(skill.agent, inventory);
    const Result<QByteArray> bytes = readFile(skill.path);
    if (!bytes)
        return bytes.error();
    return planRepair(own, skill.path, repairAll(own.setup(), skill.path, *bytes, &own.library()), *bytes);
}

Result<Plan> planDescribe(const QList<std::pair<Holding, QString>> &descriptions)
{
    Plan plan;
    for (const auto &[skill, description] : descriptions) {
        const Result<QByteArray> bytes = readFile(skill.path);
        if (!bytes)
            return bytes.error();
        const TextFile file(*bytes);
        const Result<QByteArray> edited =
            file.encodeWith(editField(file.text(), keysOf(Field::Description), description, skill.agent->spelling));
        if (!edited)
            return edited.error();
        plan += step::Write{skill.path, *edited, *bytes};
        plan.skills += skill.path;
    }
    return plan;
}

} // namespace skillwright
