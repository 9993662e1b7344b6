#include "core/changes/Restore.h"

#include "core/base/Paths.h"
#include "core/changes/Relocation.h"
#include "core/files/Disk.h"
#include "core/store/Ledger.h"

namespace skillwright {

namespace {

/// The earlier whole stays among the removed, so that its version can be restored again.
Result<Plan> planWhole(const Inventory &inventory, const QString &path, const Removal &whole)
{
    const Environment &environment = inventory.environment();
    Result<Lineage> lineage = Lineage::of(path, Identities(environment), environment);
    if (!lineage)
        return lineage.error();
    const Snapshot present = Snapshot::of(path);
    Plan plan;
    plan += step::Put{folderOf(realPathOf(path)), whole.content(), {}, present, true};
    // Or the next update would take the old version for the user's own edits.
    if (const Result<Lineage> then = Lineage::read(whole.lineage())) {
        lineage->origin = then->origin;
        lineage->repairs = then->repairs;
    } else if (lineage->origin) {
        lineage->origin->base = Snapshot::of(mainFileIn(whole.content()));
    }
    plan += step::Record{path, *lineage};
    Relocation relocation(inventory, plan);
    plan.skills += relocation.followName(path, present.mainBytes(), readFile(mainFileIn(whole.content())).valueOr({}));
    const Result<> finished = relocation.finish();
    return finished ? Result<Plan>(plan) : finished.error();
}

} // namespace

Result<Plan> planRestore(const Inventory &inventory, const QString &path, const Version &version)
{
    const bool isWholeSkill = fileNameOf(path) == MainFileName && isTaken(path) && inventory.locationOf(path) != path;
    if (const std::optional<Removal> whole =
            isWholeSkill ? History(inventory.environment()).wholeAt(version) : std::nullopt)
        return planWhole(inventory, path, *whole);

    const Result<QByteArray> bytes = readFile(version.content);
    const Result<std::optional<QByteArray>> present = bytes ? readFileIfAny(path) : bytes.error();
    if (!present)
        return present.error();
    Plan plan;
    plan += step::Write{path, *bytes, *present, VersionReason::Restored};
    Relocation relocation(inventory, plan);
    const bool isSkill = ownsItsFolder(path) || inventory.library().at(path);
    plan.skills += isSkill ? relocation.followName(path, present->value_or(*bytes), *bytes) : path;
    const Result<> finished = relocation.finish();
    return finished ? Result<Plan>(plan) : finished.error();
}

Result<Plan> planPutBack(const Inventory &inventory, const Removal &removal)
{
    const Environment &environment = inventory.environment();
    if (removal.path.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("It is no longer known where this was. Its files are in %1.")
                                             .arg(environment.displayed(removal.content()))};
    const QString skillFile = mainFileIn(removal.path);
    const Identities identities(environment);
    const Result<Lineage> then = Lineage::read(removal.lineage());
    const QString present = then ? identities.pathOf(then->id) : QString();
    if (isTaken(present) && !isWithin(present, realPathOf(environment.dataFolder)))
        return planWhole(inventory, present, removal);

    Plan plan{
        .skills = {isTaken(mainFileIn(removal.content())) || linkTextOf(removal.content()) ? skillFile : removal.path}};
    plan += step::PutBack{removal};
    return plan;
}

Result<> clearPast(const Inventory &inventory, const QString &path)
{
    const Result<std::unique_ptr<Ledger>> ledger = Ledger::open(inventory.environment());
    if (!ledger)
        return ledger.error();
    const QString location = realPathOf(inventory.locationOf(path));
    const QString id = (*ledger)->identities().idAt(path);
    QList<Removal> removals = (*ledger)->history().removals();
    // Another skill that once had this path is not this one's past.
    removals.removeIf([&](const Removal &removal) {
        const Result<Lineage> then = Lineage::read(removal.lineage());
        const QString real = realPathOf(removal.path);
        return then ? then->id != id : real == location || !isWithin(real, location);
    });
    for (const Version &version : (*ledger)->history().versions(path)) {
        if (const std::optional<Removal> whole = (*ledger)->history().wholeAt(version);
            whole && realPathOf(whole->path) == location)
            removals += *whole;
    }
    (*ledger)->purge(removals);
    (*ledger)->history().deleteVersions({location, path});
    return (*ledger)->commit();
}

Result<> deleteForGood(const Environment &environment, const QList<Removal> &removals)
{
    const Result<std::unique_ptr<Ledger>> ledger = Ledger::open(environment);
    if (!ledger)
        return ledger.error();
    (*ledger)->purge(removals);
    return (*ledger)->commit();
}

} // namespace skillwright
