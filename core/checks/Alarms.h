#pragma once

#include "core/checks/Review.h"

namespace skillwright {

struct Alarm
{
    Observation::Kind kind;
    Range range;
};

/// The places in a file's text that look like an attempt at harm. Secrets are not among them.
QList<Alarm> alarmsIn(const QString &text, bool isProgram);

} // namespace skillwright
