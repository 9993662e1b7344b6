#include "core/llm/AnswerStream.h"

#include "core/base/Strings.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skillwright {
namespace {

/// OpenAI's form, with OpenRouter's quotation of the provider; Mistral's; and that of a server made with FastAPI.
std::optional<QString> complaintIn(const QJsonObject &chunk)
{
    const auto wordsOf = [](const QJsonValue &value) {
        const QJsonValue detail = value.isObject() ? value[u"detail"] : value;
        return detail.toString(detail[0][u"msg"].toString());
    };
    if (const QJsonValue error = chunk[u"error"]; error.isObject() || error.isString())
        return (error[u"message"].toString(error.toString()) + u' ' + error[u"metadata"][u"raw"].toString()).trimmed();
    if (chunk[u"object"].toString() == u"error")
        return wordsOf(chunk[u"message"]);
    return chunk.contains(u"detail") ? std::optional(wordsOf(chunk[u"detail"])) : std::nullopt;
}

/// A model that reasons sends a list, in which the answer's first piece follows the thinking.
QString answerTextOf(const QJsonValue &content)
{
    QString text = content.toString();
    for (const QJsonValue part : content.toArray()) {
        if (part[u"type"].toString() == u"text")
            text += part[u"text"].toString();
    }
    return text;
}

} // namespace

void AnswerStream::add(const QByteArray &bytes)
{
    m_partialLine += bytes;
    if (!bytes.contains('\n'))
        return;
    QByteArrayList lines = m_partialLine.split('\n');
    m_partialLine = lines.takeLast();
    for (const QByteArray &line : std::as_const(lines))
        takeLine(line.trimmed());
}

void AnswerStream::end()
{
    add("\n\n");
    const QJsonDocument whole = QJsonDocument::fromJson(m_outsideEvents);
    // Gemini wraps an error in a list.
    takeChunk(whole.isArray() ? whole.array().at(0).toObject() : whole.object());
}

void AnswerStream::takeLine(const QByteArray &line)
{
    constexpr QByteArrayView field = "data:";
    if (line.startsWith(field)) {
        m_event += line.sliced(field.size()) + '\n';
    } else if (!line.isEmpty()) {
        m_outsideEvents += line;
    } else if (const QByteArray event = std::exchange(m_event, {}).trimmed(); event == "[DONE]") {
        m_ending = std::max(m_ending, Ending::Whole);
    } else {
        takeChunk(QJsonDocument::fromJson(event).object());
    }
}

void AnswerStream::takeChunk(const QJsonObject &chunk)
{
    if (const std::optional<QString> words = complaintIn(chunk))
        m_complaint = words;
    m_isOutOfCredit = m_isOutOfCredit || chunk[u"error"][u"code"].toString() == u"insufficient_quota";
    m_promptTokens = chunk[u"usage"][u"prompt_tokens"].toInteger(m_promptTokens);
    const QJsonValue choice = chunk[u"choices"][0];
    const QJsonValue piece = choice[u"delta"].isObject() ? choice[u"delta"] : choice[u"message"];
    m_text += answerTextOf(piece[u"content"]) + piece[u"refusal"].toString();
    for (const QJsonValue call : piece[u"tool_calls"].toArray()) {
        if (const QString name = call[u"function"][u"name"].toString(); !name.isEmpty())
            m_text += u'\n' + Tr::tr("(The model asked for the tool %1. No tool is ever run.)").arg(inQuotes(name));
    }
    static const QHash<QString, Ending> endings{{QString(), Ending::None},
                                                {u"length"_s, Ending::Limit},
                                                {u"model_length"_s, Ending::Limit},
                                                {u"content_filter"_s, Ending::Filter},
                                                {u"error"_s, Ending::Fault}};
    m_ending = std::max(m_ending, endings.value(choice[u"finish_reason"].toString(), Ending::Whole));
}

} // namespace skillwright
