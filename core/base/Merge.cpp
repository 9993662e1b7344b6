#include "core/base/Merge.h"

#include "core/base/Diff.h"

#include <algorithm>

namespace skillwright {

namespace {

/// Each is a run of whole lines of `base`. Lines that were changed one for one are edits of their own, so that a
/// change to one of them does not hold up its neighbours.
QList<TextEdit> lineEdits(const QString &base, const QString &edited)
{
    const QList<QStringView> before = linesOf(base);
    const QList<QStringView> after = linesOf(edited);
    const auto startOf = [](const QString &text, const QList<QStringView> &lines, qsizetype line) {
        return line < lines.size() ? lines[line].begin() - text.constData() : text.size();
    };
    QList<TextEdit> edits;
    const auto add = [&](Range from, Range to) {
        edits +=
            TextEdit{{startOf(base, before, from.start), startOf(base, before, from.end)},
                     Range{startOf(edited, after, to.start), startOf(edited, after, to.end)}.in(edited).toString()};
    };
    for (const auto &[from, to] : differences(before, after)) {
        if (from.length() != to.length())
            add(from, to);
        for (qsizetype line = 0; from.length() == to.length() && line < from.length(); ++line)
            add({from.start + line, from.start + line + 1}, {to.start + line, to.start + line + 1});
    }
    return edits;
}

bool holdsLines(const QString &text, const QString &lines)
{
    return !lines.isEmpty() && (text.startsWith(lines) || text.contains(u'\n' + lines));
}

enum class Meeting { Apart, AlreadyMade, GoesFurther, Clash };

Meeting meetingOf(const TextEdit &own, const TextEdit &other)
{
    if (own.range == other.range && own.replacement == other.replacement)
        return Meeting::AlreadyMade;
    const bool overlaps = own.range.start < other.range.end && other.range.start < own.range.end;
    const bool isSameGap = own.range.isEmpty() && own.range == other.range;
    if (!overlaps && !isSameGap)
        return Meeting::Apart;
    if (own.range == other.range && holdsLines(own.replacement, other.replacement))
        return Meeting::AlreadyMade;
    if (own.range == other.range && holdsLines(other.replacement, own.replacement))
        return Meeting::GoesFurther;
    return isSameGap ? Meeting::Apart : Meeting::Clash;
}

/// Takes their edits one at a time, for as long as the text stays sound.
TextMerge mergeWhileSound(const QString &base, QList<TextEdit> taken, const QList<TextEdit> &others,
                          const std::function<bool(const QString &)> &isSound)
{
    constexpr qsizetype maxTries = 100;
    TextMerge merge{applied(base, taken), others.size() <= maxTries};
    for (const TextEdit &other : others.mid(0, maxTries)) {
        if (const QString tried = applied(base, taken + QList{other}); isSound(tried)) {
            merge.text = tried;
            taken += other;
        } else if (!other.range.isEmpty() || !holdsLines(merge.text, other.replacement)) {
            merge.isWhole = false;
        }
    }
    return merge;
}

} // namespace

TextMerge mergeLines(QString base, QString mine, QString theirs, const std::function<bool(const QString &)> &isSound)
{
    // Or adding a line after a last one that has no end would count as changing that.
    const auto endLastLine = [](QString &text) {
        const bool wasOpen = !text.isEmpty() && !text.endsWith(u'\n');
        if (wasOpen)
            text += u'\n';
        return wasOpen;
    };
    const bool baseIsOpen = endLastLine(base);
    const bool mineIsOpen = endLastLine(mine);
    const bool theirsIsOpen = endLastLine(theirs);

    QList<TextEdit> own = lineEdits(base, mine);
    QList<TextEdit> others;
    bool isWhole = true;
    for (const TextEdit &other : lineEdits(base, theirs)) {
        Meeting meeting = Meeting::Apart;
        auto near =
            std::ranges::partition_point(own, [&](const TextEdit &edit) { return edit.range.end < other.range.start; });
        for (; meeting == Meeting::Apart && near != own.end() && near->range.start <= other.range.end; ++near) {
            meeting = meetingOf(*near, other);
            if (meeting == Meeting::GoesFurther)
                near->replacement = other.replacement;
        }
        if (meeting == Meeting::Apart)
            others += other;
        isWhole = isWhole && meeting != Meeting::Clash;
    }

    TextMerge merge{applied(base, own + others)};
    if (isSound && !isSound(merge.text))
        merge = mergeWhileSound(base, own, others, isSound);
    if (isSound && !isSound(merge.text))
        merge = {mine, false};
    if (mineIsOpen == baseIsOpen ? theirsIsOpen : mineIsOpen)
        merge.text.chop(1);
    return {merge.text, merge.isWhole && isWhole};
}

} // namespace skillwright
