#include "core/overview/Details.h"

#include "core/base/Parallel.h"
#include "core/changes/Copies.h"
#include "core/destinations/Uploads.h"
#include "core/overview/Grouping.h"
#include "core/overview/KnownUpdates.h"
#include "core/trials/TestRun.h"
#include "core/usage/Usage.h"

#include <algorithm>
#include <map>

namespace skillwright {
namespace {

using State = SkillPlace::State;

bool hasSeveralFiles(const OverviewSkill &skill)
{
    return std::ranges::any_of(skill.places, [&](const SkillPlace &place) {
        return place.agent && !place.isManaged && place.realPath != skill.places.first().realPath;
    });
}

QStringList titlesOfPlaces(const OverviewSkill &skill, State state)
{
    QStringList titles;
    for (const SkillPlace &place : skill.places) {
        if (place.state == state && !titles.contains(place.title))
            titles += place.title;
    }
    return titles;
}

State stateOf(const Copy &copy)
{
    if (copy.state == Copy::State::Older)
        return State::Older;
    const bool isInStep = copy.state == Copy::State::Current && !copy.hasOwnChanges;
    return isInStep || copy.state == Copy::State::Unrelated ? State::Current : State::Changed;
}

/// Works on one skill at a time, on any thread.
class Examiner
{
public:
    Examiner(const Survey &survey, const Overview &overview, Progress &progress)
        : m_survey(survey)
        , m_progress(progress)
        , m_identities(survey.environment())
        , m_updates(survey.environment())
    {
        for (const OverviewSkill &skill : overview.skills) {
            for (const Holding &holding : hasSeveralFiles(skill) ? skill.holdings() : QList<Holding>()) {
                const AgentView &view = survey.viewOf(*holding.agent);
                // An inventory may be shared between threads only once it has looked.
                m_inventories.try_emplace(holding.agent, Choice{holding.agent, view.setup->environment}, view.library)
                    .first->second.library();
            }
        }
    }

    QList<Suggestion> examine(OverviewSkill &skill) const
    {
        skill.places.removeIf([](const SkillPlace &place) { return !place.agent; });
        compareCopies(skill);
        const bool canBeUpdated = !titlesOfPlaces(skill, State::Older).isEmpty();
        addUploads(skill);
        QList<Suggestion> found;
        const auto suggest = [&](Suggestion::Kind kind, const QString &sentence) {
            found += Suggestion{kind,
                                {skill.key},
                                sentence,
                                skill.places.first().holding(),
                                kind == Suggestion::Kind::OlderCopies && canBeUpdated};
        };
        if (const QStringList older = titlesOfPlaces(skill, State::Older); !older.isEmpty())
            suggest(Suggestion::Kind::OlderCopies, Tr::tr("There is an older version in %1.").arg(allOf(older)));
        if (const QStringList changed = titlesOfPlaces(skill, State::Changed); !changed.isEmpty())
            suggest(Suggestion::Kind::ChangedCopies,
                    Tr::tr("It reads differently in %1 than in %2.").arg(allOf(changed), skill.places.first().title));
        if (std::ranges::any_of(skill.holdings(),
                                [&](const Holding &copy) { return m_updates.hasOneFor(copy.path, m_identities); }))
            suggest(Suggestion::Kind::Updates, Tr::tr("Its author has published a new version."));

        const SkillPlace &place = skill.places.first();
        const AgentView &view = m_survey.viewOf(*place.agent);
        const Skill &file = m_survey.skillAt(place.holding());
        skill.tests = TestTally{};
        if (mayHaveTests(place.path)) {
            Progress own;
            const TestRun run = runSavedTests({*view.setup, *view.library}, &file, own).valueOr({});
            const auto failure = std::ranges::find_if(run.results, &TestResult::fails);
            skill.tests = file.isLoaded() ? TestTally{run.count(TestResult::State::Passed),
                                                      run.count(TestResult::State::Failed), run.results.size()}
                                          : TestTally{.total = run.results.size()};
            if (file.isLoaded() && failure != run.results.end())
                suggest(Suggestion::Kind::FailingTests, failure->report());
        }
        m_progress.advance();
        return found;
    }

private:
    void addUploads(OverviewSkill &skill) const
    {
        const QString newest = skill.places.first().path;
        for (const SkillPlace &copy : QList(skill.places)) {
            if (!m_identities.entries().contains(copy.realPath))
                continue;
            for (const UploadState &upload : uploadsOf(copy.path, m_identities, m_survey.environment())) {
                if (std::ranges::count(skill.places, upload.destination.id, &SkillPlace::destination) == 0)
                    skill.places += SkillPlace{.destination = upload.destination.id,
                                               .title = upload.destination.title,
                                               .path = newest,
                                               .state = upload.isOlder ? State::Older : copy.state};
            }
        }
    }

    Result<Family> familyOf(const SkillPlace &place) const
    {
        return Family::of(m_inventories.at(place.agent), place.path);
    }

    /// Puts the newest copy first, and says how the others stand to it.
    void compareCopies(OverviewSkill &skill) const
    {
        for (SkillPlace &place : skill.places)
            place.state = State::Current;
        if (!hasSeveralFiles(skill))
            return;
        Result<Family> family = familyOf(skill.places.first());
        if (!family)
            return;
        const auto newer = std::ranges::find_if(
            family->copies, [](const Copy &copy) { return copy.state == Copy::State::Current && copy.hasOwnChanges; });
        if (newer != family->copies.end()) {
            putFirst(skill, newer->path);
            family = familyOf(skill.places.first());
        }
        for (const Copy &copy : family ? family->copies : QList<Copy>()) {
            for (SkillPlace &place : skill.places) {
                if (place.path == copy.path || place.realPath == copy.path)
                    place.state = stateOf(copy);
            }
        }
    }

    const Survey &m_survey;
    Progress &m_progress;
    Identities m_identities;
    KnownUpdates m_updates;
    std::map<const Agent *, Inventory> m_inventories;
};

/// By path, for the agents whose logs show any use of them at all.
QHash<const Agent *, QHash<QString, qsizetype>> usesIn(const Survey &survey, Progress &progress)
{
    QHash<const Agent *, QHash<QString, qsizetype>> uses;
    for (const auto &[setup, library] : survey.views()) {
        const Result<Usage> usage = Usage::read(*setup->agent, setup->environment, DefaultUsageDays, progress);
        if (!usage || usage->messageCount() == 0)
            continue;
        QHash<QString, qsizetype> &own = uses[setup->agent];
        for (const SkillUsage &skill : usage->bySkill(*library))
            own[skill.path] += skill.uses;
    }
    return uses;
}

/// A skill counts as unused only if it has had the whole time to be used, and every place that has it keeps logs.
QList<Suggestion> countUses(const Survey &survey, Overview &overview, Progress &progress)
{
    const auto uses = overview.countsUses ? usesIn(survey, progress) : decltype(usesIn(survey, progress))();
    const qint64 sinceNs = QDateTime::currentDateTime().addDays(-DefaultUsageDays).toMSecsSinceEpoch() * 1'000'000;
    QList<Suggestion> unused;
    for (OverviewSkill &skill : overview.skills) {
        skill.uses.reset();
        bool isIdle = skill.worstPlace().status == Status::Ready;
        for (const SkillPlace &place : std::as_const(skill.places)) {
            if (uses.contains(place.agent))
                skill.uses = skill.uses.value_or(0) + uses[place.agent].value(place.path);
            isIdle = isIdle && uses.contains(place.agent)
                     && survey.skillAt(place.holding()).file->stamp.modifiedNs < sinceNs;
        }
        if (isIdle && skill.uses == 0)
            unused += Suggestion{Suggestion::Kind::Unused,
                                 {skill.key},
                                 Tr::tr("It was not used in the last 30 days."),
                                 skill.places.first().holding()};
    }
    return unused;
}

} // namespace

const QList<Suggestion::Kind> &detailKinds()
{
    using Kind = Suggestion::Kind;
    static const QList kinds{Kind::OlderCopies, Kind::Updates, Kind::ChangedCopies, Kind::FailingTests, Kind::Unused};
    return kinds;
}

void findDetails(const Survey &survey, Overview &overview, Progress &progress)
{
    const Examiner examiner(survey, overview, progress);
    std::vector<QList<Suggestion>> bySkill(overview.skills.size());
    inParallel(bySkill.size(), [&, skills = overview.skills.data()](std::size_t index) {
        if (!progress.isCancelled())
            bySkill[index] = examiner.examine(skills[index]);
    });
    QList<Suggestion> found = countUses(survey, overview, progress);
    for (const QList<Suggestion> &own : bySkill)
        found += own;
    overview.suggest(detailKinds(), found);
}

} // namespace skillwright
