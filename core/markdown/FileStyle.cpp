#include "core/markdown/FileStyle.h"

#include "core/base/Strings.h"

#include <QMap>

#include <algorithm>

namespace skillwright::markdown {

Span spanInStyleOf(const Body &body, Style style, Range range)
{
    for (const Block &block : body.blocks()) {
        const QList<Span> &spans = block.cell().content.spans;
        if (const auto found = std::ranges::find(spans, style, &Span::style);
            found != spans.end() && found->isEmphasis())
            return {style, range, found->open, found->close};
    }
    static const QMap<Style, QString> marks{
        {Style::Strong, u"**"_s}, {Style::Emphasis, u"*"_s}, {Style::Strike, u"~~"_s}, {Style::Code, u"`"_s}};
    const QString mark = marks.value(style);
    return {style, range, mark, mark};
}

Container itemInStyleOf(const Body &body, Container::Kind kind)
{
    const bool isNumber = kind == Container::Kind::Number;
    Container item{kind, isNumber ? u"1."_s : u"-"_s};
    item.number = item.firstNumber = isNumber ? 1 : 0;
    for (const Block &block : body.blocks()) {
        if (const auto found = std::ranges::find(block.containers, kind, &Container::kind);
            found != block.containers.end()) {
            item.mark.back() = found->mark.back();
            item.gap = found->gap;
            break;
        }
    }
    return item;
}

qsizetype wrapWidthOf(const Body &body)
{
    constexpr Range usualWidths{60, 121};
    constexpr qsizetype enoughLines = 200;
    qsizetype width = 0;
    qsizetype wrapped = 0;
    qsizetype tooLong = 0;
    for (const Block &block : body.blocks()) {
        if (wrapped + tooLong > enoughLines)
            break;
        if (block.kind != Block::Kind::Paragraph)
            continue;
        const QList<QStringView> lines = block.lines.in(body.text()).split(u'\n');
        for (qsizetype i = 0; i < lines.size(); ++i) {
            const qsizetype length = lines[i].size();
            const QStringView next = lines.value(i + 1).trimmed();
            tooLong += length >= usualWidths.end ? 1 : 0;
            // A sentence that goes on in the next line was broken for its length.
            if (length >= usualWidths.start && length < usualWidths.end && !next.isEmpty() && next[0].isLower()) {
                ++wrapped;
                width = std::max(width, length);
            }
        }
    }
    return wrapped > 1 + 2 * tooLong ? width : 0;
}

} // namespace skillwright::markdown
