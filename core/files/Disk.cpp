#include "core/files/Disk.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <QStorageInfo>
#include <QUuid>

#include <filesystem>

namespace skillwright {
namespace {

std::filesystem::path systemPath(const QString &path)
{
    return QFileInfo(path).filesystemFilePath();
}

Error writeFailure(const QString &path, const QFileDevice &file)
{
    const QString name = fileNameOf(path);
    if (file.error() == QFileDevice::ResourceError || QStorageInfo(folderOf(path)).bytesAvailable() == 0)
        return {ErrorCode::Disk, Tr::tr("%1 could not be saved, because the disk is full.").arg(name)};
    if (file.error() == QFileDevice::OpenError || (isTaken(path) && !QFileInfo(path).isWritable()))
        return {ErrorCode::Disk, Tr::tr("%1 could not be saved, because it or its folder is read-only.").arg(name)};
    return {ErrorCode::Disk, Tr::tr("%1 could not be saved: %2.").arg(name, file.errorString())};
}

Result<> createFolder(const QString &path)
{
    if (!QDir().mkpath(path))
        return Error{ErrorCode::Disk,
                     Tr::tr("The folder %1 could not be created. The disk may be full or read-only.").arg(path)};
    return Done{};
}

/// A name beside the path that no agent takes for a skill.
QString hiddenSibling(const QString &path)
{
    return folderOf(path) + u"/.skillwright-" + QUuid::createUuid().toString(QUuid::Id128);
}

Result<> renameOrCopy(const QString &from, const QString &to)
{
    std::error_code failure;
    std::filesystem::rename(systemPath(from), systemPath(to), failure);
    if (failure == std::errc::cross_device_link) {
        // The copy gets its name only when it is whole.
        const QString shelter = hiddenSibling(to);
        Result<> copied = copyPath(from, shelter + u"/partial");
        if (copied)
            copied = renameOrCopy(shelter + u"/partial", to);
        deletePath(shelter);
        if (copied)
            deletePath(from);
        return copied;
    }
    if (failure)
        return Error{
            ErrorCode::Disk,
            Tr::tr("%1 could not be moved: %2.").arg(fileNameOf(from), QString::fromStdString(failure.message()))};
    return Done{};
}

void collectFiles(const QString &folder, const QString &prefix, QStringList &files)
{
    for (const FolderEntry &entry : entriesOf(folder)) {
        if (isLitter(entry.name))
            continue;
        if (entry.kind == FileKind::Folder && !entry.isLink)
            collectFiles(folder + u'/' + entry.name, prefix + entry.name + u'/', files);
        else
            files += prefix + entry.name;
    }
}

} // namespace

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    const FileStamp stamp = stampOf(path);
    if (stamp.kind == FileKind::Missing)
        return Error{ErrorCode::NotFound, isTaken(path)
                                              ? Tr::tr("%1 is a link to something that is gone.").arg(fileNameOf(path))
                                              : Tr::tr("%1 does not exist.").arg(fileNameOf(path))};
    if (stamp.kind != FileKind::File)
        return Error{ErrorCode::Refused, Tr::tr("%1 is a folder, pipe or device, not a file.").arg(fileNameOf(path))};
    if (stamp.size > limit)
        return Error{
            ErrorCode::Refused,
            Tr::tr("%1 is larger than the limit of %2.").arg(fileNameOf(path), QLocale().formattedDataSize(limit, 0))};
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        bytes = file.readAll();
    if (file.error() != QFileDevice::NoError)
        return Error{ErrorCode::Disk, Tr::tr("%1 could not be read: %2.").arg(fileNameOf(path), file.errorString())};
    return bytes;
}

Result<std::optional<QByteArray>> readFileIfAny(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes && bytes.error().code != ErrorCode::NotFound)
        return bytes.error();
    return bytes ? std::optional(*bytes) : std::nullopt;
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    if (Result<> folder = createFolder(folderOf(path)); !folder)
        return folder;
    QSaveFile file(path);
    // Unbuffered, because commit() does not notice when the last buffer fails to reach a full disk.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size() || !file.commit())
        return writeFailure(path, file);
    return Done{};
}

Result<> createPrivateFolder(const QString &path)
{
    Result<> created = createFolder(path);
    if (created)
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return created;
}

Result<> movePath(const QString &from, const QString &to)
{
    // On a disk that ignores letter case, the new spelling already answers to the old file.
    const bool respelled = from.compare(to, Qt::CaseInsensitive) == 0
                           && !std::ranges::count(entriesOf(folderOf(to)), fileNameOf(to), &FolderEntry::name);
    if (isTaken(to) && !respelled)
        return Error{ErrorCode::Conflict, Tr::tr("Something called %1 is already there.").arg(fileNameOf(to))};
    if (Result<> folder = createFolder(folderOf(to)); !folder)
        return folder;
    return renameOrCopy(from, to);
}

Result<> copyPath(const QString &from, const QString &to)
{
    if (Result<> folder = createFolder(folderOf(to)); !folder)
        return folder;
    using enum std::filesystem::copy_options;
    std::error_code failure;
    std::filesystem::copy(systemPath(from), systemPath(to), recursive | copy_symlinks, failure);
    if (failure)
        return Error{
            ErrorCode::Disk,
            Tr::tr("%1 could not be copied: %2.").arg(fileNameOf(from), QString::fromStdString(failure.message()))};
    return Done{};
}

void deletePath(const QString &path)
{
    std::error_code ignored;
    std::filesystem::remove_all(systemPath(path), ignored);
}

bool isTaken(const QString &path)
{
    const QFileInfo info(path);
    return info.exists() || info.isSymLink();
}

QStringList filesBelow(const QString &folder)
{
    QStringList files;
    collectFiles(folder, {}, files);
    std::ranges::sort(files, codePointLess);
    return files;
}

} // namespace skillwright
