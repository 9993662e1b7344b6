#include "core/checks/Descriptions.h"

#include "core/base/Strings.h"
#include "core/match/Words.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace skillwright {

bool isOnlyATitle(const QString &name, const QString &description)
{
    constexpr qsizetype fewestWords = 3;
    constexpr qsizetype rootLength = 4; // Stems keep "writer" from "writing".
    constexpr qsizetype longestTitle = 80;
    static const QRegularExpression placeholder(
        uR"(\A\W*(?-i:TODO|TBD|FIXME)\s*(?:[:\]-]|\z)|\Areplace (?:this )?with\b|\A(?:a )?(?:brief|short) description\b)"
        uR"(|\bdescription (?:goes )?here\b|\A[\[<{][^\]>}]*[\]>}]\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    // Each word has a capital, but for the little ones, and nothing ends a sentence.
    static const QRegularExpression titleCase(
        uR"(\A(?:(?:[\p{Lu}\d][\w'’/-]*|and|for|of|the|to|in|with|[&:–—-])(?: +|\z))+\z)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    const QString text = description.trimmed();
    if (text.left(2 * longestTitle).contains(placeholder))
        return true;
    if (text.isEmpty() || text.size() > longestTitle)
        return false;

    QSet<QString> known;
    const FoldedText foldedName(name + u" skill");
    for (const FoldedText::Word &word : foldedName.words())
        known += word.range.in(foldedName.text()).left(rootLength).toString();
    const FoldedText folded(text);
    qsizetype words = 0;
    bool addsToName = false;
    for (const auto &[range, isUnspaced] : folded.words()) {
        const QString word = range.in(folded.text()).toString();
        words += isUnspaced ? (range.length() + 1) / 2 : 1;
        addsToName = addsToName || (!isEverydayWord(word) && !known.contains(word.left(rootLength)));
    }
    return words < fewestWords || !addsToName || text.contains(titleCase);
}

QString deprecationIn(const QString &text)
{
    constexpr qsizetype longestSearched = 1500;
    static const QRegularExpression notice(
        uR"((?: (?: ^ [^\w\n]* | [.!]\s+ | [\[(] ) (?&gone) \** \s* (?: [:.!\])—–] | -\s | ,\s(?:use|see|please) | in\sfavou?r | $ )
              | \b this \s skill \s (?: is | has \s been | was ) \s (?: now \s )?
                (?: (?&gone) | superseded | replaced \s by | retired | no \s longer \s (?:maintained|supported|used) )
              | ^ [^\w\n]* (?: superseded | replaced ) \s by \b
              | (?: ^ [^\w\n]* | [此本该]技能 ) 已(?:弃用|废弃) )
            (?(DEFINE) (?<gone> deprecated | obsolete | veraltet | obsolet[oa] | 非推奨 ) ))"_s,
        QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::CaseInsensitiveOption
            | QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    const QString start = text.left(longestSearched);
    const QRegularExpressionMatch match = notice.match(start);
    if (!match.hasMatch())
        return {};
    static const QRegularExpression markup(uR"(\A[\s.!>#]+|[*`])"_s);
    return start.sliced(match.capturedStart()).section(u'\n', 0, 0).remove(markup).simplified();
}

} // namespace skillwright
