#pragma once

#include "core/llm/Model.h"

// Models decorate what they are asked for, and chats reformat it, so replies are read tolerantly. What could mean
// two things is not guessed at.

namespace skillwright {

/// Without `<think>` and its like. Thinking that was never closed leaves nothing.
QString withoutThinking(const QString &reply);

/// The menu's name for the skill that is called just this; empty if there is none.
QString entryCalled(const QString &name, const SkillMenu &menu);

/// The skill that a reply chooses; empty if it chooses none.
Result<QString> choiceIn(const QString &reply, const SkillMenu &menu);

/// A server's or a program's own words, without secrets. A long text keeps its end, where the reason often is.
QString shortComplaint(const QString &words);

/// A model's text is a stranger's. A line of it that fails the review, or holds a secret, is not offered.
bool raisesNoAlarm(const QString &text);

struct LabelledText
{
    QString label;   ///< As it was asked for.
    QString text;    ///< The rest of its line, or the next line if that is all.
    qsizetype start; ///< Of what follows the label, in the reply.
};

/// Each `LABEL: text` of a reply, through bullets, numbers, bold type and quotation marks.
QList<LabelledText> labelledTexts(const QString &reply, const QStringList &labels);

} // namespace skillwright
