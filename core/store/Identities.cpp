#include "core/store/Identities.h"

#include "core/base/Platform.h"
#include "core/files/Disk.h"
#include "core/files/Record.h"
#include "core/skill/SkillText.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QUuid>

namespace skillwright {

Identities::Identities(const Environment &environment)
    : m_file(environment.dataFolder + u"/history/identities.json")
{
    const Result<QJsonObject> record = readRecord(m_file);
    if (!record && record.error().code != ErrorCode::NotFound)
        m_failure = record.error();
    const QJsonArray skills = record.valueOr({}).value(u"skills").toArray();
    for (const QJsonValue entry : skills)
        m_entries.insert(entry[u"path"].toString(), {entry[u"id"].toString(), entry[u"mark"].toString()});
}

QString Identities::newId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString Identities::markOf(const QString &skillPath)
{
    // A number alone is handed out again as soon as its folder is deleted.
    const QString location = skillLocation(skillPath);
    const QDateTime born = QFileInfo(location).birthTime();
    return born.isValid() ? u"%1-%2"_s.arg(stampOf(location).identity).arg(born.toMSecsSinceEpoch()) : QString();
}

QString Identities::idAt(const QString &skillPath) const
{
    return m_entries.value(realPathOf(skillPath)).id;
}

QString Identities::pathOf(const QString &id) const
{
    const auto found =
        std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry &entry) { return entry.id == id; });
    return found == m_entries.end() ? QString() : found.key();
}

void Identities::assign(const QString &skillPath, const QString &id)
{
    const QString real = realPathOf(skillPath);
    if (id.isEmpty())
        m_entries.remove(real);
    else
        m_entries.insert(real, {id, markOf(real)});
}

void Identities::move(const QString &from, const QString &to)
{
    const QMap<QString, Entry> moved = takeWithin(from);
    takeWithin(to);
    for (const auto &[path, entry] : moved.asKeyValueRange())
        assign(to + path.sliced(from.size()), entry.id);
}

QMap<QString, Identities::Entry> Identities::takeWithin(const QString &location)
{
    QMap<QString, Entry> taken;
    if (m_entries.contains(location))
        taken.insert(location, m_entries.take(location));
    const QString prefix = location + u'/';
    for (auto entry = m_entries.lowerBound(prefix); entry != m_entries.end() && entry.key().startsWith(prefix);) {
        taken.insert(entry.key(), *entry);
        entry = m_entries.erase(entry);
    }
    return taken;
}

QByteArray Identities::bytes() const
{
    QJsonArray skills;
    for (const auto &[path, entry] : m_entries.asKeyValueRange())
        skills += QJsonObject{{u"path"_s, path}, {u"id"_s, entry.id}, {u"mark"_s, entry.mark}};
    return recordBytes({{u"skills"_s, skills}});
}

} // namespace skillwright
