#pragma once

#include "core/agents/Agent.h"

namespace skillwright::claude_code {

/// What the choice of model does to the listing.
struct ModelTraits
{
    bool takesSystemMessages; ///< Otherwise the listing is a reminder in the user's turn.
    qint64 windowCharacters;
    bool isRecorded;

    bool operator==(const ModelTraits &) const = default;
};

/// For a name or an alias. The environment has the variables of the settings too.
ModelTraits traitsOf(const QString &model, const Environment &environment);

TurnOption modelOption(const QString &configured);

} // namespace skillwright::claude_code
