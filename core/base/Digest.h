#pragma once

#include <QByteArrayView>
#include <QStringView>

#include <initializer_list>

namespace skillwright {

/// Tells contents apart at the speed of memory. It guards against accidents, not against forgery.
using Digest = quint64;

Digest digestOf(QByteArrayView bytes, Digest seed = 0);

struct FileStamp;
Digest digestOfStamp(QStringView path, const FileStamp &stamp, Digest seed);
Digest digestOf(std::initializer_list<QStringView> texts, Digest seed = 0);

} // namespace skillwright
