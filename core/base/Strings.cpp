#include "core/base/Strings.h"

#include <QLocale>

#include <algorithm>
#include <vector>

namespace skillwright {
namespace {

constexpr qsizetype LongestQuotation = 60;

QString joinedBy(const QStringList &items, const QString &lastPair)
{
    if (items.size() < 2)
        return items.value(0);
    return lastPair.arg(items.first(items.size() - 1).join(Tr::tr(", ", "between list items")), items.last());
}

/// Edit distance in which swapping two neighbours is one slip.
qsizetype slipsBetween(QStringView a, QStringView b)
{
    const qsizetype width = b.size() + 1;
    std::vector<qsizetype> table((a.size() + 1) * width);
    const auto at = [&](qsizetype i, qsizetype j) -> qsizetype & { return table[i * width + j]; };
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                at(i, j) = i + j;
                continue;
            }
            at(i, j) = std::min({at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
        }
    }
    return table.back();
}

} // namespace

QString inQuotes(const QString &text)
{
    const QString line = text.left(4 * LongestQuotation).simplified();
    const QString shown = leftCodePoints(line, LongestQuotation);
    return Tr::tr("“%1”").arg(shown.size() < line.size() ? shown + u'…' : shown);
}

QString asSentence(const QString &text)
{
    return Tr::tr("%1.").arg(text);
}

QString allOf(const QStringList &items)
{
    return joinedBy(items, Tr::tr("%1 and %2"));
}

QString someOf(const QStringList &items)
{
    constexpr qsizetype maxNamed = 10;
    return items.size() > maxNamed ? items.first(maxNamed).join(u", ") + u", …" : allOf(items);
}

QString anyOf(const QStringList &items)
{
    return joinedBy(items, Tr::tr("%1 or %2"));
}

QString grouped(qint64 number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

QString trimmedAtStart(const QString &text)
{
    return text.sliced(std::ranges::find_if_not(text, [](QChar c) { return c.isSpace(); }) - text.begin());
}

QString trimmedAtEnd(const QString &text)
{
    return text.chopped(std::find_if_not(text.rbegin(), text.rend(), [](QChar c) { return c.isSpace(); })
                        - text.rbegin());
}

qsizetype codePointCount(QStringView text)
{
    return text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); });
}

QString leftCodePoints(const QString &text, qsizetype count)
{
    qsizetype end = 0;
    for (; end < text.size() && count > 0; --count)
        end += text[end].isHighSurrogate() ? 2 : 1;
    return text.left(end);
}

bool codePointLess(QStringView left, QStringView right)
{
    const auto rank = [](QChar unit) { return unit.unicode() + (unit.isSurrogate() ? 0x10000 : 0); };
    const auto [inLeft, inRight] = std::ranges::mismatch(left, right);
    return inRight != right.end() && (inLeft == left.end() || rank(*inLeft) < rank(*inRight));
}

QStringList splitAtCommas(QStringView text)
{
    QStringList items;
    qsizetype start = 0;
    int depth = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const QChar c = i < text.size() ? text[i] : u',';
        if (i == text.size() || (c == u',' && depth == 0)) {
            if (const QStringView item = text.sliced(start, i - start).trimmed(); !item.isEmpty())
                items += item.toString();
            start = i + 1;
        } else if ((c == u'"' || c == u'\'') && text.sliced(start, i - start).trimmed().isEmpty()) {
            i = std::max(i, text.indexOf(c, i + 1));
        } else if (c == u'(' || c == u'[' || c == u'{') {
            ++depth;
        } else if (c == u')' || c == u']' || c == u'}') {
            depth = std::max(0, depth - 1);
        }
    }
    return items;
}

QString unquoted(const QString &text)
{
    const bool wrapped = text.size() >= 2 && text.front() == text.back() && (text[0] == u'"' || text[0] == u'\'');
    return wrapped ? text.sliced(1, text.size() - 2) : text;
}

QString nearestSpelling(const QString &word, const QStringList &candidates)
{
    // Short words are near to many others, so they get less leeway.
    const qsizetype leeway = word.size() > 8 ? 2 : 1;
    const QString folded = word.toCaseFolded();
    QString nearest;
    qsizetype fewest = leeway + 1;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) > leeway)
            continue;
        if (const qsizetype slips = slipsBetween(folded, candidate.toCaseFolded()); slips < fewest) {
            fewest = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace skillwright
