#pragma once

#include "core/trials/TestRun.h"

namespace skillwright {

struct TestScore
{
    qsizetype passed = 0;
    qsizetype answered = 0;

    /// "3 of 4", or a dash.
    QString text() const;
};

/// A description, with how the model chose when it was shown that one.
struct ScoredDescription
{
    QString description;
    TestScore seen{};       ///< On the skill's tests that the rewriting was shown.
    TestScore heldOut{};    ///< On those that it was not.
    TestScore rivals{};     ///< On the tests of the nearest other skills.
    QStringList failures{}; ///< The messages that went wrong.

    qsizetype passed() const { return seen.passed + heldOut.passed + rivals.passed; }
    qsizetype answered() const { return seen.answered + heldOut.answered + rivals.answered; }
};

struct Rewrites
{
    ScoredDescription current;
    QList<ScoredDescription> proposals{};
    std::optional<Error> failure{}; ///< Why the scores are not complete.

    /// The proposal that passes most, if that is more than now and it loses nothing on the held-out or the rivals'
    /// tests. Nothing unless the scores are complete.
    std::optional<qsizetype> best() const;
    QString advice() const;
};

/// With fewer, none could be held out.
constexpr qsizetype MinTestsForRewriting = 4;

/// Why the skill's description cannot be improved by tests, if it cannot.
std::optional<Error> obstacleToRewriting(const TestBed &bed, const Skill &skill);

/// Has the bed's model propose descriptions, and then choose with each of them. Nothing is changed.
Result<Rewrites> proposeDescriptions(const TestBed &bed, const Skill &skill, Progress &progress);

/// Changes the description in a skill's text, and no other byte.
Result<TextEdit> editDescription(const Agent &agent, const QString &text, const QString &description);

} // namespace skillwright
