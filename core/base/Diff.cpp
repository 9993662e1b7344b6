#include "core/base/Diff.h"

#include <QHash>
#include <QSet>

#include <dtl/dtl.hpp>

#include <algorithm>
#include <vector>

namespace skillwright {
namespace {

// The time of a diff grows with the square of the number of differences.
constexpr qsizetype MaxDifferences = 6000;

QList<QStringView> cutBefore(QStringView text, bool (*isBoundary)(QChar previous, QChar next))
{
    QList<QStringView> pieces;
    qsizetype start = 0;
    for (qsizetype i = 1; i <= text.size(); ++i) {
        if (i == text.size() || isBoundary(text[i - 1], text[i])) {
            pieces += text.sliced(start, i - start);
            start = i;
        }
    }
    return pieces;
}

bool isLineBoundary(QChar previous, QChar)
{
    return previous == u'\n';
}

bool isWordBoundary(QChar previous, QChar next)
{
    // A version or a price changes as a whole.
    if ((previous.isDigit() && next == u'.') || (previous == u'.' && next.isDigit()))
        return false;
    const auto inWord = [](QChar c) { return c.isLetterOrNumber() && c.script() != QChar::Script_Han; };
    return !next.isLowSurrogate() && !next.isMark() && !(inWord(previous) && inWord(next));
}

QSet<QStringView> wordsOf(const QList<QStringView> &pieces)
{
    QSet<QStringView> words(pieces.begin(), pieces.end());
    words.removeIf([](QStringView piece) { return !piece.front().isLetterOrNumber(); });
    return words;
}

/// Unrelated texts still share spaces and the odd word, and comparing them word by word would shuffle the two.
bool areComparable(const QList<QStringView> &one, const QList<QStringView> &other)
{
    const QSet<QStringView> left = wordsOf(one);
    const QSet<QStringView> right = wordsOf(other);
    return 3 * (left & right).size() >= std::min(left.size(), right.size());
}

QStringView spanOf(const QList<QStringView> &pieces, Range run)
{
    return run.isEmpty() ? QStringView() : QStringView(pieces[run.start].begin(), pieces[run.end - 1].end());
}

void appendPassage(QList<Passage> &passages, Passage::Change change, QStringView text)
{
    if (text.isEmpty())
        return;
    if (passages.isEmpty() || passages.last().change != change)
        passages += Passage{change, {}};
    passages.last().text += text;
}

/// Appends what two lists of pieces share, and hands each differing run to `onChange`.
void mergePieces(QList<Passage> &passages, const QList<QStringView> &before, const QList<QStringView> &after,
                 const auto &onChange)
{
    qsizetype done = 0;
    for (const Hunk &hunk : differences(before, after)) {
        appendPassage(passages, Passage::Change::Kept, spanOf(before, {done, hunk.before.start}));
        onChange(spanOf(before, hunk.before), spanOf(after, hunk.after));
        done = hunk.before.end;
    }
    appendPassage(passages, Passage::Change::Kept, spanOf(before, {done, before.size()}));
}

} // namespace

QList<Hunk> differences(const QList<QStringView> &before, const QList<QStringView> &after)
{
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
        - before.rbegin();
    const Hunk middle{{head, before.size() - tail}, {head, after.size() - tail}};
    if (middle.before.isEmpty() && middle.after.isEmpty())
        return {};

    QHash<QStringView, qsizetype> numbers;
    std::vector<qsizetype> surplus;
    const auto numbered = [&](const QList<QStringView> &items, Range run, int side) {
        std::vector<qsizetype> result;
        for (qsizetype i = run.start; i < run.end; ++i) {
            const qsizetype number = numbers.value(items[i], numbers.size());
            numbers.insert(items[i], number);
            surplus.resize(numbers.size());
            surplus[number] += side;
            result.push_back(number);
        }
        return result;
    };
    const std::vector<qsizetype> left = numbered(before, middle.before, 1);
    const std::vector<qsizetype> right = numbered(after, middle.after, -1);
    qsizetype unmatched = 0;
    for (const qsizetype count : surplus)
        unmatched += std::abs(count);
    if (left.empty() || right.empty() || unmatched > MaxDifferences)
        return {middle};

    dtl::Diff<qsizetype> diff(left, right);
    diff.compose();
    QList<Hunk> hunks;
    qsizetype i = head;
    qsizetype j = head;
    for (const auto &[item, info] : diff.getSes().getSequence()) {
        const bool changed = info.type != dtl::SES_COMMON;
        if (changed && (hunks.isEmpty() || hunks.last().before.end != i || hunks.last().after.end != j))
            hunks += Hunk{{i, i}, {j, j}};
        i += info.type != dtl::SES_ADD;
        j += info.type != dtl::SES_DELETE;
        if (changed) {
            hunks.last().before.end = i;
            hunks.last().after.end = j;
        }
    }
    return hunks;
}

QList<QStringView> linesOf(QStringView text)
{
    return cutBefore(text, isLineBoundary);
}

qsizetype differingLineCount(QStringView one, QStringView other)
{
    qsizetype count = 0;
    for (const Hunk &hunk : differences(linesOf(one), linesOf(other)))
        count += hunk.before.length() + hunk.after.length();
    return count;
}

bool areAlike(QStringView one, QStringView other)
{
    const QSet<QStringView> left = wordsOf(cutBefore(one, isWordBoundary));
    const QSet<QStringView> right = wordsOf(cutBefore(other, isWordBoundary));
    return 4 * (left & right).size() >= left.size() + right.size();
}

QList<Passage> compareWords(const QString &before, const QString &after)
{
    QList<Passage> passages;
    const auto onChangedWords = [&](QStringView removed, QStringView added) {
        appendPassage(passages, Passage::Change::Removed, removed);
        appendPassage(passages, Passage::Change::Added, added);
    };
    // Lines first: that keeps the word lists short, and unrelated paragraphs apart.
    const auto onChangedLines = [&](QStringView removed, QStringView added) {
        const QList<QStringView> old = cutBefore(removed, isWordBoundary);
        const QList<QStringView> now = cutBefore(added, isWordBoundary);
        if (areComparable(old, now))
            mergePieces(passages, old, now, onChangedWords);
        else
            onChangedWords(removed, added);
    };
    mergePieces(passages, linesOf(before), linesOf(after), onChangedLines);
    return passages;
}

} // namespace skillwright
