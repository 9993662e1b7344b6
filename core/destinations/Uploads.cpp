#include "core/destinations/Uploads.h"

#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"

namespace skillwright {

QString uploadDigestOf(const Snapshot &skill)
{
    QString list;
    for (const auto &[name, file] : skill.files.asKeyValueRange()) {
        if (!name.startsWith(u"evals/") && !isSettingsFile(name))
            list += name + u'\n' + file.digest + u'\n';
    }
    return Snapshot::File::of(list.toUtf8()).digest;
}

QList<UploadState> uploadsOf(const Lineage &lineage, const Snapshot &skill)
{
    QList<UploadState> states;
    for (const auto &[id, upload] : lineage.uploads.asKeyValueRange()) {
        if (const std::optional<Destination> destination = destinationWithId(id))
            states += UploadState{*destination, upload.sent, upload.digest != uploadDigestOf(skill)};
    }
    return states;
}

QList<UploadState> uploadsOf(const QString &skillPath, const Identities &identities, const Environment &environment)
{
    const Result<Lineage> lineage =
        identities.idAt(skillPath).isEmpty() ? Error{} : Lineage::of(skillPath, identities, environment);
    return lineage && !lineage->uploads.isEmpty() ? uploadsOf(*lineage, Snapshot::of(skillPath)) : QList<UploadState>();
}

Result<Plan> planUploadRecords(const Inventory &inventory, const Destination &destination,
                               const QMap<QString, QString> &digests)
{
    const Identities identities(inventory.environment());
    Plan plan;
    for (const auto &[path, digest] : digests.asKeyValueRange()) {
        if (!destination.isService() || inventory.whyReadOnly(realPathOf(path)))
            continue;
        Result<Lineage> lineage = Lineage::of(path, identities, inventory.environment());
        if (!lineage)
            return lineage.error();
        if (digest.isEmpty())
            lineage->uploads.remove(destination.id);
        else
            lineage->uploads.insert(destination.id, {QDateTime::currentDateTimeUtc(), digest});
        plan += step::Record{path, *lineage};
    }
    return plan;
}

} // namespace skillwright
