#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/PortableFiles.h"

#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QProcess>
#include <QThread>

#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace skillwright {
namespace {

std::filesystem::path systemPath(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

} // namespace

FileStamp stampOf(const QString &path)
{
    if (isBuiltIn(path))
        return portable::stampOf(path);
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

std::vector<FolderEntry> entriesOf(const QString &folder)
{
    if (isBuiltIn(folder))
        return portable::entriesOf(folder);
    // QDirIterator takes three times as long, and a scan lists every skill.
    std::vector<FolderEntry> entries;
    const std::unique_ptr<DIR, int (*)(DIR *)> open(::opendir(QFile::encodeName(folder).constData()), ::closedir);
    while (const dirent *const found = open ? ::readdir(open.get()) : nullptr) {
        const QByteArrayView bytes(found->d_name, qsizetype(std::strlen(found->d_name)));
        // Qt could not open a name that is not UTF-8.
        if (bytes == "." || bytes == ".." || !bytes.isValidUtf8())
            continue;
        FolderEntry &entry = entries.emplace_back(FolderEntry{
            QFile::decodeName(found->d_name), found->d_type == DT_DIR ? FileKind::Folder : FileKind::File, false});
        if (found->d_type != DT_DIR && found->d_type != DT_REG) {
            const QString path = folder + u'/' + entry.name;
            entry.kind = stampOf(path).kind;
            entry.isLink = linkTextOf(path).has_value();
        }
    }
    return entries;
}

QString canonicalPathOf(const QString &path)
{
    return QFileInfo(path).canonicalFilePath();
}

std::optional<QString> linkTextOf(const QString &path)
{
    std::error_code noLink;
    const std::filesystem::path text = std::filesystem::read_symlink(systemPath(path), noLink);
    return noLink ? std::nullopt : std::optional(QFile::decodeName(text.c_str()));
}

std::error_code makeLink(const QString &path, const QString &text, const QString & /*target*/)
{
    std::error_code failure;
    std::filesystem::create_symlink(systemPath(text), systemPath(path), failure);
    return failure;
}

std::error_code renamePath(const QString &from, const QString &to)
{
    std::error_code failure;
    std::filesystem::rename(systemPath(from), systemPath(to), failure);
    return failure;
}

bool exchangePaths([[maybe_unused]] const QString &one, [[maybe_unused]] const QString &other)
{
#if defined(Q_OS_LINUX)
    return ::renameat2(AT_FDCWD, systemPath(one).c_str(), AT_FDCWD, systemPath(other).c_str(), RENAME_EXCHANGE) == 0;
#elif defined(Q_OS_MACOS)
    return ::renamex_np(systemPath(one).c_str(), systemPath(other).c_str(), RENAME_SWAP) == 0;
#else
    return false;
#endif
}

std::error_code copyTree(const QString &from, const QString &to)
{
    using enum std::filesystem::copy_options;
    std::error_code failure;
    std::filesystem::copy(systemPath(from), systemPath(to), recursive | copy_symlinks, failure);
    return failure;
}

void deletePath(const QString &path)
{
    std::error_code ignored;
    std::filesystem::remove_all(systemPath(path), ignored);
}

bool outwaitLock(const QString & /*path*/)
{
    return false;
}

bool syncToDisk(int handle)
{
    // Some network disks have no such thing.
    return ::fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool setCommand(QProcess &process, const QString &program, const QStringList &arguments)
{
    process.setProgram(program);
    process.setArguments(arguments);
    return true;
}

StandardStreams::StandardStreams()
    : m_isTerminal(::isatty(STDOUT_FILENO) != 0)
{
}

StandardStreams::~StandardStreams() = default;

void economiseOnMemory()
{
#ifdef __GLIBC__
    constexpr int minMappedBytes = 2 * 1024 * 1024;
    ::mallopt(M_ARENA_MAX, 2);
    ::mallopt(M_MMAP_THRESHOLD, minMappedBytes);
    ::mallopt(M_TRIM_THRESHOLD, 2 * minMappedBytes);
#endif
}

void takeMemoryInLargeSteps()
{
#ifdef __GLIBC__
    constexpr int stepBytes = 16 * 1024 * 1024;
    ::mallopt(M_TOP_PAD, stepBytes);
#endif
}

void returnFreeMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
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

} // namespace skillwright
