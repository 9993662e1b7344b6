#include "core/files/Cache.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryFile>
#include <QtEndian>

namespace skillwright {
namespace {

constexpr auto CacheEnding = ".cache"_L1;

/// Any change to the program may change what it makes of a file, and no version number needs remembering.
Digest digestOfThisBuild()
{
    static const Digest digest = [] {
        const FileStamp program = stampOf(QCoreApplication::applicationFilePath());
        return digestOf({QString::number(program.size), QString::number(program.modifiedNs),
                         QString::number(program.identity), QString::fromLatin1(qVersion())});
    }();
    return digest;
}

void clearAwayOldFiles(const QString &folder)
{
    const qint64 limitNs = QDateTime::currentDateTimeUtc().addDays(-30).toMSecsSinceEpoch() * 1'000'000;
    for (const FolderEntry &entry : entriesOf(folder)) {
        if (const QString path = folder + u'/' + entry.name;
            entry.name.contains(CacheEnding) && stampOf(path).modifiedNs < limitNs)
            QFile::remove(path);
    }
}

} // namespace

Cache::Cache(const Environment &environment, const QStringList &subject)
{
    // The window and the command line each have files of their own, or they would keep replacing each other's.
    const Digest name = digestOf({fileNameOf(QCoreApplication::applicationFilePath()), subject.join(QChar::Null)});
    m_path = environment.cacheFolder + u'/' + QString::number(name, 16) + CacheEnding;
    m_seed = name ^ digestOfThisBuild();
}

void Cache::load(const std::function<void(QDataStream &)> &read) const
{
    constexpr qsizetype trailer = sizeof(Digest);
    // Mapped, which spares a copy. Nobody writes to a file that has this name.
    QFile file(m_path);
    const uchar *const mapped =
        stampOf(m_path).kind == FileKind::File && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char *>(mapped), mapped ? file.size() : 0);
    if (bytes.size() < trailer
        || qFromUnaligned<Digest>(bytes.end() - trailer) != digestOf(QByteArrayView(bytes).chopped(trailer), m_seed))
        return;
    QDataStream stream(bytes);
    stream.setByteOrder(QDataStream::ByteOrder(QSysInfo::ByteOrder));
    read(stream);
}

void Cache::store(const std::function<void(QDataStream &)> &write) const
{
    // Not a QSaveFile, which waits for the disk. What a power cut leaves of this file fails its digest.
    QTemporaryFile file(m_path);
    if (!createPrivateFolder(folderOf(m_path)) || !file.open())
        return;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::ByteOrder(QSysInfo::ByteOrder));
    write(stream);
    stream << digestOf(bytes, m_seed);
    if (file.write(bytes) == bytes.size() && file.flush()) {
        remove();
        file.setAutoRemove(!file.rename(m_path));
    }
    clearAwayOldFiles(folderOf(m_path));
}

void Cache::remove() const
{
    QFile::remove(m_path);
}

} // namespace skillwright
