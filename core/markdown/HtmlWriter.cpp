#include "core/markdown/HtmlWriter.h"

#include "core/base/Strings.h"

#include <QUrl>

#include <algorithm>

namespace skillwright::markdown {
namespace {

struct HtmlTags
{
    QString open{};
    QString close{};
};

HtmlTags htmlElement(const QString &name, const QString &attributes = {})
{
    return {u'<' + name + attributes + u'>', u"</" + name + u'>'};
}

HtmlTags htmlTagsOf(const Span &span)
{
    switch (span.style) {
    case Style::Strong: return htmlElement(u"b"_s);
    case Style::Emphasis: return htmlElement(u"i"_s);
    case Style::Strike: return htmlElement(u"s"_s);
    case Style::Code: return htmlElement(u"code"_s);
    case Style::Link:
        if (QStringList{u"https"_s, u"http"_s, u"mailto"_s}.contains(QUrl(span.target).scheme()))
            return htmlElement(u"a"_s, u" href=\"" + span.target.toHtmlEscaped() + u'"');
        return {};
    default: return {};
    }
}

QString inlineHtmlOf(Inline content)
{
    // The source is written as ever, but with tags for marks and entities for escapes.
    for (Span &span : content.spans) {
        const HtmlTags tags = htmlTagsOf(span);
        span.open = tags.open;
        span.close = tags.close;
    }
    content.atoms.clear();
    for (qsizetype at = 0; at < content.text.size(); ++at) {
        if (const QChar c = content.text.at(at); QStringView(u"<>&\n").contains(c))
            content.atoms += Atom{{at, at + 1}, c == u'\n' ? u"<br>"_s : QString(c).toHtmlEscaped()};
    }
    return content.source();
}

HtmlTags htmlTagsOf(const Block &block)
{
    switch (block.kind) {
    case Block::Kind::Heading: return htmlElement(u'h' + QString::number(block.level));
    case Block::Kind::Code:
    case Block::Kind::Literal: return htmlElement(u"pre"_s);
    case Block::Kind::Rule: return {u"<hr>"_s};
    case Block::Kind::Table:
        return {uR"(<table border="1" cellpadding="4" style="border-collapse:collapse"><tr>)"_s, u"</tr></table>"_s};
    default: return listKindOf(block) && block.containers.last().opens ? HtmlTags() : htmlElement(u"p"_s);
    }
}

HtmlTags htmlTagsOf(const Container &container)
{
    if (container.kind == Container::Kind::Number)
        return htmlElement(u"ol"_s, u" start=\"%1\""_s.arg(container.number));
    return htmlElement(container.isItem() ? u"ul"_s : u"blockquote"_s);
}

/// What closes the quotes and items of one block and opens those of the next.
QString htmlBetween(const QList<Container> &above, const QList<Container> &below)
{
    const qsizetype shared =
        std::ranges::mismatch(above, below, {}, &Container::id, &Container::id).in1 - above.begin();
    const bool isSameList = shared < above.size() && shared < below.size() && above[shared].isItem()
                            && above[shared].kind == below[shared].kind;
    QString html;
    for (qsizetype depth = above.size() - 1; depth >= shared; --depth) {
        if (above[depth].isItem())
            html += u"</li>";
        if (!isSameList || depth > shared)
            html += htmlTagsOf(above[depth]).close;
    }
    for (qsizetype depth = shared; depth < below.size(); ++depth) {
        if (!isSameList || depth > shared)
            html += htmlTagsOf(below[depth]).open;
        if (below[depth].isItem())
            html += u"<li>";
        if (below[depth].task != Container::Task::None)
            html += below[depth].task == Container::Task::Done ? u"☑ " : u"☐ ";
    }
    return html;
}

} // namespace

QString selectedHtml(const State &state)
{
    // Without this, some programs take the bytes for Latin-1.
    QString html = uR"(<meta charset="utf-8">)"_s;
    QList<std::pair<Place, Range>> parts = state.selectedParts();
    if (parts.size() == 1)
        return html + inlineHtmlOf(state.body.content(state.caret).sliced(parts[0].second));
    if (state.to() == Place{state.to().block})
        parts.removeLast();

    QList<Container> containers;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const auto &[cell, part] = parts.at(i);
        const Block &block = state.body.block(cell);
        if (i == 0 || parts.at(i - 1).first.block != cell.block)
            html += htmlBetween(std::exchange(containers, block.containers), block.containers) + htmlTagsOf(block).open;
        else if (parts.at(i - 1).first.row != cell.row)
            html += u"</tr><tr>";
        const HtmlTags tags =
            block.kind == Block::Kind::Table ? htmlElement(cell.row == 0 ? u"th"_s : u"td"_s) : HtmlTags();
        html += tags.open + inlineHtmlOf(state.body.content(cell).sliced(part)) + tags.close;
        if (i + 1 == parts.size() || parts.at(i + 1).first.block != cell.block)
            html += htmlTagsOf(block).close;
    }
    return html + htmlBetween(containers, {});
}

} // namespace skillwright::markdown
