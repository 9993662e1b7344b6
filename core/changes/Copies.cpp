#include "core/changes/Copies.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"

#include <algorithm>

namespace skillwright {

namespace {

/// One side of a comparison.
struct Member
{
    Inventory::Place place;
    QString path;
    Lineage lineage;
    Snapshot snapshot;

    QString fileCalled(const QString &name) const { return name == MainFileName ? path : folderOf(path) + u'/' + name; }
};

QString headerNameOf(const Snapshot &skill)
{
    return SkillText({}, skill.mainBytes()).valueOf(Field::Name);
}

/// All that a file is known to have held, the present first.
QList<Snapshot::File> pastOf(const Member &member, const QString &name, const History &history)
{
    QList<Snapshot::File> past;
    if (member.snapshot.files.contains(name))
        past += member.snapshot.files[name];
    const QString path = member.fileCalled(name);
    if (const std::optional<QByteArray> seen = history.lastSeen(path))
        past += Snapshot::File::of(*seen);
    for (const Version &version : history.versions(path)) {
        const Result<QByteArray> bytes =
            version.reason == VersionReason::Discarded ? Error{} : readFile(version.content);
        if (!bytes)
            continue;
        // What a different skill was installed over is not that skill's past.
        if (name == MainFileName && version.reason == VersionReason::Replaced
            && !looksLikeAVersionOf(*bytes, past.last().bytes.value_or(*bytes)))
            break;
        past += Snapshot::File::of(*bytes);
    }
    if (const std::optional<Origin> &origin = member.lineage.origin; origin && origin->base.files.contains(name))
        past += origin->base.files[name];
    return past;
}

/// The latest state of each file that both have had. Nothing unless the skill's own file has one.
std::optional<Snapshot> commonPastOf(const Member &one, const Member &other, const History &history)
{
    Snapshot common;
    QStringList names = QStringList{MainFileName} + one.snapshot.files.keys() + other.snapshot.files.keys();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        if (const Snapshot::File file = one.snapshot.files.value(name); file == other.snapshot.files.value(name)) {
            common.files.insert(name, file);
            continue;
        }
        const QList<Snapshot::File> past = pastOf(one, name, history);
        const QList<Snapshot::File> otherPast = pastOf(other, name, history);
        const auto latest = std::ranges::find_first_of(past, otherPast);
        if (latest != past.end())
            common.files.insert(name, *latest);
        else if (name == MainFileName)
            return std::nullopt;
    }
    return common;
}

/// A copy that version 0.1 made has only its origin to tell of that.
std::optional<Snapshot> copiedState(const Member &original, const Member &copy)
{
    const std::optional<Origin> &origin = copy.lineage.origin;
    const bool isCopy =
        origin && !copy.lineage.repairs && realPathOf(origin->source) == realPathOf(skillLocation(original.path));
    return isCopy ? std::optional(origin->base) : std::nullopt;
}

Copy::Transfer transferOf(const Snapshot &base, const Member &from, const Member &to)
{
    // A copy that goes by a name of its own keeps it.
    const QString ownName = headerNameOf(to.snapshot);
    const QString name = ownName == headerNameOf(base) ? QString() : ownName;
    const auto with = [&](Repairs repairs) {
        Copy::Transfer transfer{adapted(base, repairs, name, *to.place.setup, from.path),
                                adapted(from.snapshot, repairs, name, *to.place.setup, from.path),
                                {}};
        // Each copy has its own settings, and a skill that is one file can take no others.
        for (Snapshot *side : {&transfer.base, &transfer.theirs})
            side->files.removeIf([&](QMap<QString, Snapshot::File>::iterator file) {
                return isSettingsFile(file.key()) || (!ownsItsFolder(to.path) && file.key() != MainFileName);
            });
        transfer.merge =
            mergeSkills(transfer.base, to.snapshot, transfer.theirs, Side::Mine, to.place.root->reader, to.path);
        return transfer;
    };
    const Repairs recorded = to.lineage.repairs.value_or(Repairs::FittedToAgent);
    Copy::Transfer transfer = with(recorded);
    // What one agent takes, another may not load until it is fitted.
    if (recorded != Repairs::FittedToAgent && !transfer.merge.conflicts.isEmpty()
        && to.place.root->reader(SkillText(to.path, transfer.theirs.mainBytes())).refusal)
        return with(Repairs::FittedToAgent);
    return transfer;
}

/// Each side as it was when the other last had all its changes.
std::optional<std::pair<Snapshot, Snapshot>> recordedBases(const Member &one, const Member &other)
{
    if (one.lineage.shared.contains(other.lineage.id) && other.lineage.shared.contains(one.lineage.id))
        return std::pair(one.lineage.shared[other.lineage.id], other.lineage.shared[one.lineage.id]);
    const std::optional<Snapshot> copied = copiedState(one, other) ? copiedState(one, other) : copiedState(other, one);
    return copied ? std::optional(std::pair(*copied, *copied)) : std::nullopt;
}

Copy compare(const Member &source, const Member &other, const History &history)
{
    Copy copy{.place = other.place, .path = other.path, .lineage = other.lineage, .snapshot = other.snapshot};
    if (source.lineage.unrelated.contains(other.lineage.id) || other.lineage.unrelated.contains(source.lineage.id)) {
        copy.state = Copy::State::Unrelated;
        return copy;
    }
    std::optional<std::pair<Snapshot, Snapshot>> bases = recordedBases(source, other);
    if (bases)
        copy.transfer = transferOf(bases->first, source, other);
    // The two may have been made equal by other means since the record was written.
    if (!bases || !copy.transfer.merge.conflicts.isEmpty()) {
        const std::optional<Snapshot> common = commonPastOf(source, other, history);
        const Copy::Transfer transfer = common ? transferOf(*common, source, other) : Copy::Transfer();
        if (common && (!bases || transfer.merge.conflicts.isEmpty())) {
            bases.emplace(*common, *common);
            copy.transfer = transfer;
        }
    }
    // Another program may have put a different skill in the copy's file.
    if (!bases || !looksLikeAVersionOf(bases->second.mainBytes(), other.snapshot.mainBytes())) {
        copy.state = looksLikeAVersionOf(source.snapshot.mainBytes(), other.snapshot.mainBytes())
                         ? Copy::State::Uncertain
                         : Copy::State::Unrelated;
        copy.transfer = transferOf({}, source, other);
        return copy;
    }

    copy.sharedWithSource = bases->second;
    const SkillMerge &merge = copy.transfer.merge;
    if (!merge.changes.isEmpty() || !merge.conflicts.isEmpty())
        copy.state = merge.conflicts.isEmpty() ? Copy::State::Older : Copy::State::Conflicting;
    if (bases->second != other.snapshot) {
        const SkillMerge back = transferOf(bases->second, other, source).merge;
        copy.hasOwnChanges = !back.changes.isEmpty() || !back.conflicts.isEmpty();
    }
    return copy;
}

/// The skills that may be copies: those on record, and those of a name that this one has or has had.
QStringList candidatesFor(const Member &source, const Inventory &inventory, const Identities &identities)
{
    QStringList paths;
    for (const QString &id : source.lineage.shared.keys())
        paths += identities.pathOf(id);
    QStringList names{nameFromPath(source.path)};
    for (const Snapshot::File &file : pastOf(source, MainFileName, History(inventory.environment())))
        names += SkillText({}, file.bytes.value_or(QByteArray())).valueOf(Field::Name);
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        for (const SkillFile *file : inventory.skillsNamed(name))
            paths += file->path;
    }
    // A folder that several agents reach is known by its own path, not by a link's.
    std::ranges::stable_sort(paths, {}, [](const QString &path) { return std::pair(realPathOf(path) != path, path); });
    return paths;
}

} // namespace

Result<Family> Family::of(const Inventory &inventory, const QString &skillPath)
{
    const Environment &environment = inventory.environment();
    const Identities identities(environment);
    const auto memberAt = [&](const QString &path, const Inventory::Place &place) -> Result<Member> {
        const Result<Lineage> lineage = Lineage::of(path, identities, environment);
        return lineage ? Result<Member>({place, path, *lineage, Snapshot::of(path)}) : lineage.error();
    };
    const QList<Inventory::Place> places = inventory.placesOf(skillPath);
    const auto own = std::ranges::find(places, &inventory.setup(), &Inventory::Place::setup);
    if (own == places.end())
        return Error{ErrorCode::NotFound,
                     Tr::tr("%1 is not among this agent's skills.").arg(environment.displayed(skillPath))};
    const Result<QByteArray> readable = readFile(skillPath);
    const Result<Member> source = readable ? memberAt(skillPath, *own) : readable.error();
    if (!source)
        return source.error();

    Family family{skillPath, source->lineage, source->snapshot};
    const History history(environment);
    QSet<QString> seen{realPathOf(skillPath)};
    for (const QString &path : candidatesFor(*source, inventory, identities)) {
        const QString real = realPathOf(path);
        const QList<Inventory::Place> its = inventory.placesOf(path);
        if (its.isEmpty() || seen.contains(real) || inventory.whyReadOnly(real) || !readFile(path))
            continue;
        seen += real;
        const Result<Member> other = memberAt(path, its.first());
        if (!other)
            return other.error();
        Copy copy = compare(*source, *other, history);
        // One that only has a name which this skill once had is nobody's concern.
        if (copy.state < Copy::State::Uncertain || headerNameOf(other->snapshot) == headerNameOf(source->snapshot))
            family.copies += std::move(copy);
    }
    return family;
}

} // namespace skillwright
