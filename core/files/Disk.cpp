#include "core/files/Disk.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <QStorageInfo>

#include <filesystem>

namespace skillwright {
namespace {

std::filesystem::path systemPath(const QString &path)
{
    return QFileInfo(path).filesystemFilePath();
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

Error writeFailure(const QString &path, QFileDevice::FileError error, const QString &cause)
{
    const QString name = fileNameOf(path);
    if (error == QFileDevice::ResourceError || QStorageInfo(folderOf(path)).bytesAvailable() == 0)
        return {ErrorCode::Disk, Tr::tr("%1 could not be saved, because the disk is full.").arg(name)};
    if (error == QFileDevice::OpenError || (isTaken(path) && !QFileInfo(path).isWritable()))
        return {ErrorCode::Disk, Tr::tr("%1 could not be saved, because it or its folder is read-only.").arg(name)};
    return {ErrorCode::Disk, Tr::tr("%1 could not be saved: %2.").arg(name, cause)};
}

Result<> createFolder(const QString &path)
{
    if (!QDir().mkpath(path))
        return Error{ErrorCode::Disk,
                     Tr::tr("The folder %1 could not be created. The disk may be full or read-only.").arg(path)};
    return Done{};
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    if (Result<> folder = createFolder(folderOf(path)); !folder)
        return folder;
    QSaveFile file(path);
    // Unbuffered, because commit() does not notice when the last buffer fails to reach a full disk.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size() || !file.commit())
        return writeFailure(path, file.error(), file.errorString());
    return Done{};
}

Result<> createPrivateFolder(const QString &path)
{
    Result<> created = createFolder(path);
    if (created)
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return created;
}

std::error_code renamePath(const QString &from, const QString &to)
{
    std::error_code failure;
    std::filesystem::rename(systemPath(from), systemPath(to), failure);
    return failure;
}

Error moveFailure(const QString &path, std::error_code failure)
{
    return {ErrorCode::Disk,
            Tr::tr("%1 could not be moved: %2.").arg(fileNameOf(path), QString::fromStdString(failure.message()))};
}

Result<> movePath(const QString &from, const QString &to)
{
    if (Result<> folder = createFolder(folderOf(to)); !folder)
        return folder;
    const std::error_code failure = renamePath(from, to);
    return failure ? Result<>(moveFailure(from, failure)) : Done{};
}

Result<> copyPath(const QString &from, const QString &to)
{
    if (Result<> folder = createFolder(folderOf(to)); !folder)
        return folder;
    if (isBuiltIn(from)) {
        const Result<QByteArray> bytes = readFile(from);
        return bytes ? writeFile(to, *bytes) : bytes.error();
    }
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

QString realPathOf(const QString &path)
{
    QString real = QFileInfo(path).canonicalFilePath();
    if (!real.isEmpty() || folderOf(path) == path || !path.contains(u'/'))
        return real.isEmpty() ? path : real;
    return QDir::cleanPath(realPathOf(folderOf(path)) + u'/' + fileNameOf(path));
}

std::optional<QString> linkTextOf(const QString &path)
{
    std::error_code noLink;
    const std::filesystem::path text = std::filesystem::read_symlink(systemPath(path), noLink);
    return noLink ? std::nullopt : std::optional(QString::fromStdU16String(text.generic_u16string()));
}

Result<> createLink(const QString &path, const QString &text, bool isToFolder)
{
    std::error_code failure;
    const std::filesystem::path target = std::filesystem::path(text.toStdU16String()).make_preferred();
    if (isToFolder)
        std::filesystem::create_directory_symlink(target, systemPath(path), failure);
    else
        std::filesystem::create_symlink(target, systemPath(path), failure);
    if (failure)
        return Error{
            ErrorCode::Disk,
            Tr::tr("A link to %1 could not be made: %2.").arg(text, QString::fromStdString(failure.message()))};
    return Done{};
}

QStringList filesBelow(const QString &folder)
{
    QStringList files;
    collectFiles(folder, {}, files);
    std::ranges::sort(files, codePointLess);
    return files;
}

} // namespace skillwright
