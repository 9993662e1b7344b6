#pragma once

#include "core/checks/Review.h"

namespace skillwright {

/// Something that a text tells the agent to do. Most are what the skill is for, so none is an alarm.
struct Action
{
    Observation::Kind kind;
    Range range;
    QString subject{};
};

/// In a skill's other files, which are mostly manuals, only sending counts.
QList<Action> actionsIn(const QString &text, bool isMainFile);

} // namespace skillwright
