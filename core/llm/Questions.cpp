#include "core/llm/Questions.h"

#include "core/base/Paths.h"
#include "core/secrets/PrivateFiles.h"
#include "core/secrets/Secrets.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

QString chatRoleOf(const QString &role)
{
    if (role == u"model" || role == u"assistant")
        return u"assistant"_s;
    // Few servers know any role for instructions but this one.
    return role == u"user" ? role : u"system"_s;
}

bool namesSkill(const QString &answer, const QString &name)
{
    return answer.contains(name, Qt::CaseInsensitive)
           && answer.contains(QRegularExpression(uR"((?<![\w-]))" + QRegularExpression::escape(name) + uR"((?![\w-]))",
                                                 QRegularExpression::CaseInsensitiveOption));
}

} // namespace

QList<ChatMessage> chatMessagesOf(const Turn &turn)
{
    QList<ChatMessage> messages;
    for (Message message : turn.messages) {
        message.segments.removeIf([](const Segment &segment) {
            return segment.source == Segment::Source::Slot || isSettingsFile(fileNameOf(segment.path));
        });
        if (const QString text = message.text(); !text.trimmed().isEmpty())
            messages += ChatMessage{chatRoleOf(message.role), withoutSecrets(text)};
    }
    return messages;
}

QList<ChatMessage> choiceMessagesOf(const Turn &turn)
{
    return chatMessagesOf(turn) << ChatMessage{
               u"user"_s, u"Do not carry out my request yet. Which one of the listed skills would you load for it? "
                          "Reply with that skill's name and nothing else, or with NONE if you would load none."_s};
}

Result<const Skill *> askWhichSkill(const ModelAccess &access, const Library &library, const Turn &turn,
                                    Progress &progress)
{
    const Result<QString> whole = chat(access, choiceMessagesOf(turn), progress);
    if (!whole)
        return whole.error();
    // Some models think aloud first, and name every skill that they consider.
    const QString answer = whole->section(u"</think>"_s, -1).trimmed();
    QList<const Skill *> named;
    for (const Skill &skill : library.listing()) {
        const bool isOffered = turn.verdicts[library.indexOf(skill)].outcome == Outcome::Listed;
        if (isOffered && answer.compare(skill.name(), Qt::CaseInsensitive) == 0)
            return &skill;
        if (isOffered && namesSkill(answer, skill.name()))
            named += &skill;
    }
    static const QRegularExpression none(uR"(^\W*none\b)"_s, QRegularExpression::CaseInsensitiveOption);
    if (answer.contains(none))
        return {nullptr};
    if (named.size() == 1)
        return named.first();
    return Error{ErrorCode::Invalid,
                 Tr::tr("The model did not name one skill. It said %1.").arg(inQuotes(withoutSecrets(answer)))};
}

QString choiceSentence(const Skill *chosen)
{
    return chosen ? Tr::tr("The model would load %1.").arg(chosen->name()) : Tr::tr("The model would load no skill.");
}

} // namespace skillwright
