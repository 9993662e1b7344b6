#include "core/changes/Switches.h"

#include "core/base/Paths.h"
#include "core/changes/Relocation.h"
#include "core/files/Disk.h"

namespace skillwright {

namespace {

class Switcher
{
public:
    explicit Switcher(const Inventory &inventory)
        : m_setup(inventory.setup())
        , m_library(inventory.library())
        , m_relocation(inventory, m_plan)
    {
        for (const Skill &skill : m_library.skills())
            ++m_nameCounts[skill.name()];
    }

    void switchOff(const Skill &skill, bool thisCopyOnly)
    {
        const Root &root = m_library.rootOf(skill);
        if (skill.status == Status::Off)
            return;
        const std::optional<ConfigSwitch> &inConfig = m_setup.configSwitch;
        // A file that the agent cannot read may do harm wherever its name is switched off.
        const bool needsMoving = !inConfig || (thisCopyOnly && inConfig->isByName) || skill.status == Status::Broken;
        if (inConfig && (!needsMoving || root.isManaged())) {
            if (root.owner == Owner::Project && !inConfig->hasProjectScope)
                note(Tr::tr(
                         "%1 has one switch for each name, so a skill of the same name in another project is off too.")
                         .arg(m_setup.agent->title));
            addTarget(skill);
            return;
        }
        const QString aside = m_setup.environment.displayed(asideFolderOf(root));
        note(inConfig ? Tr::tr("The copy in %1 was moved aside, to %2.").arg(inQuotes(root.title), aside)
                      : Tr::tr("%1 has no switch for a skill, so it was moved aside, to %2.")
                            .arg(m_setup.agent->title, aside));
        move(skill, root.path, asideFolderOf(root));
    }

    Result<> switchOn(const Skill &skill)
    {
        const Root &root = m_library.rootOf(skill);
        if (!root.asideFrom.isEmpty()) {
            move(skill, root.path, root.asideFrom);
            for (QString folder = folderOf(skillLocation(skill.path())); isWithin(folder, root.path);
                 folder = folderOf(folder))
                m_plan += step::Prune{folder};
            return Done{};
        }
        if (m_setup.rules.whyOff(skill).isEmpty() && skill.status != Status::Off)
            return Done{};
        addTarget(skill);
        const bool isHeldBack = m_setup.agent->keysFor(Field::Status) && skill.fields().has(Field::Status)
                                && skill.fields().text(Field::Status) != u"published";
        return isHeldBack ? publish(skill) : Done{};
    }

    /// Whether more than the configuration is to change. Holds until `finish`.
    bool changesSkills() const { return !m_plan.steps.isEmpty(); }

    Result<Plan> finish(bool isOn)
    {
        ConfigEdits edits = startConfigEdits(m_setup.environment);
        Result<> step =
            m_setup.configSwitch && !m_targets.isEmpty() ? m_setup.configSwitch->set(edits, m_targets, isOn) : Done{};
        if (step)
            step = addConfigEdits(m_plan, edits, m_setup.environment);
        return step ? Result<Plan>(m_plan) : step.error();
    }

private:
    void note(const QString &sentence)
    {
        if (!m_plan.notes.contains(sentence))
            m_plan.notes += sentence;
    }

    void addTarget(const Skill &skill)
    {
        m_targets += SwitchTarget{skill, m_library.rootOf(skill).owner, m_nameCounts[skill.name()] > 1};
        m_plan.skills += skill.path();
    }

    Result<> publish(const Skill &skill)
    {
        const Result<QByteArray> before = readFile(skill.path());
        const TextFile file(before.valueOr({}));
        const Result<QByteArray> after = file.encodeWith(
            before ? editField(file.text(), keysOf(Field::Status), u"published"_s, m_setup.agent->spelling)
                   : before.error());
        if (!after)
            return after.error();
        m_plan += step::Write{skill.path(), *after, *before};
        return Done{};
    }

    void move(const Skill &skill, const QString &fromRoot, const QString &toRoot)
    {
        const QString location = skillLocation(skill.path()) == fromRoot ? skill.path() : skillLocation(skill.path());
        m_plan.skills += m_relocation.move(skill.path(), {location, toRoot + location.sliced(fromRoot.size())}, false);
    }

    const Setup &m_setup;
    const Library &m_library;
    Plan m_plan;
    Relocation m_relocation;
    QHash<QString, int> m_nameCounts;
    QList<SwitchTarget> m_targets;
};

/// Something else in the configuration may overrule a switch, and a plugin's takes all its skills along.
Result<QStringList> verifySwitched(const Setup &before, const Library &earlier, const QStringList &paths, bool isOn,
                                   bool skillsChanged)
{
    const Setup setup = before.agent->setUp(before.environment);
    const Library library = skillsChanged ? setup.scan(&earlier) : earlier.withRules(setup.rules);
    for (const QString &path : paths) {
        const Skill *const skill = library.at(path);
        if (skill && isOn && skill->status == Status::Off)
            return Error{ErrorCode::Refused,
                         Tr::tr("%1 is still off. %2.").arg(inQuotes(skill->name()), skill->reason)};
        if (skill && !isOn && skill->isLoaded())
            return Error{ErrorCode::Refused,
                         Tr::tr("%1 is still on, because another of the agent's configuration files says so.")
                             .arg(inQuotes(skill->name()))};
    }
    if (setup.configError)
        return *setup.configError;
    const QSet asked(paths.begin(), paths.end());
    QStringList others;
    for (const Skill &skill : library.skills()) {
        const Skill *const was = earlier.at(skill.path());
        if (was && !asked.contains(skill.path()) && (was->status == Status::Off) != (skill.status == Status::Off))
            others += inQuotes(skill.name());
    }
    return others.isEmpty() ? others
                            : QStringList{Tr::tr("The same switch holds for %1.").arg(allOf(others.mid(0, 20)))};
}

} // namespace

QString switchedSentence(qsizetype count, bool isOn)
{
    return isOn ? Tr::tr("Switched on %n skill(s).", nullptr, int(count))
                : Tr::tr("Switched off %n skill(s).", nullptr, int(count));
}

Result<Plan> planSwitch(const Inventory &inventory, const QStringList &paths, Switch position)
{
    if (inventory.setup().configError)
        return *inventory.setup().configError;
    const bool isOn = position == Switch::On;
    Switcher switcher(inventory);
    for (const QString &path : paths) {
        const Skill *const skill = inventory.library().at(path);
        if (!skill)
            return Error{ErrorCode::NotFound,
                         Tr::tr("%1 is not among this agent's skills.").arg(inventory.environment().displayed(path))};
        if (!isOn)
            switcher.switchOff(*skill, position == Switch::OffThisCopy);
        else if (const Result<> step = switcher.switchOn(*skill); !step)
            return step.error();
    }
    const bool changesSkills = switcher.changesSkills();
    Result<Plan> plan = switcher.finish(isOn);
    if (plan && !plan->skills.isEmpty())
        plan->verify = [setup = inventory.sharedSetup(), library = inventory.sharedLibrary(), switched = plan->skills,
                        isOn,
                        changesSkills] { return verifySwitched(*setup, *library, switched, isOn, changesSkills); };
    return plan;
}

} // namespace skillwright
