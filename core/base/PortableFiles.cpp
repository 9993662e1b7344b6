#include "core/base/PortableFiles.h"

#include <QDateTime>
#include <QDirIterator>

namespace skillwright::portable {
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
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    return {kindOf(info), info.size(), info.lastModified().toMSecsSinceEpoch() * 1'000'000,
            info.metadataChangeTime().toMSecsSinceEpoch() * 1'000'000};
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

} // namespace skillwright::portable
