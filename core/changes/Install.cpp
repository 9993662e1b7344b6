#include "core/changes/Install.h"

#include "core/base/Diff.h"
#include "core/base/Paths.h"
#include "core/changes/Authoring.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "core/skill/Names.h"

#include <algorithm>
#include <array>

namespace skillwright {

/// A staged skill beside the one that it replaces, if any.
struct Installer::Incoming
{
    Lineage lineage;
    Repairs repairs = Repairs::None;
    Snapshot pristine{};
    Snapshot theirs{}; ///< Repaired, and under the name that it is to have.
    Snapshot base{};   ///< The version before, likewise.
    Snapshot mine{};
};

namespace {

QString nameInHeader(const Snapshot &skill)
{
    return SkillText({}, skill.mainBytes()).valueOf(Field::Name);
}

/// For a skill whose record holds only its repaired text: the repairs that bring the new version closest to that.
Repairs likeliestRepairs(const Snapshot &repaired, const Snapshot &incoming, const Setup &setup, const QString &path)
{
    return std::ranges::min(
        std::array{Repairs::None, Repairs::Fixes, Repairs::FittedToAgent}, {}, [&](Repairs repairs) {
            return differingLineCount(TextFile(repaired.mainBytes()).text(),
                                      TextFile(adapted(incoming, repairs, {}, setup, path).mainBytes()).text());
        });
}

} // namespace

InstallRequest copyRequest(const QStringList &skillPaths, const Agent &agent)
{
    InstallRequest request{.sources = {}, .agent = &agent, .options = {.adapting = Adapting::Yes}};
    for (const QString &path : skillPaths)
        request.sources += Source{.location = skillLocation(path), .original = path};
    return request;
}

Result<Root> rootFor(const Inventory &inventory, const InstallRequest &request)
{
    if (inventory.setup().configError)
        return *inventory.setup().configError;
    const Skill *const updated = inventory.library().at(request.updates);
    return updated ? inventory.library().rootOf(*updated) : inventory.setup().writableRoot(request.tier);
}

QString leftOutSentence(const QStringList &files)
{
    return Tr::
        tr("You and the new version both changed the same places in %1. Yours stay, and those changes were left out.")
            .arg(allOf(files));
}

Result<Plan> planWithNotes(const Result<InstallPlan> &planned)
{
    if (!planned)
        return planned.error();
    Plan plan = planned->plan;
    for (const InstallPlan::Entry &entry : planned->installed) {
        if (!entry.leftOut.isEmpty())
            plan.notes += leftOutSentence(entry.leftOut);
    }
    return plan;
}

Installer::Installer(const Inventory &inventory, InstallRequest request, Root root)
    : m_inventory(inventory)
    , m_request(std::move(request))
    , m_root(std::move(root))
    , m_identities(inventory.environment())
{
    const Library &library = inventory.library();
    for (const Skill &skill : library.skills() | std::views::reverse) {
        if (library.rootOf(skill).path == m_root.path)
            m_byName.insert(skill.name(), skill.path());
    }
}

std::optional<Error> Installer::objectionTo(const InstallOrder &order, bool isRepaired) const
{
    const StagedSkill &skill = order.skill;
    // The user has a copy's original already. Only a project is shared with other people.
    const bool isOwnCopy = !skill.original.isEmpty() && m_request.updates.isEmpty();
    const auto stops = [&](const Observation &seen) {
        return isOwnCopy ? seen.kind == Observation::Kind::Secret && m_root.owner == Owner::Project
                               && !isSettingsFile(seen.file)
                         : seen.isAlarm();
    };
    if (const auto alarms = std::ranges::count_if(skill.review.observations, stops);
        alarms > 0 && !order.overridesAlarms)
        return Error{
            ErrorCode::Refused,
            Tr::tr("%1 was left out, because it has %n doubtful line(s).", nullptr, int(alarms)).arg(skill.name)};
    if (!(isRepaired ? skill.loadsIfRepaired : skill.loads))
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 was left out, because it would not load. %2")
                         .arg(skill.name, skill.problems.value(0, {Rule::AgentRefuses, {}}).message)};
    return std::nullopt;
}

Conflict Installer::conflictOf(const InstallOrder &order) const
{
    Conflict conflict{installedFor(order.skill)};
    const Result<Incoming> incoming = conflict.path.isEmpty() ? Error{} : incomingFor(order, conflict.path, {});
    conflict.objection = objectionTo(order, incoming ? incoming->repairs != Repairs::None : order.repair);
    if (!incoming)
        return conflict;
    conflict.mine = incoming->mine;
    conflict.theirs = incoming->theirs;
    conflict.hasOrigin = !incoming->base.files.isEmpty();
    const Snapshot &before = conflict.hasOrigin ? incoming->base : incoming->theirs;
    for (const auto &[name, file] : incoming->mine.files.asKeyValueRange()) {
        if (file != before.files.value(name) && file != incoming->theirs.files.value(name))
            (before.files.contains(name) ? conflict.edited : conflict.added) += name;
    }
    conflict.isSameVersion = incoming->theirs == (conflict.hasOrigin ? incoming->base : incoming->mine);
    conflict.merge =
        mergeSkills(incoming->base, incoming->mine, incoming->theirs, Side::Mine, m_root.reader, conflict.path);
    return conflict;
}

Result<InstallPlan> Installer::plan(const QList<InstallOrder> &orders) const
{
    InstallPlan plan;
    QSet<QString> claimed;
    const auto isUsed = [&](const QString &name) {
        return claimed.contains(name.toCaseFolded()) || m_byName.contains(name) || isTaken(m_root.path + u'/' + name);
    };
    for (const InstallOrder &order : orders) {
        if (const std::optional<Error> objection = objectionTo(order, true);
            objection && objection->code == ErrorCode::Refused)
            return *objection;
        QString name = order.skill.name;
        QString folder = nameFromPath(order.skill.path);
        QString installed = installedFor(order.skill);
        const OnConflict choice =
            installed.isEmpty() || !m_request.updates.isEmpty() ? OnConflict::Replace : order.onConflict;
        // Two namesakes in one pack are both wanted, or one would not have been chosen.
        const bool isSecond = claimed.contains(folder.toCaseFolded()) || choice == OnConflict::Both;
        // A folder that is no skill, such as a category, is never replaced.
        if (isSecond || (installed.isEmpty() && isTaken(m_root.path + u'/' + folder))) {
            // A name that is free stays, even where its folder's is not.
            const bool keepsName = (name != folder || !isSecond) && !m_byName.contains(name);
            folder = unusedName(folder, isUsed);
            name = keepsName ? name : folder;
            installed.clear();
        } else if (choice == OnConflict::Refuse) {
            return Error{ErrorCode::Conflict,
                         Tr::tr("There is already a skill called %1, at %2. Nothing was installed.")
                             .arg(inQuotes(name), m_inventory.environment().displayed(installed))};
        } else if (choice == OnConflict::Keep) {
            plan.kept += name;
            continue;
        }
        claimed += folder.toCaseFolded();
        if (const Result<> added = add(order, installed, {name, pathForSkill(m_root, folder)}, plan); !added)
            return added.error();
    }
    if (const QStringList absent = siblingsLeftOut(orders); !absent.isEmpty())
        plan.plan.notes += Tr::tr("What you chose refers to other skills of its source, which you do not have: %1.")
                               .arg(someOf(absent));
    return plan;
}

QStringList Installer::siblingsLeftOut(const QList<InstallOrder> &orders) const
{
    QSet<QString> ordered;
    QStringList absent;
    for (const InstallOrder &order : orders) {
        ordered += nameFromPath(order.skill.path);
        absent += order.skill.siblings;
    }
    absent.removeDuplicates();
    absent.removeIf(
        [&](const QString &folder) { return ordered.contains(folder) || isTaken(m_root.path + u'/' + folder); });
    return absent;
}

QString Installer::installedFor(const StagedSkill &skill) const
{
    if (!m_request.updates.isEmpty())
        return m_request.updates;
    const QString path = pathForSkill(m_root, nameFromPath(skill.path));
    return m_byName.value(skill.name, isTaken(path) ? path : QString());
}

Result<Installer::Incoming> Installer::incomingFor(const InstallOrder &order, const QString &installed,
                                                   const QString &name) const
{
    const Environment &environment = m_inventory.environment();
    const Setup &setup = m_inventory.setup();
    const QString &staged = order.skill.path;
    const Result<Lineage> lineage =
        installed.isEmpty() ? Lineage{Identities::newId()} : Lineage::of(installed, m_identities, environment);
    if (!lineage)
        return lineage.error();
    Incoming incoming{.lineage = *lineage, .pristine = Snapshot::of(staged)};
    if (order.repair)
        incoming.repairs = m_request.options.adapting == Adapting::Yes ? Repairs::FittedToAgent : Repairs::Fixes;
    if (!installed.isEmpty())
        incoming.mine = Snapshot::of(installed);

    // An update never renames, and repairs what was repaired before.
    const bool isUpdate = !m_request.updates.isEmpty();
    const QString ownName = isUpdate ? nameInHeader(incoming.mine) : name;
    if (lineage->origin) {
        Snapshot base = lineage->origin->base;
        if (const Result<Lineage> original =
                order.skill.original.isEmpty() ? Error{} : Lineage::of(order.skill.original, m_identities, environment))
            base = original->shared.value(lineage->id, base);
        incoming.base = adapted(base, lineage->repairs.value_or(Repairs::None), ownName, setup, staged);
        if (isUpdate || order.keepsLocalChanges)
            incoming.repairs =
                std::max(incoming.repairs, lineage->repairs ? *lineage->repairs
                                                            : likeliestRepairs(base, incoming.pristine, setup, staged));
    }
    incoming.theirs = adapted(incoming.pristine, incoming.repairs, ownName, setup, staged);
    if (m_request.foreign) {
        incoming.theirs = withInstallersKeys(incoming.theirs, incoming.mine);
        if (m_request.foreign->isUnedited())
            incoming.base = m_request.foreign->origin.base;
        else if (m_request.foreign->isInstalledVersion(folderOf(staged)))
            incoming.base = incoming.theirs;
    }
    if (!order.skill.original.isEmpty() && m_root.owner == Owner::Project)
        incoming.theirs.files.removeIf(
            [](QMap<QString, Snapshot::File>::iterator file) { return isSettingsFile(file.key()); });
    return incoming;
}

Result<> Installer::add(const InstallOrder &order, const QString &installed, InstallPlan::Entry entry,
                        InstallPlan &plan) const
{
    const QString real = installed.isEmpty() ? QString() : realPathOf(installed);
    if (!order.skill.original.isEmpty() && real == realPathOf(order.skill.original))
        return Error{ErrorCode::Refused, Tr::tr("%1 has this very skill already: both agents read the same folder.")
                                             .arg(m_inventory.setup().agent->title)};
    Result<Incoming> incoming = incomingFor(order, installed, entry.name == order.skill.name ? QString() : entry.name);
    if (!incoming)
        return incoming.error();

    // A new version takes the place of the old one, in its category and behind its link.
    const bool keepsMine = !installed.isEmpty() && order.keepsLocalChanges;
    const bool isInPlace = fileNameOf(installed) == MainFileName && isTaken(installed) && !linkTextOf(installed)
                           && m_inventory.locationOf(installed) != installed
                           && (keepsMine || !linkTextOf(folderOf(installed)));
    const SkillMerge merge =
        keepsMine ? mergeSkills(incoming->base, incoming->mine, incoming->theirs, Side::Mine, m_root.reader, installed)
                  : SkillMerge{{}, {}, incoming->theirs};
    std::ranges::transform(merge.conflicts, std::back_inserter(entry.leftOut), &FileConflict::name);
    entry.wasUpToDate = keepsMine && merge.changes.isEmpty();
    const bool isOneWrite =
        keepsMine && !isInPlace && merge.changes.size() == 1 && merge.changes.first().name == MainFileName;

    if (isInPlace || entry.wasUpToDate || isOneWrite)
        entry.path = installed;
    if (const Skill *const skill = m_inventory.library().at(m_request.updates))
        entry.name = skill->name();
    step::Put put{isInPlace ? folderOf(real) : folderOf(entry.path), folderOf(order.skill.path)};
    if (isInPlace)
        put.replaces = incoming->mine;
    if (isInPlace && keepsMine) {
        put.source = put.path;
        put.changes = merge.changes;
    } else {
        put.changes = changesBetween(incoming->pristine, merge.result);
    }

    if (isOneWrite) {
        plan.plan +=
            step::Write{installed, merge.result.mainBytes(), incoming->mine.mainBytes(), VersionReason::Replaced};
    } else if (!entry.wasUpToDate) {
        if (!installed.isEmpty() && !isInPlace)
            plan.plan += step::Remove{m_inventory.locationOf(installed), entry.name};
        plan.plan += put;
    }
    // A skill that is replaced by another has nothing to do with the old one's copies.
    if (entry.path != installed || !isTaken(installed) || (!isInPlace && !keepsMine))
        incoming->lineage = {Identities::newId()};
    else if (!keepsMine && !looksLikeAVersionOf(incoming->mine.mainBytes(), incoming->theirs.mainBytes()))
        incoming->lineage.shared.clear();
    plan.installed += entry;
    plan.plan.skills += entry.path;
    return addLineage(order, *incoming, entry.path, plan.plan);
}

Result<> Installer::addLineage(const InstallOrder &order, const Incoming &incoming, const QString &path,
                               Plan &plan) const
{
    const Environment &environment = m_inventory.environment();
    Lineage lineage = incoming.lineage;
    lineage.origin = Origin{order.skill.source, order.skill.place, incoming.pristine};
    if (const Observation first = order.skill.review.observations.value(0); first.kind == Observation::Kind::Flagged)
        lineage.origin->warning = first.text;
    lineage.repairs = incoming.repairs;
    if (!order.skill.original.isEmpty() && !m_inventory.whyReadOnly(realPathOf(order.skill.original))) {
        Result<Lineage> original = Lineage::of(order.skill.original, m_identities, environment);
        if (!original)
            return original.error();
        // The new copy stands to the original's other copies as the original does.
        for (const auto &[id, shared] : original->shared.asKeyValueRange()) {
            const QString siblingPath = m_identities.pathOf(id);
            Result<Lineage> sibling = id == lineage.id || lineage.shared.contains(id) || !isTaken(siblingPath)
                                          ? Error{}
                                          : Lineage::of(siblingPath, m_identities, environment);
            if (!sibling || !sibling->shared.contains(original->id))
                continue;
            lineage.shared.insert(id, adapted(shared, incoming.repairs, nameInHeader(incoming.theirs),
                                              m_inventory.setup(), order.skill.path));
            sibling->shared.insert(lineage.id, sibling->shared[original->id]);
            plan += step::Record{siblingPath, *sibling};
        }
        lineage.origin->originalId = original->id;
        lineage.shared.insert(original->id, incoming.theirs);
        original->shared.insert(lineage.id, Snapshot::of(order.skill.original));
        plan += step::Record{order.skill.original, *original};
    }
    plan += step::Record{path, lineage};
    return Done{};
}

} // namespace skillwright
