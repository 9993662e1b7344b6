#include "core/base/Strings.h"
#include "core/markdown/Draft.h"
#include "core/markdown/FileStyle.h"
#include "core/markdown/Tables.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <ranges>

// Edits within a line: letters, styles and links.

namespace skillwright::markdown {
namespace {

constexpr std::array TypedStyles{Style::Strong, Style::Emphasis, Style::Strike, Style::Code};

/// Without what a text file cannot hold, or an agent would not take for a line break.
QString asTypedText(QString text)
{
    text.replace(u"\r\n"_s, u"\n"_s).remove(QChar::Null);
    for (const QChar lineBreak : {QChar(u'\r'), QChar(QChar::LineSeparator), QChar(QChar::ParagraphSeparator)})
        text.replace(lineBreak, u'\n');
    return text;
}

void applyStyles(Inline &content, Range range, Styles styles, const Body &body)
{
    for (const Style style : TypedStyles) {
        const Span *const present = content.spanAt(range.start, style);
        if (!styles.testFlag(style))
            content.removeStyle(style, range);
        else if (!range.isEmpty() && !(present && present->range.end >= range.end))
            content.addSpan(spanInStyleOf(body, style, range));
    }
}

/// Breaks the line at each new space whose word would pass the file's width.
void wrapNewWords(Block &block, Range part, const Body &body)
{
    Inline &content = block.cell().content;
    const qsizetype width = part.in(content.text).contains(u' ') ? wrapWidthOf(body) : 0;
    for (qsizetype at = std::max<qsizetype>(part.start, 1); width > 0 && at + 1 < part.end; ++at) {
        if (content.text[at] != u' ' || content.text[at - 1].isSpace() || !content.text[at + 1].isLetter()
            || content.atomAt(at) || content.spanAt(at, Style::Code | Style::Tag | Style::Link))
            continue;
        const qsizetype wordEnd = std::min(size_t(content.text.indexOf(u' ', at + 1)), size_t(part.end));
        const QString line =
            block.prefix + content.source().first(content.sourceOffset(wordEnd, Inline::Side::BeforeMarks));
        if (line.size() - line.lastIndexOf(u'\n') - 1 > width)
            content.spell(at, u'\n' + block.continuation);
    }
}

/// Replaces a part of the cell at the caret, as if by typing.
void typeInto(Draft &draft, Range part, const QString &text, const Typing &typing)
{
    const Place cell = draft.caret;
    const qsizetype width = draft.block().cell(cell.row, cell.column).source().size();
    Inline &content = draft.content(cell);
    content.replace(part, typing.before + text + typing.after);
    draft.caret.offset = part.start + typing.before.size() + text.size();
    Range fresh{part.start - typing.length, draft.caret.offset};
    const Range changed{fresh.start, fresh.end + typing.after.size()};
    if (!draft.block().isVerbatim()) {
        // What needed an escape a key ago may no longer.
        content.atoms.removeIf([&](const Atom &atom) {
            return fresh.start <= atom.range.start && atom.range.end <= fresh.end && atom.source.startsWith(u'\\')
                   && !atom.isLineBreak();
        });
        // A space that was held when the style was chosen is not yet in it.
        const qsizetype styled = fresh.start + (typing.length == 0 ? typing.before.size() : 0);
        if (typing.styles) {
            applyStyles(content, {fresh.start, styled}, *typing.styles & content.stylesAt(styled - 1), draft.body);
            applyStyles(content, {styled, fresh.end}, *typing.styles, draft.body);
            fresh.start = content.stylesAt(fresh.start) == content.stylesAt(styled) ? fresh.start : styled;
        }
        if (draft.block().kind == Block::Kind::Paragraph) {
            const qsizetype lastSpace = part.start > 0 ? content.text.lastIndexOf(u' ', part.start - 1) : 0;
            wrapNewWords(draft.block(), {std::max(lastSpace, fresh.start), fresh.end}, draft.body);
        }
        draft.typing.styles = typing.styles.value_or(content.stylesAt(fresh.end - 1));
    }
    draft.settle(cell, changed);
    draft.typing.length = std::max<qsizetype>(draft.caret.offset - fresh.start, 0);
    keepCellWidth(draft.block(), cell.row, cell.column, width);
}

/// What a space after the marks at the start of a paragraph does.
Edited withFormTyped(const State &state)
{
    static const QRegularExpression form(uR"(\A(?:(#{1,6})|([-*+])|(1[.)])|(>)|(\[ ?\]))\z)"_s);
    const Range marks{0, state.caret.offset};
    const QRegularExpressionMatch match = form.match(state.block().text().first(marks.end));
    Edited plain = match.hasMatch() ? erased({state.body, state.caret.at(0), state.caret}) : std::nullopt;
    if (!plain)
        return std::nullopt;
    plain->typing = {};
    const std::optional<ListKind> list = listKindOf(state.block());
    if (match.hasCaptured(1)) {
        plain = list ? withListToggled(*plain, *list) : plain;
        return plain ? withHeading(*plain, int(marks.end)) : std::nullopt;
    }
    if (match.hasCaptured(4))
        return withQuoteToggled(*plain);
    ListKind kind = match.hasCaptured(2) ? ListKind::Bullets : ListKind::Tasks;
    if (match.hasCaptured(3))
        kind = ListKind::Steps;
    // Out of habit, people type the dash that Return has already made.
    return list == kind ? plain : withListToggled(*plain, kind);
}

QString linkTailFor(QString target)
{
    static const QRegularExpression special(uR"([\s()<>\\|])"_s);
    for (qsizetype at = target.size(); at > 0 && (at = target.lastIndexOf(special, at - 1)) >= 0;)
        target.replace(at, 1, QString::fromLatin1(QString(target[at]).toUtf8().toPercentEncoding()));
    return u"](" + target + u')';
}

} // namespace

QList<std::pair<Place, Range>> State::selectedParts() const
{
    const Place first = from();
    const Place last = to();
    const bool isRectangle = first.block == last.block && !first.sharesCell(last);
    const auto [left, right] = std::minmax(first.column, last.column);
    QList<std::pair<Place, Range>> parts;
    for (std::optional<Place> cell = Place{first.block, first.row, isRectangle ? left : first.column};
         cell && (isRectangle ? std::pair(cell->block, cell->row) <= std::pair(last.block, last.row) : *cell <= last);
         cell = body.neighbour(*cell, 1)) {
        const qsizetype size = body.content(*cell).text.size();
        if (!isRectangle)
            parts.emplaceBack(
                *cell, Range{cell->sharesCell(first) ? first.offset : 0, cell->sharesCell(last) ? last.offset : size});
        else if (left <= cell->column && cell->column <= right)
            parts.emplaceBack(*cell, Range{0, size});
    }
    return parts;
}

Styles State::styles() const
{
    if (!hasSelection()) {
        Inline content = body.content(caret);
        content.replace({caret.offset, caret.offset}, u"x"_s);
        return typing.styles.value_or(content.stylesAt(caret.offset));
    }
    std::optional<Styles> shared;
    for (const auto &[cell, part] : selectedParts()) {
        const Inline &content = body.content(cell);
        for (qsizetype at = part.start; at < part.end && shared != Styles(); ++at) {
            if (!content.text[at].isSpace() && !body.block(cell).isVerbatim())
                shared = shared.value_or(~Styles()) & content.stylesAt(at);
        }
    }
    return shared.value_or(Styles());
}

Edited typed(const State &state, const QString &text)
{
    if (!state.anchor.sharesCell(state.caret) || state.block().kind == Block::Kind::Rule) {
        const Edited cleared = state.hasSelection() ? erased(state) : withParagraphAfter(state);
        return cleared ? typed(*cleared, text) : std::nullopt;
    }
    const bool followsMarks = text == u" " && state.block().kind == Block::Kind::Paragraph && state.typing.length > 0
                              && state.typing.before.isEmpty();
    if (Edited formed = followsMarks ? withFormTyped(state) : std::nullopt)
        return formed;
    const bool endsLiteral = state.block().kind == Block::Kind::Literal && !state.hasSelection()
                             && state.caret.offset == state.block().text().size();
    // White space alone would end literal text, or be dropped from it.
    if (endsLiteral && text.trimmed().isEmpty()) {
        State held = state;
        held.typing.before += text;
        return held;
    }
    Draft draft(state);
    typeInto(draft, {state.from().offset, state.to().offset}, asTypedText(text), state.typing);
    Edited result = draft.finish();
    // An empty item cannot follow its parent directly, so it got a blank line that it now no longer needs.
    const QList<Container> &containers = state.block().containers;
    if (result && state.block().isEmptyParagraph() && containers.size() > 1 && containers.last().opens
        && containers.last().isItem() && !containers.last().isLoose && !containers[containers.size() - 2].opens) {
        const qsizetype start = result->block().lines.start;
        const QString &whole = result->body.text();
        const Body tight = result->body.withText(
            QStringView(whole).first(start).endsWith(u"\n\n") ? QString(whole).remove(start - 1, 1) : whole);
        if (std::ranges::equal(tight.blocks(), result->body.blocks(), &Block::looksLike))
            result->body = tight;
    }
    return result;
}

Edited withStyleToggled(const State &state, Style style)
{
    const Styles styles = state.styles();
    if (!state.hasSelection()) {
        State next = state;
        next.typing.styles = styles ^ style;
        next.typing.length = 0;
        return next;
    }
    Draft draft(state);
    for (const auto &[cell, part] : state.selectedParts()) {
        if (part.isEmpty() || draft.blocks.at(cell.block).isVerbatim())
            continue;
        if (styles.testFlag(style))
            draft.content(cell).removeStyle(style, part);
        else
            draft.content(cell).addSpan(spanInStyleOf(state.body, style, part));
        draft.settle(cell, part);
    }
    return withSelectionOf(state, draft.finish());
}

Edited withLink(const State &state, const QString &words, const QString &target)
{
    if (!state.anchor.sharesCell(state.caret) || !(state.block().isProse() || state.block().kind == Block::Kind::Table))
        return std::nullopt;
    Draft draft(state);
    Inline &content = draft.content(state.caret);
    Range part{state.from().offset, state.to().offset};
    if (const Span *const link = content.spanAt(part.start, Style::Link); link && part.end <= link->range.end)
        part = link->range;
    const QString label = (words.trimmed().isEmpty() ? target : words).simplified();
    content.removeStyle(Style::Link, part);
    if (label != part.in(content.text))
        content.replace(part, state.typing.before + label + state.typing.after);
    part.start += state.typing.before.size();
    draft.caret.offset = part.end = part.start + label.size();
    if (!target.isEmpty())
        content.addSpan({Style::Link, part, u"["_s, linkTailFor(target), target});
    draft.settle(state.caret, {part.start - state.typing.before.size(), part.end + state.typing.after.size()});
    return draft.finish();
}

Edited withReplaced(const State &state, const QList<Range> &ranges, const QString &text)
{
    Draft draft(state);
    for (const Range &range : ranges | std::views::reverse) {
        const Place from = state.body.placeAt(range.start);
        const Place to = state.body.placeAt(range.end);
        const qsizetype size = draft.content(from).text.size();
        if (!from.sharesCell(to) || from.offset > size)
            return std::nullopt;
        draft.caret = from;
        typeInto(draft, {from.offset, std::min(to.offset, size)}, asTypedText(text), {});
    }
    draft.typing = {};
    return draft.finish();
}

} // namespace skillwright::markdown
