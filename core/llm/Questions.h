#pragma once

#include "core/agents/Agent.h"
#include "core/llm/Model.h"

// What is written for a model is not translated.

namespace skillwright {

/// A turn as it goes to a model: without the agent's own wording, which is not known, and without files of settings.
Prompt promptOf(const Turn &turn);

/// What the turn offers its model to choose from.
SkillMenu menuOf(const Setup &setup, const Library &library, const Turn &turn);

/// Secrets are blacked out first, since some are known only by their lines.
QString asOneLine(const QString &text);

/// A line for each skill.
QString listOf(const SkillMenu &menu);

/// Message and question go together, since a server that is short of room keeps only the last message.
Prompt choicePrompt(const ChoiceQuestion &question);

} // namespace skillwright
