#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// What someone needs who is asked for help: versions, system, agents and the recent log, after the sentence that the
/// user was shown, if any. It is in English, whoever sends it.
QString detailsForHelp(const Choice &choice, const QString &shown = {});

} // namespace skillwright
