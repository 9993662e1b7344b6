#pragma once

#include "core/llm/Chat.h"
#include "core/prompt/Turn.h"

namespace skillwright {

/// A turn as it goes to a model: without the agent's own wording, which is not known, without files of settings,
/// and with secrets blacked out.
QList<ChatMessage> chatMessagesOf(const Turn &turn);

/// The same, followed by the question which skill the model would load.
QList<ChatMessage> choiceMessagesOf(const Turn &turn);

/// The listed skill that the model would load for the turn's message, if any.
Result<const Skill *> askWhichSkill(const ModelAccess &access, const Library &library, const Turn &turn,
                                    Progress &progress);

QString choiceSentence(const Skill *chosen);

} // namespace skillwright
