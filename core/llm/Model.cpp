#include "core/llm/Model.h"

#include "core/llm/Questions.h"
#include "core/llm/Replies.h"
#include "core/log/Categories.h"
#include "core/secrets/Secrets.h"

namespace skillwright {

QString Prompt::asOneText() const
{
    return instructions.isEmpty() ? message : instructions + u"\n\n" + message;
}

Result<Prompt> Model::cleared(Prompt prompt)
{
    if (const qsizetype length = prompt.instructions.size() + prompt.message.size(); length > MaxPromptLength)
        return Error{ErrorCode::Refused, Tr::tr("That would be %1 characters, and no more than %2 are sent to a model.")
                                             .arg(grouped(length), grouped(MaxPromptLength))};
    prompt.instructions = withoutSecrets(prompt.instructions);
    prompt.message = withoutSecrets(prompt.message);
    if (const Result<> approved = m_approval ? m_approval(prompt.asOneText()) : Done{}; !approved)
        return approved.error();
    m_approval = nullptr;
    return prompt;
}

Result<QString> Model::answer(const Prompt &prompt, Progress &progress, const Growth &onGrowth)
{
    const Result<Prompt> outgoing = progress.isCancelled() ? stopped() : cleared(prompt);
    const Result<QString> whole = outgoing ? send(*outgoing, progress, onGrowth) : outgoing.error();
    qCInfo(logModels) << "asked with" << prompt.instructions.size() + prompt.message.size() << "characters:" << whole;
    if (!whole)
        return whole.error();
    const QString reply = withoutThinking(*whole);
    if (reply.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("The model gave no answer.")};
    if (const QString fault = prompt.faultIn ? prompt.faultIn(reply) : QString(); !fault.isEmpty())
        return Error{ErrorCode::Invalid, fault + u' ' + Tr::tr("It said %1.").arg(inQuotes(withoutSecrets(reply)))};
    return reply;
}

Result<> Model::choose(const QList<ChoiceQuestion> &questions, Progress &progress, const ChoiceSink &sink)
{
    for (qsizetype index = 0; index < questions.size(); ++index) {
        const Result<QString> reply = answer(choicePrompt(questions[index]), progress);
        if (!reply && reply.error().code != ErrorCode::Invalid)
            return reply.error();
        sink(index, reply ? choiceIn(*reply, *questions[index].menu) : reply);
    }
    return Done{};
}

} // namespace skillwright
