#include "core/serve/McpServer.h"

#include "core/base/Strings.h"
#include "core/secrets/Secrets.h"

#include <QJsonDocument>

namespace skillwright {
namespace {

enum RpcError {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParameters = -32602,
    UnsupportedVersion = -32022
};

QJsonObject rpcFailure(RpcError code, const QString &message, const QJsonValue &data = QJsonValue::Undefined)
{
    QJsonObject error{{u"code"_s, code}, {u"message"_s, message}};
    error.insert(u"data", data);
    return {{u"error"_s, error}};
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

/// From this version on there is no `initialize`: each request names its version.
constexpr auto StatelessVersion = "2026-07-28"_L1;

const QStringList &handshakeVersions()
{
    static const QStringList versions{u"2025-11-25"_s, u"2025-06-18"_s, u"2025-03-26"_s, u"2024-11-05"_s};
    return versions;
}

QJsonObject serverInfo()
{
    return {{u"name"_s, u"skillwright"_s}, {u"version"_s, QCoreApplication::applicationVersion()}};
}

QJsonObject serverCapabilities()
{
    return {{u"tools"_s, QJsonObject()}};
}

QJsonObject greeting(const QString &wanted)
{
    return {{u"protocolVersion"_s, handshakeVersions().contains(wanted) ? wanted : handshakeVersions().first()},
            {u"capabilities"_s, serverCapabilities()},
            {u"serverInfo"_s, serverInfo()}};
}

QJsonValue versionNamedIn(const QJsonObject &parameters)
{
    return parameters[u"_meta"][u"io.modelcontextprotocol/protocolVersion"];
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
    if (line.size() > MaxLineBytes) {
        reply.setObject(addressedTo({}, rpcFailure(InvalidRequest, u"Larger than the limit of 4 MiB"_s)));
    } else if (message.isNull()) {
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
    if (!method.isString())
        return addressedTo(id, rpcFailure(InvalidRequest, u"Not a request"_s));
    const QJsonObject parameters = message[u"params"].toObject();
    const bool isStateless = method.toString() == u"server/discover" || versionNamedIn(parameters).isString();
    return addressedTo(id, isStateless ? statelessOutcomeOf(method.toString(), parameters)
                                       : outcomeOf(method.toString(), parameters));
}

QJsonObject McpServer::statelessOutcomeOf(const QString &method, const QJsonObject &parameters)
{
    constexpr int hourMs = 3'600'000;
    const QJsonArray supported = QJsonArray::fromStringList(QStringList{StatelessVersion} + handshakeVersions());
    if (const QString version = versionNamedIn(parameters).toString(StatelessVersion); !supported.contains(version))
        return rpcFailure(UnsupportedVersion, u"Unsupported protocol version"_s,
                          QJsonObject{{u"requested"_s, version}, {u"supported"_s, supported}});
    QJsonObject outcome =
        method == u"server/discover"
            ? rpcResult({{u"supportedVersions"_s, supported}, {u"capabilities"_s, serverCapabilities()}})
            : outcomeOf(method, parameters);
    if (!outcome.contains(u"result"))
        return outcome;
    QJsonObject result = outcome.value(u"result").toObject();
    result[u"resultType"] = u"complete"_s;
    result[u"_meta"] = QJsonObject{{u"io.modelcontextprotocol/serverInfo"_s, serverInfo()}};
    // The tools are the same for everyone, and change only with the program.
    if (method != u"tools/call") {
        result[u"ttlMs"] = hourMs;
        result[u"cacheScope"] = u"public"_s;
    }
    return rpcResult(result);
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

} // namespace skillwright
