#pragma once

#include "core/serve/SkillTools.h"

namespace skillwright {

/// The Model Context Protocol, one message at a time.
class McpServer
{
public:
    static constexpr qint64 MaxLineBytes = qint64(4) * 1024 * 1024;

    explicit McpServer(Choice choice);

    /// The line to send back; empty if the message calls for none.
    QByteArray answer(const QByteArray &line);

private:
    std::optional<QJsonObject> respond(const QJsonValue &message);
    QJsonObject statelessOutcomeOf(const QString &method, const QJsonObject &parameters);
    QJsonObject outcomeOf(const QString &method, const QJsonObject &parameters);

    SkillTools m_tools;
};

} // namespace skillwright
