#include "core/llm/OpenFiles.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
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
    const QString realFolder = folder.canonicalPath();
    QStringList files = attachmentsOf(skillPath);
    files.removeIf([&](const QString &file) {
        const QString real = QFileInfo(folder.filePath(file)).canonicalFilePath();
        return isHiddenPath(file) || !isWithin(real, realFolder) || isHiddenPath(real.mid(realFolder.size() + 1))
               || isPrivateFile(folder.filePath(file), skillPath);
    });
    return files;
}

Result<QString> textForModel(const Result<QByteArray> &bytes)
{
    if (!bytes)
        return bytes.error();
    const TextFile content(*bytes);
    if (!content.isIntact() || content.text().contains(QChar::Null))
        return Error{ErrorCode::Refused, u"That file is not text."_s};
    return content.text();
}

} // namespace skillwright
