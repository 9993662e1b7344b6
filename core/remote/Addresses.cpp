#include "core/remote/Addresses.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

bool isInAny(const QHostAddress &address, const QString &subnets)
{
    return std::ranges::any_of(subnets.split(u' '), [&](const QString &subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(subnet));
    });
}

} // namespace

bool isPublicAddress(const QHostAddress &address)
{
    // QHostAddress::isGlobal() is true for the private ranges. These are IANA's special-purpose registries.
    if (address.protocol() == QAbstractSocket::IPv4Protocol)
        return !isInAny(
            address,
            u"0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 "
            "192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3"_s);
    if (isInAny(address, u"::ffff:0:0/96 64:ff9b::/96"_s)) {
        const Q_IPV6ADDR bytes = address.toIPv6Address();
        return isPublicAddress(
            QHostAddress(quint32(bytes[12]) << 24 | quint32(bytes[13]) << 16 | quint32(bytes[14]) << 8 | bytes[15]));
    }
    return isInAny(address, u"2000::/3"_s) && !isInAny(address, u"2001::/23 2001:db8::/32 2002::/16 3fff::/20"_s);
}

bool isProxyPlaceholder(const QHostAddress &address)
{
    return isInAny(address, u"198.18.0.0/15"_s);
}

bool isPrivateName(const QString &host)
{
    static const QRegularExpression local(
        uR"(^[^.]*\.?\z|\.(localhost|local|localdomain|internal|lan|home\.arpa)\.?\z)"_s);
    return host.contains(local);
}

bool isKnownService(const QString &host)
{
    static const QRegularExpression known(uR"((^|\.)(github\.com|githubusercontent\.com|gitlab\.com|clawhub\.ai)\z)"_s);
    return host.contains(known);
}

Result<> checkWebAddress(const QUrl &url, bool allowsHttp)
{
    if (!url.isValid() || url.host().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("That is not a web address.")};
    if (url.scheme() != u"https" && !(allowsHttp && url.scheme() == u"http"))
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 is not an https address, so anyone on the way could change what arrives.")
                         .arg(displayedAddress(url))};
    if (!url.userInfo().isEmpty())
        return Error{
            ErrorCode::Refused,
            Tr::tr(
                "An address with a name or password in it is not used. Download the file in your browser, and drop it here.")};
    return Done{};
}

QString displayedAddress(const QUrl &url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

} // namespace skillwright
