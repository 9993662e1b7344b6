#pragma once

#include "core/base/Progress.h"
#include "core/remote/Addresses.h"
#include "core/remote/Proxy.h"

#include <QSslCertificate>

#include <chrono>
#include <functional>

class QNetworkReply;

namespace skillwright {

/// Waits for a reply, calling `takeIn` when bytes arrive and now and then between, until that gives a reason to stop.
std::optional<Error> follow(QNetworkReply &reply, const std::function<std::optional<Error>()> &takeIn);

QList<QHostAddress> lookUpHost(const QString &host);

/// What a download may do. The defaults are the product's.
struct DownloadRules
{
    bool allowsHttp = false;
    int maxRedirects = 5;
    qint64 maxBytes = qint64(200) * 1024 * 1024;
    qint64 maxBytesInMemory = qint64(16) * 1024 * 1024;
    std::chrono::milliseconds longestSilence = std::chrono::seconds(30);
    std::chrono::milliseconds longestConnecting = std::chrono::seconds(5); ///< While the host has another address.
    std::chrono::milliseconds longestInAll = std::chrono::minutes(10);
    std::chrono::seconds longestRetryWait = std::chrono::seconds(30);
    std::function<QList<QHostAddress>(const QString &host)> lookUp = lookUpHost;
    std::function<bool(const QHostAddress &)> mayContact = isPublicAddress;
    QList<QSslCertificate> moreAuthorities{};
};

struct WebRequest
{
    QUrl url;
    QByteArray json{}; ///< Posted, unless it is empty.

    /// For a service that gives its statuses meanings of its own.
    std::function<std::optional<Error>(int status)> explain{};
};

struct WebAnswer
{
    QUrl url; ///< After all redirects.
    QByteArray body;
};

/// Fetches addresses. Each one on the way is checked, and without a proxy the connection goes to the very address
/// that was checked. It waits for the end, so it belongs on another thread than a window's.
class Downloader
{
public:
    Downloader(const Environment &environment, DownloadRules rules, Progress &progress);

    /// Creates the file's folder. Gives the address after all redirects.
    Result<QUrl> save(const WebRequest &request, const QString &path) const;
    Result<WebAnswer> read(const WebRequest &request) const;

    /// What `save` fails with past the limit.
    Error tooLarge() const;

private:
    const Environment &m_environment;
    DownloadRules m_rules;
    Progress &m_progress;
};

} // namespace skillwright
