#include "core/trials/TestRun.h"

#include "core/base/Parallel.h"
#include "core/prompt/ModelVerdicts.h"
#include "core/secrets/Secrets.h"
#include "core/trials/Asking.h"

#include <span>
#include <variant>

namespace skillwright {
namespace {

/// A skill that is off or replaced fails its tests on purpose.
bool isMeantToWork(const Skill &skill)
{
    return skill.status != Status::Replaced && skill.status != Status::Off;
}

struct TestedSkills
{
    QStringList paths;
};

TestedSkills testedSkillsIn(const Library &library)
{
    TestedSkills tested;
    for (const Skill &skill : library.skills()) {
        if (mayHaveTests(skill.path()))
            tested.paths += skill.path();
    }
    return tested;
}

TestResult decidedBy(const ModelVerdict &verdict, const Skill &skill, const SavedTest &test)
{
    return {&skill, test, verdict.chosen == skill.name(), false, asSentence(reasonOf(verdict)), {}, verdict, true};
}

void askAboutResults(const TestBed &bed, TestRun &run, Progress &progress)
{
    QStringList messages;
    for (const TestResult &result : std::as_const(run.results)) {
        if (result.isForModel && (bed.asksAgain || !result.modelVerdict))
            messages += result.test.message;
    }
    const ModelAnswers answers = askWhichSkills(bed, messages, progress);
    run.modelFailure = answers.failure;
    for (TestResult &result : run.results) {
        const QString message = result.test.message;
        if (result.isForModel && answers.verdicts.contains(message))
            result = decidedBy(answers.verdicts[message], *result.skill, result.test);
        else if (!result.triggers)
            result.reason = answers.unreadable.value(message, result.reason);
    }
}

enum class Estimates { Wanted, Skipped };

Result<TestResult> runTest(const TestBed &bed, const Skill &skill, const SavedTest &test, Estimates estimates,
                           Progress &progress)
{
    if (progress.isCancelled())
        return Progress::cancellation();
    Request request{test.message, bed.options, skill.path(), estimates == Estimates::Skipped};
    // Only the parts of a few descriptions are still missing, and tests run on several threads.
    if (bed.indexing)
        request.indexing = [&](qsizetype, qsizetype) { return !progress.isCancelled(); };
    const Result<Turn> turn = bed.setup.turnFor(bed.library, request);
    if (!turn)
        return turn.error();
    const Verdict &verdict = turn->verdicts[bed.library.indexOf(skill)];
    if (verdict.outcome != Outcome::Listed)
        return TestResult{&skill, test, verdict.outcome == Outcome::Triggered, verdict.isEstimate,
                          asSentence(verdict.reason)};
    if (turn->modelVerdict)
        return decidedBy(*turn->modelVerdict, skill, test);
    const std::optional<Estimate> estimate = estimateFor(bed.library, *turn, skill);
    return TestResult{&skill,
                      test,
                      bed.isStrict && !bed.model ? std::optional(verdict.fit == Fit::Likely) : std::nullopt,
                      true,
                      estimate ? estimate->sentence : asSentence(verdict.reason),
                      estimate,
                      {},
                      true};
}

} // namespace

TestResult::State TestResult::state() const
{
    if (!triggers)
        return State::Unchecked;
    return *triggers == test.shouldTrigger ? State::Passed : State::Failed;
}

QString TestResult::report() const
{
    const QString message = inQuotes(withoutSecrets(test.message));
    if (!triggers)
        return (test.shouldTrigger ? Tr::tr("%1 should start it; not checked yet. %2")
                                   : Tr::tr("%1 should not start it; not checked yet. %2"))
            .arg(message, reason);
    return (test.shouldTrigger ? Tr::tr("%1 should start it, but does not. %2")
                               : Tr::tr("%1 should not start it, but does. %2"))
        .arg(message, reason);
}

QString idOf(TestResult::State state)
{
    static const QStringList ids = u"failed unchecked passed"_s.split(u' ');
    return ids.at(qsizetype(state));
}

qsizetype TestRun::count(TestResult::State state) const
{
    return std::ranges::count(results, state, &TestResult::state);
}

QString TestRun::summary() const
{
    const qsizetype unchecked = count(TestResult::State::Unchecked);
    QStringList sentences;
    if (unchecked == 0 || unchecked < results.size())
        sentences += Tr::tr("%1 of %Ln saved test(s) pass.", nullptr, int(results.size() - unchecked))
                         .arg(grouped(count(TestResult::State::Passed)));
    if (unchecked > 0)
        sentences += Tr::tr("%Ln test(s) not checked yet: the model decides, and we can only estimate.", nullptr,
                            int(unchecked));
    if (std::ranges::any_of(results, [](const TestResult &result) { return result.triggers && result.isEstimate; }))
        sentences += Tr::tr("Where a model or a ranking chooses, this is an estimate.");
    return sentences.join(u' ');
}

Result<TestRun> runSavedTests(const TestBed &bed, const Skill *only, Progress &progress)
{
    TestRun run;
    std::vector<std::pair<const Skill *, SavedTest>> tests;
    for (const Skill &skill : only ? std::span(only, 1) : std::span(bed.library.skills())) {
        const SavedTests saved = only || isMeantToWork(skill) ? savedTestsOf(skill.path()) : SavedTests();
        for (const SavedTest &test : saved.tests)
            tests.emplace_back(&skill, test);
        for (const QString &fault : saved.faults)
            run.faults.emplace_back(&skill, fault);
    }

    if (!tests.empty() && !bed.model) {
        const Result<Turn> turn = bed.setup.turnFor(
            bed.library, {.message = tests.front().second.message, .options = bed.options, .indexing = bed.indexing});
        run.meaning = turn ? turn->meaning : Meaning::Off;
    }

    progress.start(std::ssize(tests));
    std::vector<std::optional<Result<TestResult>>> results(tests.size());
    inParallel(tests.size(), [&](std::size_t index) {
        results[index] = runTest(bed, *tests[index].first, tests[index].second,
                                 bed.model ? Estimates::Skipped : Estimates::Wanted, progress);
        progress.advance();
    });
    for (const std::optional<Result<TestResult>> &result : results) {
        if (!*result)
            return result->error();
        run.results += **result;
    }
    if (bed.model)
        askAboutResults(bed, run, progress);
    return run;
}

QList<TestResult> testsBrokenSince(const Library &before, const TestBed &bed, const Skill *edited, Progress &progress)
{
    // This is asked at every key, which is too often to look into every skill's folder.
    const auto tested = before.memo().valueFor(std::monostate(), [&] { return testedSkillsIn(before); });
    const auto stateIn = [&](const Library &library, const Skill &skill, const SavedTest &test) {
        return runTest({bed.setup, library, bed.options}, skill, test, Estimates::Skipped, progress);
    };
    QList<TestResult> broken;
    for (const QString &path : tested->paths) {
        const Skill *const skill = bed.library.at(path);
        if (!skill || skill == edited || !isMeantToWork(*skill) || progress.isCancelled())
            continue;
        const QList<SavedTest> tests = savedTestsOf(path).tests;
        const auto failures = mappedInParallel(tests, [&](const SavedTest &test) -> std::optional<TestResult> {
            const Result<TestResult> now = stateIn(bed.library, *skill, test);
            if (!now || !now->fails())
                return std::nullopt;
            const Result<TestResult> then = stateIn(before, *before.at(path), test);
            return then && !then->fails() ? std::optional(*now) : std::nullopt;
        });
        for (const std::optional<TestResult> &failure : failures) {
            if (failure)
                broken += *failure;
        }
    }
    return broken;
}

} // namespace skillwright
