#include "core/base/Digest.h"

#include <xxhash.h>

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

} // namespace skillwright
