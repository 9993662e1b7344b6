#include "core/llm/OpenFiles.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/import/Material.h"
#include "core/secrets/PrivateFiles.h"
#include "core/skill/SkillText.h"

#include <QDir>

namespace skillwright {
namespace {

/// Hidden files belong to tools, and are no part of the instructions.
bool isHiddenPath(const QString &relative)
{
    return relative.startsWith(u'.') || relative.contains(u"/.");
}

} // namespace

QStringList filesOpenToModels(const QString &skillPath)
{
    const QDir folder(folderOf(skillPath));
    const QString realFolder = canonicalPathOf(folder.path());
    QStringList files = attachmentsOf(skillPath);
    files.removeIf([&](const QString &file) {
        const QString real = canonicalPathOf(folder.filePath(file));
        return isHiddenPath(file) || !isWithin(real, realFolder) || isHiddenPath(real.mid(realFolder.size() + 1))
               || isPrivateFile(folder.filePath(file), skillPath);
    });
    return files;
}

Result<QString> textInBytes(const QString &path, const Result<QByteArray> &bytes)
{
    if (!bytes)
        return bytes.error();
    const TextFile content(*bytes);
    if (!content.isIntact() || content.text().contains(QChar::Null) || bytes->startsWith("%PDF-"))
        return Error{ErrorCode::Refused,
                     Tr::tr("The text of %1 cannot be read here. Open it, and copy its text.").arg(fileNameOf(path))};
    return content.text();
}

Result<QString> textOfFile(const QString &path)
{
    const Result<Material> material = isDocumentName(path) ? materialFrom(path) : Material();
    if (!material)
        return material.error();
    return material->instructions.isEmpty() ? textInBytes(path, readFile(path)) : material->instructions;
}

} // namespace skillwright
