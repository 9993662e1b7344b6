#include "core/skill/Names.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace skillwright {

bool isWellFormedName(const QString &name)
{
    static const QRegularExpression form(uR"(^[\p{L}\p{M}\p{N}]+(-[\p{L}\p{M}\p{N}]+)*\z)"_s);
    const QString normal = name.normalized(QString::NormalizationForm_KC);
    return codePointCount(normal) <= LongestName && normal == normal.toLower() && normal.contains(form);
}

QString nameFromTitle(const QString &title)
{
    // Latin letters lose their accents, because several agents accept only a to z.
    static const QRegularExpression dropped(uR"((?<=[a-z])\p{Mn}+|['’])"_s);
    static const QRegularExpression gaps(uR"([^\p{L}\p{M}\p{N}]+)"_s);
    static const QRegularExpression outerHyphens(uR"(^-|-\z)"_s);
    QString name = title.normalized(QString::NormalizationForm_KD).toLower().remove(dropped).replace(u'ß', "ss"_L1);
    name = name.normalized(QString::NormalizationForm_C).replace(gaps, u"-"_s).remove(outerHyphens);
    return leftCodePoints(name, LongestName).remove(outerHyphens);
}

QString titleFromName(const QString &name)
{
    const QString words = QString(name).replace(u'-', u' ');
    return words.left(1).toUpper() + words.mid(1);
}

QString unusedName(const QString &name, const std::function<bool(const QString &)> &isUsed)
{
    QString candidate = name;
    for (int number = 2; isUsed(candidate); ++number) {
        const QString ending = u'-' + QString::number(number);
        candidate = leftCodePoints(name, LongestName - ending.size()) + ending;
    }
    return candidate;
}

} // namespace skillwright
