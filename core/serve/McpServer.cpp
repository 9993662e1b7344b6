#include "core/serve/McpServer.h"

#include "core/base/Strings.h"
#include "core/secrets/Secrets.h"

#include <QJsonDocument>

namespace skillwright {
namespace {

enum RpcError { ParseError = -32700, InvalidRequest = -32600, MethodNotFound = -32601, InvalidParameters = -32602 };

QJsonObject rpcFailure(RpcError code, const QString &message)
{
    return {{u"error"_s, QJsonObject{{u"code"_s, code}, {u"message"_s, message}}}};
}

QJsonObject rpcResult(const QJsonObject &result)
{
    return {{u"result"_s, result}};
}

QJsonObject addressedTo(const QJsonValue &id, QJsonObject outcome)
{
    outcome[u"jsonrpc"] = u"2.0"_s;
    outcome[u"id"] = id.isString() || id.isDouble() ? id : QJsonValue();
    return outcome;
}

QJsonObject greeting(const QString &wantedVersion)
{
    static const QStringList versions{u"2025-11-25"_s, u"2025-06-18"_s, u"2025-03-26"_s, u"2024-11-05"_s};
    return {{u"protocolVersion"_s, versions.contains(wantedVersion) ? wantedVersion : versions.first()},
            {u"capabilities"_s, QJsonObject{{u"tools"_s, QJsonObject()}}},
            {u"serverInfo"_s,
             QJsonObject{{u"name"_s, u"skillwright"_s}, {u"version"_s, QCoreApplication::applicationVersion()}}}};
}

} // namespace

McpServer::McpServer(Choice choice)
    : m_tools(std::move(choice))
{
}

QByteArray McpServer::answer(const QByteArray &line)
{
    if (line.trimmed().isEmpty())
        return {};
    const QJsonDocument message = QJsonDocument::fromJson(line);
    QJsonDocument reply;
    if (message.isNull()) {
        reply.setObject(addressedTo({}, rpcFailure(ParseError, u"Not JSON"_s)));
    } else if (!message.array().isEmpty()) {
        // Only the 2025-03-26 version has batches.
        QJsonArray responses;
        for (const QJsonValue request : message.array()) {
            if (const std::optional<QJsonObject> response = respond(request))
                responses += *response;
        }
        if (!responses.isEmpty())
            reply.setArray(responses);
    } else if (const std::optional<QJsonObject> response = respond(message.object())) {
        reply.setObject(*response);
    }
    return reply.isNull() ? QByteArray() : reply.toJson(QJsonDocument::Compact) + '\n';
}

std::optional<QJsonObject> McpServer::respond(const QJsonValue &message)
{
    const QJsonValue id = message[u"id"];
    const QJsonValue method = message[u"method"];
    const bool isResponse = !message[u"result"].isUndefined() || !message[u"error"].isUndefined();
    if (isResponse || (method.isString() && id.isUndefined()))
        return std::nullopt;
    return addressedTo(id, method.isString() ? outcomeOf(method.toString(), message[u"params"].toObject())
                                             : rpcFailure(InvalidRequest, u"Not a request"_s));
}

QJsonObject McpServer::outcomeOf(const QString &method, const QJsonObject &parameters)
{
    if (method == u"initialize")
        return rpcResult(greeting(parameters[u"protocolVersion"].toString()));
    if (method == u"ping")
        return rpcResult({});
    if (method == u"tools/list")
        return rpcResult({{u"tools"_s, SkillTools::descriptions()}});
    if (method != u"tools/call")
        return rpcFailure(MethodNotFound, u"No such method"_s);

    const auto text = m_tools.call(parameters[u"name"].toString(), parameters[u"arguments"].toObject());
    if (!text)
        return rpcFailure(InvalidParameters, u"No such tool"_s);
    const QJsonObject content{{u"type"_s, u"text"_s},
                              {u"text"_s, withoutSecrets(*text ? **text : text->error().message)}};
    return rpcResult({{u"content"_s, QJsonArray{content}}, {u"isError"_s, !*text}});
}

QString McpServer::clientConfiguration(const QString &program, const Choice &choice)
{
    const Environment &environment = choice.environment;
    QJsonArray arguments{u"serve"_s, u"--agent"_s, choice.agent->id, u"--project"_s, environment.project};
    if (environment.profile != u"default")
        arguments << u"--agent-id"_s << environment.profile;
    if (!environment.openedFolder.isEmpty())
        arguments << u"--folder"_s << environment.openedFolder;
    const QJsonObject server{{u"command"_s, program}, {u"args"_s, arguments}};
    return QString::fromUtf8(
        QJsonDocument(QJsonObject{{u"mcpServers"_s, QJsonObject{{u"skillwright"_s, server}}}}).toJson());
}

} // namespace skillwright
