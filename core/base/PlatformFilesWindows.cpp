// MinGW's std::filesystem is of no use here: it knows no links, deletes what a junction leads to, and turns a rename
// to another disk into a copy.

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/PortableFiles.h"
#include "core/base/Strings.h"
#include "core/base/SystemCallsWindows.h"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QThread>

#include <io.h>
#include <winioctl.h>

#include <array>
#include <chrono>

namespace skillwright {
namespace {

using win32::literalPath;
using win32::openShared;

constexpr std::chrono::seconds LockPatience{2};

/// The start of REPARSE_DATA_BUFFER, which only the kit for drivers declares. The two names follow it; in a symbolic
/// link, after four bytes of flags.
struct LinkHeader
{
    DWORD tag;
    WORD length; ///< Of all that follows `reserved`.
    WORD reserved;
    WORD targetOffset;
    WORD targetBytes;
    WORD labelOffset;
    WORD labelBytes;
};

std::error_code failureUnless(bool hasSucceeded)
{
    return hasSucceeded ? std::error_code() : std::error_code(int(::GetLastError()), std::system_category());
}

bool isLinkTag(DWORD attributes, DWORD tag)
{
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0
           && (tag == IO_REPARSE_TAG_SYMLINK || tag == IO_REPARSE_TAG_MOUNT_POINT);
}

FILE_ATTRIBUTE_TAG_INFO attributesOf(const win32::Handle &file)
{
    FILE_ATTRIBUTE_TAG_INFO info{};
    ::GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &info, sizeof info);
    return info;
}

FileKind kindFrom(DWORD attributes)
{
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::Folder : FileKind::File;
}

/// Undoes `literalPath`, and the kernel's spelling of the same.
QString ordinaryPath(QString path)
{
    if (path.startsWith(uR"(\\?\)") || path.startsWith(uR"(\??\)"))
        path = path.sliced(4).startsWith(u"UNC\\") ? u'\\' + path.sliced(7) : path.sliced(4);
    return path.replace(u'\\', u'/');
}

/// Whether the last call failed because some program has this path open, or something below it. For the latter
/// Windows says that access is denied, so that is told apart by asking for the right itself.
bool failedOnLock(const QString &path)
{
    const DWORD cause = ::GetLastError();
    const bool isLocked = cause == ERROR_SHARING_VIOLATION || cause == ERROR_LOCK_VIOLATION
                          || (cause == ERROR_ACCESS_DENIED && openShared(path, DELETE, FILE_FLAG_OPEN_REPARSE_POINT));
    ::SetLastError(cause);
    return isLocked;
}

template <typename Call>
std::error_code despiteLocks(const QString &path, const Call &call)
{
    for (const QDeadlineTimer deadline(LockPatience); !call(); QThread::msleep(25)) {
        if (!failedOnLock(path))
            return failureUnless(false);
        if (deadline.hasExpired())
            return make_error_code(HeldByAnotherProgram);
    }
    return {};
}

std::error_code makeJunction(const QString &path, const QString &target)
{
    const QString label = QDir::toNativeSeparators(QDir::cleanPath(target));
    const QString kernelPath = uR"(\??\)" + label;
    const QString names = kernelPath + QChar() + label + QChar();
    const auto bytesOf = [](const QString &text) { return WORD(text.size() * sizeof(QChar)); };
    const LinkHeader header{.tag = IO_REPARSE_TAG_MOUNT_POINT,
                            .length = WORD(sizeof(LinkHeader) - offsetof(LinkHeader, targetOffset) + bytesOf(names)),
                            .targetBytes = bytesOf(kernelPath),
                            .labelOffset = WORD(bytesOf(kernelPath) + sizeof(QChar)),
                            .labelBytes = bytesOf(label)};
    QByteArray data(reinterpret_cast<const char *>(&header), sizeof header);
    data.append(reinterpret_cast<const char *>(names.utf16()), bytesOf(names));

    if (!::CreateDirectoryW(literalPath(path).c_str(), nullptr))
        return failureUnless(false);
    win32::Handle folder = openShared(path, GENERIC_WRITE, FILE_FLAG_OPEN_REPARSE_POINT);
    DWORD unused = 0;
    const std::error_code failure =
        failureUnless(folder
                      && ::DeviceIoControl(folder.get(), FSCTL_SET_REPARSE_POINT, data.data(), DWORD(data.size()),
                                           nullptr, 0, &unused, nullptr));
    folder.reset();
    if (failure)
        ::RemoveDirectoryW(literalPath(path).c_str());
    return failure;
}

} // namespace

FileStamp stampOf(const QString &path)
{
    if (isBuiltIn(path))
        return portable::stampOf(path);
    // Asking only for attributes passes any lock, and does not make OneDrive fetch the file.
    win32::Handle file = openShared(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    if (!file)
        return ::GetLastError() == ERROR_ACCESS_DENIED ? portable::stampOf(path) : FileStamp();
    const auto [attributes, tag] = attributesOf(file);
    const bool isLink = isLinkTag(attributes, tag);
    if (isLink)
        file = openShared(path, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION info{};
    FILE_BASIC_INFO times{};
    if (!file || !::GetFileInformationByHandle(file.get(), &info)
        || !::GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times))
        return {};
    const auto joined = [](DWORD high, DWORD low) { return quint64(high) << 32 | low; };
    const auto nanoseconds = [](LARGE_INTEGER ticks) {
        constexpr qint64 ticksUntil1970 = 116'444'736'000'000'000;
        return std::max<qint64>(ticks.QuadPart - ticksUntil1970, 0) * 100;
    };
    return {kindFrom(info.dwFileAttributes),
            qint64(joined(info.nFileSizeHigh, info.nFileSizeLow)),
            nanoseconds(times.LastWriteTime),
            nanoseconds(times.ChangeTime),
            joined(info.nFileIndexHigh ^ info.dwVolumeSerialNumber, info.nFileIndexLow),
            info.nNumberOfLinks > 1,
            isLink};
}

std::vector<FolderEntry> entriesOf(const QString &folder)
{
    if (isBuiltIn(folder) || folder.isEmpty())
        return portable::entriesOf(folder);
    WIN32_FIND_DATAW found;
    const HANDLE search = ::FindFirstFileExW(literalPath(folder + u"/*").c_str(), FindExInfoBasic, &found,
                                             FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    if (search == INVALID_HANDLE_VALUE)
        return {};
    const auto close = qScopeGuard([search] { ::FindClose(search); });
    std::vector<FolderEntry> entries;
    do {
        const QString name = QString::fromWCharArray(found.cFileName);
        const bool isLink = isLinkTag(found.dwFileAttributes, found.dwReserved0);
        if (name != u"." && name != u"..")
            entries.push_back(
                {name, isLink ? stampOf(folder + u'/' + name).kind : kindFrom(found.dwFileAttributes), isLink});
    } while (::FindNextFileW(search, &found));
    return entries;
}

QString canonicalPathOf(const QString &path)
{
    if (const win32::Handle file = isBuiltIn(path) ? nullptr : openShared(path, FILE_READ_ATTRIBUTES)) {
        std::wstring name(::GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) + 1, L'\0');
        const DWORD length = ::GetFinalPathNameByHandleW(file.get(), name.data(), DWORD(name.size()), 0);
        if (length > 0 && length < name.size())
            return ordinaryPath(QString::fromWCharArray(name.data(), length));
    }
    // Some virtual disks cannot name a file.
    return stampOf(path).kind == FileKind::Missing ? QString() : QFileInfo(path).canonicalFilePath();
}

std::optional<QString> linkTextOf(const QString &path)
{
    const win32::Handle link = openShared(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    struct
    {
        LinkHeader header;
        std::array<char16_t, MAXIMUM_REPARSE_DATA_BUFFER_SIZE / sizeof(char16_t)> rest;
    } data;
    DWORD size = 0;
    if (!link
        || !::DeviceIoControl(link.get(), FSCTL_GET_REPARSE_POINT, nullptr, 0, &data, MAXIMUM_REPARSE_DATA_BUFFER_SIZE,
                              &size, nullptr)
        || size < sizeof(LinkHeader) || !isLinkTag(FILE_ATTRIBUTE_REPARSE_POINT, data.header.tag))
        return std::nullopt;
    const std::size_t flagBytes = data.header.tag == IO_REPARSE_TAG_SYMLINK ? sizeof(DWORD) : 0;
    const QStringView rest(data.rest.data(), qsizetype((size - sizeof(LinkHeader)) / 2));
    return ordinaryPath(
        rest.mid(qsizetype(flagBytes + data.header.targetOffset) / 2, data.header.targetBytes / 2).toString());
}

std::error_code makeLink(const QString &path, const QString &text, const QString &target)
{
    const bool isToFolder = stampOf(target).kind != FileKind::File;
    const DWORD flags = SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE | (isToFolder ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0);
    const std::error_code failure = failureUnless(
        ::CreateSymbolicLinkW(literalPath(path).c_str(), QDir::toNativeSeparators(text).toStdWString().c_str(), flags));
    // Success may be reported with no link made, and then the old one would be given up for nothing.
    if (!failure && linkTextOf(path))
        return {};
    if (isToFolder && hasDriveLetter(target))
        return makeJunction(path, target);
    return failure ? failure : make_error_code(std::errc::function_not_supported);
}

std::error_code renamePath(const QString &from, const QString &to)
{
    return despiteLocks(from, [source = literalPath(from), target = literalPath(to)] {
        return ::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING);
    });
}

bool exchangePaths(const QString & /*one*/, const QString & /*other*/)
{
    return false;
}

std::error_code copyTree(const QString &from, const QString &to)
{
    if (const std::optional<QString> text = linkTextOf(from))
        return makeLink(to, *text, QDir(folderOf(from)).absoluteFilePath(*text));
    if (stampOf(from).kind != FileKind::Folder)
        return despiteLocks(to, [&] { return ::CopyFileW(literalPath(from).c_str(), literalPath(to).c_str(), TRUE); });
    std::error_code failure =
        failureUnless(stampOf(to).kind == FileKind::Folder || ::CreateDirectoryW(literalPath(to).c_str(), nullptr));
    // A folder that cannot be listed must not pass for an empty one, since a move deletes it afterwards.
    if (!failure)
        failure = failureUnless(openShared(from, FILE_LIST_DIRECTORY) != nullptr);
    for (const FolderEntry &entry : entriesOf(from)) {
        if (!failure)
            failure = copyTree(from + u'/' + entry.name, to + u'/' + entry.name);
    }
    return failure;
}

void deletePath(const QString &path)
{
    const std::wstring literal = literalPath(path);
    const DWORD attributes = path.isEmpty() ? INVALID_FILE_ATTRIBUTES : ::GetFileAttributesW(literal.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return;
    const bool isFolder = kindFrom(attributes) == FileKind::Folder;
    // Anything that stands for another name is left unentered, whatever kind of link it is.
    const auto mayLeadElsewhere = [&] {
        const DWORD tag = attributesOf(openShared(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT)).ReparseTag;
        return tag == 0 || IsReparseTagNameSurrogate(tag);
    };
    if (isFolder && !((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && mayLeadElsewhere())) {
        for (const FolderEntry &entry : entriesOf(path))
            deletePath(path + u'/' + entry.name);
    }
    // Git marks its objects read-only, which here also forbids deleting them.
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
        ::SetFileAttributesW(literal.c_str(), FILE_ATTRIBUTE_NORMAL);
    despiteLocks(path, [&] { return isFolder ? ::RemoveDirectoryW(literal.c_str()) : ::DeleteFileW(literal.c_str()); });
}

bool outwaitLock(const QString &path)
{
    // Sharing nothing succeeds only once nobody else has the file open.
    return !isBuiltIn(path) && !despiteLocks({}, [literal = literalPath(path)] {
        const HANDLE file = ::CreateFileW(literal.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        return file != INVALID_HANDLE_VALUE && ::CloseHandle(file);
    });
}

bool syncToDisk(int handle)
{
    return ::_commit(handle) == 0;
}

} // namespace skillwright
