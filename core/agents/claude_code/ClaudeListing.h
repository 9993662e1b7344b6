#pragma once

#include "core/agents/claude_code/ClaudeModels.h"
#include "core/agents/claude_code/ClaudeSettings.h"

namespace skillwright::claude_code {

using Labels = QHash<const Skill *, QString>;

bool isListed(const Settings &settings, const Skill &skill);

/// Whether one of the agent's own skills has the name, and is neither left out nor switched off.
bool isShipped(const Settings &settings, const QString &name);

/// The `name` fields that are shown beside their folders and work as commands too.
Labels labelsOf(const Settings &settings, const Library &library, Turn &turn);

/// The entries under their introduction; empty if there are none. Gives the turn its verdicts and budget.
Segments listingOf(const Settings &settings, const ModelTraits &model, const Library &library, const Labels &labels,
                   Turn &turn);

} // namespace skillwright::claude_code
