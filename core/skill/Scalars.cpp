#include "core/skill/Scalars.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

bool isUnprintable(QChar c)
{
    // YAML 1.1 takes U+0085, U+2028 and U+2029 for line ends; Qt's documents reserve U+FDD0 and U+FDD1.
    return (c.category() == QChar::Other_Control && c != u'\n') || c == QChar::LineSeparator
           || c == QChar::ParagraphSeparator || c == QChar::ByteOrderMark || c.isNonCharacter();
}

QString doubleQuoted(const QString &text)
{
    QString spelled = u"\""_s;
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            spelled += u'\\' + QString(c);
        else if (c == u'\n' || c == u'\t')
            spelled += c == u'\n' ? u"\\n" : u"\\t";
        else if (isUnprintable(c))
            spelled += u"\\u%1"_s.arg(uint(c.unicode()), 4, 16, QChar(u'0'));
        else
            spelled += c;
    }
    return spelled + u'"';
}

} // namespace

bool looksTyped(const QString &text)
{
    // The union of YAML 1.1 and 1.2.
    static const QRegularExpression typed(
        uR"(^(~|null|true|false|yes|no|on|off|y|n|=|<<|[-+]?\.(inf|nan)|[-+]?0[xob][0-9a-f_]+)"
        uR"(|[-+]?(\d[\d_]*(:[0-5]?\d)*(\.[\d_]*)?|\.[\d_]+)(e[-+]?\d+)?|\d{4}-\d\d?-\d\d?([t ] *\d\d?:.*)?)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(typed);
}

bool needsEscapes(QStringView text)
{
    return std::ranges::any_of(text, isUnprintable);
}

bool canStandUnquoted(const QString &text, Surroundings surroundings)
{
    if (text.isEmpty() || text.front().isSpace() || text.back().isSpace() || text.back() == u':')
        return false;
    if (QStringView(u"-?:,[]{}#&*!|>'\"%@`").contains(text.front()) || text.startsWith(u"..."))
        return false;
    const auto endsItemInBrackets = [](QChar c) { return QStringView(u",[]{}?:").contains(c); };
    if (surroundings == Surroundings::Brackets && std::ranges::any_of(text, endsItemInBrackets))
        return false;
    return !text.contains(u": ") && !text.contains(u" #") && !text.contains(u'\n') && !needsEscapes(text)
           && !looksTyped(text);
}

QString spellScalar(const QString &text, Quoting quoting, Surroundings surroundings)
{
    if (quoting == Quoting::AsNeeded && canStandUnquoted(text, surroundings))
        return text;
    const bool singleIsSimpler = (text.contains(u'"') || text.contains(u'\\')) && !text.contains(u'\'');
    const bool single = quoting == Quoting::Single || (quoting == Quoting::AsNeeded && singleIsSimpler);
    if (single && !text.contains(u'\n') && !needsEscapes(text))
        return u'\'' + QString(text).replace(u'\'', "''"_L1) + u'\'';
    return doubleQuoted(text);
}

QString spellList(const QStringList &items)
{
    QStringList spelled;
    for (const QString &item : items)
        spelled += spellScalar(item, Quoting::AsNeeded, Surroundings::Brackets);
    return u'[' + spelled.join(u", ") + u']';
}

} // namespace skillwright
