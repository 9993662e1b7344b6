#pragma once

#include "core/base/Result.h"

#include <QHostAddress>
#include <QUrl>

// The rules for what may be contacted. None of them touches the network.

namespace skillwright {

/// False for this machine, private networks, and every other range that is not the open internet.
bool isPublicAddress(const QHostAddress &address);

/// Whether a look-up gave one of the stand-in addresses by which proxies such as Clash catch all traffic.
bool isProxyPlaceholder(const QHostAddress &address);

/// Whether the name alone shows that a host is on this machine or a private network.
bool isPrivateName(const QString &host);

/// Whether it is one of the public services that skills come from. Where those are blocked, and a proxy is used for
/// that reason, looking them up gives false answers.
bool isKnownService(const QString &host);

/// Refuses any scheme but HTTPS, unless plain HTTP is allowed, and an address with a password in it.
Result<> checkWebAddress(const QUrl &url, bool allowsHttp);

/// The address without its query, which may hold a token.
QString displayedAddress(const QUrl &url);

} // namespace skillwright
