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
    void add(const QByteArray &bytes);

    /// Takes in what is left, which is all of it if the server sent one object in place of events.
    void end();

    const QString &text() const { return m_text; }
    bool isComplete() const { return m_isComplete; }

    /// The server's own words, if it reported a failure.
    const std::optional<QString> &complaint() const { return m_complaint; }

private:
    void takeLine(const QByteArray &line);
    void takeChunk(const QJsonObject &chunk);

    QByteArray m_partialLine;
    QByteArray m_event;
    QByteArray m_outsideEvents;
    QString m_text;
    std::optional<QString> m_complaint;
    bool m_isComplete = false;
};

} // namespace skillwright
