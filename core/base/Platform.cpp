#include "core/base/Platform.h"

#include <QDateTime>
#include <QDirIterator>
#include <QOperatingSystemVersion>
#include <QThread>

#include <clocale>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#else
#include <fcntl.h>
#include <io.h>
#endif

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace skillwright {
namespace {

FileKind kindOf(const QFileInfo &info)
{
    if (info.isDir())
        return FileKind::Folder;
    if (info.isFile())
        return FileKind::File;
    return info.exists() ? FileKind::Special : FileKind::Missing;
}

} // namespace

FileStamp stampOf(const QString &path)
{
#ifdef Q_OS_UNIX
    if (!path.startsWith(u':')) {
        struct stat status{};
        const QByteArray name = QFile::encodeName(path);
        if (::lstat(name.constData(), &status) != 0)
            return {};
        const bool isLink = S_ISLNK(status.st_mode);
        if (isLink && ::stat(name.constData(), &status) != 0)
            return {};
        const auto nanoseconds = [](timespec time) { return qint64(time.tv_sec) * 1'000'000'000 + time.tv_nsec; };
        const FileKind other = S_ISDIR(status.st_mode) ? FileKind::Folder : FileKind::Special;
#ifdef Q_OS_MACOS
        const timespec modified = status.st_mtimespec;
        const timespec changed = status.st_ctimespec;
#else
        const timespec modified = status.st_mtim;
        const timespec changed = status.st_ctim;
#endif
        return {S_ISREG(status.st_mode) ? FileKind::File : other,
                status.st_size,
                nanoseconds(modified),
                nanoseconds(changed),
                quint64(status.st_dev) << 44 ^ status.st_ino,
                status.st_nlink > 1,
                isLink};
    }
#endif
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    return {kindOf(info),
            info.size(),
            info.lastModified().toMSecsSinceEpoch() * 1'000'000,
            info.metadataChangeTime().toMSecsSinceEpoch() * 1'000'000,
            0,
            false,
            info.isSymLink()};
}

std::vector<FolderEntry> entriesOf(const QString &folder)
{
    std::vector<FolderEntry> entries;
    QDirIterator iterator(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    while (iterator.hasNext()) {
        const QFileInfo info = iterator.nextFileInfo();
        entries.push_back({info.fileName(), kindOf(info), info.isSymLink()});
    }
    return entries;
}

#ifdef Q_OS_UNIX
Utf8Locale::Utf8Locale()
    : m_own(::newlocale(LC_CTYPE_MASK,
                        QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS ? "UTF-8" : "C.UTF-8",
                        nullptr))
    , m_previous(::uselocale(static_cast<locale_t>(m_own)))
{
}

Utf8Locale::~Utf8Locale()
{
    ::uselocale(static_cast<locale_t>(m_previous));
    if (m_own)
        ::freelocale(static_cast<locale_t>(m_own));
}
#else
// Windows takes its code page from the program's manifest.
Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() = default;
#endif

void economiseOnMemory()
{
#ifdef __GLIBC__
    constexpr int minMappedBytes = 2 * 1024 * 1024;
    ::mallopt(M_ARENA_MAX, 2);
    ::mallopt(M_MMAP_THRESHOLD, minMappedBytes);
    ::mallopt(M_TRIM_THRESHOLD, 2 * minMappedBytes);
#endif
}

void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    // Qt's priorities do nothing here, apart from the idle one, at which a busy computer would never get to it.
    ::setpriority(PRIO_PROCESS, 0, std::max(10, ::getpriority(PRIO_PROCESS, 0)));
#else
    QThread::currentThread()->setPriority(QThread::LowestPriority);
#endif
}

void keepStandardStreamsExact()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

bool exchangePaths([[maybe_unused]] const QString &one, [[maybe_unused]] const QString &other)
{
#if defined(Q_OS_LINUX)
    return ::renameat2(AT_FDCWD, QFile::encodeName(one).constData(), AT_FDCWD, QFile::encodeName(other).constData(),
                       RENAME_EXCHANGE)
           == 0;
#elif defined(Q_OS_MACOS)
    return ::renamex_np(QFile::encodeName(one).constData(), QFile::encodeName(other).constData(), RENAME_SWAP) == 0;
#else
    return false;
#endif
}

bool syncToDisk(int handle)
{
#ifdef Q_OS_UNIX
    // Some network disks have no such thing.
    return ::fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
#else
    return _commit(handle) == 0;
#endif
}

bool outputIsTerminal()
{
#ifdef Q_OS_UNIX
    return ::isatty(STDOUT_FILENO) != 0;
#else
    return _isatty(_fileno(stdout)) != 0;
#endif
}

} // namespace skillwright
