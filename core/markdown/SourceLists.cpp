#include "core/markdown/SourceLists.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace skillwright::markdown {
namespace {

enum ItemPart { Indent = 1, Number, Delimiter, Box };

QRegularExpressionMatch listItemIn(QStringView line)
{
    static const QRegularExpression item(uR"(^([ \t]*)(?:(\d{1,8})(?=[.)]))?((?(2)[.)]|[-*+]))[ \t]+(\[[ xX]\] )?)"_s);
    return item.match(line.toString());
}

/// The lines from `from` on, as far as they belong to a list at that depth, with its items numbered from `number`.
TextEdit renumbered(const QString &text, qsizetype from, qsizetype depth, int number)
{
    TextEdit edit{{from, from}, {}};
    for (qsizetype at = from; at < text.size(); at = nextLineStart(text, at)) {
        QString line = Range{at, nextLineStart(text, at)}.in(text).toString();
        const QRegularExpressionMatch item = listItemIn(line);
        const bool isSibling = item.capturedLength(Number) > 0 && item.capturedLength(Indent) == depth;
        if (!isSibling && indentationOf(line) <= depth && !line.trimmed().isEmpty())
            break;
        edit.range.end += line.size();
        edit.replacement +=
            isSibling ? line.replace(depth, item.capturedLength(Number), QString::number(number++)) : line;
    }
    return edit;
}

} // namespace

std::optional<NextItem> continuedList(const QString &text, qsizetype position)
{
    const Range line = lineAround(text, position);
    const QRegularExpressionMatch item = listItemIn(line.in(text));
    if (!item.hasMatch() || position < line.start + item.capturedLength())
        return std::nullopt;
    const bool isNumbered = item.capturedLength(Number) > 0;
    const int number = item.capturedView(Number).toInt();
    const bool ends = item.capturedLength() == line.length();

    // A blank line is what ends a list.
    const TextEdit edit =
        ends ? TextEdit{line, u"\n"_s}
             : TextEdit::insert(position,
                                u'\n' + item.captured(Indent) + (isNumbered ? QString::number(number + 1) : QString())
                                    + item.captured(Delimiter) + (item.capturedLength(Box) > 0 ? u" [ ] " : u" "));
    NextItem result{edit, edit.range.start + edit.replacement.size()};
    if (isNumbered) {
        const TextEdit later =
            renumbered(text, nextLineStart(text, position), item.capturedLength(Indent), ends ? number : number + 2);
        result.edit.replacement +=
            Range{result.edit.range.end, later.range.start}.in(text).toString() + later.replacement;
        result.edit.range.end = later.range.end;
    }
    return result;
}

} // namespace skillwright::markdown
