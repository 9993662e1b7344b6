#pragma once

#include "core/base/Result.h"

#include <QByteArray>

#include <optional>

class QJsonObject;

namespace skillwright {

/// Puts a chat completion together from its server-sent events, however they are cut up on the way.
class AnswerStream
{
public:
    enum class Ending { None, Whole, Limit, Filter, Fault };

    void add(const QByteArray &bytes);

    /// Takes in what is left, which is all of it if the server sent one object in place of events.
    void end();

    const QString &text() const { return m_text; }
    Ending ending() const { return m_ending; }

    /// How much of the prompt the server says that it read; 0 if it does not say.
    qint64 promptTokens() const { return m_promptTokens; }

    /// The server's own words, if it reported a failure.
    const std::optional<QString> &complaint() const { return m_complaint; }
    bool isOutOfCredit() const { return m_isOutOfCredit; }

private:
    void takeLine(const QByteArray &line);
    void takeChunk(const QJsonObject &chunk);

    QByteArray m_partialLine;
    QByteArray m_event;
    QByteArray m_outsideEvents;
    QString m_text;
    std::optional<QString> m_complaint;
    Ending m_ending = Ending::None;
    qint64 m_promptTokens = 0;
    bool m_isOutOfCredit = false;
};

} // namespace skillwright
