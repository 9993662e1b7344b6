#pragma once

#include "core/changes/Install.h"
#include "core/sources/Staging.h"
#include "ui/common/TextView.h"

namespace skillwright {

/// The few words that matter most about a skill that is about to be installed.
std::pair<QString, Tone> summaryOf(const StagedSkill &skill, const Conflict &conflict);

/// All that the user should know before letting it in.
void describe(TextView &view, const InstallOrder &order, const Conflict &conflict);

/// Each kind under its heading, with the lines that show it.
void describe(TextView &view, const QList<Observation> &observations);

} // namespace skillwright
