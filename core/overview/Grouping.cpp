#include "core/overview/Grouping.h"

#include "core/base/Diff.h"
#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright {
namespace {

/// From the files, since agents may misread a header.
bool areVersionsOfOneSkill(const SkillFile &one, const SkillFile &other)
{
    if (one.realPath() == other.realPath() || (one.digest == other.digest && !one.refusal))
        return true;
    const SkillText left(one.path, readFile(one.path).valueOr({}));
    const SkillText right(other.path, readFile(other.path).valueOr({}));
    const QString description = left.valueOf(Field::Description);
    return areAlike(left.body(), right.body())
           || (!description.isEmpty() && description == right.valueOf(Field::Description));
}

SkillPlace placeOf(const Skill &skill, const Root &root, const Agent &agent)
{
    const bool isPlain = root.owner == Owner::User && root.tier != u"folder";
    return {.agent = &agent,
            .title = isPlain ? placeTitleOf(agent) : placeTitleOf(agent) + u" · " + root.title,
            .path = skill.path(),
            .realPath = skill.file->realPath(),
            .status = skill.status,
            .reason = skill.reason,
            .isManaged = root.isManaged(),
            .stamp = skill.file->stamp};
}

class Grouper
{
public:
    void add(const AgentView &view)
    {
        const Agent &agent = *view.setup->agent;
        for (const Skill &skill : view.library->skills()) {
            const Root &root = view.library->rootOf(skill);
            // The standard is no program, and stands in only where no agent has the file.
            if (root.tier == u"built-in" || (&agent == &standardAgent() && m_byPath.contains(skill.path())))
                continue;
            const qsizetype row = rowFor(skill, agent);
            m_byPath.insert(skill.path(), row);
            m_byPath.insert(skill.file->realPath(), row);
            m_skills[row].places += placeOf(skill, root, agent);
            if (m_skills[row].description.isEmpty())
                m_skills[row].description = skill.file->description;
        }
    }

    QList<OverviewSkill> takeSkills() { return std::move(m_skills); }

private:
    qsizetype rowFor(const Skill &skill, const Agent &agent)
    {
        // Reading a name's every namesake would take long where thousands of files have none but SKILL.
        constexpr qsizetype maxCompared = 8;
        if (const auto known = m_byPath.constFind(skill.file->realPath()); known != m_byPath.cend())
            return *known;
        const QString name = skill.name().toCaseFolded();
        QList<qsizetype> &namesakes = m_byName[name];
        for (const qsizetype row : namesakes.mid(0, maxCompared)) {
            if (areVersionsOfOneSkill(*m_files[row], *skill.file))
                return row;
        }
        // One agent goes by the folder, and another by the header. Within one agent, two names are two skills.
        const QString &written = skill.file->headerName;
        for (const qsizetype row : m_byHeaderName.value(written).mid(0, maxCompared)) {
            if (std::ranges::count(m_skills[row].places, &agent, &SkillPlace::agent) == 0
                && areVersionsOfOneSkill(*m_files[row], *skill.file))
                return row;
        }
        const QString key = namesakes.isEmpty() ? name : name + u'\n' + skill.path();
        namesakes += m_skills.size();
        if (!written.isEmpty())
            m_byHeaderName[written] += m_skills.size();
        m_skills += OverviewSkill{key, skill.name(), skill.file->description};
        m_files += skill.file.get();
        return m_skills.size() - 1;
    }

    QList<OverviewSkill> m_skills;
    QList<const SkillFile *> m_files; ///< The first of each.
    QHash<QString, qsizetype> m_byPath;
    QHash<QString, QList<qsizetype>> m_byName;
    QHash<QString, QList<qsizetype>> m_byHeaderName;
};

} // namespace

QList<OverviewSkill> groupedSkills(const QList<AgentView> &views)
{
    QList<AgentView> ordered = views;
    std::ranges::stable_partition(ordered, [](const AgentView &view) { return view.setup->agent != &standardAgent(); });
    Grouper grouper;
    for (const AgentView &view : std::as_const(ordered))
        grouper.add(view);
    QList<OverviewSkill> skills = grouper.takeSkills();
    for (OverviewSkill &skill : skills) {
        std::ranges::stable_sort(skill.places, {}, [](const SkillPlace &place) {
            return std::pair(place.isManaged, place.status == Status::Off || place.status == Status::Replaced);
        });
    }
    std::ranges::sort(skills, {}, &OverviewSkill::key);
    return skills;
}

void putFirst(OverviewSkill &skill, const QString &path)
{
    std::ranges::stable_partition(skill.places,
                                  [&](const SkillPlace &place) { return place.agent && place.path == path; });
}

Environment withoutChoices(Environment environment)
{
    environment.profile = u"default"_s;
    environment.openedFolder.clear();
    return environment;
}

} // namespace skillwright
