#include "core/overview/Inspection.h"

#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/checks/Checks.h"
#include "core/checks/DeadLinks.h"
#include "core/checks/Descriptions.h"
#include "core/checks/Fixes.h"
#include "core/checks/ReviewCache.h"
#include "core/files/Disk.h"
#include "core/secrets/Secrets.h"
#include "core/skill/HeaderFrame.h"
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

QString deprecationOf(const Skill &skill, const Library &library)
{
    if (!skill.isLoaded())
        return {};
    // Further down, the word is about what the skill teaches.
    constexpr int openingLines = 5;
    if (QString inDescription = deprecationIn(skill.file->description); !inDescription.isEmpty())
        return inDescription;
    const QString text = TextFile(library.bytesOf(skill.path()).valueOr({})).text();
    const std::optional<HeaderFrame> header = findHeaderFrame(text);
    return deprecationIn(text.mid(header ? header->block.end : 0, 2000).trimmed().section(u'\n', 0, openingLines));
}

/// Works on one skill at a time, on any thread.
class Inspector
{
public:
    Inspector(const Survey &survey, ReviewCache &reviews)
        : m_survey(survey)
        , m_reviews(reviews)
        , m_identities(survey.environment())
    {
        for (const auto &[setup, library] : survey.views()) {
            Digest &state = m_configurations[setup->agent] = digestOf({setup->agent->id});
            for (const QString &path : setup->configFiles)
                state = digestOfStamp(path, stampOf(path), state);
        }
    }

    Inspection inspect(const OverviewSkill &skill, const Inspection &before) const
    {
        Inspection inspection{stateOf(skill), {}};
        if (inspection.state == before.state)
            return before;
        const Holding first = skill.places.first().holding();
        if (const QString notice = deprecationOf(m_survey.skillAt(first), *m_survey.viewOf(*first.agent).library);
            !notice.isEmpty())
            inspection.suggestions += Suggestion{
                Suggestion::Kind::Deprecated,
                {skill.key},
                Tr::tr("It is still switched on, but says of itself: %1").arg(withoutSecrets(notice).left(200)),
                first};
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
        for (const SkillPlace &place : skill.places) {
            if (!place.agent)
                continue;
            state = digestOf({idOf(place.status), idOf(place.state)}, state + m_configurations.value(place.agent));
            state = digestOfStamp(place.path, place.stamp, state);
            const auto addFile = [&](const QString &path) { state = digestOfStamp(path, stampOf(path), state); };
            for (const QString &file : place.isManaged ? QStringList() : attachmentsOf(place.path))
                addFile(folderOf(place.path) + u'/' + file);
            if (const QString id = m_identities.entries().value(place.realPath).id; !id.isEmpty())
                addFile(Lineage::fileFor(id, m_survey.environment()));
        }
        return state;
    }

    QList<Suggestion> warningsOn(const OverviewSkill &skill, const SkillPlace &place) const
    {
        const auto &[setup, library] = m_survey.viewOf(*place.agent);
        QList<Suggestion> found;
        const auto [problems, files] = warningsInLibrary(*setup, *library, *library->at(place.path));
        for (const Problem &problem : problems) {
            if (!problem.keepsFromWorking())
                continue;
            found += Suggestion{Suggestion::Kind::MayNotWork, {skill.key}, problem.message, place.holding()};
            offerFixesOf(problem, found.last());
        }
        if (!files.isEmpty()) {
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
        const QList<Observation> alarms =
            m_reviews.alarmsIn(folderOf(place.path), ownsItsFolder(place.path) ? filesOfSkill(place.path)
                                                                               : QStringList{fileNameOf(place.path)});
        if (alarms.isEmpty())
            return {};
        const QStringList trusted = Lineage::of(place.path, m_identities, environment).valueOr({}).trustedAlarms;
        QStringList titles;
        for (const Observation &seen : alarms) {
            if (!trusted.contains(seen.fingerprint()))
                titles += asSentence(titleOf(seen.kind));
        }
        titles.removeDuplicates();
        if (titles.isEmpty())
            return {};
        return {Suggestion{Suggestion::Kind::DoubtfulLines, {skill.key}, titles.join(u' '), place.holding()}};
    }

    const Survey &m_survey;
    ReviewCache &m_reviews;
    Identities m_identities;
    QHash<const Agent *, Digest> m_configurations;
};

} // namespace

const QList<Suggestion::Kind> &inspectionKinds()
{
    using Kind = Suggestion::Kind;
    static const QList kinds{Kind::DoubtfulLines, Kind::Deprecated, Kind::MissingFiles, Kind::MayNotWork};
    return kinds;
}

void inspectSkills(const Survey &survey, Overview &overview, Progress &progress)
{
    // A key in an installed skill is the user's own, and is guarded where the skill is sent.
    ReviewCache reviews(survey.environment(), Review::Depth::Dangers);
    const Inspector inspector(survey, reviews);
    const Overview &known = overview;
    std::vector<Inspection> bySkill(known.skills.size());
    inParallel(bySkill.size(), [&](std::size_t index) {
        const OverviewSkill &skill = known.skills[qsizetype(index)];
        if (!progress.isCancelled())
            bySkill[index] = inspector.inspect(skill, known.inspections.value(skill.key));
    });
    reviews.store();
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
