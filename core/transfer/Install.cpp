#include "core/transfer/Install.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/transfer/Authoring.h"

#include <ranges>

namespace skillwright {
namespace {

struct Step
{
    const InstallOrder *order;
    Installation::Entry target;
    QString displaced; ///< The skill file that makes way.
};

struct Plan
{
    QList<Step> steps;
    QStringList kept;
};

Result<Plan> planFor(const Library &library, const Root &root, const QList<InstallOrder> &orders)
{
    Plan plan;
    const ConflictFinder finder(library, root);
    QSet<QString> claimed;
    const auto isUsed = [&](const QString &name) {
        return claimed.contains(name.toCaseFolded()) || !finder.conflictFor(name).isEmpty();
    };
    for (const InstallOrder &order : orders) {
        QString name = order.skill.name;
        QString folder = nameFromPath(order.skill.path);
        QString existing = finder.conflictFor(order.skill);
        // Two namesakes in one pack are both wanted, or one would not have been chosen.
        if (claimed.contains(folder.toCaseFolded()) || (!existing.isEmpty() && order.onConflict == OnConflict::Both)) {
            // A name that is free stays, even where its folder's is not.
            const bool keepsName = name != folder && finder.conflictFor(name, u"."_s + folder).isEmpty();
            folder = unusedName(folder, isUsed);
            name = keepsName ? name : folder;
            existing.clear();
        } else if (!existing.isEmpty() && order.onConflict == OnConflict::Refuse) {
            return Error{ErrorCode::Conflict,
                         Tr::tr("There is already a skill called %1, at %2. Nothing was installed.")
                             .arg(inQuotes(name), library.environment().displayed(existing))};
        } else if (!existing.isEmpty() && order.onConflict == OnConflict::Keep) {
            plan.kept += name;
            continue;
        }
        claimed += folder.toCaseFolded();
        // A new version stays in the category folder of the old one.
        const bool takesItsPlace = ownsItsFolder(existing) && folderOf(existing) != root.path;
        plan.steps += Step{
            &order, {name, takesItsPlace ? folderOf(existing) + u"/SKILL.md" : pathForSkill(root, folder)}, existing};
    }
    return plan;
}

/// Brings the staged copy into its final form: repaired if asked, and under its final name.
Result<> finishStaged(const Agent &agent, const Step &step)
{
    const StagedSkill &skill = step.order->skill;
    const bool isRenamed = step.target.name != skill.name;
    if (!isRenamed && (!step.order->repair || skill.repair.mended.isEmpty()))
        return Done{};
    Result<QByteArray> bytes = step.order->repair ? skill.repair.bytes : readFile(skill.path);
    if (bytes && isRenamed) {
        const TextFile file(*bytes);
        const Result<TextEdit> edit = editField(file.text(), keysOf(Field::Name), step.target.name, agent.spelling);
        bytes = file.encodeWith(edit);
    }
    return bytes ? writeFile(skill.path, *bytes) : bytes.error();
}

Result<> carryOut(const Setup &setup, const Step &step, Installation &done)
{
    if (Result<> finished = finishStaged(*setup.agent, step); !finished)
        return finished;
    const History history(setup.environment);
    const StagedSkill &skill = step.order->skill;
    const Origin origin = Origin::of(skill.source, skill.path);
    Installation::Entry entry = step.target;
    entry.earlierOrigin = Origin::load(history, entry.path);
    if (!step.displaced.isEmpty()) {
        if (Result<> kept =
                step.order->keepsLocalChanges ? keepLocalChanges(history, step.displaced, skill.path) : Done{};
            !kept)
            return kept;
        if (const Result<QByteArray> old = readFile(step.displaced)) {
            if (Result<> kept = history.keep(step.target.path, *old, VersionReason::Replaced); !kept)
                return kept;
        }
        const Result<Removal> removal = removeSkill(setup, step.displaced);
        if (!removal)
            return removal.error();
        done.replaced += *removal;
    }
    if (Result<> moved = movePath(folderOf(skill.path), folderOf(entry.path)); !moved)
        return moved;
    done.installed += entry;
    return origin.store(history, entry.path);
}

} // namespace

ConflictFinder::ConflictFinder(const Library &library, Root root)
    : m_root(std::move(root))
{
    for (const Skill &skill : library.skills() | std::views::reverse) {
        if (library.rootOf(skill).path == m_root.path)
            m_paths.insert(skill.name(), skill.path());
    }
}

QString ConflictFinder::conflictFor(const QString &name, const QString &folder) const
{
    if (m_paths.contains(name))
        return m_paths[name];
    const QString path = pathForSkill(m_root, folder.isEmpty() ? name : folder);
    return isTaken(folderOf(path)) ? path : QString();
}

Result<Installation> planInstall(const Library &library, const Root &root, const QList<InstallOrder> &orders)
{
    const Result<Plan> plan = planFor(library, root, orders);
    if (!plan)
        return plan.error();
    Installation planned{{}, plan->kept, {}};
    for (const Step &step : plan->steps)
        planned.installed += step.target;
    return planned;
}

Result<Installation> install(const Setup &setup, const Library &library, const Root &root,
                             const QList<InstallOrder> &orders, Progress &progress)
{
    const Result<Plan> plan = planFor(library, root, orders);
    if (!plan)
        return plan.error();
    Installation done{{}, plan->kept, {}};
    progress.start(plan->steps.size());
    for (const Step &step : plan->steps) {
        const Result<> carried = progress.isCancelled() ? Progress::cancellation() : carryOut(setup, step, done);
        if (!carried) {
            const Result<> undone = undoInstall(History(setup.environment), done);
            return undone ? carried.error() : undone.error();
        }
        progress.advance();
    }
    return done;
}

Result<> undoInstall(const History &history, const Installation &installation)
{
    for (const Installation::Entry &entry : installation.installed | std::views::reverse) {
        Origin::forget(history, entry.path);
        if (Result<> recorded = entry.earlierOrigin ? entry.earlierOrigin->store(history, entry.path) : Done{};
            !recorded)
            return recorded;
        if (!isTaken(folderOf(entry.path)))
            continue;
        if (const Result<Removal> removed = history.remove(folderOf(entry.path), entry.name); !removed)
            return removed.error();
    }
    for (const Removal &removal : installation.replaced) {
        if (Result<> back = history.putBack(removal); !back)
            return back;
    }
    return Done{};
}

} // namespace skillwright
