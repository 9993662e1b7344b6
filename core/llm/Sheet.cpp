#include "core/llm/Sheet.h"

#include "core/base/Digest.h"
#include "core/llm/Questions.h"
#include "core/llm/Replies.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

/// `part` is all that stands between the question's number and the next.
Result<QString> choiceInPart(QString part, const ChoiceQuestion &question)
{
    static const QRegularExpression word(uR"([\p{L}\p{N}])"_s);
    // A reply may repeat the message, and that may name a skill.
    if (const QString message = question.message.simplified(); entryCalled(message, *question.menu).isEmpty())
        part.remove(u'"' + message + u'"').remove(message.contains(u' ') ? message : QString());
    return choiceIn(part.split(u'\n').filter(word).value(0), *question.menu);
}

} // namespace

Sheet::Sheet(const QList<ChoiceQuestion> &questions, const QList<qsizetype> &open)
    : m_indexes(open.mid(0, MaxQuestions))
{
    for (const qsizetype index : std::as_const(m_indexes))
        m_questions += questions[index];
    m_firstNumber = 10'000 + qsizetype(digestOf({text()}) % (90'000 - MaxQuestions));
}

QString Sheet::text() const
{
    QString text = u"Imagine that you are an assistant who can load one skill before you answer a message, and who "
                   "knows of each skill only what is listed here. Do not answer the messages, and use no tool or skill "
                   "of your own. Judge each message by itself, and only by the list above it.\n"_s;
    const SkillMenu *menu = nullptr;
    for (qsizetype index = 0; index < size(); ++index) {
        const ChoiceQuestion &question = m_questions[index];
        if (std::exchange(menu, question.menu.get()) != question.menu.get())
            text += u"\nSkills:\n" + listOf(*menu) + u"\n\nMessages:\n";
        text += u"Q%1 \"%2\"\n"_s.arg(QString::number(m_firstNumber + index), asOneLine(question.message));
    }
    return text
           + u"\nReply with one line for each message and nothing else: its Q number, a colon, and the name of the "
             "skill that you would load, or NONE if you would load none.";
}

Result<QMap<qsizetype, QString>> Sheet::choicesIn(const QString &reply) const
{
    static const QRegularExpression number(uR"((?:\bQ ?|^[^\p{L}\p{N}\n]{0,8})(\d{5})\b)"_s,
                                           QRegularExpression::MultilineOption
                                               | QRegularExpression::CaseInsensitiveOption);
    QList<QRegularExpressionMatch> numbers;
    bool hasOtherNumbers = false;
    for (const QRegularExpressionMatch &match : number.globalMatch(reply)) {
        if (const qsizetype index = match.captured(1).toInt() - m_firstNumber; index >= 0 && index < size())
            numbers += match;
        else
            hasOtherNumbers = true;
    }
    if (numbers.isEmpty())
        return Error{ErrorCode::Invalid, hasOtherNumbers
                                             ? Tr::tr("That is the reply to another prompt: its numbers are different.")
                                             : Tr::tr("That reply answers none of the numbered messages.")};
    QMap<qsizetype, QString> choices;
    for (qsizetype at = 0; at < numbers.size(); ++at) {
        const qsizetype index = numbers[at].captured(1).toInt() - m_firstNumber;
        const qsizetype start = numbers[at].capturedEnd();
        const qsizetype end = at + 1 < numbers.size() ? numbers[at + 1].capturedStart() : reply.size();
        if (const Result<QString> name = choiceInPart(reply.sliced(start, end - start), m_questions[index]))
            choices[m_indexes[index]] = *name;
    }
    if (choices.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("That reply names none of the listed skills.")};
    return choices;
}

} // namespace skillwright
