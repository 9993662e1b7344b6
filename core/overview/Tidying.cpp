#include "core/overview/Tidying.h"

#include "core/base/Paths.h"
#include "core/changes/Attachments.h"
#include "core/changes/Authoring.h"
#include "core/changes/Sync.h"
#include "core/checks/Checks.h"
#include "core/checks/DeadLinks.h"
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

/// Two paths through a link are one file.
QList<Holding> distinctFilesOf(QList<Holding> skills)
{
    QSet<QString> seen;
    skills.removeIf([&](const Holding &skill) {
        const qsizetype before = seen.size();
        seen += realPathOf(skill.path);
        return seen.size() == before;
    });
    return skills;
}

/// The checks report only so many problems of a kind, so it takes rounds to mend them all.
Result<Repair> repairOfKind(const Inventory &inventory, const QString &path, const QByteArray &bytes, Rule rule,
                            const QString &title)
{
    constexpr int maxRounds = 20;
    Repair repair{bytes};
    for (int round = 0; round < maxRounds && repair.moves.isEmpty(); ++round) {
        std::optional<Fix> joined;
        for (const Problem &problem : checkSkill(inventory.setup(), path, repair.bytes, &inventory.library())) {
            const auto titled = std::ranges::find(problem.fixes, title, &Fix::title);
            const Fix *const fix = titled == problem.fixes.end() ? nullptr : &*titled;
            const Fix *const taken = title.isEmpty() ? problem.automaticFix() : fix;
            if (problem.rule != rule || !taken)
                continue;
            if (!joined)
                joined = *taken;
            else if (!problem.field && !taken->edits.isEmpty() && !joined->edits.isEmpty()
                     && taken->edits.first().range.start >= joined->edits.last().range.end)
                joined->edits += taken->edits;
        }
        const Result<Repair> step = joined ? repairWith(repair.bytes, {}, *joined) : Repair{repair.bytes};
        if (!step || (step->bytes == repair.bytes && step->moves.isEmpty()))
            return step;
        repair = *step;
    }
    return repair;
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

Result<Plan> planFix(const Inventory &inventory, const QList<Holding> &copies, Rule rule, const QString &title)
{
    Plan plan;
    for (const Holding &copy : distinctFilesOf(copies)) {
        const Inventory own = inventoryOf(copy.agent, inventory);
        const Result<QByteArray> bytes = readFile(copy.path);
        const Result<Repair> repair = bytes ? repairOfKind(own, copy.path, *bytes, rule, title) : bytes.error();
        if (repair && repair->bytes == *bytes && repair->moves.isEmpty())
            continue;
        if (repair && !repair->moves.isEmpty() && !plan.steps.isEmpty())
            break;
        const Result<Plan> part = repair ? planRepair(own, copy.path, *repair, *bytes) : repair.error();
        if (!part || !repair->moves.isEmpty())
            return part;
        appendPlan(plan, *part);
    }
    return plan;
}

Result<Plan> planDoWithout(const QList<Holding> &skills, const QString &file)
{
    Plan plan;
    for (const Holding &holding : distinctFilesOf(skills)) {
        const Result<QByteArray> bytes = readFile(holding.path);
        if (!bytes)
            return bytes.error();
        const SkillText skill(holding.path, *bytes);
        QList<TextEdit> edits;
        for (const DeadLink &dead : linksToMissingFiles(skill)) {
            if (file.isEmpty() || dead.file == file)
                edits += editsDoingWithout(dead.link, skill.text());
        }
        if (edits.isEmpty())
            continue;
        const Result<QByteArray> edited = skill.file().encode(applied(skill.text(), edits));
        if (!edited)
            return edited.error();
        plan += step::Write{holding.path, *edited, *bytes, VersionReason::Fixed};
        plan.skills += holding.path;
    }
    return plan;
}

Result<Plan> planSupply(const QList<Holding> &copies, const QString &file, const QString &source,
                        const QTemporaryDir &aside, OperatingSystem system)
{
    if (!isUsableAttachmentPath(file))
        return Error{ErrorCode::Invalid,
                     Tr::tr("No file can be called %1. Change the link instead.").arg(inQuotes(file))};
    Progress progress;
    Result<Plan> attached = planAttach(aside.filePath(u"none"_s), {source}, aside, system, progress);
    if (!attached || attached->steps.isEmpty())
        return attached;
    const QString staged = std::get<step::Put>(attached->steps.first()).source;
    Plan plan;
    for (const Holding &copy : distinctFilesOf(copies)) {
        const QString folder = realPathOf(folderOf(copy.path));
        const QString path = folder + u'/' + file;
        // A folder on the way may be a link that leads out of the skill.
        if (ownsItsFolder(copy.path) && missingFilesOf(copy.path).contains(file) && isWithin(realPathOf(path), folder))
            plan += step::Put{path, staged};
    }
    return plan;
}

InstallRequest completionRequest(const QString &skillPath, const Source &source)
{
    const Origin wanted{.source = {}, .base = Snapshot().withMain(readFile(skillPath).valueOr({}))};
    return {.sources = {source}, .options = {.only = {wanted}}, .updates = skillPath};
}

Result<Plan> planDescribe(const QList<std::pair<Holding, QString>> &descriptions)
{
    Plan plan;
    QSet<QString> written;
    for (const auto &[skill, description] : descriptions) {
        if (written.contains(realPathOf(skill.path)))
            continue;
        written += realPathOf(skill.path);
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
