#include "core/overview/Inspection.h"

#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/checks/Checks.h"
#include "core/checks/DeadLinks.h"
#include "core/checks/Fixes.h"
#include "core/checks/Review.h"
#include "core/files/Disk.h"
#include "core/store/Lineage.h"

#include <algorithm>

namespace skillwright {
namespace {

void offerFixesOf(const Problem &problem, Suggestion &suggestion)
{
    suggestion.cause = problem.rule;
    suggestion.hasFix = problem.automaticFix() != nullptr;
    if (!suggestion.hasFix)
        std::ranges::transform(problem.fixes, std::back_inserter(suggestion.choices), &Fix::title);
}

/// Works on one skill at a time, on any thread.
class Inspector
{
public:
    explicit Inspector(const Survey &survey)
        : m_survey(survey)
        , m_identities(survey.environment())
    {
    }

    Inspection inspect(const OverviewSkill &skill, const Inspection &before) const
    {
        Inspection inspection{stateOf(skill), {}};
        if (inspection.state == before.state)
            return before;
        QSet<QString> reviewed;
        for (const SkillPlace &place : skill.places) {
            if (!place.agent || !m_survey.skillAt(place.holding()).isLoaded())
                continue;
            // An older copy is about to get the changes of the newer one.
            if (place.status == Status::Ready && !place.isManaged && place.state != SkillPlace::State::Older)
                inspection.suggestions += warningsOn(skill, place);
            if (!place.isManaged && !reviewed.contains(place.realPath))
                inspection.suggestions += alarmsIn(skill, place);
            reviewed += place.realPath;
        }
        QSet<QString> ids;
        inspection.suggestions.removeIf([&](const Suggestion &suggestion) {
            const qsizetype known = ids.size();
            ids += suggestion.id();
            return ids.size() == known;
        });
        return inspection;
    }

    /// For a skill that does not load, or not as it was meant.
    void offerFixes(Suggestion &suggestion) const
    {
        const auto &[setup, library] = m_survey.viewOf(*suggestion.subject.agent);
        const QString &path = suggestion.subject.path;
        const Result<QByteArray> bytes = library->bytesOf(path);
        QList<Problem> problems = checkInLibrary(*setup, *library, *library->at(path)).problems;
        problems.removeIf([](const Problem &problem) { return !explainsStatus(problem); });
        const auto mendable = std::ranges::find_if(problems, [](const Problem &problem) {
            return !problem.fixes.isEmpty() || problem.rule == Rule::DescriptionMissing;
        });
        suggestion.cause.reset();
        suggestion.choices.clear();
        if (mendable != problems.end())
            offerFixesOf(*mendable, suggestion);
        suggestion.hasFix =
            bytes && std::ranges::any_of(repairAll(*setup, path, *bytes, library.get()).mended, explainsStatus);
    }

private:
    static bool explainsStatus(const Problem &problem)
    {
        const bool isInBody = (problem.rule >= Rule::BodyEmpty && problem.rule <= Rule::FileUnmentioned)
                              || problem.rule == Rule::DollarAmount;
        return problem.level == Level::Error || (problem.keepsFromWorking() && !isInBody);
    }

    Digest stateOf(const OverviewSkill &skill) const
    {
        Digest state = 0;
        const auto addFile = [&](const QString &path) {
            const FileStamp stamp = stampOf(path);
            state = digestOf({path, QString::number(stamp.size), QString::number(stamp.modifiedNs),
                              QString::number(stamp.changedNs)},
                             state);
        };
        for (const SkillPlace &place : skill.places) {
            if (!place.agent)
                continue;
            state = digestOf({place.agent->id, idOf(place.status), idOf(place.state)}, state);
            addFile(place.path);
            for (const QString &file : place.isManaged ? QStringList() : filesOfSkill(place.path))
                addFile(folderOf(place.path) + u'/' + file);
            std::ranges::for_each(m_survey.viewOf(*place.agent).setup->configFiles, addFile);
            if (const QString id = m_identities.idAt(place.path); !id.isEmpty())
                addFile(Lineage::fileFor(id, m_survey.environment()));
        }
        return state;
    }

    QList<Suggestion> warningsOn(const OverviewSkill &skill, const SkillPlace &place) const
    {
        const auto &[setup, library] = m_survey.viewOf(*place.agent);
        QList<Suggestion> found;
        bool hasDeadLinks = false;
        for (const Problem &problem : checkInLibrary(*setup, *library, *library->at(place.path)).problems) {
            if (!problem.keepsFromWorking())
                continue;
            hasDeadLinks = hasDeadLinks || problem.rule == Rule::LinkMissing;
            if (isAboutMissingFile(problem))
                continue;
            found += Suggestion{Suggestion::Kind::MayNotWork, {skill.key}, problem.message, place.holding()};
            offerFixesOf(problem, found.last());
        }
        if (const QStringList files = hasDeadLinks ? missingFilesOf(place.path) : QStringList(); !files.isEmpty()) {
            QStringList names;
            std::ranges::transform(files, std::back_inserter(names), fileNameOf);
            found += Suggestion{Suggestion::Kind::MissingFiles,
                                {skill.key},
                                Tr::tr("%Ln file(s) that it refers to are missing: %1.", nullptr, int(files.size()))
                                    .arg(withoutSecrets(someOf(names))),
                                place.holding()};
        }
        return found;
    }

    QList<Suggestion> alarmsIn(const OverviewSkill &skill, const SkillPlace &place) const
    {
        const Environment &environment = m_survey.environment();
        const Review review = reviewFiles(
            folderOf(place.path),
            ownsItsFolder(place.path) ? filesOfSkill(place.path) : QStringList{fileNameOf(place.path)}, environment);
        if (review.alarmCount() == 0)
            return {};
        const QStringList trusted = Lineage::of(place.path, m_identities, environment).valueOr({}).trustedAlarms;
        QStringList titles;
        for (const Observation &seen : review.observations.first(review.alarmCount())) {
            // A key in an installed skill is the user's own, and is guarded where the skill is sent.
            if (seen.kind != Observation::Kind::Secret && !trusted.contains(seen.fingerprint()))
                titles += asSentence(titleOf(seen.kind));
        }
        titles.removeDuplicates();
        if (titles.isEmpty())
            return {};
        return {Suggestion{Suggestion::Kind::DoubtfulLines, {skill.key}, titles.join(u' '), place.holding()}};
    }

    const Survey &m_survey;
    Identities m_identities;
};

} // namespace

const QList<Suggestion::Kind> &inspectionKinds()
{
    using Kind = Suggestion::Kind;
    static const QList kinds{Kind::DoubtfulLines, Kind::MissingFiles, Kind::MayNotWork};
    return kinds;
}

void inspectSkills(const Survey &survey, Overview &overview, Progress &progress)
{
    const Inspector inspector(survey);
    const Overview &known = overview;
    std::vector<Inspection> bySkill(known.skills.size());
    inParallel(bySkill.size(), [&](std::size_t index) {
        const OverviewSkill &skill = known.skills[qsizetype(index)];
        if (!progress.isCancelled())
            bySkill[index] = inspector.inspect(skill, known.inspections.value(skill.key));
    });
    QList<Suggestion> found;
    overview.inspections.clear();
    for (qsizetype index = 0; index < known.skills.size(); ++index) {
        found += bySkill[index].suggestions;
        overview.inspections.insert(known.skills[index].key, bySkill[index]);
    }
    overview.suggest(inspectionKinds(), found);
    for (Suggestion &suggestion : overview.suggestions) {
        if ((suggestion.kind == Suggestion::Kind::DoesNotLoad || suggestion.kind == Suggestion::Kind::NeedsAttention)
            && !progress.isCancelled())
            inspector.offerFixes(suggestion);
    }
}

} // namespace skillwright
