#include "core/overview/KnownUpdates.h"

#include "core/destinations/Uploads.h"
#include "core/files/Disk.h"
#include "core/files/Record.h"

namespace skillwright {

KnownUpdates::KnownUpdates(Environment environment)
    : m_environment(std::move(environment))
    , m_versions(readRecord(file()).valueOr({}).value(u"skills").toObject())
{
}

bool KnownUpdates::hasOneFor(const QString &skillPath, const Identities &identities) const
{
    const QJsonValue noted = m_versions.isEmpty() ? QJsonValue() : m_versions.value(realPathOf(skillPath));
    return noted.isString() && noted.toString() == versionOf(skillPath, identities);
}

Result<> KnownUpdates::note(const QList<Update> &updates)
{
    const Identities identities(m_environment);
    QJsonObject versions;
    for (const Update &update : updates) {
        const QString &path = update.request.updates;
        if (update.state == Update::State::Available
            || (update.state == Update::State::Failed && hasOneFor(path, identities)))
            versions.insert(realPathOf(path), versionOf(path, identities));
    }
    if (std::exchange(m_versions, versions) == versions)
        return Done{};
    return writeRecord(file(), {{u"skills"_s, versions}});
}

QString KnownUpdates::file() const
{
    return m_environment.cacheFolder + u"/updates.json";
}

QString KnownUpdates::versionOf(const QString &skillPath, const Identities &identities) const
{
    // Of a skill that another program installed, only the files tell.
    const std::optional<Origin> origin = Lineage::of(skillPath, identities, m_environment).valueOr({}).origin;
    return uploadDigestOf(origin ? origin->base : Snapshot::of(skillPath));
}

} // namespace skillwright
