#include "core/changes/Sync.h"

#include "core/base/Paths.h"
#include "core/changes/Relocation.h"
#include "core/files/Disk.h"

namespace skillwright {

namespace {

SkillMerge carriedInto(const Snapshot &target, const Copy &copy, Side winner)
{
    return mergeSkills(copy.transfer.base, target, copy.transfer.theirs, winner, copy.place.root->reader, copy.path);
}

void addChanges(const Copy &copy, const QList<FileChange> &changes, Plan &plan)
{
    const QString real = realPathOf(copy.path);
    const bool isWholeFolder =
        fileNameOf(copy.path) == MainFileName && !linkTextOf(copy.path) && folderOf(copy.path) != copy.place.root->path;
    if (isWholeFolder && (changes.size() > 1 || changes.first().name != MainFileName)) {
        plan += step::Put{folderOf(real), folderOf(real), changes, copy.snapshot};
        return;
    }
    for (const FileChange &change : changes) {
        if (change.name == MainFileName)
            plan += step::Write{copy.path, change.bytes, copy.snapshot.mainBytes(), VersionReason::Synced};
        else
            plan.notes += Tr::tr("%1 was left out, because the copy in %2 has no folder of its own.")
                              .arg(change.name, copy.agent().title);
    }
}

} // namespace

Result<SyncPlan> planSync(const Inventory &inventory, const Family &family,
                          const QHash<QString, Resolution> &resolutions)
{
    SyncPlan sync;
    Plan &plan = sync.plan;
    Lineage own = family.lineage;
    QList<Copy> inStep;
    for (Copy copy : family.copies) {
        const bool isKnown = copy.state < Copy::State::Uncertain;
        const Resolution resolution = resolutions.value(copy.path, Resolution::KeepCopy);
        if (copy.state > Copy::State::Older && !resolutions.contains(copy.path))
            continue;
        if (resolution == Resolution::Unrelated || (!isKnown && resolution == Resolution::KeepCopy)) {
            own.unrelated += copy.lineage.id;
            own.shared.remove(copy.lineage.id);
            copy.lineage.shared.remove(own.id);
            plan += step::Record{copy.path, copy.lineage};
            continue;
        }
        own.unrelated.removeAll(copy.lineage.id);
        copy.lineage.unrelated.removeAll(own.id);
        copy.transfer.merge =
            carriedInto(copy.snapshot, copy, resolution == Resolution::UseSource ? Side::Theirs : Side::Mine);
        own.shared.insert(copy.lineage.id, family.snapshot);
        copy.lineage.shared.insert(own.id, carriedInto(copy.sharedWithSource, copy, Side::Theirs).result);
        inStep += copy;
    }

    Relocation relocation(inventory, plan);
    for (Copy &copy : inStep) {
        // What all of them get now, none of them will have to give to another.
        for (const Copy &sibling : std::as_const(inStep)) {
            const auto shared = copy.lineage.shared.find(sibling.lineage.id);
            if (shared != copy.lineage.shared.end())
                *shared = carriedInto(*shared, copy, Side::Theirs).result;
            else if (sibling.lineage.id != copy.lineage.id)
                copy.lineage.shared.insert(sibling.lineage.id, copy.lineage.shared[own.id]);
        }
        const SkillMerge &merge = copy.transfer.merge;
        if (!merge.changes.isEmpty())
            addChanges(copy, merge.changes, plan);
        plan += step::Record{copy.path, copy.lineage};
        if (!merge.changes.isEmpty())
            sync.updated.insert(copy.path,
                                relocation.followName(copy.path, copy.snapshot.mainBytes(), merge.result.mainBytes()));
    }
    if (!plan.steps.isEmpty())
        plan += step::Record{family.path, own};
    plan.skills = sync.updated.values();
    const Result<> finished = relocation.finish();
    return finished ? Result<SyncPlan>(sync) : finished.error();
}

} // namespace skillwright
