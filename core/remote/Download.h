#pragma once

#include "core/base/Environment.h"
#include "core/base/Progress.h"
#include "core/remote/Addresses.h"

#include <QNetworkProxy>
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
    std::chrono::milliseconds longestSilence = std::chrono::seconds(30);
    std::chrono::milliseconds longestInAll = std::chrono::minutes(10);
    std::function<QList<QHostAddress>(const QString &host)> lookUp = lookUpHost;
    std::function<bool(const QHostAddress &)> mayContact = isPublicAddress;
    QList<QSslCertificate> moreAuthorities{};
};

/// The proxy that the user's variables or system set for an address, if any.
QNetworkProxy proxyFor(const QUrl &url, const Environment &environment);

/// Fetches an address into a file. Each address on the way is looked up and checked, and the connection goes to
/// the very address that was checked. Waits for the end, so it belongs on another thread than a window's.
Result<> download(const QUrl &url, const QString &path, const Environment &environment, const DownloadRules &rules,
                  Progress &progress);

} // namespace skillwright
