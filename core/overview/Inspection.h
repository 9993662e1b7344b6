#pragma once

#include "core/overview/Survey.h"

namespace skillwright {

/// The kinds of suggestion that `inspectSkills` makes.
const QList<Suggestion::Kind> &inspectionKinds();

/// Checks and reviews the user's own skills with all their files, so that whatever the editor warns of is suggested
/// here too, and finds the fixes for those that do not load. Cut short if it is cancelled.
void inspectSkills(const Survey &survey, Overview &overview, Progress &progress);

} // namespace skillwright
