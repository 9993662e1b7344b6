#pragma once

#include "core/overview/Survey.h"

namespace skillwright {

/// The kinds of suggestion that `findDetails` makes.
const QList<Suggestion::Kind> &detailKinds();

/// The part of an overview that takes reading each skill's files and records. Cut short if it is cancelled.
void findDetails(const Survey &survey, Overview &overview, Progress &progress);

} // namespace skillwright
