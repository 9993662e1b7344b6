#include "core/changes/Updates.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/store/OutsideChanges.h"

#include <algorithm>

namespace skillwright {
namespace {

/// Without a tier, and with the original of a copy still to be found.
Result<InstallRequest> requestFromRecords(const SkillFile &skill, const Identities &identities,
                                          const ForeignRecords &records, const Environment &environment)
{
    const Result<Lineage> lineage = Lineage::of(skill.path, identities, environment);
    if (!lineage)
        return lineage.error();
    const bool isOwn = lineage->origin && !lineage->origin->source.isEmpty();
    const std::optional<ForeignOrigin> foreign = isOwn ? std::nullopt : records.originOf(skill);
    const std::optional<Origin> origin = foreign ? foreign->origin : lineage->origin;
    if (!origin || origin->source.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("It is not known where this skill came from.")};
    return InstallRequest{
        .sources = {{origin->source}}, .options = {.only = {*origin}}, .updates = skill.path, .foreign = foreign};
}

/// `updates` share their agent and their source.
void compareWithSource(QList<Update> &updates, const DownloadRules &rules, Progress &progress)
{
    const Inventory &inventory = *updates.first().inventory;
    StagingOptions options{.downloads = rules};
    for (const Update &update : std::as_const(updates))
        options.only += update.request.options.only;
    const Result<Staging> staging = stage(inventory.setup(), updates.first().request.sources, progress, options);
    for (Update &update : updates) {
        const StagedSkill *const successor =
            staging ? successorAmong(staging->skills, update.request.options.only.first()) : nullptr;
        const Result<Root> root = staging ? rootFor(inventory, update.request) : staging.error();
        if (!successor || !root) {
            update.state = Update::State::Failed;
            update.failure =
                root ? Tr::tr("%1 is no longer where it came from.").arg(inQuotes(update.name)) : root.error().message;
            continue;
        }
        update.folder = staging->folder;
        update.order = {.skill = *successor, .onConflict = OnConflict::Replace, .keepsLocalChanges = true};
        update.conflict = Installer(inventory, update.request, *root).conflictOf(update.order);
        update.order.keepsLocalChanges = update.conflict.hasOrigin;
        update.state = update.conflict.isSameVersion ? Update::State::Current : Update::State::Available;
    }
}

/// Each folder once, under its own path and not a link's.
QList<const SkillFile *> updatableSkills(const Inventory &inventory)
{
    QMap<QString, const SkillFile *> skills;
    for (const Store::Folder &folder : inventory.library().store().folders()) {
        for (const Store::Entry &entry : folder.skills) {
            const SkillFile &file = *entry.file;
            if (!folder.root.isManaged() && (!skills.contains(file.realPath()) || file.linkTarget.isEmpty()))
                skills.insert(file.realPath(), &file);
        }
    }
    return skills.values();
}

} // namespace

Result<InstallRequest> updateRequest(const Inventory &inventory, const QString &skillPath)
{
    const Environment &environment = inventory.environment();
    if (std::optional<Error> why = inventory.whyReadOnly(realPathOf(skillPath)))
        return *why;
    const Skill *const skill = inventory.library().at(skillPath);
    if (!skill)
        return Error{ErrorCode::NotFound, Tr::tr("It is not known where this skill came from.")};
    const Result<> followed = followOutsideChanges({skillPath}, environment);
    const Identities identities(environment);
    Result<InstallRequest> request =
        followed ? requestFromRecords(*skill->file, identities, ForeignRecords(environment), environment)
                 : followed.error();
    if (!request)
        return request;
    request->tier = inventory.library().rootOf(*skill).tier;
    const QString originalId = request->options.only.first().originalId;
    if (originalId.isEmpty())
        return request;

    // Whatever is at the original's old path by now is not the original.
    const QString original = identities.pathOf(originalId);
    if (!isTaken(original) || isWithin(original, realPathOf(environment.dataFolder)))
        return Error{ErrorCode::NotFound, Tr::tr("%1 is no longer where it came from.").arg(inQuotes(skill->name()))};
    request->sources = {{.location = skillLocation(original), .original = original}};
    request->options = {.adapting = Adapting::Yes};
    return request;
}

bool Update::isPlain() const
{
    return state == State::Available && !conflict.objection && conflict.hasOrigin && conflict.merge.conflicts.isEmpty()
           && !order.skill.review.has(Observation::Kind::SendsMail);
}

QString idOf(Update::State state)
{
    return u"available failed pinned current"_s.section(u' ', int(state), int(state));
}

QList<Update> checkForUpdates(const Choice &choice, const DownloadRules &rules, Progress &progress)
{
    const Environment &environment = choice.environment;
    const auto all = std::make_shared<const Inventory>(choice);
    const QList<const SkillFile *> skills = updatableSkills(*all);
    QStringList paths;
    std::ranges::transform(skills, std::back_inserter(paths), &SkillFile::path);
    // If this fails, the records are at worst out of date, and each update is still read before it is taken.
    static_cast<void>(followOutsideChanges(paths, environment));
    const Identities identities(environment);
    const ForeignRecords records(environment);

    QHash<const Agent *, std::shared_ptr<const Inventory>> inventories{{choice.agent, all}};
    QMap<QString, QList<Update>> bySource;
    QList<Update> updates;
    for (const SkillFile *skill : skills) {
        const Result<InstallRequest> request = requestFromRecords(*skill, identities, records, environment);
        const QList<Inventory::Place> places = request ? all->placesOf(skill->path) : QList<Inventory::Place>();
        if (places.isEmpty() || !request->options.only.first().originalId.isEmpty()
            || all->whyReadOnly(skill->realPath()))
            continue;
        const Source &source = request->sources.first();
        if (!source.isAddress() && !isTaken(source.location))
            continue;
        const Agent *const agent = places.first().setup->agent;
        if (!inventories.contains(agent))
            inventories.insert(agent, std::make_shared<const Inventory>(Choice{agent, environment}));
        Update update{skill->name, inventories[agent], *request};
        update.state = request->foreign && request->foreign->isPinned ? Update::State::Pinned : Update::State::Current;
        (update.state == Update::State::Pinned ? updates : bySource[agent->id + source.location]) += update;
    }
    for (QList<Update> &group : bySource) {
        compareWithSource(group, rules, progress);
        updates += group;
    }
    std::ranges::stable_sort(updates, {}, [](const Update &update) { return std::pair(update.state, update.name); });
    return updates;
}

Result<InstallPlan> planUpdates(const QList<Update> &updates)
{
    InstallPlan all;
    for (const Update &update : updates) {
        const Result<Root> root = rootFor(*update.inventory, update.request);
        const Result<InstallPlan> one =
            root ? Installer(*update.inventory, update.request, *root).plan({update.order}) : root.error();
        if (!one)
            return one.error();
        all.plan.steps += one->plan.steps;
        all.plan.skills += one->plan.skills;
        all.plan.notes += one->plan.notes;
        all.installed += one->installed;
    }
    all.plan.notes.removeDuplicates();
    return all;
}

} // namespace skillwright
