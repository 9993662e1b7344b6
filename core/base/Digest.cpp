#include "core/base/Digest.h"

#include "core/base/Platform.h"

#include <xxhash.h>

#include <array>

namespace skillwright {

Digest digestOf(QByteArrayView bytes, Digest seed)
{
    return XXH3_64bits_withSeed(bytes.data(), std::size_t(bytes.size()), seed);
}

Digest digestOf(std::initializer_list<QStringView> texts, Digest seed)
{
    for (const QStringView text : texts)
        seed = XXH3_64bits_withSeed(text.data(), std::size_t(text.size()) * sizeof(QChar), seed);
    return seed;
}

Digest digestOfStamp(QStringView path, const FileStamp &stamp, Digest seed)
{
    const std::array numbers{stamp.size, stamp.modifiedNs, stamp.changedNs, qint64(stamp.identity)};
    return digestOf({path}, XXH3_64bits_withSeed(numbers.data(), sizeof numbers, seed));
}

} // namespace skillwright
