#include "core/overview/Survey.h"

#include "core/checks/Descriptions.h"
#include "core/overview/Details.h"
#include "core/overview/Grouping.h"
#include "core/overview/Inspection.h"
#include "core/overview/Room.h"
#include "core/overview/SameJob.h"
#include "core/overview/SkillSearch.h"
#include "core/search/Ranker.h"
#include "core/secrets/Secrets.h"
#include "core/usage/Usage.h"

#include <algorithm>

namespace skillwright {
namespace {

using Kind = Suggestion::Kind;

/// More would hold up the list.
constexpr qsizetype MaxCaughtUpAtOnce = 8;

Ranker rankerOfAll(const Library &library)
{
    return {library, WordRanker::ofDescriptions(library, WordRanker::Scope::Everything)};
}

QHash<QString, qsizetype> rowsByPath(const Overview &overview)
{
    QHash<QString, qsizetype> rows;
    for (qsizetype row = 0; row < overview.skills.size(); ++row) {
        for (const SkillPlace &place : overview.skills[row].places)
            rows.insert(place.path, row);
    }
    return rows;
}

std::optional<Suggestion> suggestionForStatus(const OverviewSkill &skill)
{
    static const QMap<Status, Kind> kinds{{Status::Broken, Kind::DoesNotLoad},
                                          {Status::NeedsAttention, Kind::NeedsAttention},
                                          {Status::NeedsSetup, Kind::NeedsSetup}};
    const SkillPlace &place = skill.worstPlace();
    // Nobody can mend what another program will overwrite.
    if (!kinds.contains(place.status) || (place.isManaged && place.status != Status::NeedsSetup))
        return std::nullopt;
    const bool worksElsewhere = std::ranges::any_of(
        skill.places, [](const SkillPlace &other) { return other.agent && other.status == Status::Ready; });
    const QString reason = place.reason.endsWith(asSentence({})) ? place.reason : asSentence(place.reason);
    return Suggestion{kinds[place.status],
                      {skill.key},
                      worksElsewhere ? Tr::tr("In %1: %2").arg(place.title, reason) : reason,
                      place.holding()};
}

/// For a skill that loads. Some agents load one whatever it needs.
std::optional<Suggestion> suggestionForHeader(const OverviewSkill &skill, const Survey &survey)
{
    for (const Holding &holding : skill.holdings()) {
        const Skill &copy = survey.skillAt(holding);
        if (const auto need = std::ranges::find(copy.needs, false, &Need::isMet);
            copy.isLoaded() && need != copy.needs.end())
            return Suggestion{Kind::NeedsSetup, {skill.key}, asSentence(need->shortfall()), holding};
    }
    const SkillPlace &place = skill.worstPlace();
    if (place.status != Status::Ready || place.isManaged || !isOnlyATitle(skill.name, skill.description))
        return std::nullopt;
    return Suggestion{Kind::WeakDescription,
                      {skill.key},
                      Tr::tr("Its description is only %1, so the agent cannot tell when to use it.")
                          .arg(inQuotes(withoutSecrets(skill.description))),
                      skill.places.first().holding()};
}

/// The fixes are found in a later step, and their buttons should not come and go meanwhile.
Suggestion withKnownFixes(const Suggestion &suggestion, const Overview &before)
{
    const auto ofKind = std::ranges::equal_range(before.suggestions, suggestion.kind, {}, &Suggestion::kind);
    const auto known = std::ranges::lower_bound(ofKind, suggestion.skills, {}, &Suggestion::skills);
    const bool isSame = known != ofKind.end() && known->skills == suggestion.skills
                        && known->sentence == suggestion.sentence && known->subject.path == suggestion.subject.path;
    return isSame ? *known : suggestion;
}

void addRoom(Overview &overview, const AgentView &view, const QHash<QString, qsizetype> &rows)
{
    const Result<Turn> turn = view.setup->turnFor(*view.library, {.message = {}, .skipsEstimate = true});
    if (!turn)
        return;
    const Agent &agent = *view.setup->agent;
    Suggestion cut{Kind::CutDescriptions,
                   {},
                   Tr::tr("%1 has no room for them all. Switch off skills that you do not need.").arg(agent.title),
                   {&agent, {}}};
    for (const RoomShare &share : roomSharesIn(*view.library, *turn)) {
        if (!rows.contains(share.skill->path()))
            continue;
        OverviewSkill &skill = overview.skills[rows[share.skill->path()]];
        skill.room = std::max(skill.room, share.tokens);
        if (share.isCut)
            cut.skills += skill.key;
    }
    if (!cut.skills.isEmpty() && !view.setup->advice)
        overview.suggest({}, {cut});
}

bool hasChanged(const OverviewSkill &skill, const OverviewSkill &before)
{
    return !std::ranges::is_permutation(
        skill.places, before.places, [](const SkillPlace &one, const SkillPlace &other) {
            return one.agent == other.agent && one.stamp == other.stamp && one.status == other.status;
        });
}

void keepDetails(OverviewSkill &skill, const OverviewSkill &before)
{
    skill.uses = before.uses;
    skill.tests = before.tests;
    for (const SkillPlace &known : before.places) {
        if (!known.agent)
            skill.places += known;
        for (SkillPlace &place : skill.places) {
            if (known.agent && place.path == known.path)
                place.state = known.state;
        }
    }
    putFirst(skill, before.places.first().path);
}

} // namespace

Survey::Survey(const Choice &choice, const QList<AgentView> &earlier, const AgentView &current)
    : m_environment(choice.environment)
{
    for (const Agent *agent : allAgents()) {
        const Environment environment = agent == choice.agent ? choice.environment : withoutChoices(choice.environment);
        if (agent != choice.agent && !agent->isInstalled(environment))
            continue;
        if (agent == choice.agent && current.library && current.setup->depth == Setup::Depth::Whole) {
            m_views += current;
            continue;
        }
        const auto known = std::ranges::find(
            earlier, agent, [](const AgentView &view) { return view.library ? view.setup->agent : nullptr; });
        const auto setup = std::make_shared<const Setup>(agent->setUp(environment));
        m_views += AgentView{setup, std::make_shared<const Library>(
                                        setup->scan(known == earlier.end() ? nullptr : known->library.get()))};
    }
}

const AgentView &Survey::viewOf(const Agent &agent) const
{
    return *std::ranges::find(m_views, &agent, [](const AgentView &view) { return view.setup->agent; });
}

Overview Survey::list(const Overview &before) const
{
    Overview overview{groupedSkills(m_views), {}, before.meaning, isUsageOn(m_environment), before.inspections};
    QList<Suggestion> found;
    QSet<QString> changed;
    for (OverviewSkill &skill : overview.skills) {
        const OverviewSkill *const known = before.find(skill.key);
        if (known)
            keepDetails(skill, *known);
        if (!before.inspections.isEmpty() && (!known || hasChanged(skill, *known)))
            changed += skill.key;
        if (const std::optional<Suggestion> suggestion = suggestionForStatus(skill))
            found += withKnownFixes(*suggestion, before);
        else if (const std::optional<Suggestion> milder = suggestionForHeader(skill, *this))
            found += *milder;
    }
    const auto isThere = [&](const QString &key) { return overview.find(key) != nullptr; };
    for (const Suggestion &suggestion : before.suggestions) {
        if ((detailKinds().contains(suggestion.kind) || inspectionKinds().contains(suggestion.kind)
             || suggestion.kind == Kind::SameJob)
            && std::ranges::all_of(suggestion.skills, isThere))
            found += suggestion;
    }
    for (const auto &[setup, library] : m_views) {
        if (setup->advice && !library->listing().empty())
            found += Suggestion{Kind::AgentSetting, {}, setup->advice->problem, {setup->agent, {}}};
    }
    overview.suggest({}, found);
    const QHash<QString, qsizetype> rows = rowsByPath(overview);
    for (const AgentView &view : m_views)
        addRoom(overview, view, rows);
    if (!changed.isEmpty() && changed.size() <= MaxCaughtUpAtOnce)
        catchUpOn(changed, overview);
    return overview;
}

void Survey::catchUpOn(const QSet<QString> &keys, Overview &overview) const
{
    const auto isAboutThem = [&](const Suggestion &suggestion) {
        return suggestion.isAboutOneSkill() && keys.contains(suggestion.skills.first());
    };
    Overview part;
    std::ranges::copy_if(std::as_const(overview.skills), std::back_inserter(part.skills),
                         [&](const OverviewSkill &skill) { return keys.contains(skill.key); });
    std::ranges::copy_if(std::as_const(overview.suggestions), std::back_inserter(part.suggestions), isAboutThem);
    Progress progress;
    addDetails(part, progress);
    addInspections(part, progress);

    for (OverviewSkill &fresh : part.skills) {
        OverviewSkill &row = *std::ranges::lower_bound(overview.skills, fresh.key, {}, &OverviewSkill::key);
        fresh.uses = row.uses;
        row = fresh;
    }
    overview.inspections.insert(part.inspections);
    overview.suggestions.removeIf(isAboutThem);
    overview.suggestions += part.suggestions;
    // Within a kind, they stay in the order of their skills.
    std::ranges::stable_sort(overview.suggestions, {}, [](const Suggestion &suggestion) {
        return std::pair(suggestion.kind,
                         suggestion.isAboutOneSkill() ? QStringView(suggestion.skills.first()) : QStringView());
    });
}

void Survey::addDetails(Overview &overview, Progress &progress) const
{
    findDetails(*this, overview, progress);
}

void Survey::addInspections(Overview &overview, Progress &progress) const
{
    inspectSkills(*this, overview, progress);
}

void Survey::index(const IndexingMonitor &monitor) const
{
    for (const AgentView &view : m_views)
        rankerOfAll(*view.library).index({}, {}, monitor);
}

void Survey::addOverlaps(Overview &overview) const
{
    const QHash<QString, qsizetype> rows = rowsByPath(overview);
    QList<Suggestion> found;
    QSet<QString> taken;
    overview.meaning = Meaning::Ready;
    for (const auto &[setup, library] : m_views) {
        overview.meaning = std::min(overview.meaning, rankerOfAll(*library).rank({}, 0).meaning);
        for (const QList<const Skill *> &group : skillsOfOneJob(*library)) {
            QStringList keys;
            QStringList names;
            for (const Skill *skill : group) {
                const OverviewSkill *const row =
                    rows.contains(skill->path()) ? &overview.skills.at(rows[skill->path()]) : nullptr;
                if (row && !keys.contains(row->key) && !taken.contains(row->key)) {
                    keys += row->key;
                    names += row->name.left(80);
                }
            }
            if (keys.size() < 2)
                continue;
            taken += QSet(keys.cbegin(), keys.cend());
            found += Suggestion{Kind::SameJob,
                                keys,
                                Tr::tr("%1 read alike, so the agent may pick any of them.").arg(allOf(names)),
                                {setup->agent, group.first()->path()}};
        }
    }
    overview.suggest({Kind::SameJob}, found);
}

QStringList Survey::search(const Overview &overview, const QString &text) const
{
    const QHash<QString, qsizetype> rows = rowsByPath(overview);
    QList<std::pair<qsizetype, QString>> ranked;
    for (const AgentView &view : m_views) {
        qsizetype rank = 0;
        for (const qsizetype index : searchSkills(*view.library, text).skills) {
            if (const QString &path = view.library->skills()[index].path(); rows.contains(path))
                ranked.emplace_back(rank++, overview.skills[rows[path]].key);
        }
    }
    // Scores cannot be compared from one library to another, so each agent's best comes before any second best.
    std::ranges::sort(ranked);
    QStringList keys;
    for (const auto &[rank, key] : std::as_const(ranked))
        keys += key;
    keys.removeDuplicates();
    return keys;
}

} // namespace skillwright
