#include "core/remote/Download.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/log/Categories.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QHostInfo>
#include <QLocale>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

#include <algorithm>

namespace skillwright {
namespace {

Error unreachable(const QUrl &url)
{
    return {ErrorCode::Network,
            Tr::tr("%1 cannot be reached. Check the address, and that you are online.").arg(url.host())};
}

Error tookTooLong()
{
    return {ErrorCode::Network, Tr::tr("The download took too long. Try again later.")};
}

Error largerThan(qint64 limit)
{
    return {ErrorCode::Refused,
            Tr::tr("The download is larger than the limit of %1.").arg(QLocale().formattedDataSize(limit, 0))};
}

Error cannotStoreDownload()
{
    return {ErrorCode::Disk, Tr::tr("The download could not be stored. The disk may be full.")};
}

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isRateLimited(const QNetworkReply &reply)
{
    return statusOf(reply) == 429
           || (statusOf(reply) == 403
               && (reply.rawHeader("x-ratelimit-remaining") == "0" || reply.hasRawHeader("retry-after")));
}

/// How long a server that is busy asks to be left alone, if it says.
std::optional<std::chrono::seconds> pauseAskedBy(const QNetworkReply &reply)
{
    if (!isRateLimited(reply) && statusOf(reply) != 503)
        return std::nullopt;
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    const auto pause = [](qint64 seconds) { return std::chrono::seconds(std::clamp<qint64>(seconds, 0, 86'400)); };
    const QDateTime date = QDateTime::fromString(
        QString::fromLatin1(reply.rawHeader("retry-after")).replace(u"GMT"_s, u"+0000"_s), Qt::RFC2822Date);
    if (date.isValid())
        return pause(date.toSecsSinceEpoch() - now);
    for (const auto &[header, start] :
         {std::pair{"retry-after", qint64(0)}, {"ratelimit-reset", 0}, {"x-ratelimit-reset", now}}) {
        bool isNumber = false;
        const qint64 number = reply.rawHeader(header).toUInt(&isNumber);
        if (isNumber && (isRateLimited(reply) || reply.hasRawHeader("retry-after")))
            return pause(number - start);
    }
    return std::nullopt;
}

Error failureOf(const QNetworkReply &reply, const QUrl &url, const QNetworkProxy &proxy)
{
    const int status = statusOf(reply);
    const bool isGitHub = url.host().endsWith(u"github.com") || url.host().endsWith(u"githubusercontent.com");
    if (reply.error() == QNetworkReply::ProxyAuthenticationRequiredError || status == 407)
        return {ErrorCode::Network,
                Tr::tr("The proxy %1 wants a name and password, or does not accept yours.").arg(proxy.hostName())};
    if (const std::optional<std::chrono::seconds> pause = pauseAskedBy(reply))
        return {ErrorCode::Network, Tr::tr("%1 has had too many requests. Try again in %n minute(s).", nullptr,
                                           int(pause->count() / 60 + 1))
                                        .arg(url.host())};
    if (isRateLimited(reply))
        return {ErrorCode::Network, Tr::tr("%1 has had too many requests from you. Try again later.").arg(url.host())};
    if (status == 404 || status == 410)
        return {
            ErrorCode::NotFound,
            isGitHub
                ? Tr::tr(
                      "GitHub has nothing at that address, or the repository is private. If it is, download it in your browser and drop the file here.")
                : Tr::tr("There is nothing at %1.").arg(displayedAddress(url))};
    if (status == 401 || status == 403)
        return {ErrorCode::Refused,
                Tr::tr("That address is private. Download the file in your browser, and drop it here.")};
    if (status >= 300)
        return {ErrorCode::Network, Tr::tr("%1 answered with error %2. Try again later.").arg(url.host()).arg(status)};
    if (reply.error() == QNetworkReply::SslHandshakeFailedError)
        return {ErrorCode::Refused, Tr::tr("%1 could not prove who it is, so nothing was downloaded.").arg(url.host())};
    if (status == 0 && proxy.type() != QNetworkProxy::NoProxy)
        return {ErrorCode::Network,
                Tr::tr("%1 cannot be reached through the proxy %2.").arg(url.host(), proxy.hostName())};
    return status == 0 ? unreachable(url) : Error{ErrorCode::Network, Tr::tr("The download broke off. Try again.")};
}

class Transfer
{
public:
    Transfer(const WebRequest &request, QIODevice &target, qint64 maxBytes, const Environment &environment,
             const DownloadRules &rules, Progress &progress)
        : m_request(request)
        , m_target(target)
        , m_maxBytes(maxBytes)
        , m_environment(environment)
        , m_rules(rules)
        , m_progress(progress)
        , m_deadline(rules.longestInAll)
    {
    }

    Result<QUrl> run()
    {
        constexpr int maxRetries = 2;
        QUrl url = m_request.url;
        for (int redirects = 0, retries = 0; redirects <= m_rules.maxRedirects;) {
            const Result<QUrl> next = visit(url);
            if (!next && m_pause && *m_pause <= m_rules.longestRetryWait && ++retries <= maxRetries) {
                for (const QDeadlineTimer end(*m_pause); !end.hasExpired() && !m_progress.isCancelled();)
                    QThread::msleep(50);
                continue;
            }
            if (!next)
                qCWarning(logNetwork).noquote() << url.host() << next;
            if (!next || next->isEmpty())
                return next ? url : next;
            url = url.resolved(*next);
            ++redirects;
        }
        return Error{ErrorCode::Refused,
                     Tr::tr("That address leads on to others more than %1 times.").arg(m_rules.maxRedirects)};
    }

private:
    /// The addresses of a host, if all may be contacted. Behind a proxy there may be none to be had.
    Result<QList<QHostAddress>> addressesOf(const QUrl &url, bool hasProxy) const
    {
        const Error refusal{
            ErrorCode::Refused,
            Tr::tr("%1 is on this computer or a private network, so it is not contacted.").arg(url.host())};
        if (const QHostAddress literal(url.host()); !literal.isNull())
            return m_rules.mayContact(literal) ? Result<QList<QHostAddress>>({literal}) : refusal;
        if (hasProxy && (isPrivateName(url.host()) || isKnownService(url.host())))
            return isPrivateName(url.host()) ? Result<QList<QHostAddress>>(refusal) : QList<QHostAddress>();
        const QList<QHostAddress> addresses = m_rules.lookUp(url.host(QUrl::FullyEncoded));
        const auto isAllowed = [this](const QHostAddress &address) {
            return isProxyPlaceholder(address) || m_rules.mayContact(address);
        };
        return std::ranges::all_of(addresses, isAllowed) ? Result<QList<QHostAddress>>(addresses) : refusal;
    }

    /// Gives the address that this one leads on to, or an empty one when the file has arrived.
    Result<QUrl> visit(const QUrl &url)
    {
        m_pause.reset();
        if (const Result<> allowed =
                m_progress.isCancelled() ? Progress::cancellation() : checkWebAddress(url, m_rules.allowsHttp);
            !allowed)
            return allowed.error();
        const QNetworkProxy proxy = proxyFor(url, m_environment);
        const Result<QList<QHostAddress>> addresses = addressesOf(url, proxy.type() != QNetworkProxy::NoProxy);
        if (!addresses)
            return addresses.error();
        // A proxy allows and finds hosts by their names.
        if (proxy.type() != QNetworkProxy::NoProxy)
            return fetch(url, {}, proxy, false);

        Result<QUrl> outcome = unreachable(url);
        for (qsizetype i = 0; i < addresses->size(); ++i) {
            outcome = fetch(url, addresses->at(i), proxy, i + 1 < addresses->size());
            // Only an address that did not answer at all is worth trying the next one for.
            if (outcome || m_hasAnswered || outcome.error().code != ErrorCode::Network)
                break;
        }
        return outcome;
    }

    QNetworkRequest requestFor(const QUrl &url, const QHostAddress &address) const
    {
        QNetworkRequest request(url);
        if (!address.isNull()) {
            QUrl pinned = url;
            pinned.setHost(address.toString());
            request.setUrl(pinned);
            request.setPeerVerifyName(url.host(QUrl::FullyEncoded));
            request.setRawHeader("Host", url.authority(QUrl::FullyEncoded).toLatin1());
        }
        // HTTP/2 would send the pinned address in place of the host's name.
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setHeader(QNetworkRequest::UserAgentHeader, u"Skillwright"_s);
        if (!m_request.json.isEmpty())
            request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
        request.setTransferTimeout(int(m_rules.longestSilence.count()));
        QSslConfiguration tls = request.sslConfiguration();
        if (!m_rules.moreAuthorities.isEmpty())
            tls.setCaCertificates(QSslConfiguration::systemCaCertificates() + m_rules.moreAuthorities);
        request.setSslConfiguration(tls);
        return request;
    }

    /// Takes in what has arrived. Gives a reason to stop, if there is one.
    std::optional<Error> takeIn(QNetworkReply &reply)
    {
        const QByteArray piece = reply.isOpen() ? reply.readAll() : QByteArray();
        const qint64 announced = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        m_hasAnswered = statusOf(reply) != 0;
        m_progress.start(announced);
        m_progress.advance(m_target.pos() + piece.size());
        if (m_progress.isCancelled())
            return Progress::cancellation();
        if (std::max(announced, m_target.pos() + piece.size()) > m_maxBytes)
            return largerThan(m_maxBytes);
        // An answer that falls silent has broken off. With Schannel, that is also all that Qt shows of a server
        // that ends TLS in good order halfway through.
        const bool isSilent =
            reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError;
        if (m_deadline.hasExpired() || (isSilent && !m_hasAnswered))
            return tookTooLong();
        return m_target.write(piece) == piece.size() ? std::nullopt : std::optional(cannotStoreDownload());
    }

    Result<QUrl> fetch(const QUrl &url, const QHostAddress &address, const QNetworkProxy &proxy, bool hasAnotherAddress)
    {
        m_target.close();
        if (!m_target.open(QIODevice::WriteOnly | QIODevice::Truncate | QIODevice::Unbuffered))
            return cannotStoreDownload();
        QDeadlineTimer connecting =
            hasAnotherAddress ? QDeadlineTimer(m_rules.longestConnecting) : QDeadlineTimer(QDeadlineTimer::Forever);
        QNetworkAccessManager manager;
        manager.setProxy(proxy);
        const QNetworkRequest request = requestFor(url, address);
        QNetworkReply *const reply =
            m_request.json.isEmpty() ? manager.get(request) : manager.post(request, m_request.json);
        QObject::connect(reply, &QNetworkReply::requestSent, reply,
                         [&] { connecting = QDeadlineTimer(QDeadlineTimer::Forever); });

        m_hasAnswered = false;
        if (const std::optional<Error> stop =
                follow(*reply, [&] { return connecting.hasExpired() ? tookTooLong() : takeIn(*reply); }))
            return *stop;
        if (const QUrl next = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl(); !next.isEmpty())
            return next;
        if (reply->error() == QNetworkReply::NoError && statusOf(*reply) < 300)
            return QUrl();
        m_pause = pauseAskedBy(*reply);
        const bool isServices = m_request.explain && statusOf(*reply) >= 400 && statusOf(*reply) != 407 && !m_pause;
        return (isServices ? m_request.explain(statusOf(*reply)) : std::nullopt)
            .value_or(failureOf(*reply, url, proxy));
    }

    const WebRequest &m_request;
    QIODevice &m_target;
    qint64 m_maxBytes;
    const Environment &m_environment;
    const DownloadRules &m_rules;
    Progress &m_progress;
    QDeadlineTimer m_deadline;
    std::optional<std::chrono::seconds> m_pause;
    bool m_hasAnswered = false;
};

} // namespace

std::optional<Error> follow(QNetworkReply &reply, const std::function<std::optional<Error>()> &takeIn)
{
    QEventLoop loop;
    QTimer tick;
    std::optional<Error> stop;
    bool isOver = false;
    const auto step = [&] {
        if (isOver)
            return;
        stop = takeIn();
        isOver = stop || reply.isFinished();
        if (isOver)
            loop.quit();
    };
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, step);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, step);
    QObject::connect(&tick, &QTimer::timeout, &loop, step);
    tick.start(std::chrono::milliseconds(50));
    QElapsedTimer time;
    time.start();
    loop.exec();
    // The rest of an address may be a key, or the words of a search.
    qCInfo(logNetwork).noquote() << reply.url().host() << "status" << statusOf(reply) << reply.error()
                                 << (reply.manager()->proxy().type() == QNetworkProxy::NoProxy ? "direct,"
                                                                                               : "by proxy,")
                                 << time.elapsed() << "ms" << (stop ? "and stopped" : "");
    return stop;
}

QList<QHostAddress> lookUpHost(const QString &host)
{
    return QHostInfo::fromName(host).addresses();
}

Downloader::Downloader(const Environment &environment, DownloadRules rules, Progress &progress)
    : m_environment(environment)
    , m_rules(std::move(rules))
    , m_progress(progress)
{
    // A company's proxy may sign sites with an authority of its own, which other tools find by this variable.
    if (const QString bundle = environment.variable(u"SSL_CERT_FILE"_s); !bundle.isEmpty())
        m_rules.moreAuthorities += QSslCertificate::fromData(readFile(bundle).valueOr({}));
}

Result<QUrl> Downloader::save(const WebRequest &request, const QString &path) const
{
    QFile file(path);
    if (!createFolder(folderOf(path)))
        return cannotStoreDownload();
    return Transfer(request, file, m_rules.maxBytes, m_environment, m_rules, m_progress).run();
}

Result<WebAnswer> Downloader::read(const WebRequest &request) const
{
    QBuffer buffer;
    const Result<QUrl> url =
        Transfer(request, buffer, m_rules.maxBytesInMemory, m_environment, m_rules, m_progress).run();
    return url ? Result<WebAnswer>({*url, buffer.data()}) : url.error();
}

Error Downloader::tooLarge() const
{
    return largerThan(m_rules.maxBytes);
}

} // namespace skillwright
