#include "core/remote/Download.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFile>
#include <QHostInfo>
#include <QLocale>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <algorithm>

namespace skillwright {
namespace {

Error unreachable(const QUrl &url)
{
    return {ErrorCode::Network,
            Tr::tr("%1 cannot be reached. Check the address, and that you are online.").arg(url.host())};
}

Error failureOf(const QNetworkReply &reply, const QUrl &url)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const bool isGitHub = url.host().endsWith(u"github.com") || url.host().endsWith(u"githubusercontent.com");
    if (status == 429
        || (status == 403 && (reply.rawHeader("x-ratelimit-remaining") == "0" || reply.hasRawHeader("retry-after"))))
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
    return status == 0 ? unreachable(url) : Error{ErrorCode::Network, Tr::tr("The download broke off. Try again.")};
}

class Transfer
{
public:
    Transfer(const QString &path, const Environment &environment, const DownloadRules &rules, Progress &progress)
        : m_file(path)
        , m_environment(environment)
        , m_rules(rules)
        , m_progress(progress)
        , m_deadline(rules.longestInAll)
    {
    }

    Result<> run(QUrl url)
    {
        for (int redirects = 0; redirects <= m_rules.maxRedirects; ++redirects) {
            const Result<QUrl> next = visit(url);
            if (!next)
                return next.error();
            if (next->isEmpty())
                return Done{};
            url = url.resolved(*next);
        }
        return Error{ErrorCode::Refused,
                     Tr::tr("That address leads on to others more than %1 times.").arg(m_rules.maxRedirects)};
    }

private:
    /// Gives the address that this one leads on to, or an empty one when the file has arrived.
    Result<QUrl> visit(const QUrl &url)
    {
        if (const Result<> allowed = checkWebAddress(url, m_rules.allowsHttp); !allowed)
            return allowed.error();
        const QNetworkProxy proxy = proxyFor(url, m_environment);
        const QHostAddress literal(url.host());
        const QList<QHostAddress> addresses =
            literal.isNull() ? m_rules.lookUp(url.host(QUrl::FullyEncoded)) : QList{literal};
        if (!std::ranges::all_of(addresses, m_rules.mayContact))
            return Error{
                ErrorCode::Refused,
                Tr::tr("%1 is on this computer or a private network, so it is not contacted.").arg(url.host())};

        Result<QUrl> outcome = unreachable(url);
        for (const QHostAddress &address : addresses) {
            outcome = fetch(url, address, proxy);
            // Only an address that did not answer at all is worth trying the next one for.
            if (outcome || outcome.error() != unreachable(url))
                break;
        }
        return outcome;
    }

    QNetworkRequest requestFor(const QUrl &url, const QHostAddress &address) const
    {
        QUrl pinned = url;
        pinned.setHost(address.toString());
        QNetworkRequest request(pinned);
        request.setPeerVerifyName(url.host(QUrl::FullyEncoded));
        request.setRawHeader("Host", url.authority(QUrl::FullyEncoded).toLatin1());
        // HTTP/2 would send the pinned address in place of the host's name.
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setHeader(QNetworkRequest::UserAgentHeader, u"Skillwright"_s);
        request.setTransferTimeout(int(m_rules.longestSilence.count()));
        QSslConfiguration tls = request.sslConfiguration();
        if (!m_rules.moreAuthorities.isEmpty())
            tls.addCaCertificates(m_rules.moreAuthorities);
        request.setSslConfiguration(tls);
        return request;
    }

    /// Takes in what has arrived. Gives a reason to stop, if there is one.
    std::optional<Error> takeIn(QNetworkReply &reply)
    {
        const QByteArray piece = reply.isOpen() ? reply.readAll() : QByteArray();
        const qint64 announced = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        m_progress.start(announced);
        m_progress.advance(m_file.pos() + piece.size());
        if (m_progress.isCancelled())
            return Progress::cancellation();
        if (std::max(announced, m_progress.done()) > m_rules.maxBytes)
            return Error{ErrorCode::Refused, Tr::tr("The download is larger than the limit of %1.")
                                                 .arg(QLocale().formattedDataSize(m_rules.maxBytes, 0))};
        if (m_deadline.hasExpired() || reply.error() == QNetworkReply::OperationCanceledError
            || reply.error() == QNetworkReply::TimeoutError)
            return Error{ErrorCode::Network, Tr::tr("The download took too long. Try again later.")};
        if (m_file.write(piece) != piece.size())
            return Error{ErrorCode::Disk, Tr::tr("The download could not be stored. The disk may be full.")};
        return std::nullopt;
    }

    Result<QUrl> fetch(const QUrl &url, const QHostAddress &address, const QNetworkProxy &proxy)
    {
        m_file.close();
        if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            return Error{ErrorCode::Disk, Tr::tr("The download could not be stored. The disk may be full.")};
        QNetworkAccessManager manager;
        manager.setProxy(proxy);
        QNetworkReply *const reply = manager.get(requestFor(url, address));

        if (const std::optional<Error> stop = follow(*reply, [&] { return takeIn(*reply); }))
            return *stop;
        if (const QUrl next = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl(); !next.isEmpty())
            return next;
        if (reply->error() != QNetworkReply::NoError
            || reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() >= 300)
            return failureOf(*reply, url);
        return QUrl();
    }

    QFile m_file;
    const Environment &m_environment;
    const DownloadRules &m_rules;
    Progress &m_progress;
    QDeadlineTimer m_deadline;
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
    loop.exec();
    return stop;
}

QList<QHostAddress> lookUpHost(const QString &host)
{
    return QHostInfo::fromName(host).addresses();
}

QNetworkProxy proxyFor(const QUrl &url, const Environment &environment)
{
    const auto variable = [&](const QString &name) {
        return environment.variable(name).isEmpty() ? environment.variable(name.toUpper()) : environment.variable(name);
    };
    for (const QString &exception : splitAtCommas(variable(u"no_proxy"_s))) {
        const QString domain = exception.section(u':', 0, 0).remove(u'*');
        if (domain.isEmpty()
            || (u'.' + url.host()).endsWith(domain.startsWith(u'.') ? domain : u'.' + domain, Qt::CaseInsensitive))
            return QNetworkProxy::NoProxy;
    }
    const QString setting =
        variable(url.scheme() + u"_proxy").isEmpty() ? variable(u"all_proxy"_s) : variable(url.scheme() + u"_proxy");
    if (setting.isEmpty()) {
        // On Linux those variables are the system's setting.
        return environment.system == OperatingSystem::Linux
                   ? QNetworkProxy::NoProxy
                   : QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url))
                         .value(0, QNetworkProxy::NoProxy);
    }
    const QUrl proxy(setting.contains(u"://") ? setting : u"http://" + setting);
    const bool isSocks = proxy.scheme().startsWith(u"socks");
    return {isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
            quint16(proxy.port(isSocks ? 1080 : 8080)), proxy.userName(), proxy.password()};
}

Result<> download(const QUrl &url, const QString &path, const Environment &environment, const DownloadRules &rules,
                  Progress &progress)
{
    return Transfer(path, environment, rules, progress).run(url);
}

} // namespace skillwright
