#include "core/changes/Attachments.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/files/Disk.h"
#include "core/sources/SourceTree.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>

namespace skillwright {

QString unusedFileName(const QString &name, const std::function<bool(const QString &)> &isUsed)
{
    const qsizetype dot = name.lastIndexOf(u'.') > 0 ? name.lastIndexOf(u'.') : name.size();
    QString candidate = name;
    for (int number = 2; isUsed(candidate); ++number)
        candidate = name.first(dot) + u'-' + QString::number(number) + name.sliced(dot);
    return candidate;
}

namespace {

/// A link to something inside the folder becomes a copy; any other link is refused.
Result<> copyAttachedFolder(const QString &from, const QString &to, Intake &intake, Progress &progress)
{
    const Result<SourceTree> tree = SourceTree::ofFolder(from, progress);
    const Result<SourceTree::Contents> contents = tree ? tree->below({}) : tree.error();
    if (!contents || !contents->missing.isEmpty())
        return contents ? Intake::leadsOutside(contents->missing.first()) : contents.error();
    for (const QString &file : contents->files) {
        if (Result<> fits = intake.expect(stampOf(tree->absolute(file)).size); !fits)
            return fits;
    }
    for (const auto &[name, file] : contents->files.asKeyValueRange()) {
        if (Result<> copied = intake.copyFile(tree->absolute(file), to + u'/' + name); !copied)
            return copied;
    }
    return Done{};
}

} // namespace

Result<Plan> planAttach(const QString &skillFolder, const QStringList &sources, const QTemporaryDir &aside,
                        OperatingSystem system, Progress &progress)
{
    if (!aside.isValid())
        return Error{ErrorCode::Disk, Tr::tr("No temporary folder could be made. The disk may be full.")};
    Intake intake(progress, system);
    Plan plan;
    for (const QString &source : sources) {
        const Result<QString> name = intake.admit(fileNameOf(source));
        if (!name)
            return name.error();
        if (name->isEmpty())
            continue;
        const QString copy = aside.filePath(unusedFileName(*name, [&](const QString &each) {
            return isTaken(aside.filePath(each)) || isTaken(skillFolder + u'/' + each);
        }));
        const Result<> copied = stampOf(source).kind == FileKind::Folder
                                    ? copyAttachedFolder(source, copy, intake, progress)
                                    : intake.copyFile(source, copy);
        if (!copied)
            return copied.error();
        if (isTaken(copy))
            plan += step::Put{plan.skills.emplace_back(skillFolder + u'/' + fileNameOf(copy)), copy};
    }
    return plan;
}

bool isUsableAttachmentPath(const QString &relativePath)
{
    return std::ranges::all_of(relativePath.split(u'/'), isPortableFileName);
}

} // namespace skillwright
