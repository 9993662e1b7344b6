#include "core/base/Paths.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace skillwright {

QString folderOf(const QString &path)
{
    if (path.startsWith(u"//") && path.count(u'/') <= 3)
        return path;
    return path.left(std::max<qsizetype>(path.lastIndexOf(u'/'), hasDriveLetter(path) ? 3 : 1));
}

bool isPortableFileName(const QString &name)
{
    static const QRegularExpression refused(
        uR"([\x00-\x1f\x7f<>:"/\\|?*]|[. ]\z|^(con|prn|aux|nul|com\d|lpt\d)(\.|\z))"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestInBytes = 255;
    return !name.isEmpty() && name.toUtf8().size() <= longestInBytes && !name.contains(refused);
}

bool isLitter(const QString &name)
{
    static const QRegularExpression litter(
        uR"(^(\.DS_Store|__MACOSX|\._.*|\.AppleDouble|Icon\r|Thumbs\.db|desktop\.ini|.*:Zone\.Identifier|~\$.*|)"
        uR"(\.git|__pycache__|.*\.pyc)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(litter) || name.startsWith(ScratchPrefix);
}

} // namespace skillwright
