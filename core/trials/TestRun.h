#pragma once

#include "core/agents/Agent.h"
#include "core/base/Progress.h"
#include "core/prompt/Estimate.h"
#include "core/trials/SavedTests.h"

namespace skillwright {

class Model;

struct TestResult
{
    enum class State { Failed, Unchecked, Passed };

    const Skill *skill;
    SavedTest test;
    std::optional<bool> triggers; ///< Nothing where a model decides, and has not been asked.
    bool isEstimate;              ///< A ranking of ours stands in for the agent's model, or for its own ranking.
    QString reason;
    std::optional<Estimate> estimate{};
    std::optional<ModelVerdict> modelVerdict{};
    bool isForModel = false; ///< The agent leaves it to its model.

    State state() const;
    bool passes() const { return state() == State::Passed; }
    bool fails() const { return state() == State::Failed; }

    /// What went wrong, or is not checked yet, with the message.
    QString report() const;
};

QString idOf(TestResult::State state);

struct TestRun
{
    QList<TestResult> results;
    QList<std::pair<const Skill *, QString>> faults; ///< Tests that cannot be read.
    Meaning meaning = Meaning::Off;                  ///< In the estimates.
    std::optional<Error> modelFailure{}; ///< Why the model has not answered all. What it did answer is kept.

    qsizetype count(TestResult::State state) const;
    QString summary() const;
};

/// What tests are run against.
struct TestBed
{
    const Setup &setup;
    const Library &library;
    QHash<QString, QString> options{}; ///< Of the turn.
    Model *model = nullptr;            ///< Asked about each test that a model decides.
    IndexingMonitor indexing{};        ///< With this, missing embeddings are computed first.
    bool isStrict = false;             ///< An estimate counts as a result, with Likely for triggering.
    bool asksAgain = true;             ///< The model is also asked about tests that have a verdict.
};

/// Runs the saved tests of one skill, or of all.
Result<TestRun> runSavedTests(const TestBed &bed, const Skill *only, Progress &progress);

/// The tests of all skills but one that fail now, and did not in the library as it was `before`.
QList<TestResult> testsBrokenSince(const Library &before, const TestBed &bed, const Skill *edited, Progress &progress);

} // namespace skillwright
