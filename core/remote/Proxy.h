#pragma once

#include "core/base/Environment.h"

#include <QNetworkProxy>
#include <QUrl>

namespace skillwright {

/// The proxy that the user's variables or system set for an address, if any.
QNetworkProxy proxyFor(const QUrl &url, const Environment &environment);

} // namespace skillwright
