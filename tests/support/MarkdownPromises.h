#pragma once

#include "core/base/Strings.h"
#include "core/markdown/Tables.h"

#include <QRandomGenerator>

#include <algorithm>

// What holds for any markdown and any edit, for the property tests and the fuzzer. Each check gives the promise that
// is broken, or nothing.

namespace skillwright::testing {

/// Each block is written back to the byte, and only blank lines lie between them.
inline const char *brokenByReading(const markdown::Body &body)
{
    const QString &text = body.text();
    const auto isBlank = [&](Range gap) {
        return gap.start <= gap.end
               && std::ranges::all_of(gap.in(text), [](QChar c) { return c.isSpace() || c == u'>'; });
    };
    qsizetype done = body.start();
    for (const markdown::Block &block : body.blocks()) {
        if (!isBlank({std::exchange(done, block.lines.end), block.lines.start}))
            return "nothing lies hidden between blocks";
        if (block.prefix + block.source() != block.lines.in(text))
            return "a block is written as it was read";
    }
    return isBlank({done, text.size()}) ? nullptr : "nothing lies hidden after the last block";
}

inline const char *brokenByEdit(const markdown::State &before, const markdown::State &after,
                                markdown::Body::Header header)
{
    using markdown::Block;
    const QList<Block> &blocks = after.body.blocks();
    const markdown::Body fresh(after.body.text(), header);
    const auto isSame = [](const Block &left, const Block &right) {
        const auto look = [](const markdown::Container &one) { return std::tuple(one.mark, one.number, one.opens); };
        return left.lines == right.lines && left.kind == right.kind && left.rows == right.rows
               && std::ranges::equal(left.containers, right.containers, {}, look, look);
    };
    if (!std::ranges::equal(blocks, fresh.blocks(), isSame))
        return "the view is that of a fresh reading";
    for (const markdown::Place &place : {after.anchor, after.caret}) {
        if (place.block >= blocks.size() || place.row >= blocks[place.block].rows.size()
            || place.column >= blocks[place.block].rows[place.row].cells.size()
            || place.offset > after.body.content(place).text.size())
            return "the selection lies in the text";
    }
    if (after.body.text().left(before.body.start()) != before.body.text().first(before.body.start()))
        return "the header stays";

    // A neighbour may be joined or removed. Beyond it, only the marks of the same list or quote may change.
    const QList<Block> &old = before.body.blocks();
    const auto isKept = [&](const Block &left, const Block &right) {
        return left.containers.isEmpty() ? left.lines.in(before.body.text()) == right.lines.in(after.body.text())
                                         : left.text() == right.text();
    };
    qsizetype above = std::max<qsizetype>(before.from().block - 1, 0);
    qsizetype below = std::max<qsizetype>(old.size() - before.to().block - 2, 0);
    while (below > 0 && !old[old.size() - below].containers.value(0).opens)
        --below;
    const auto isLiteral = [](const Block &block) { return block.kind == Block::Kind::Literal; };
    // Literal text is source, and may come to mean anything.
    const bool isFree = std::any_of(old.begin() + above, old.end() - below, isLiteral);
    // Unless a block has gone, the neighbours stay too.
    const bool keepsNeighbours = !before.hasSelection() && blocks.size() >= old.size();
    if (keepsNeighbours) {
        above = before.caret.block;
        const qsizetype next = before.caret.block + 1;
        below = next < old.size() && old[next].containers.isEmpty() && !old[next].isEmptyParagraph() ? old.size() - next
                                                                                                     : below;
    }
    if (!isFree
        && (above + below > blocks.size() || !std::equal(old.begin(), old.begin() + above, blocks.begin(), isKept)
            || !std::equal(old.end() - below, old.end(), blocks.end() - below, isKept)))
        return "no other block changes";
    return brokenByReading(after.body);
}

/// Moves the caret about and presses keys and buttons.
class RandomEditor
{
public:
    explicit RandomEditor(quint32 seed)
        : m_random(seed)
    {
    }

    qsizetype below(qsizetype limit) { return qsizetype(m_random.bounded(qint64(limit))); }

    markdown::Place placeIn(const markdown::Body &body, qsizetype block)
    {
        markdown::Place place{std::min(block, body.blocks().size() - 1)};
        place.row = below(body.block(place).rows.size());
        place.column = below(body.block(place).rows[place.row].cells.size());
        const QString &text = body.content(place).text;
        place.offset = std::clamp<qsizetype>(below(2 * text.size() + 1) - text.size() / 2, 0, text.size());
        return place.at(place.offset - (place.offset < text.size() && text[place.offset].isLowSurrogate() ? 1 : 0));
    }

    markdown::State moved(const markdown::State &state)
    {
        if (below(3) == 0)
            return state;
        const markdown::Place anchor = placeIn(state.body, below(state.body.blocks().size()));
        return {state.body, anchor, below(3) > 0 ? anchor : placeIn(state.body, anchor.block + below(2) * below(4))};
    }

    /// `name` is set to what was done.
    markdown::Edited edited(const markdown::State &state, QString &name)
    {
        using namespace markdown;
        static const QStringList keys =
            u"a,word, ,*,**,_,`,#,-,1.,>,|,\\,[,],(x),<b>,&amp;,~~,!,=,\n,é😀,a *b* c,```"_s.split(u',');
        static const QStringList clips{u"**b** and `c`"_s, u"# Title\n\n- a\n- b\n"_s, u"```\ncode"_s,
                                       u"| a |\n|---|\n| b |"_s};
        const QString &key = keys[below(keys.size())];
        const int way = below(2) == 0 ? 1 : -1;
        const qsizetype size = state.body.content(state.caret).text.size();
        const QList<std::pair<const char *, std::function<Edited()>>> edits{
            {"backspace",
             [&] { return state.hasSelection() || state.caret.offset > 0 ? erased(state) : joinedBackward(state); }},
            {"delete",
             [&] { return state.hasSelection() || state.caret.offset < size ? erased(state) : joinedForward(state); }},
            {"return", [&] { return split(state); }},
            {"style", [&] { return withStyleToggled(state, Style(int(Style::Strong) << below(4))); }},
            {"heading", [&] { return withHeading(state, int(below(3))); }},
            {"list", [&] { return withListToggled(state, ListKind(below(3))); }},
            {"quote", [&] { return withQuoteToggled(state); }},
            {"paste", [&] { return pasted(state, clips[below(clips.size())]); }},
            {"copy and paste",
             [&] {
                 return state.hasSelection() && !selectedMarkdown(state).contains(u"]:")
                                && !selectedMarkdown(state).contains(u'<')
                            ? pasted(state, selectedMarkdown(state))
                            : state;
             }},
            {"indent", [&] { return indented(state, way); }},
            {"code", [&] { return withCodeToggled(state); }},
            {"link", [&] { return withLink(state, key, u"a b.md"_s); }},
            {"row", [&] { return below(2) == 0 ? withRowAdded(state, way) : withRowMoved(state, way); }},
            {"column", [&] { return below(2) == 0 ? withColumnAdded(state, way) : withColumnMoved(state, way); }},
            {"fewer cells", [&] { return way > 0 ? withRowsRemoved(state) : withColumnsRemoved(state); }}};
        const qsizetype choice = below(edits.size() * 3 / 2);
        name = choice < edits.size() ? QString::fromLatin1(edits[choice].first) : u"type " + key;
        return choice < edits.size() ? edits[choice].second() : typed(state, key);
    }

private:
    QRandomGenerator m_random;
};

} // namespace skillwright::testing
