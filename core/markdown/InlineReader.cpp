#include "core/markdown/InlineReader.h"

#include "core/base/Strings.h"

#include <QHash>

#include <algorithm>

namespace skillwright::markdown {
namespace {

/// Empty for the rarer names, which are shown as they are written.
QString characterOfEntity(QStringView entity)
{
    static const QHash<QStringView, char16_t> named{
        {u"amp", u'&'},   {u"lt", u'<'},    {u"gt", u'>'},     {u"quot", u'"'},  {u"apos", u'\''}, {u"nbsp", 0xA0},
        {u"mdash", u'—'}, {u"ndash", u'–'}, {u"hellip", u'…'}, {u"copy", u'©'},  {u"reg", u'®'},   {u"trade", u'™'},
        {u"rarr", u'→'},  {u"larr", u'←'},  {u"times", u'×'},  {u"euro", u'€'},  {u"pound", u'£'}, {u"deg", u'°'},
        {u"le", u'≤'},    {u"ge", u'≥'},    {u"middot", u'·'}, {u"ldquo", u'“'}, {u"rdquo", u'”'}, {u"rsquo", u'’'}};
    const QStringView name = entity.sliced(1).chopped(1);
    if (!name.startsWith(u'#'))
        return named.contains(name) ? QString(QChar(named[name])) : QString();
    const bool isHex = name.startsWith(u"#x", Qt::CaseInsensitive);
    const char32_t code = name.sliced(isHex ? 2 : 1).toUInt(nullptr, isHex ? 16 : 10);
    return code <= QChar::LastValidCodePoint && QChar::isPrint(code) ? QString::fromUcs4(&code, 1) : QString();
}

/// The length of `(target "title")` or `[label]` at the start of the text, or 0.
qsizetype lengthOfLinkTail(QStringView text)
{
    if (!text.startsWith(u'(') && !text.startsWith(u'['))
        return 0;
    QChar awaited = text[0] == u'[' ? u']' : QChar();
    int depth = 1;
    for (qsizetype at = 1; at < text.size(); ++at) {
        const QChar c = text[at];
        if (c == u'\\') {
            ++at;
        } else if (!awaited.isNull()) {
            if (c == awaited && c == u']')
                return at + 1;
            awaited = c == awaited ? QChar() : awaited;
        } else if (c == u'<' && text.first(at).trimmed().size() == 1) {
            awaited = u'>';
        } else if ((c == u'"' || c == u'\'') && text[at - 1].isSpace()) {
            awaited = c;
        } else {
            depth += int(c == u'(') - int(c == u')');
            if (depth == 0)
                return at + 1;
        }
    }
    return 0;
}

class InlineReader
{
public:
    InlineReader(Scanner &scanner, std::span<const Event> events, bool isInTable)
        : m_in(scanner)
        , m_events(events)
        , m_isInTable(isInTable)
    {
    }

    std::optional<Inline> read()
    {
        for (; !m_events.empty(); m_events = m_events.subspan(1)) {
            if (!take(m_events.front()))
                return std::nullopt;
        }
        m_content.spans.removeIf([](const Span &span) { return span.range.isEmpty(); });
        return m_open.isEmpty() ? std::optional(std::move(m_content)) : std::nullopt;
    }

private:
    using Type = Event::Type;

    struct Opened
    {
        qsizetype index;
        bool showsMarks;
    };

    bool take(const Event &event)
    {
        switch (event.type) {
        case Type::OpenSpan: return open(event);
        case Type::CloseSpan: return !m_open.isEmpty() && close();
        case Type::HardBreak: return takeBreak(u"\n"_s);
        case Type::NewLine:
        case Type::Indent: return takeBreak(u" "_s);
        default: return takeText(event);
        }
    }

    qsizetype size() const { return m_content.text.size(); }
    bool isInCode() const { return !m_open.isEmpty() && m_content.spans[m_open.last().index].style == Style::Code; }

    void addAtom(const QString &shown, qsizetype from)
    {
        m_content.atoms += Atom{{size(), size() + shown.size()}, m_in.since(from)};
        m_content.text += shown;
    }

    /// Shows the source up to a position as it is written, line breaks apart.
    void addVerbatim(qsizetype end, bool isTag)
    {
        const qsizetype start = size();
        while (m_in.at < end) {
            const qsizetype from = m_in.at;
            const QStringView rest = Range{from, end}.in(m_in.text);
            if (rest[0] == u'\n') {
                m_in.nextLine();
                addAtom(u" "_s, from);
            } else if (m_isInTable && isInCode() && rest.startsWith(u"\\|")) {
                m_in.at += 2;
                addAtom(u"|"_s, from);
            } else {
                m_in.at += std::find_if(rest.begin() + 1, rest.end(), [](QChar c) { return c == u'\n' || c == u'\\'; })
                           - rest.begin();
                m_content.text += Range{from, m_in.at}.in(m_in.text);
            }
        }
        if (isTag)
            m_content.spans += Span{Style::Tag, {start, size()}};
    }

    bool takeText(const Event &event)
    {
        const qsizetype from = m_in.at;
        Range range = event.range;
        // md4c leaves a tab after a heading's hashes in its text.
        while (range.start < from && !range.isEmpty() && m_in.text[range.start].isSpace())
            ++range.start;
        const QStringView source = range.in(m_in.text);
        if (range.start == from + 1 && m_in.peek() == u'\\' && !isInCode()) {
            m_in.at += 2;
            addAtom(source.first(1).toString(), from);
        } else if (range.start != from && !(isInCode() && takePadding(range.start))) {
            return false;
        }
        const bool isLineBreak =
            m_isInTable && event.type == Type::Tag && (source == u"<br>" || source == u"<br/>" || source == u"<br />");
        const QString shown = event.type == Type::Entity ? characterOfEntity(source) : QString(isLineBreak, u'\n');
        if (shown.isEmpty()) {
            addVerbatim(range.end, event.type == Type::Tag);
        } else {
            m_in.at = range.end;
            addAtom(shown, from);
        }
        return true;
    }

    /// The space after the backticks that open code belongs to them.
    bool takePadding(qsizetype end)
    {
        Span &code = m_content.spans[m_open.last().index];
        const qsizetype from = m_in.at;
        if (code.range.start < size() || end < from || m_in.skipAny(u" \t\n>") < end - from)
            return false;
        m_in.at = end;
        code.open += m_in.since(from);
        return true;
    }

    bool takeBreak(const QString &shown)
    {
        const qsizetype from = m_in.at;
        m_in.skipSpaces();
        if (shown == u"\n" && m_in.peek() == u'\\')
            ++m_in.at;
        if (m_in.peek() != u'\n')
            return false;
        m_in.nextLine();
        addAtom(shown, from);
        return true;
    }

    qsizetype lengthOfOpener(Style style) const
    {
        Scanner ahead = m_in;
        const QChar first = m_in.peek();
        switch (style) {
        case Style::Code: return ahead.skipAny(u"`");
        case Style::Strike: return ahead.skipAny(u"~");
        case Style::Image: return first == u'!' ? 2 : 0;
        case Style::Link: return first == u'[' || first == u'<' ? 1 : 0;
        case Style::Strong: return ahead.skipAny(u"*_") >= 2 ? 2 : 0;
        default: return first == u'*' || first == u'_' ? 1 : 0;
        }
    }

    bool open(const Event &event)
    {
        const qsizetype from = m_in.at;
        const qsizetype length = lengthOfOpener(event.style);
        const bool isEmpty = m_events.size() > 1 && m_events[1].type == Type::CloseSpan;
        // A title, or a link without words, would be hidden. A single tilde means "about", or the home folder.
        const bool showsMarks =
            event.hasTitle || (isEmpty && event.style == Style::Link) || (event.style == Style::Strike && length == 1);
        m_open += Opened{m_content.spans.size(), showsMarks};
        m_content.spans += Span{event.style, {size(), size()}, {}, {}, event.target};
        if (showsMarks) {
            addVerbatim(from + length, event.style != Style::Strike);
        } else {
            m_in.at += length;
            m_content.spans.last().open = m_in.since(from);
            if (isEmpty && event.style == Style::Image)
                addAtom(QString(QChar::ObjectReplacementCharacter), m_in.at);
        }
        return length > 0;
    }

    /// Moves over the marks that close a span.
    bool skipCloser(const Span &span)
    {
        if (span.style == Style::Code) {
            m_in.skipAny(u" \t\n>");
            return m_in.skipAny(u"`") > 0;
        }
        if (span.isEmphasis()) {
            const qsizetype length = std::max<qsizetype>(span.open.size(), 1);
            const bool isThere = QStringView(u"*_~").contains(m_in.peek(length - 1));
            m_in.at += isThere ? length : 0;
            return isThere;
        }
        if (m_in.peek() != (span.open == u"<" ? u'>' : u']'))
            return false;
        ++m_in.at;
        // Brackets after a link may be text of their own, in which case the parser says where that is.
        const auto next = std::ranges::find_if(m_events, &Event::isPlaced);
        const qsizetype limit = next == m_events.end() ? m_in.text.size() : next->range.start;
        if (span.open != u"<" && limit > m_in.at)
            m_in.at += lengthOfLinkTail(Range{m_in.at, limit}.in(m_in.text));
        return true;
    }

    bool close()
    {
        const auto [index, showsMarks] = m_open.takeLast();
        const qsizetype from = m_in.at;
        Span &span = m_content.spans[index];
        if (!skipCloser(span))
            return false;
        if (showsMarks) {
            addVerbatim(std::exchange(m_in.at, from), span.style != Style::Strike);
            return true;
        }
        span.range.end = size();
        span.close = m_in.since(from);
        return !span.range.isEmpty();
    }

    Scanner &m_in;
    std::span<const Event> m_events;
    bool m_isInTable;
    Inline m_content;
    QList<Opened> m_open;
};

} // namespace

qsizetype Scanner::lineEnd() const
{
    const qsizetype end = text.indexOf(u'\n', at);
    return end < 0 ? text.size() : end;
}

qsizetype Scanner::skipAny(QStringView characters)
{
    const qsizetype from = at;
    while (at < text.size() && std::ranges::find(characters, text[at]) != characters.end())
        ++at;
    return at - from;
}

int Scanner::skipPrefix()
{
    int marks = 0;
    for (skipSpaces(); marks < quoteDepth && peek() == u'>'; skipSpaces()) {
        ++marks;
        ++at;
    }
    return marks;
}

void Scanner::nextLine()
{
    at = std::min(lineEnd() + 1, text.size());
    skipPrefix();
}

std::optional<Inline> readInline(Scanner &scanner, std::span<const Event> events, bool isInTable)
{
    return InlineReader(scanner, events, isInTable).read();
}

} // namespace skillwright::markdown
