#pragma once

#include <QString>

#include <optional>

// Qt knows the older encodings only through ICU. It is built without that for Windows, which has its own.

namespace skillwright {

/// Nothing if the system does not know the encoding, or the bytes are not in it.
std::optional<QString> decodedFrom(const char *encoding, QByteArrayView bytes);

/// By the encoding that the page names.
std::optional<QString> decodedHtml(QByteArrayView bytes);

} // namespace skillwright
