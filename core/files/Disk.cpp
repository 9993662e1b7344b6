#include "core/files/Disk.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <QStorageInfo>

#include <algorithm>
#include <array>

namespace skillwright {
namespace {

QString causeOf(std::error_code failure)
{
    if (failure == HeldByAnotherProgram)
        return Tr::tr("it is open in another program. Close it there, and try again");
    // Windows ends its messages with a full stop.
    const QString message = QString::fromStdString(failure.message()).trimmed();
    return message.endsWith(u'.') ? message.chopped(1) : message;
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
    return readFile(path, stampOf(path), limit);
}

Result<QByteArray> readFile(const QString &path, const FileStamp &stamp, qint64 limit)
{
    if (stamp.kind == FileKind::Missing)
        return Error{ErrorCode::NotFound, isTaken(path)
                                              ? Tr::tr("%1 is a link to something that is gone.").arg(fileNameOf(path))
                                              : Tr::tr("%1 does not exist.").arg(fileNameOf(path))};
    if (stamp.kind != FileKind::File)
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 is a folder, or something else that is not a file.").arg(fileNameOf(path))};
    if (stamp.size > limit)
        return Error{
            ErrorCode::Refused,
            Tr::tr("%1 is larger than the limit of %2.").arg(fileNameOf(path), QLocale().formattedDataSize(limit, 0))};
    QFile file(path);
    QByteArray bytes;
    constexpr QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (file.open(mode) || (outwaitLock(path) && file.open(mode)))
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
    const auto save = [&] {
        return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size()
               && file.commit();
    };
    if (!save() && !(file.error() == QFileDevice::RenameError && outwaitLock(path) && save()))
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

Error moveFailure(const QString &path, std::error_code failure)
{
    return {ErrorCode::Disk, Tr::tr("%1 could not be moved: %2.").arg(fileNameOf(path), causeOf(failure))};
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
    if (const std::error_code failure = copyTree(from, to))
        return Error{ErrorCode::Disk, Tr::tr("%1 could not be copied: %2.").arg(fileNameOf(from), causeOf(failure))};
    return Done{};
}

bool isSettledAt(qint64 nowNs, const FileStamp &stamp)
{
    constexpr qint64 secondNs = 1'000'000'000;
    return std::ranges::all_of(std::array{stamp.modifiedNs, stamp.changedNs}, [&](qint64 timeNs) {
        // FAT counts in steps of two seconds. A disk that knows fractions of one is no coarser than 16 ms.
        return std::abs(nowNs - timeNs) > (timeNs % secondNs == 0 ? 2 * secondNs : secondNs / 10);
    });
}

bool isTaken(const QString &path)
{
    return stampOf(path).kind != FileKind::Missing || linkTextOf(path);
}

QString realPathOf(const QString &path)
{
    QString real = canonicalPathOf(path);
    if (!real.isEmpty() || folderOf(path) == path || !path.contains(u'/'))
        return real.isEmpty() ? path : real;
    return QDir::cleanPath(realPathOf(folderOf(path)) + u'/' + fileNameOf(path));
}

Result<> createLink(const QString &path, const QString &text, const QString &target)
{
    if (const std::error_code failure = makeLink(path, text, target))
        return Error{ErrorCode::Disk, Tr::tr("A link to %1 could not be made: %2.").arg(text, causeOf(failure))};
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
