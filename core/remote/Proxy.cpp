#include "core/remote/Proxy.h"

#include "core/base/Strings.h"

#include <QHostAddress>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

/// An entry of `no_proxy` is `*`, a domain, an address or a subnet. A domain and a bracketed address may have a port.
bool isExceptedBy(const QString &entry, const QUrl &url)
{
    static const QRegularExpression withPort(uR"(^(?:\[(.*)\](?::(\d+))?|([^:]*):(\d+))\z)"_s);
    const QRegularExpressionMatch parts = withPort.match(entry);
    const QString port = parts.captured(2) + parts.captured(4);
    if (!port.isEmpty() && port.toInt() != url.port(url.scheme() == u"http" ? 80 : 443))
        return false;
    QString host = parts.hasMatch() ? parts.captured(1) + parts.captured(3) : entry;
    if (host == u"*")
        return true;
    if (const QHostAddress address(url.host()); !address.isNull())
        return host.contains(u'/') ? address.isInSubnet(QHostAddress::parseSubnet(host))
                                   : address == QHostAddress(host);
    host.remove(u'*');
    return host.size() > 1
           && (u'.' + url.host()).endsWith(host.startsWith(u'.') ? host : u'.' + host, Qt::CaseInsensitive);
}

} // namespace

QNetworkProxy proxyFor(const QUrl &url, const Environment &environment)
{
    const auto variable = [&](const QString &name) {
        return environment.variable(name).isEmpty() ? environment.variable(name.toUpper()) : environment.variable(name);
    };
    static const QRegularExpression separator(uR"([\s,;]+)"_s);
    if (std::ranges::any_of(variable(u"no_proxy"_s).split(separator, Qt::SkipEmptyParts),
                            [&](const QString &entry) { return isExceptedBy(entry, url); }))
        return QNetworkProxy::NoProxy;
    const QString setting =
        variable(url.scheme() + u"_proxy").isEmpty() ? variable(u"all_proxy"_s) : variable(url.scheme() + u"_proxy");
    if (setting.isEmpty()) {
        // Without a desktop, those variables are all the setting that Linux has.
        const bool hasSystemSetting =
            environment.system != OperatingSystem::Linux || !environment.variable(u"XDG_CURRENT_DESKTOP"_s).isEmpty();
        return hasSystemSetting
                   ? QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0, QNetworkProxy::NoProxy)
                   : QNetworkProxy::NoProxy;
    }
    const QUrl proxy(setting.contains(u"://") ? setting : u"http://" + setting);
    const bool isSocks = proxy.scheme().startsWith(u"socks");
    return {isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
            quint16(proxy.port(isSocks ? 1080 : 8080)), proxy.userName(), proxy.password()};
}

} // namespace skillwright
