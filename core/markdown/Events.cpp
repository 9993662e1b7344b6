#include "core/markdown/Events.h"

#include <md4c.h>

#include <algorithm>

namespace skillwright::markdown {
namespace {

bool isDelimiterRow(QStringView line)
{
    return line.contains(u'|') && line.contains(u'-')
           && std::ranges::all_of(line, [](QChar c) { return QStringView(u"|-: \t").contains(c); });
}

/// A character that md4c is given, and the file does not have.
struct Addition
{
    qsizetype position;
    char character;
};

/// GitHub takes one dash for a column, and md4c wants three.
void lengthenDashes(QList<Addition> &additions, QStringView text, Range line)
{
    for (qsizetype at = line.start + 1; at < line.end; ++at) {
        if (text[at] == u'-' && text[at - 1] != u'-' && !text.sliced(at).startsWith(u"---"))
            additions << Addition{at, '-'} << Addition{at, '-'};
    }
}

/// md4c fills up each row of a table, so that short rows under a wide header could make a hundred cells of each byte.
class MissingCells
{
public:
    /// Whether, with this line, a table lacks more cells than it has characters.
    bool outnumberTextAfter(QStringView line)
    {
        constexpr qsizetype alwaysAllowed = 200;
        while (line.startsWith(u'>'))
            line = line.sliced(1).trimmed();
        if (m_pipes == 0 && isDelimiterRow(line)) {
            m_pipes = line.count(u'|');
            m_excess = -alwaysAllowed;
        }
        m_excess += m_pipes == 0 ? 0 : std::max<qsizetype>(m_pipes - line.count(u'|'), 0) - line.size();
        const bool isPast = m_pipes > 0 && !line.isEmpty() && m_excess > 0;
        if (isPast || line.isEmpty())
            m_pipes = 0;
        return isPast;
    }

private:
    qsizetype m_pipes = 0; ///< Of a whole row; 0 outside a table.
    qsizetype m_excess = 0;
};

/// A blank line goes before a table that follows text directly, which GitHub reads as a table and md4c does not; into
/// endless paragraphs of links, for each of which md4c goes through all lines from the first; and into a table that is
/// nearly all missing cells.
QList<Addition> additionsFor(QStringView text, Range part)
{
    constexpr int maxLinesWithLinks = 1000;
    QList<Addition> additions;
    int linesWithLinks = 0;
    MissingCells missingCells;
    QStringView previous;
    for (qsizetype at = part.start; at < part.end;) {
        const qsizetype next = nextLineStart(text, at);
        const QStringView line = Range{at, next}.in(text).trimmed();
        const bool isRow = line.startsWith(u'|');
        linesWithLinks = line.isEmpty() || isRow || line.startsWith(u"- ") ? 0 : linesWithLinks + line.contains(u'[');
        if (missingCells.outnumberTextAfter(line) || linesWithLinks > maxLinesWithLinks
            || (isRow && !previous.isEmpty() && !previous.contains(u'|')
                && isDelimiterRow(Range{next, nextLineStart(text, next)}.in(text).trimmed()))) {
            additions += Addition{at, '\n'};
            linesWithLinks = 0;
        }
        if (isRow && isDelimiterRow(line))
            lengthenDashes(additions, text, {at, next});
        previous = line;
        at = next;
    }
    return additions;
}

class EventCollector
{
public:
    EventCollector(QStringView text, Range part, QStringView definitions)
        : m_start(part.start)
        , m_bytes(definitions.toUtf8())
    {
        // The first line starts just past an unlucky offset.
        m_bytes.append(UnluckyPeriod - m_bytes.size() % UnluckyPeriod + UnluckyOffset + 1, '\n');
        m_lead = m_bytes.size();
        qsizetype copied = part.start;
        for (const auto &[position, character] : additionsFor(text.first(part.end), part)) {
            m_bytes += Range{std::exchange(copied, position), position}.in(text).toUtf8();
            m_addedBytes += m_bytes.size();
            m_bytes += character;
            if (character == '\n')
                m_events.addedLines += position;
        }
        // Lines end only where the editor's do, and every character is reported in its place.
        m_bytes.append(Range{copied, part.end}.in(text).toUtf8()).replace('\r', ' ').replace('\0', '?').append('\n');
        if (part.end > part.start && part.end == text.size() && text.endsWith(u'\n'))
            m_bytes.chop(1);
        avoidUnluckyOffsets();
        m_positions = Utf8Positions(QByteArrayView(m_bytes).sliced(m_lead));
    }

    Events collect()
    {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS;
        parser.enter_block = [](MD_BLOCKTYPE type, void *detail, void *self) {
            return isWrapper(type) ? 0 : from(self).add(blockEvent(type, detail));
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void *, void *self) {
            return isWrapper(type) ? 0 : from(self).add({Event::Type::Leave});
        };
        parser.enter_span = [](MD_SPANTYPE type, void *detail, void *self) {
            return from(self).add(from(self).spanEvent(type, detail));
        };
        parser.leave_span = [](MD_SPANTYPE, void *, void *self) { return from(self).add({Event::Type::CloseSpan}); };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *self) {
            return from(self).add(from(self).textEvent(type, {text, size}));
        };
        m_events.list.reserve(size_t(m_bytes.size() / 16));
        md_parse(m_bytes.constData(), MD_SIZE(m_bytes.size()), &parser, this);
        return std::move(m_events);
    }

private:
    using Type = Event::Type;

    /// To see whether a list item is empty, md4c reads the last thing that it stored as a block. Where that is a line,
    /// it takes the low byte of the line's start or end for the block's type, and may end the item for no reason.
    static constexpr qsizetype UnluckyOffset = MD_BLOCK_LI;
    static constexpr qsizetype UnluckyPeriod = 256;

    /// Moves such lines by a byte that means nothing: a carriage return before them, or a space after them.
    void avoidUnluckyOffsets()
    {
        constexpr qsizetype longestPrefix = 64;
        const QByteArrayView marks(" \t>-+*#.)[]x0123456789");
        for (qsizetype at = m_lead + UnluckyPeriod - 1; at < m_bytes.size(); at += UnluckyPeriod) {
            qsizetype start = at;
            while (at - start < longestPrefix && marks.contains(m_bytes.at(start - 1)))
                --start;
            const bool startsText = m_bytes.at(start - 1) == '\n' && QByteArrayView(" \t>").contains(m_bytes.at(at - 1))
                                    && !QByteArrayView(" \t\n").contains(m_bytes.at(at));
            if (startsText)
                addByte(start - 1, '\r');
            else if (m_bytes.at(at) == '\n' && m_bytes.at(at - 1) != '\n' && isBeforeFenceOrBlank(at))
                addByte(at, ' ');
        }
    }

    bool isBeforeFenceOrBlank(qsizetype lineEnd) const
    {
        const QByteArrayView rest = QByteArrayView(m_bytes).sliced(lineEnd + 1);
        const QByteArrayView next(std::ranges::find_if(rest, [](char c) { return c != ' ' && c != '\t' && c != '>'; }),
                                  rest.end());
        return next.startsWith('\n') || next.startsWith("```") || next.startsWith("~~~");
    }

    void addByte(qsizetype offset, char byte)
    {
        m_bytes.insert(offset, byte);
        const auto added = m_addedBytes.insert(std::ranges::lower_bound(std::as_const(m_addedBytes), offset), offset);
        std::for_each(added + 1, m_addedBytes.end(), [](qsizetype &later) { ++later; });
    }

    static EventCollector &from(void *self) { return *static_cast<EventCollector *>(self); }

    static bool isWrapper(MD_BLOCKTYPE type)
    {
        return type == MD_BLOCK_DOC || type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY;
    }

    static Event blockEvent(MD_BLOCKTYPE type, const void *detail)
    {
        const auto numbered = [](Type own, int number) { return Event{.type = own, .number = number}; };
        switch (type) {
        case MD_BLOCK_QUOTE: return {Type::Quote};
        case MD_BLOCK_UL: return numbered(Type::List, -1);
        case MD_BLOCK_OL: return numbered(Type::List, int(static_cast<const MD_BLOCK_OL_DETAIL *>(detail)->start));
        case MD_BLOCK_LI: return numbered(Type::Item, static_cast<const MD_BLOCK_LI_DETAIL *>(detail)->is_task != 0);
        case MD_BLOCK_HR: return {Type::Rule};
        case MD_BLOCK_H: return numbered(Type::Heading, int(static_cast<const MD_BLOCK_H_DETAIL *>(detail)->level));
        case MD_BLOCK_CODE:
            return numbered(Type::Code, static_cast<const MD_BLOCK_CODE_DETAIL *>(detail)->fence_char != 0);
        case MD_BLOCK_HTML: return {Type::Html};
        case MD_BLOCK_TABLE: return {Type::Table};
        case MD_BLOCK_TR: return {Type::Row};
        case MD_BLOCK_TH:
        case MD_BLOCK_TD: return {Type::Cell};
        default: return {Type::Paragraph};
        }
    }

    Event spanEvent(MD_SPANTYPE type, const void *detail)
    {
        const auto styled = [](Style style) { return Event{.type = Type::OpenSpan, .style = style}; };
        const auto link = [this](Style style, const MD_ATTRIBUTE &target, const MD_ATTRIBUTE &title) {
            const QByteArrayView bytes(target.text, target.size);
            return Event{Type::OpenSpan, rangeOf(bytes), 0, style, title.size > 0, QString::fromUtf8(bytes)};
        };
        switch (type) {
        case MD_SPAN_EM: return styled(Style::Emphasis);
        case MD_SPAN_STRONG: return styled(Style::Strong);
        case MD_SPAN_DEL: return styled(Style::Strike);
        case MD_SPAN_A: {
            const auto *const anchor = static_cast<const MD_SPAN_A_DETAIL *>(detail);
            return link(Style::Link, anchor->href, anchor->title);
        }
        case MD_SPAN_IMG: {
            const auto *const image = static_cast<const MD_SPAN_IMG_DETAIL *>(detail);
            return link(Style::Image, image->src, image->title);
        }
        default: return styled(Style::Code);
        }
    }

    Event textEvent(MD_TEXTTYPE type, QByteArrayView piece)
    {
        const Range range = rangeOf(piece);
        if (type == MD_TEXT_ENTITY)
            return {Type::Entity, range};
        if (range.start >= 0)
            return {type == MD_TEXT_HTML ? Type::Tag : Type::Text, range};
        if (type == MD_TEXT_BR)
            return {Type::HardBreak};
        return {.type = piece.startsWith('\n') ? Type::NewLine : Type::Indent, .number = int(piece.size())};
    }

    /// md4c's pointers lead into the source wherever nothing had to be unescaped.
    Range rangeOf(QByteArrayView piece)
    {
        if (piece.isEmpty() || std::less()(piece.data(), m_bytes.constData() + m_lead)
            || !std::less()(piece.data(), m_bytes.constEnd()))
            return {-1, -1};
        const auto positionOf = [this](const char *byte) {
            const qsizetype offset = byte - m_bytes.constData();
            const auto added = std::ranges::lower_bound(std::as_const(m_addedBytes), offset) - m_addedBytes.cbegin();
            return m_start + m_positions.at(offset - m_lead) - added;
        };
        return {positionOf(piece.begin()), positionOf(piece.end())};
    }

    int add(Event event)
    {
        m_events.list.push_back(std::move(event));
        return 0;
    }

    qsizetype m_start;
    QByteArray m_bytes;
    qsizetype m_lead = 0;
    QList<qsizetype> m_addedBytes;
    Utf8Positions m_positions{{}};
    Events m_events;
};

} // namespace

Events eventsOf(QStringView text, Range part, QStringView definitions)
{
    return EventCollector(text, part, definitions).collect();
}

} // namespace skillwright::markdown
