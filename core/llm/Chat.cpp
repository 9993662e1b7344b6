#include "core/llm/Chat.h"

#include "core/llm/AnswerStream.h"
#include "core/remote/Download.h"
#include "core/secrets/Secrets.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace skillwright {
namespace {

constexpr qint64 LargestAnswer = qint64(16) * 1024 * 1024;

QNetworkRequest chatRequest(const ModelAccess &access)
{
    constexpr QStringView endpoint = u"/chat/completions";
    QUrl url = access.settings.address.adjusted(QUrl::StripTrailingSlash);
    if (!url.path().endsWith(endpoint))
        url.setPath((url.path() == u"/" ? QString() : url.path()).append(endpoint));
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    request.setHeader(QNetworkRequest::UserAgentHeader, u"Skillwright"_s);
    if (!access.key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + access.key.simplified().toUtf8());
    // The user agreed to one address.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(int(access.longestSilence.count()));
    return request;
}

QByteArray chatBody(const QString &model, const QList<ChatMessage> &messages)
{
    QJsonArray entries;
    for (const auto &[role, text] : messages)
        entries += QJsonObject{{u"role"_s, role}, {u"content"_s, withoutSecrets(text)}};
    return QJsonDocument(QJsonObject{{u"model"_s, model}, {u"messages"_s, entries}, {u"stream"_s, true}})
        .toJson(QJsonDocument::Compact);
}

std::optional<Error> chatFailure(const ModelAccess &access, const QNetworkReply &reply, const AnswerStream &answer)
{
    const auto failure = [&](const QString &sentence) {
        return Error{ErrorCode::Network, sentence.arg(access.settings.address.host())};
    };
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 401 || status == 403)
        return failure(access.key.isEmpty() ? Tr::tr("%1 wants a key.") : Tr::tr("%1 does not accept the key."));
    if (status == 429)
        return failure(Tr::tr("%1 has had too many requests from you, or your credit is used up. Try again later."));
    if (answer.complaint()) {
        QString words = *answer.complaint();
        if (!access.key.isEmpty())
            words.remove(access.key);
        return Error{ErrorCode::Network,
                     Tr::tr("%1 answered: %2").arg(access.settings.address.host(), withoutSecrets(words).left(300))};
    }
    if (status >= 500)
        return failure(Tr::tr("%1 has a problem of its own. Try again later."));
    if (status >= 300)
        return failure(Tr::tr("%1 has no such model at that address. Check both."));
    if (answer.isComplete())
        return std::nullopt;
    if (reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError)
        return failure(Tr::tr("%1 took too long to answer."));
    if (reply.error() == QNetworkReply::SslHandshakeFailedError)
        return failure(Tr::tr("%1 could not prove who it is, so nothing was sent."));
    return failure(status == 0 ? Tr::tr("%1 cannot be reached. Check the address, and that the server is running.")
                               : Tr::tr("The answer from %1 broke off before its end."));
}

} // namespace

Result<QString> chat(const ModelAccess &access, const QList<ChatMessage> &messages, Progress &progress,
                     const std::function<void(const QString &)> &onGrowth)
{
    QNetworkAccessManager manager;
    manager.setProxy(access.proxy);
    QNetworkReply &reply = *manager.post(chatRequest(access), chatBody(access.settings.model, messages));

    AnswerStream answer;
    qint64 received = 0;
    const std::optional<Error> stop = follow(reply, [&]() -> std::optional<Error> {
        const QByteArray piece = reply.isOpen() ? reply.readAll() : QByteArray();
        received += piece.size();
        if (progress.isCancelled())
            return Error{ErrorCode::Cancelled, Tr::tr("Stopped.")};
        if (received > LargestAnswer)
            return Error{ErrorCode::Refused, Tr::tr("The answer would not end, so it was stopped.")};
        answer.add(piece);
        if (reply.isFinished())
            answer.end();
        if (onGrowth)
            onGrowth(answer.text());
        return std::nullopt;
    });
    if (const std::optional<Error> failure = stop ? stop : chatFailure(access, reply, answer))
        return *failure;
    return answer.text();
}

} // namespace skillwright
