#include "core/sources/RelativePaths.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QDir>

#include <algorithm>

namespace skillwright {

QString parentOf(const QString &relativePath)
{
    return relativePath.left(std::max<qsizetype>(relativePath.lastIndexOf(u'/'), 0));
}

QString pathFrom(const QString &folder, const QString &relativePath)
{
    const QString path = QDir::cleanPath(folder.isEmpty() ? relativePath : folder + u'/' + relativePath);
    return path == u"." ? QString() : path;
}

bool isInside(const QString &relativePath, const QString &folder)
{
    return folder.isEmpty() || isWithin(relativePath, folder);
}

QString wayFrom(const QString &folder, const QString &relativePath)
{
    const QStringList from = folder.split(u'/', Qt::SkipEmptyParts);
    const QStringList to = relativePath.split(u'/', Qt::SkipEmptyParts);
    const qsizetype common = std::ranges::mismatch(from, to).in1 - from.begin();
    const QString way = (QStringList(from.size() - common, u".."_s) + to.sliced(common)).join(u'/');
    return way.isEmpty() ? u"."_s : way;
}

} // namespace skillwright
