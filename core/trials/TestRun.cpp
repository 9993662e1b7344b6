#include "core/trials/TestRun.h"

#include "core/base/Parallel.h"
#include "core/llm/Questions.h"
#include "core/secrets/Secrets.h"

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

Result<TestResult> runTest(const TestBed &bed, const Skill &skill, const SavedTest &test, Progress &progress)
{
    if (progress.isCancelled())
        return Progress::cancellation();
    const Result<Turn> turn = bed.setup.turnFor(bed.library, {test.message, bed.options});
    if (!turn)
        return turn.error();
    const Verdict &verdict = turn->verdicts[bed.library.indexOf(skill)];
    if (bed.model && verdict.outcome == Outcome::Listed) {
        const Result<const Skill *> chosen = askWhichSkill(*bed.model, bed.library, *turn, progress);
        if (!chosen)
            return chosen.error();
        return TestResult{&skill, test, *chosen == &skill, false, choiceSentence(*chosen)};
    }
    QString reason = verdict.reason;
    if (verdict.outcome == Outcome::Listed && verdict.keywords.isEmpty() && !verdict.isLikely) {
        const QString misfit = Tr::tr("What the model is shown of it does not fit the message");
        reason = verdict.isCut ? Tr::tr("%1. %2").arg(misfit, reason) : misfit;
    }
    return TestResult{&skill, test, verdict.fires(), verdict.isEstimate, asSentence(reason)};
}

} // namespace

QString TestResult::failure() const
{
    return (test.shouldTrigger ? Tr::tr("%1 should start it, but does not. %2")
                               : Tr::tr("%1 should not start it, but does. %2"))
        .arg(inQuotes(withoutSecrets(test.message)), reason);
}

qsizetype TestRun::failureCount() const
{
    return results.size() - std::ranges::count_if(results, &TestResult::passes);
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

    progress.start(std::ssize(tests));
    std::vector<std::optional<Result<TestResult>>> results(tests.size());
    const auto runOne = [&](std::size_t index) {
        results[index] = runTest(bed, *tests[index].first, tests[index].second, progress);
        progress.advance();
    };
    // A model is asked one question at a time, and no more after it has failed.
    if (!bed.model)
        inParallel(tests.size(), runOne);
    for (std::size_t index = 0; index < tests.size(); ++index) {
        if (!results[index])
            runOne(index);
        if (!*results[index])
            return results[index]->error();
        run.results += **results[index];
    }
    return run;
}

QList<TestResult> testsBrokenSince(const Library &before, const TestBed &bed, const Skill *edited, Progress &progress)
{
    // This is asked at every key, which is too often to look into every skill's folder.
    const auto tested = before.memo().valueFor(std::monostate(), [&] { return testedSkillsIn(before); });
    QList<TestResult> broken;
    for (const QString &path : tested->paths) {
        if (const Skill *const skill = bed.library.at(path); skill && skill != edited && isMeantToWork(*skill))
            broken += runSavedTests(bed, skill, progress).valueOr({}).results;
    }
    broken.removeIf([&](const TestResult &now) {
        const Skill *const earlier = now.passes() ? nullptr : before.at(now.skill->path());
        if (!earlier)
            return true;
        const Result<TestResult> then = runTest({bed.setup, before, bed.options}, *earlier, now.test, progress);
        return !then || !then->passes();
    });
    return broken;
}

} // namespace skillwright
