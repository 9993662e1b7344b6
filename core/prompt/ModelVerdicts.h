#pragma once

#include "core/prompt/Turn.h"

// What models have answered is kept in Skillwright's data, by message and by listing. It is not in the skill's
// folder, since it holds only among this person's other skills.

namespace skillwright {

/// Of the names and descriptions that the turn shows its model.
Digest listingDigestOf(const QString &agent, const Library &library, const Turn &turn);

Result<> keepModelVerdict(const Environment &environment, Digest listing, const QString &message,
                          const ModelVerdict &verdict);

/// Puts what a model said of this message and this listing, if one did, in place of the estimate.
void applyModelVerdict(const QString &agent, const Library &library, const QString &message, Turn &turn);

/// "Claude Code chose refunds on 4 January".
QString reasonOf(const ModelVerdict &verdict);

} // namespace skillwright
