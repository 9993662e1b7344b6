#include "core/markdown/Escaping.h"

#include "core/base/Strings.h"
#include "core/markdown/BlockReader.h"

#include <algorithm>

// No rule of markdown is repeated here. Each spelling is given to the parser, and the first that reads right is kept.

namespace skillwright::markdown {
namespace {

/// Whether the block reads as itself when it stands alone, and leaves what follows it alone.
bool readsAsItself(const Block &block, const QString &definitions)
{
    // An empty heading opens the containers that the block only goes on in.
    Block above;
    for (Container container : block.containers) {
        container.task = Container::Task::None;
        if (!std::exchange(container.opens, true))
            above.containers += container;
    }
    const bool isLeftOpen = !block.fence().isEmpty() && block.cell().after.isEmpty();
    const QString text =
        above.properPrefix() + u"#\n" + block.properPrefix() + block.source() + (isLeftOpen ? u"\n" : u"\n\nend");
    const Range all{0, text.size()};
    const QList<Block> read = readBlocks(text, all, eventsOf(text, all, definitions));
    return read.size() == (isLeftOpen ? 2 : 3) && read[1].looksLike(block);
}

bool touches(Range left, Range right)
{
    return left.start <= right.end && right.start <= left.end;
}

class EscapeSearch
{
public:
    EscapeSearch(Block probe, Range changed, const QString &definitions)
        : m_probe(std::move(probe))
        , m_changed(changed)
        , m_definitions(definitions)
    {
    }

    std::optional<Inline> spelled(const Inline &content)
    {
        constexpr qsizetype maxSingles = 12;
        m_content = content;
        if (works({}))
            return m_probe.cell().content;
        const QList<qsizetype> all = candidates();
        for (const qsizetype offset : all.mid(0, maxSingles)) {
            if (works({offset}))
                return m_probe.cell().content;
        }
        QList<qsizetype> needed = all;
        needed.removeIf([this](qsizetype offset) { return distanceTo(offset) > 0; });
        if (!works(needed)) {
            if (!works(all))
                return std::nullopt;
            needed = all;
        }
        std::ranges::reverse(needed);
        works(withoutNeedless(needed));
        return m_probe.cell().content;
    }

private:
    qsizetype distanceTo(qsizetype offset) const
    {
        return std::max({m_changed.start - offset, offset + 1 - m_changed.end, qsizetype(0)});
    }

    /// The characters that could be marks, nearest first.
    QList<qsizetype> candidates() const
    {
        QByteArray isVerbatim(m_content.text.size(), 0);
        for (const Span &span : m_content.spans) {
            if (span.style >= Style::Code || span.open == u"<")
                std::fill_n(isVerbatim.begin() + span.range.start, span.range.length(), 1);
        }
        QList<qsizetype> offsets;
        for (qsizetype at = 0; at < m_content.text.size(); ++at) {
            if (QStringView(uR"(\*_`[]<>&#-+=~|!.):()").contains(m_content.text[at]) && !isVerbatim[at]
                && !m_content.atomAt(at))
                offsets += at;
        }
        std::ranges::stable_sort(offsets, {}, [this](qsizetype offset) { return distanceTo(offset); });
        return offsets;
    }

    /// Drops halves, then quarters and so on, so that a long text takes few tries.
    QList<qsizetype> withoutNeedless(QList<qsizetype> offsets)
    {
        qsizetype tries = 20 + 400'000 / (m_content.text.size() + 1000);
        for (qsizetype step = offsets.size() / 2; step > 0; step /= 2) {
            for (qsizetype at = 0; at < offsets.size() && tries-- > 0;) {
                if (const QList<qsizetype> fewer = offsets.first(at) + offsets.mid(at + step); works(fewer))
                    offsets = fewer;
                else
                    at += step;
            }
        }
        return offsets;
    }

    bool works(const QList<qsizetype> &escaped)
    {
        Inline &content = m_probe.cell().content = m_content;
        for (const qsizetype offset : escaped)
            content.atoms += Atom{{offset, offset + 1}, u"\\"_s + content.text[offset]};
        std::ranges::sort(content.atoms, {}, &Atom::range);
        return readsAsItself(m_probe, m_definitions);
    }

    Block m_probe;
    Range m_changed;
    const QString &m_definitions;
    Inline m_content;
};

qsizetype longestRunOf(QChar mark, QStringView text)
{
    qsizetype longest = 0;
    qsizetype run = 0;
    for (const QChar c : text)
        longest = std::max(longest, run = c == mark ? run + 1 : 0);
    return longest;
}

/// Stars work inside a word, and around punctuation only if that stays outside.
void loosenEmphasis(Span &span, const Inline &content, bool leavesPunctuation)
{
    span.open.replace(u'_', u'*');
    span.close.replace(u'_', u'*');
    const auto isWordAt = [&](qsizetype offset) {
        return content.text[offset].isLetterOrNumber() && !content.spanAt(offset, Style::Code | Style::Link);
    };
    while (leavesPunctuation && !span.range.isEmpty() && !isWordAt(span.range.start))
        ++span.range.start;
    while (leavesPunctuation && !span.range.isEmpty() && !isWordAt(span.range.end - 1))
        --span.range.end;
}

enum class Yield { Nothing, Marks, Punctuation, Emphasis };

Inline yielded(Inline content, Range changed, Yield yield)
{
    for (Span &span : content.spans) {
        if (yield == Yield::Nothing || !touches(span.range, changed))
            continue;
        const QStringView words = span.range.in(content.text);
        if (span.style == Style::Code) {
            const bool isPadded = words.startsWith(u'`') || words.endsWith(u'`')
                                  || (words.startsWith(u' ') && words.endsWith(u' ') && !words.trimmed().isEmpty());
            span.open = QString(longestRunOf(u'`', words) + 1, u'`') + QString(isPadded, u' ');
            span.close = QString(isPadded, u' ') + span.open.trimmed();
        } else if (span.isEmphasis()) {
            loosenEmphasis(span, content, yield == Yield::Punctuation);
        } else if (span.style == Style::Link && (span.open == u"<" || !span.close.endsWith(u')'))) {
            // Its words were its address, or named its definition.
            span.open = u"["_s;
            span.close = u"](<" + span.target + u">)";
        }
        if (span.style == Style::Tag || (span.isEmphasis() && yield == Yield::Emphasis))
            span.range.end = span.range.start;
    }
    content.nest();
    return content;
}

/// In a table, a pipe ends the cell even in code.
void spellForCell(Inline &content, Range changed)
{
    for (qsizetype at = changed.start; at < changed.end; ++at) {
        if (content.text[at] == u'|')
            content.spell(at, u"\\|"_s);
    }
}

} // namespace

bool spellProse(Block &block, const Place &cell, Range changed, const QString &definitions)
{
    Inline &content = block.cell(cell.row, cell.column).content;
    if (content.text.isEmpty())
        return true;
    Block probe = block;
    if (block.kind == Block::Kind::Table) {
        spellForCell(content, changed);
        probe = {.kind = Block::Kind::Table,
                 .rows = {Row{{Cell{{}, u"| "_s, u" "_s}}, {}, u"|"_s}},
                 .delimiter = {{Cell{{u"---"_s}, u"|"_s}}, u"\n"_s, u"|"_s}};
    }
    EscapeSearch search(probe, changed, definitions);
    for (const Yield yield : {Yield::Nothing, Yield::Marks, Yield::Punctuation, Yield::Emphasis}) {
        if (std::optional<Inline> spelled = search.spelled(yielded(content, changed, yield))) {
            content = std::move(*spelled);
            return true;
        }
    }
    return false;
}

void spellCode(Block &block)
{
    if (!readsAsItself(block, {}))
        block = asFencedCode(block, block.text());
}

void closeCode(Block &block)
{
    if (!block.fence().isEmpty() && block.cell().after.isEmpty())
        block = asFencedCode(block, block.text());
}

Block asFencedCode(Block block, const QString &text)
{
    const QString old = block.fence();
    const QChar mark = old.isEmpty() ? u'`' : old[0];
    const QString fence(std::max({old.size(), longestRunOf(mark, text) + 1, qsizetype(3)}), mark);
    const QString info = block.info();
    block.margin = old.isEmpty() ? 0 : block.margin;
    block.kind = Block::Kind::Code;
    block.level = 0;
    block.continuation = block.properContinuation();
    const QString lineBreak = u'\n' + block.continuation;
    block.rows = {Row{{Cell{{text}, fence + info + lineBreak, lineBreak + fence}}}};
    spellLineBreaks(block, {0, text.size()});
    return block;
}

void spellLineBreaks(Block &block, Range part)
{
    Inline &content = block.cell().content;
    for (qsizetype at = part.start; at < part.end && !block.continuation.isEmpty(); ++at) {
        if (content.text[at] == u'\n')
            content.spell(at, u'\n' + block.continuation);
    }
}

} // namespace skillwright::markdown
