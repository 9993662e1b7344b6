#include "core/trials/Audit.h"

#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/checks/Checks.h"
#include "core/checks/Clashes.h"
#include "core/checks/ReviewCache.h"
#include "core/files/Disk.h"
#include "core/overview/SameJob.h"
#include "core/search/Ranker.h"
#include "core/store/Lineage.h"

namespace skillwright {
namespace {

using Area = AuditFinding::Area;

AuditFinding findingOn(const Skill &skill, Level level, Area area, const QString &message)
{
    return {level, area, skill.name(), skill.path(), message};
}

QList<AuditFinding> findingsOn(const TestBed &bed, const Skill &skill, ReviewCache &reviews)
{
    QList<AuditFinding> findings;
    QList<Problem> problems = checkInLibrary(bed.setup, bed.library, skill).problems;
    // That is a hint for an author at work, and nothing to act on in a whole library.
    problems.removeIf([](const Problem &problem) { return problem.rule == Rule::FileUnmentioned; });
    // Files that are missing mostly have one cause: they were not copied along.
    const auto isDeadLink = [](const Problem &problem) { return problem.rule == Rule::LinkMissing; };
    if (const qsizetype count = std::ranges::count_if(problems, isDeadLink); count > 1) {
        const auto first = std::ranges::find_if(problems, isDeadLink);
        first->message += u' ' + Tr::tr("%Ln other link(s) lead nowhere either.", nullptr, int(count - 1));
        problems.erase(std::remove_if(first + 1, problems.end(), isDeadLink), problems.end());
    }
    // A warning here is a suggestion in the overview.
    const bool isUsersConcern =
        !bed.library.rootOf(skill).isManaged() && skill.status != Status::Off && skill.status != Status::Replaced;
    for (const Problem &problem : std::as_const(problems)) {
        const bool isMinor = problem.level == Level::Warning && (problem.isForOtherAgents || !isUsersConcern);
        findings += findingOn(skill, isMinor ? Level::Tip : problem.level,
                              problem.rule == Rule::OverBudget ? Area::Budget : Area::Checks, problem.message);
    }
    for (const Need &need : skill.needs) {
        if (!need.isMet)
            findings += findingOn(skill, Level::Warning, Area::Needs, asSentence(need.shortfall()));
    }
    const QString folder = folderOf(skill.path());
    const QStringList files = ownsItsFolder(skill.path()) ? filesBelow(folder) : QStringList{fileNameOf(skill.path())};
    const Environment &environment = bed.setup.environment;
    const QList<Observation> alarms = reviews.alarmsIn(folder, files);
    const QStringList trusted =
        alarms.isEmpty() ? QStringList()
                         : Lineage::of(skill.path(), Identities(environment), environment).valueOr({}).trustedAlarms;
    for (const Observation &seen : alarms) {
        if (!trusted.contains(seen.fingerprint()))
            findings += findingOn(skill, Level::Warning, Area::Review,
                                  Tr::tr("%1, in line %2 of %3: %4")
                                      .arg(titleOf(seen.kind), QString::number(seen.line), seen.file, seen.text));
    }
    return findings;
}

/// An author's siblings are often described in nearly the same words too, which is no cause for a warning.
QList<AuditFinding> clashFindings(const Library &library, Progress &progress)
{
    QHash<const Skill *, QList<const Skill *>> rivals;
    for (const QList<const Skill *> &group : skillsOfOneJob(library)) {
        for (const Skill *skill : group)
            rivals.insert(skill, group);
    }
    QList<AuditFinding> findings;
    for (const Clash &clash : clashesIn(library, progress))
        findings +=
            findingOn(*clash.skill, rivals.value(clash.skill).contains(clash.rival) ? Level::Warning : Level::Tip,
                      Area::Clashes, clash.sentence());
    return findings;
}

QList<AuditFinding> budgetFindings(const Library &library, const Turn &turn)
{
    QList<AuditFinding> findings;
    for (const Skill &skill : library.listing()) {
        if (const Verdict &verdict = turn.verdicts[library.indexOf(skill)]; verdict.isCut)
            findings += findingOn(skill, Level::Warning, Area::Budget, asSentence(verdict.reason));
    }
    for (const QString &note : turn.notes)
        findings += AuditFinding{Level::Warning, Area::Checks, {}, {}, note};
    return findings;
}

} // namespace

QString idOf(AuditFinding::Area area)
{
    static const QStringList ids = u"checks needs review clashes tests budget"_s.split(u' ');
    return ids.at(qsizetype(area));
}

QString titleOf(AuditFinding::Area area)
{
    switch (area) {
    case Area::Checks: return Tr::tr("Checks");
    case Area::Needs: return Tr::tr("Needs");
    case Area::Review: return Tr::tr("Review");
    case Area::Clashes: return Tr::tr("Clashes");
    case Area::Tests: return Tr::tr("Tests");
    case Area::Budget: return Tr::tr("Room");
    }
    Q_UNREACHABLE();
}

QString AuditFinding::verdict() const
{
    if (area == Area::Tests)
        return level == Level::Error ? Tr::tr("Fails") : Tr::tr("Not checked yet");
    return area == Area::Review ? Tr::tr("Doubtful") : titleOf(level);
}

qsizetype Audit::count(Level level) const
{
    return std::ranges::count(findings, level, &AuditFinding::level);
}

QString Audit::summary() const
{
    return Tr::tr("Checked %1 and %2: %3.")
        .arg(Tr::tr("%Ln skill(s)", nullptr, int(skills)), Tr::tr("%Ln saved test(s)", nullptr, int(tests)),
             allOf({Tr::tr("%Ln error(s)", nullptr, int(count(Level::Error))),
                    Tr::tr("%Ln warning(s)", nullptr, int(count(Level::Warning))),
                    Tr::tr("%Ln tip(s)", nullptr, int(count(Level::Tip)))}));
}

Result<Audit> auditLibrary(const TestBed &bed, Progress &progress)
{
    const Library &library = bed.library;
    const Result<Turn> turn = bed.setup.turnFor(library, {{}, bed.options});
    if (!turn)
        return turn.error();
    Audit audit{std::ssize(library.skills()), 0, budgetFindings(library, *turn)};

    const Ranker ranker(library, WordRanker::ofDescriptions(library));
    if (bed.indexing)
        ranker.index({}, {}, bed.indexing);
    audit.meaning = ranker.rank({}, 0).meaning;

    progress.start(2 * audit.skills);
    std::vector<QList<AuditFinding>> bySkill(library.skills().size());
    ReviewCache reviews(bed.setup.environment, Review::Depth::Alarms);
    inParallel(bySkill.size(), [&](std::size_t index) {
        if (!progress.isCancelled())
            bySkill[index] = findingsOn(bed, library.skills()[index], reviews);
        progress.advance();
    });
    reviews.store();
    for (const QList<AuditFinding> &findings : bySkill)
        audit.findings += findings;
    for (const QString &folder : library.emptyFolders()) {
        const CheckedFile empty = checkedEmptyFolder(folder);
        audit.findings += AuditFinding{Level::Tip, Area::Checks, empty.name, {}, empty.problems.first().message};
    }
    audit.findings += clashFindings(library, progress);

    const Result<TestRun> run =
        progress.isCancelled() ? Progress::cancellation() : runSavedTests(bed, nullptr, progress);
    if (!run)
        return run.error();
    audit.tests = run->results.size();
    audit.unchecked = run->count(TestResult::State::Unchecked);
    for (const TestResult &result : run->results) {
        if (!result.passes())
            audit.findings +=
                findingOn(*result.skill, result.fails() ? Level::Error : Level::Tip, Area::Tests, result.report());
    }
    if (run->modelFailure)
        audit.findings += AuditFinding{Level::Error, Area::Tests, {}, {}, run->modelFailure->message};
    for (const auto &[skill, fault] : run->faults)
        audit.findings += findingOn(*skill, Level::Error, Area::Tests, fault);

    // A report gets passed around.
    for (AuditFinding &finding : audit.findings)
        finding.message = withoutSecrets(finding.message);
    std::ranges::stable_sort(audit.findings, {}, &AuditFinding::level);
    return audit;
}

} // namespace skillwright
