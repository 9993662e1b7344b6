#include "core/markdown/BlockReader.h"

#include "core/base/Strings.h"
#include "core/markdown/LeafReader.h"

#include <algorithm>

namespace skillwright::markdown {
namespace {

bool looksLikeDefinition(QStringView line)
{
    const qsizetype bracket = line.indexOf(u'[');
    return bracket >= 0 && line.indexOf(u"]:", bracket) > 0
           && std::ranges::all_of(line.first(bracket), [](QChar c) { return c == u'>' || c.isSpace(); });
}

/// The length of the bullet or number that a line starts with, or 0.
qsizetype lengthOfItemMark(QStringView line)
{
    Scanner in{line};
    const bool isMark = QStringView(in.skipAny(u"0123456789") > 0 ? u".)" : u"-+*").contains(in.peek());
    return isMark && in.peek(1).isSpace() ? in.at + 1 : 0;
}

/// Each block names all its containers, so the work would grow with the square of the depth.
bool isNestedTooDeep(const Events &events)
{
    constexpr int maxDepth = 64;
    int depth = 0;
    return std::ranges::any_of(events.list, [&](const Event &event) {
        return (depth += event.type == Event::Type::Leave ? -1 : int(!event.isInline())) > maxDepth;
    });
}

class BlockReader
{
public:
    BlockReader(QStringView text, Range part, const Events &events)
        : m_in{text.first(part.end), part.start}
        , m_events(events.list)
        , m_addedLines(events.addedLines)
        , m_lineStart(part.start)
    {
    }

    QList<Block> read()
    {
        while (!m_events.empty())
            takeEvent();
        skipUnclaimed([](QStringView) { return false; });
        if (m_blocks.isEmpty()) {
            const qsizetype end = m_in.text.size();
            addEmptyParagraph({std::max(lineAround(m_in.text, end).start, std::min(m_firstLine, end)), end});
        }
        return std::move(m_blocks);
    }

private:
    using Type = Event::Type;

    struct OpenList
    {
        int first;
        int count = 0;
    };

    bool isAtEnd() const { return m_lineStart > m_in.text.size(); }

    void takeEvent()
    {
        const Event &event = m_events.front();
        if (event.isInline()) {
            // The items of a tight list hold their text directly.
            takeLeaf({Type::Paragraph}, std::ranges::find_if_not(m_events, &Event::isInline) - m_events.begin(), 0);
            return;
        }
        m_events = m_events.subspan(1);
        switch (event.type) {
        case Type::List: m_lists += OpenList{event.number}; break;
        case Type::Quote: openQuote(); break;
        case Type::Item: openItem(event.number > 0); break;
        case Type::Leave: leave(); return;
        default: takeLeaf(event, lengthOfLeaf(), 1); return;
        }
        m_entered += event.type;
    }

    qsizetype lengthOfLeaf() const
    {
        int depth = 1;
        const auto leaves = [&](const Event &event) {
            depth += event.type == Type::Leave ? -1 : int(!event.isInline());
            return depth == 0;
        };
        return std::find_if(m_events.begin(), m_events.end(), leaves) - m_events.begin();
    }

    void leave()
    {
        const Type type = m_entered.takeLast();
        if (type == Type::List) {
            m_lists.removeLast();
            return;
        }
        // Its first line holds something that the parser passed over.
        if (m_containers.last().opens && m_isInLine)
            addUnclaimedLine();
        if (type == Type::Quote) {
            skipBlankLines(true);
            --m_in.quoteDepth;
        }
        m_containers.removeLast();
    }

    /// Where the next text is, which no mark can lie beyond.
    qsizetype nextTextPosition()
    {
        if (!m_nextText || m_nextText < m_events.data())
            m_nextText = m_events.data() + (std::ranges::find_if(m_events, &Event::isPlaced) - m_events.begin());
        return m_nextText < m_events.data() + m_events.size() ? m_nextText->range.start : m_in.text.size() + 1;
    }

    void endLine()
    {
        m_lineStart = m_in.lineEnd() + 1;
        m_isInLine = false;
    }

    void skipBlankLines(bool endsQuote)
    {
        QList<Range> lines;
        for (; !m_isInLine && !isAtEnd(); endLine()) {
            m_in.at = m_lineStart;
            const int marks = m_in.skipPrefix();
            if (m_in.peek() != u'\n' || (endsQuote && marks < m_in.quoteDepth))
                break;
            lines += Range{m_lineStart, m_in.at};
        }
        m_followsBlankLine = !lines.isEmpty();
        const qsizetype usable = lines.size() - (endsQuote || isAtEnd() ? 0 : 1);
        const bool isTopOfFile = !lines.isEmpty() && lines[0].start == 0;
        for (qsizetype i = isTopOfFile ? 0 : 1; i < usable && m_blockStart < 0; i += 2)
            addEmptyParagraph(lines[i]);
    }

    /// To the next mark or text.
    void seek()
    {
        if (m_isInLine) {
            m_in.skipSpaces();
            if (m_in.peek() != u'\n')
                return;
            endLine();
        }
        skipBlankLines(false);
        m_isInLine = !isAtEnd();
        if (m_isInLine && m_blockStart < 0)
            m_blockStart = m_lineStart;
    }

    template <typename Test>
    void skipUnclaimed(Test startsHere)
    {
        for (seek(); m_isInLine && m_in.lineEnd() < nextTextPosition() && !startsHere(m_in.restOfLine()); seek())
            addUnclaimedLine();
    }

    bool followsDefinition() const
    {
        return !m_blocks.isEmpty() && m_blocks.last().isDefinition && m_blocks.last().lines.end + 1 == m_blockStart;
    }

    void addUnclaimedLine()
    {
        if (followsDefinition() && (m_containers.isEmpty() || !m_containers.last().opens)) {
            Block &last = m_blocks.last();
            Inline &content = last.cell().content;
            content.text += u'\n';
            content.spell(content.text.size() - 1, m_in.since(last.lines.end));
            content.text += m_in.restOfLine();
            last.lines.end = m_in.lineEnd();
            m_blockStart = -1;
            endLine();
            return;
        }
        const qsizetype start = m_in.at;
        Block block = readLiteral(m_in, start);
        block.isDefinition = true;
        add(std::move(block), start);
    }

    int columnAt(qsizetype position) const
    {
        if (m_counted.start < m_lineStart || m_counted.start > position)
            m_counted = {m_lineStart, 0};
        for (; m_counted.start < position; ++m_counted.start)
            m_counted.end += m_in.text[m_counted.start] == u'\t' ? 4 - m_counted.end % 4 : 1;
        return int(m_counted.end);
    }

    int indentWithinContainers(qsizetype position) const
    {
        int indent = columnAt(position);
        for (const Container &container : m_containers)
            indent -= container.width() + (container.opens && container.task != Container::Task::None ? 4 : 0);
        return std::max(indent, 0);
    }

    void openQuote()
    {
        skipUnclaimed([](QStringView line) { return line.startsWith(u'>'); });
        Container quote{Container::Kind::Quote, u">"_s};
        if (m_isInLine && m_in.peek() == u'>')
            quote.indent = std::min(indentWithinContainers(m_in.at++), 3);
        ++m_in.quoteDepth;
        enter(quote);
    }

    void openItem(bool isTask)
    {
        skipUnclaimed([](QStringView line) { return lengthOfItemMark(line) > 0; });
        OpenList &list = m_lists.last();
        Container item{list.first < 0 ? Container::Kind::Bullet : Container::Kind::Number, u"-"_s};
        item.isLoose = m_followsBlankLine && list.count > 0;
        item.firstNumber = std::max(list.first, 0);
        item.number = list.first < 0 ? 0 : list.first + list.count;
        m_continuesNumbers = m_continuesNumbers || (list.count > 0 && list.first >= 0);
        ++list.count;
        if (const qsizetype length = m_isInLine ? lengthOfItemMark(m_in.restOfLine()) : 0; length > 0) {
            item.indent = std::min(indentWithinContainers(m_in.at), 3);
            item.mark = m_in.restOfLine().first(length).toString();
            const int markEnd = columnAt(m_in.at += length);
            m_in.skipSpaces();
            const int gap = columnAt(m_in.at) - markEnd;
            item.gap = m_in.peek() == u'\n' || gap > 4 ? 1 : gap;
        }
        if (isTask && m_isInLine && m_in.peek() == u'[' && m_in.peek(2) == u']') {
            item.task = m_in.peek(1) == u' ' ? Container::Task::Open : Container::Task::Done;
            m_in.at += 3;
        }
        enter(item);
    }

    void enter(const Container &container)
    {
        m_containers += container;
        m_in.skipSpaces();
        if (!m_isInLine || m_in.peek() != u'\n')
            return;
        // The text may start on the next line instead.
        Scanner next = m_in;
        next.nextLine();
        const Type type = m_events.empty() ? Type::Leave : m_events.front().type;
        if (type == Type::Leave || type == Type::List || type == Type::Quote || next.peek() == u'\n')
            add({}, m_in.at);
    }

    void takeLeaf(const Event &opening, qsizetype length, int leaves)
    {
        const std::span<const Event> inside = m_events.first(size_t(length));
        const auto lastText = std::find_if(inside.rbegin(), inside.rend(), std::mem_fn(&Event::isPlaced));
        const bool hasText = lastText != inside.rend();
        const bool isFence = opening.type == Type::Code && opening.number > 0;
        skipUnclaimed([&](QStringView line) {
            return isFence ? line.startsWith(u"```") || line.startsWith(u"~~~")
                           : !looksLikeDefinition(line) && !(hasText && followsDefinition());
        });
        m_events = m_events.subspan(std::min(size_t(length + leaves), m_events.size()));
        if (!m_isInLine || (hasText && lastText->range.end < m_in.at))
            return;
        const Scanner start = m_in;
        std::optional<Block> block = readLeaf(m_in, opening, inside, m_addedLines);
        // Code may have taken some of the indentation back.
        qsizetype bodyStart = block && block->isVerbatim() ? m_in.at - block->source().size() : start.at;
        if (!block || bodyStart < m_lineStart) {
            m_in = start;
            bodyStart = start.at;
            block = readLiteral(m_in, hasText ? lastText->range.end : start.at);
        }
        add(std::move(*block), bodyStart);
    }

    void addEmptyParagraph(Range line)
    {
        Block block{.containers = m_containers, .lines = line, .prefix = line.in(m_in.text).toString()};
        block.continuation = block.properContinuation();
        m_blocks += std::move(block);
    }

    /// The scanner is at the end of the block.
    void add(Block block, qsizetype bodyStart)
    {
        block.containers = m_containers;
        block.lines = {m_blockStart, m_in.at};
        block.prefix = Range{m_blockStart, bodyStart}.in(m_in.text).toString();
        if (!block.isEmptyParagraph())
            block.margin = block.kind == Block::Kind::Code && block.fence().isEmpty()
                               ? 4
                               : std::min(indentWithinContainers(bodyStart), 3);
        block.continuation = block.properContinuation();
        // A fence that only its container's end has closed leaves its trace in the parser.
        const bool followsOpenFence = !m_blocks.isEmpty() && !m_blocks.constLast().fence().isEmpty()
                                      && m_blocks.constLast().cell().after.isEmpty();
        block.startsSection = !followsOpenFence && !block.isDefinition && !followsDefinition() && !m_continuesNumbers
                              && block.margin == 0 && !block.isEmptyParagraph()
                              && (m_containers.isEmpty() || (m_containers[0].opens && m_containers[0].indent == 0));
        m_blocks += std::move(block);
        for (qsizetype i = m_containers.size() - 1; i >= 0 && m_containers.at(i).opens; --i)
            m_containers[i].opens = false;
        m_blockStart = -1;
        m_continuesNumbers = false;
        endLine();
    }

    Scanner m_in;
    std::span<const Event> m_events;
    const QList<qsizetype> &m_addedLines;
    const Event *m_nextText = nullptr;

    qsizetype m_lineStart; ///< Of the line being read, or else of the next.
    qsizetype m_firstLine = m_lineStart;
    bool m_isInLine = false;
    qsizetype m_blockStart = -1; ///< The line of the first mark that no block has taken yet.
    bool m_followsBlankLine = false;
    bool m_continuesNumbers = false;
    mutable Range m_counted{-1, 0}; ///< A position in the line, and its column.

    QList<Type> m_entered;
    QList<OpenList> m_lists;
    QList<Container> m_containers;
    QList<Block> m_blocks;
};

} // namespace

QList<Block> readBlocks(QStringView text, Range part, const Events &events)
{
    if (!isNestedTooDeep(events))
        return BlockReader(text, part, events).read();
    Scanner scanner{text.first(part.end), part.start};
    Block block = readLiteral(scanner, part.end - 1);
    block.lines = {part.start, scanner.at};
    return {block};
}

} // namespace skillwright::markdown
