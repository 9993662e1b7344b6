#include "core/llm/PasteModel.h"

#include "core/base/Digest.h"
#include "core/files/TextFile.h"
#include "core/llm/Sheet.h"

#include <QRegularExpression>

#include <numeric>

namespace skillwright {

PasteModel::PasteModel(Relay relay)
    : m_relay(std::move(relay))
{
}

QString PasteModel::title() const
{
    return Tr::tr("Your chat");
}

Result<QString> PasteModel::relayed(const QString &prompt, QString fault,
                                    const std::function<QString(const QString &)> &faultIn) const
{
    const QString lastLine = prompt.section(u'\n', -1).simplified();
    for (;;) {
        const Result<QString> pasted = m_relay(prompt, fault);
        if (!pasted)
            return pasted.error();
        if (pasted->size() > MaxPromptLength) {
            fault = Tr::tr("That is too long to be the reply. Copy only the chat's last answer.");
            continue;
        }
        // Someone who copies the whole page gets the prompt as well.
        const QString reply = withLineFeeds(*pasted).section(lastLine, -1).trimmed();
        if (!reply.isEmpty())
            fault = faultIn(reply);
        else if (pasted->contains(lastLine))
            fault = Tr::tr("That is the prompt itself. Send it in your chat, and paste the answer here.");
        else
            fault = Tr::tr("The reply is empty.");
        if (fault.isEmpty())
            return reply;
    }
}

Result<QString> PasteModel::send(const Prompt &prompt, Progress & /*progress*/, const Growth & /*onGrowth*/)
{
    // The last line shows both that the reply is whole and that it is to this prompt.
    static const QRegularExpression ending(uR"([*`]{0,2}\bEND[-–‑ ](\d{5})\b)"_s);
    const QString code = QString::number(10'000 + digestOf({prompt.asOneText()}) % 90'000);
    const auto withoutEnding = [&](const QString &reply) { return reply.first(reply.lastIndexOf(ending)).trimmed(); };
    const Result<QString> reply = relayed(
        prompt.asOneText() + u"\n\nAnswer here in the chat, and close your reply with a line that says END-" + code, {},
        [&](const QString &text) {
            QRegularExpressionMatch match;
            if (text.lastIndexOf(ending, &match) < 0)
                return Tr::tr("The reply does not end with %1, so it may be cut short or belong to another prompt. "
                              "Copy all of it. If it is whole, type that at its end.")
                    .arg(u"END-" + code);
            if (match.captured(1) != code)
                return Tr::tr("That is the reply to another prompt: its numbers are different.");
            if (match.capturedStart() == 0)
                return Tr::tr("The reply is empty.");
            return prompt.faultIn ? prompt.faultIn(withoutEnding(text)) : QString();
        });
    return reply ? Result<QString>(withoutEnding(*reply)) : reply;
}

Result<> PasteModel::choose(const QList<ChoiceQuestion> &questions, Progress & /*progress*/, const ChoiceSink &sink)
{
    QList<qsizetype> open(questions.size());
    std::iota(open.begin(), open.end(), 0);
    QString remark;
    while (!open.isEmpty()) {
        const Sheet sheet(questions, open);
        const auto faultIn = [&](const QString &reply) {
            const Result<QMap<qsizetype, QString>> choices = sheet.choicesIn(reply);
            return choices ? QString() : choices.error().message;
        };
        const Result<Prompt> prompt = cleared({{}, sheet.text()});
        const Result<QString> reply = prompt ? relayed(prompt->message, remark, faultIn) : prompt.error();
        if (!reply)
            return reply.error();
        const QMap<qsizetype, QString> choices = *sheet.choicesIn(*reply);
        for (const auto &[index, name] : choices.asKeyValueRange()) {
            sink(index, name);
            open.removeOne(index);
        }
        remark = Tr::tr("%1 of %2 are answered, and are kept. This new prompt holds the rest.")
                     .arg(grouped(questions.size() - open.size()), grouped(questions.size()));
    }
    return Done{};
}

} // namespace skillwright
