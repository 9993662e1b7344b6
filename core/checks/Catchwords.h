#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// Words of a message that make it start a skill, once they are added to one of its fields.
struct Catchword
{
    QString words;
    Field field;
};

/// For a message that misses the skill, the most telling first. Each has been tried on the whole library.
/// None where a model chooses: it needs no shared word, and one that is added only makes the description worse.
QList<Catchword> catchwordsFor(const Setup &setup, const Library &library, const Skill &skill, Request request);

/// For a new skill: as few words as catch all its example messages, by preference those of its title and purpose.
QStringList suggestedTriggerWords(const QString &title, const QString &purpose, const QStringList &examples);

Result<TextEdit> editAdding(const Catchword &catchword, const Agent &agent, const QString &text);

} // namespace skillwright
