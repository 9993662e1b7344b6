#pragma once

#include "core/trials/TestRun.h"

namespace skillwright {

struct SuggestedTest
{
    enum class Kind { Paraphrase, OtherLanguage, NearMiss };

    Kind kind;
    SavedTest test; ///< Marked as model-written.
};

QString idOf(SuggestedTest::Kind kind);

/// Asks the bed's model for messages that the skill has no test for yet. Nothing is kept.
Result<QList<SuggestedTest>> suggestTests(const TestBed &bed, const Skill &skill, Progress &progress);

/// The skill with the start of its instructions, and then its rivals, for a model that is to write about it.
QString briefingOn(const Library &library, const Skill &skill, const QList<const Skill *> &rivals);

/// The loaded skills that are most easily taken for this one, nearest first. The list is filled up with others.
QList<const Skill *> nearestRivalsOf(const TestBed &bed, const Skill &skill, qsizetype count);

} // namespace skillwright
