#pragma once

#include "core/trials/TestRun.h"

namespace skillwright {

struct ModelAnswers
{
    QHash<QString, ModelVerdict> verdicts; ///< By message.
    QHash<QString, QString> unreadable;    ///< For the messages whose answers named no one skill: why.
    std::optional<Error> failure;          ///< Why not all have a verdict, or why one could not be stored.
};

/// Asks the bed's model which skill it would load for each message, and stores each verdict as it comes. Messages
/// for which the agent lists no skills are left out.
ModelAnswers askWhichSkills(const TestBed &bed, QStringList messages, Progress &progress);

Result<ModelVerdict> askWhichSkill(const TestBed &bed, const QString &message, Progress &progress);

} // namespace skillwright
