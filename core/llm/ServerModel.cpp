#include "core/llm/ServerModel.h"

#include "core/llm/AnswerStream.h"
#include "core/llm/Replies.h"
#include "core/remote/Download.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>

namespace skillwright {
namespace {

using namespace std::chrono_literals;

QNetworkRequest apiRequest(const ModelAccess &access, const QString &endpoint)
{
    constexpr QStringView chatEndpoint = u"/chat/completions";
    QUrl url = access.settings.address.adjusted(QUrl::StripTrailingSlash);
    const QString path = url.path() == u"/" ? QString() : url.path();
    url.setPath(path.chopped(path.endsWith(chatEndpoint) ? chatEndpoint.size() : 0) + endpoint);
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    request.setHeader(QNetworkRequest::UserAgentHeader, u"Skillwright"_s);
    if (!access.key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + access.key.simplified().toUtf8());
    if (!access.settings.workspace.isEmpty())
        request.setRawHeader("anthropic-workspace-id", access.settings.workspace.simplified().toUtf8());
    // Its list of models belongs to its own API, which wants a version.
    if (access.settings.isAnthropic())
        request.setRawHeader("anthropic-version", "2023-06-01");
    // The user agreed to one address.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(int(access.longestSilence.count()));
    return request;
}

QByteArray chatBody(const ModelSettings &settings, const Prompt &prompt)
{
    QJsonArray messages;
    if (!prompt.instructions.isEmpty())
        messages += QJsonObject{{u"role"_s, u"system"_s}, {u"content"_s, prompt.instructions}};
    messages += QJsonObject{{u"role"_s, u"user"_s}, {u"content"_s, prompt.message}};
    QJsonObject body{{u"model"_s, settings.model}, {u"messages"_s, messages}, {u"stream"_s, true}};
    // Only one's own server cuts a prompt silently, and some providers refuse keys that they do not know.
    if (settings.keySource == ModelSettings::KeySource::None)
        body[u"stream_options"] = QJsonObject{{u"include_usage"_s, true}};
    return QJsonDocument(body).toJson(QJsonDocument::Compact);
}

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

/// Waits for the reply's end, handing on each piece.
std::optional<Error> receive(QNetworkReply &reply, Progress &progress,
                             const std::function<void(const QByteArray &)> &take)
{
    qint64 received = 0;
    return follow(reply, [&]() -> std::optional<Error> {
        const QByteArray piece = reply.isOpen() ? reply.readAll() : QByteArray();
        received += piece.size();
        if (progress.isCancelled())
            return Model::stopped();
        if (received > MaxAnswerBytes)
            return Model::endless();
        take(piece);
        return std::nullopt;
    });
}

Error serverFailure(const ModelAccess &access, const QString &sentence)
{
    return {ErrorCode::Network, sentence.arg(access.settings.address.host())};
}

/// Why the server, or the way to it, refused; nothing if it did not.
std::optional<Error> refusalIn(const ModelAccess &access, const QNetworkReply &reply, const AnswerStream &answer)
{
    const int status = statusOf(reply);
    if (status == 407 || reply.error() == QNetworkReply::ProxyAuthenticationRequiredError)
        return serverFailure(access, Tr::tr("Your proxy wants a name and password before it lets you reach %1."));
    // A 403 with words of its own may come from moderation, and not from the key.
    if (status == 401 || (status == 403 && !answer.complaint()))
        return serverFailure(access,
                             access.key.isEmpty() ? Tr::tr("%1 wants a key.") : Tr::tr("%1 does not accept the key."));
    if (status == 429)
        return serverFailure(
            access, Tr::tr("%1 has had too many requests from you, or your credit is used up. Try again later."));
    if (answer.complaint())
        return Error{ErrorCode::Network, Tr::tr("%1 answered: %2")
                                             .arg(access.settings.address.host(),
                                                  shortComplaint(QString(*answer.complaint()).remove(access.key)))};
    if (status >= 500)
        return serverFailure(access, Tr::tr("%1 has a problem of its own. Try again later."));
    if (status >= 300)
        return serverFailure(access, status == 404 || status < 400
                                         ? Tr::tr("%1 has no such model at that address. Check both.")
                                         : Tr::tr("%1 refused the request, and did not say why."));
    if (answer.ending() != AnswerStream::Ending::None)
        return std::nullopt;
    if (reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError)
        return serverFailure(access, Tr::tr("%1 took too long to answer."));
    if (reply.error() == QNetworkReply::SslHandshakeFailedError)
        return serverFailure(access, Tr::tr("%1 could not prove who it is, so nothing was sent."));
    if (status == 0)
        return serverFailure(access,
                             Tr::tr("%1 cannot be reached. Check the address, and that the server is running."));
    return std::nullopt;
}

/// No tokenizer makes as little as one token of six characters, but a server that drops part of the prompt does.
bool wasPromptCut(const Prompt &prompt, qint64 tokensRead)
{
    constexpr qsizetype maxCharactersPerToken = 6;
    constexpr qint64 leastKeptTokens = 1000;
    return tokensRead >= leastKeptTokens && tokensRead * maxCharactersPerToken < prompt.asOneText().simplified().size();
}

Result<QString> outcomeOf(const ModelAccess &access, const Prompt &prompt, const AnswerStream &answer)
{
    if (wasPromptCut(prompt, answer.promptTokens()))
        return serverFailure(access, Tr::tr("%1 read only part of the prompt, so its answer does not count. Give the "
                                            "model a longer context in the server's settings."));
    switch (answer.ending()) {
    case AnswerStream::Ending::Whole: return answer.text();
    case AnswerStream::Ending::Limit:
        return Error{ErrorCode::Invalid, Tr::tr("The model reached its limit before the end of its answer.")};
    case AnswerStream::Ending::Filter:
        return Error{ErrorCode::Invalid, Tr::tr("The provider's filter held the answer back.")};
    case AnswerStream::Ending::Fault:
    case AnswerStream::Ending::None: break;
    }
    return serverFailure(access, Tr::tr("The answer from %1 broke off before its end."));
}

/// How long a busy server is to be left alone; nothing if waiting would not help.
std::optional<std::chrono::milliseconds> pauseAfter(const QNetworkReply &reply, const AnswerStream &answer,
                                                    std::chrono::milliseconds otherwise)
{
    const int status = statusOf(reply);
    if ((status != 429 && status != 503 && status != 529) || answer.isOutOfCredit())
        return std::nullopt;
    const QString wish = QString::fromLatin1(reply.rawHeader("Retry-After"));
    const QDateTime until = QDateTime::fromString(QString(wish).replace(u"GMT"_s, u"+0000"_s), Qt::RFC2822Date);
    bool isNumber = false;
    std::chrono::milliseconds pause = std::chrono::seconds(wish.toUInt(&isNumber));
    if (!isNumber)
        pause = until.isValid() ? std::chrono::milliseconds(QDateTime::currentDateTimeUtc().msecsTo(until)) : otherwise;
    return pause <= 2min ? std::optional(std::max(pause, 0ms)) : std::nullopt;
}

} // namespace

ServerModel::ServerModel(ModelAccess access)
    : m_access(std::move(access))
{
}

Result<QString> ServerModel::send(const Prompt &prompt, Progress &progress, const Growth &onGrowth)
{
    // Five doubling pauses outlast a limit by the minute.
    constexpr int maxRetries = 5;
    for (int retries = 0;; ++retries) {
        QNetworkAccessManager manager;
        manager.setProxy(m_access.proxy);
        QNetworkReply &reply =
            *manager.post(apiRequest(m_access, u"/chat/completions"_s), chatBody(m_access.settings, prompt));
        AnswerStream answer;
        const std::optional<Error> stop = receive(reply, progress, [&](const QByteArray &piece) {
            answer.add(piece);
            if (reply.isFinished())
                answer.end();
            if (onGrowth)
                onGrowth(answer.text());
        });
        if (stop)
            return *stop;
        const auto pause = pauseAfter(reply, answer, m_access.firstPause * (1 << retries));
        if (!pause || retries == maxRetries) {
            const std::optional<Error> refusal = refusalIn(m_access, reply, answer);
            return refusal ? *refusal : outcomeOf(m_access, prompt, answer);
        }
        for (const QDeadlineTimer wait(*pause); !wait.hasExpired(); QThread::msleep(10)) {
            if (progress.isCancelled())
                return stopped();
        }
    }
}

Result<QStringList> modelsAt(const ModelAccess &access, Progress &progress)
{
    constexpr qsizetype maxModels = 2000;
    QNetworkAccessManager manager;
    manager.setProxy(access.proxy);
    QNetworkReply &reply = *manager.get(apiRequest(access, u"/models"_s));
    QByteArray body;
    if (const std::optional<Error> stop = receive(reply, progress, [&](const QByteArray &piece) { body += piece; }))
        return *stop;
    const QJsonValue entries = QJsonDocument::fromJson(body)[u"data"];
    // Ollama without any model gives null.
    if (statusOf(reply) != 200 || !(entries.isArray() || entries.isNull())) {
        AnswerStream complaint;
        complaint.add(body);
        complaint.end();
        const std::optional<Error> refusal =
            statusOf(reply) == 404 ? std::nullopt : refusalIn(access, reply, complaint);
        return refusal.value_or(
            serverFailure(access, Tr::tr("%1 gives no list of its models. Type the model's name.")));
    }
    QStringList names;
    for (const QJsonValue entry : entries.toArray()) {
        if (const QString name = entry[u"id"].toString().simplified(); !name.isEmpty() && names.size() < maxModels)
            names += name.left(200);
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

QList<FoundServer> findLocalServers(const QList<QUrl> &candidates, Progress &progress)
{
    QList<FoundServer> found;
    for (const QUrl &address : candidates) {
        const ModelAccess access{.settings = {address, {}}, .longestSilence = 3s};
        if (!access.settings.isOnThisComputer())
            continue;
        if (const Result<QStringList> models = modelsAt(access, progress))
            found += FoundServer{address, *models};
    }
    return found;
}

} // namespace skillwright
