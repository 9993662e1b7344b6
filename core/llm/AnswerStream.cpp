#include "core/llm/AnswerStream.h"

#include "core/base/Strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skillwright {

void AnswerStream::add(const QByteArray &bytes)
{
    QByteArrayList lines = (m_partialLine + bytes).split('\n');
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
        m_isComplete = true;
    } else {
        takeChunk(QJsonDocument::fromJson(event).object());
    }
}

void AnswerStream::takeChunk(const QJsonObject &chunk)
{
    if (const QJsonValue error = chunk[u"error"]; error.isObject() || error.isString())
        m_complaint = error[u"message"].toString(error.toString());
    const QJsonValue choice = chunk[u"choices"][0];
    const QJsonValue piece = choice[u"delta"].isObject() ? choice[u"delta"] : choice[u"message"];
    m_text += piece[u"content"].toString() + piece[u"refusal"].toString();
    for (const QJsonValue call : piece[u"tool_calls"].toArray()) {
        if (const QString name = call[u"function"][u"name"].toString(); !name.isEmpty())
            m_text += u'\n' + Tr::tr("(The model asked for the tool %1. No tool is ever run.)").arg(inQuotes(name));
    }
    const QString reason = choice[u"finish_reason"].toString();
    if (reason == u"length")
        m_text += u'\n' + Tr::tr("(The model reached its limit here.)");
    m_isComplete = m_isComplete || !reason.isEmpty();
}

} // namespace skillwright
