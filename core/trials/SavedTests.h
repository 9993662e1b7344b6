#pragma once

#include "core/changes/Plan.h"

namespace skillwright {

/// A message that should, or should not, start a skill.
struct SavedTest
{
    QString message;
    bool shouldTrigger;
    QString file{}; ///< Where it is kept.
    bool isModelWritten = false;
};

struct SavedTests
{
    QList<SavedTest> tests;
    QStringList faults; ///< One for each file or entry that is meant as a test, and cannot be read.
};

/// Whether the skill has a folder for them.
bool mayHaveTests(const QString &skillPath);

/// Reads each file in the skill's `evals` folder that is a list of `{"query", "should_trigger"}`.
SavedTests savedTestsOf(const QString &skillPath);

/// Adds tests; of a message that is there already, changes what is expected. Every other byte stays.
Result<Plan> planKeepTests(const QString &skillPath, const QList<SavedTest> &tests);
Result<Plan> planForgetTest(const SavedTest &test);

/// One test for each line, without a bullet or number. A pasted test file gives its own tests.
QList<SavedTest> testsInPastedText(const QString &text, bool shouldTrigger);

} // namespace skillwright
