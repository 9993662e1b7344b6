#pragma once

#include "core/llm/Model.h"

#include <QMap>

namespace skillwright {

/// Many questions in one prompt. Their numbers follow from what is asked, so a reply to another sheet has others.
class Sheet
{
public:
    /// Models lose count beyond this.
    static constexpr qsizetype MaxQuestions = 150;

    /// Takes the first of the questions that are `open`, as many as fit.
    Sheet(const QList<ChoiceQuestion> &questions, const QList<qsizetype> &open);

    qsizetype size() const { return m_questions.size(); }
    QString text() const;

    /// By the index of the question, for those that the reply answers. Fails, saying why, if there are none.
    Result<QMap<qsizetype, QString>> choicesIn(const QString &reply) const;

private:
    QList<qsizetype> m_indexes;
    QList<ChoiceQuestion> m_questions;
    qsizetype m_firstNumber = 0;
};

} // namespace skillwright
