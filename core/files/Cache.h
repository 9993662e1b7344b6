#pragma once

#include "core/base/Digest.h"
#include "core/base/Environment.h"

#include <QDataStream>

#include <functional>
#include <vector>

namespace skillwright {

/// One file in the cache folder. It gives back exactly what this build of the program stored, or nothing.
/// Nobody is told of a failure, since all that it costs is time.
class Cache
{
public:
    /// Fewer skills than this are worked out again faster than they are stored.
    static constexpr qsizetype MinWorthStoring = 64;

    /// `subject` names all that the contents depend on, apart from the program.
    Cache(const Environment &environment, const QStringList &subject);

    /// Calls `read` only if the file is whole.
    void load(const std::function<void(QDataStream &)> &read) const;

    /// The file gets its name only when it is whole. Also clears away files that have not been written for a month.
    void store(const std::function<void(QDataStream &)> &write) const;

    void remove() const;

private:
    QString m_path;
    Digest m_seed;
};

/// Plain values as they lie in memory, which is safe where only the same build reads them.
template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
void writeRaw(QDataStream &stream, const std::vector<Plain> &values)
{
    stream << quint64(values.size());
    stream.writeRawData(reinterpret_cast<const char *>(values.data()), int(values.size() * sizeof(Plain)));
}

template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
void readRaw(QDataStream &stream, std::vector<Plain> &values)
{
    quint64 count = 0;
    stream >> count;
    values.resize(count);
    stream.readRawData(reinterpret_cast<char *>(values.data()), int(count * sizeof(Plain)));
}

} // namespace skillwright
