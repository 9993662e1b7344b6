#include "core/skill/Yaml.h"

#include "core/base/Strings.h"
#include "core/skill/AbridgedYaml.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QRegularExpression>
#include <QStringDecoder>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <ranges>
#include <sstream>

namespace skillwright {
namespace {

using Kind = YamlNode::Kind;
using Style = YamlNode::Style;

constexpr std::size_t DeepestNesting = 64;
constexpr qsizetype MaxAliasedValues = 10'000;
constexpr qsizetype MaxAliasedText = qsizetype(1024) * 1024;

bool isYamlBlank(QChar c)
{
    return c == u' ' || c == u'\t' || c == u'\n';
}

/// Just past the anchor or tag at `start`. yaml-cpp needs no blank after one, as in `![a]` and `[!, b]`.
qsizetype endOfProperty(QStringView yaml, qsizetype start)
{
    if (yaml.sliced(start).startsWith(u"!<"))
        return std::max(start, yaml.indexOf(u'>', start)) + 1;
    const auto isPartOfIt = [isTag = yaml[start] == u'!'](QChar c) {
        if (isTag)
            return c.unicode() < 0x80 && (c.isLetterOrNumber() || QStringView(u"-#;/?:@&=+$_.~*'()%!").contains(c));
        return !isYamlBlank(c) && !QStringView(u",[]{}").contains(c);
    };
    return std::find_if_not(yaml.begin() + start + 1, yaml.end(), isPartOfIt) - yaml.begin();
}

/// yaml-cpp refuses JSON's surrogate pairs, and writes invalid UTF-8 for `\_` and `\N`.
/// Spells them as it reads them correctly.
QString withPortableEscapes(const QString &quoted)
{
    static const QRegularExpression escape(uR"(\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)|\\.)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QList<TextEdit> edits;
    for (const QRegularExpressionMatch &match : escape.globalMatch(quoted)) {
        const Range range{match.capturedStart(), match.capturedEnd()};
        if (match.hasCaptured(1)) {
            const char32_t point = QChar::surrogateToUcs4(match.captured(1).toUShort(nullptr, 16),
                                                          match.captured(2).toUShort(nullptr, 16));
            edits += TextEdit{range, u"\\U%1"_s.arg(uint(point), 8, 16, QChar(u'0'))};
        } else if (match.captured() == u"\\_" || match.captured() == u"\\N") {
            edits += TextEdit{range, match.captured() == u"\\_" ? u"\\u00a0"_s : u"\\u0085"_s};
        }
    }
    return applied(quoted, edits);
}

/// Builds the tree from yaml-cpp's events, which give only the start of each value; the ends are found here.
class TreeBuilder final : public YAML::EventHandler
{
public:
    /// `parsed` is what yaml-cpp is given: the abridged text, with the same length but perhaps some escapes masked.
    TreeBuilder(QStringView source, const AbridgedYaml &abridged, QByteArrayView parsed)
        : m_source(source)
        , m_abridged(abridged)
        , m_positions(parsed)
    {
    }

    YamlNode takeRoot() { return std::move(m_root); }
    qsizetype positionOf(const YAML::Mark &mark) { return m_abridged.positionInSource(m_positions.at(mark.pos)); }

    void OnDocumentStart(const YAML::Mark &mark) override
    {
        // yaml-cpp would drop whatever follows the first document without a word.
        if (std::exchange(m_started, true))
            throw YamlFailure{positionOf(mark), false};
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        // An empty value is marked at the next token, so a word there counts only if it is no key.
        static const QRegularExpression word(uR"((~|null|Null|NULL)(?=[ \t]*(\z|[\n,\]}#]|(:))))"_s);
        const qsizetype start = afterProperties(positionOf(mark));
        const auto match = word.match(m_source.mid(start, 80).toString(), 0, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        YamlNode node;
        if (match.hasMatch() && match.hasCaptured(3) == expectsKey()) {
            node.kind = Kind::Text;
            node.text = match.captured(1);
            node.range = {start, start + node.text.size()};
        }
        add(std::move(node), anchor);
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        const qsizetype start = positionOf(mark);
        const auto target = m_anchors.constFind(anchor);
        // An anchor that is still open is being used inside itself.
        if (target == m_anchors.cend() || !spend(*target, m_open.size()))
            throw YamlFailure{start, true};
        YamlNode node = *target;
        node.style = Style::Alias;
        node.range = {start, start};
        while (node.range.end < m_source.size() && !QStringView(u" \t\n,]}").contains(m_source[node.range.end]))
            ++node.range.end;
        add(std::move(node), YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor, const std::string &value) override
    {
        YamlNode node;
        node.kind = Kind::Text;
        node.range.start = afterProperties(positionOf(mark));
        node.text = m_abridged.restored(decoded(value), node.range.start);
        // After a tag with no value, the next token is already another's.
        if (value.empty() && !startsEmptyText(node.range.start)) {
            node.range = propertiesAt(positionOf(mark));
            add(std::move(node), anchor);
            return;
        }
        switch (charAt(node.range.start).unicode()) {
        case u'"': finishQuoted(node, Style::DoubleQuoted); break;
        case u'\'': finishQuoted(node, Style::SingleQuoted); break;
        case u'|': finishBlockText(node, Style::Literal); break;
        case u'>': finishBlockText(node, Style::Folded); break;
        default: finishUnquoted(node, node.range.start);
        }
        add(std::move(node), anchor);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override
    {
        open(Kind::List, mark, anchor, style);
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        open(Kind::Map, mark, anchor, style);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open
    {
        YamlNode node;
        YAML::anchor_t anchor;
        std::optional<YamlNode> key;
    };

    static QString decoded(const std::string &value)
    {
        return QStringDecoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom)(QByteArrayView(value));
    }

    QChar charAt(qsizetype position) const { return position < m_source.size() ? m_source[position] : QChar(); }
    bool expectsKey() const { return !m_open.empty() && m_open.back().node.kind == Kind::Map && !m_open.back().key; }

    /// Any anchor and tag.
    Range propertiesAt(qsizetype position) const
    {
        Range range{position, position};
        for (; charAt(position) == u'&' || charAt(position) == u'!';
             position = skipBlanksAndComments(m_source, range.end))
            range.end = endOfProperty(m_source, position);
        return range;
    }

    qsizetype afterProperties(qsizetype position) const
    {
        const Range properties = propertiesAt(position);
        return properties.isEmpty() ? position : skipBlanksAndComments(m_source, properties.end);
    }

    /// Quotes may hold a backslash and a line break, which stand for nothing.
    bool startsEmptyText(qsizetype position) const
    {
        const QStringView start = m_source.mid(position, 3);
        return start.startsWith(u"\"\"") || start == u"\"\\\n" || start.startsWith(u"''") || start.startsWith(u'|')
               || start.startsWith(u'>');
    }

    void finishQuoted(YamlNode &node, Style style) const
    {
        node.style = style;
        node.range.end = endOfQuoted(m_source, node.range.start);
        // yaml-cpp accepts a quote that is never closed, and swallows all later keys.
        if (node.range.end < 0)
            throw YamlFailure{node.range.start, false};
        const QString source = node.range.in(m_source).toString();
        if (style == Style::DoubleQuoted && source.contains(u'\\')) {
            if (const QString portable = withPortableEscapes(source); portable != source)
                node.text = parseYaml(portable).root.text;
        }
    }

    /// Unquoted text has no escapes, so its source holds exactly its visible characters, in order.
    void finishUnquoted(YamlNode &node, qsizetype from) const
    {
        node.range.end = from;
        for (QChar &c : node.text) {
            if (isYamlBlank(c))
                continue;
            while (isYamlBlank(charAt(node.range.end)))
                ++node.range.end;
            if (node.range.end < m_source.size())
                c = m_source[node.range.end++]; // Undoes any masking.
        }
    }

    void finishBlockText(YamlNode &node, Style style) const
    {
        node.style = style;
        finishUnquoted(node, lineAround(m_source, node.range.start).end);
        node.range.end = lineAround(m_source, node.range.end).end;

        // yaml-cpp drops one of the blank lines that `>+` keeps.
        if (style == Style::Folded && m_source.mid(node.range.start, 3).contains(u'+') && node.text.endsWith(u'\n')) {
            qsizetype next = node.range.end;
            while (isYamlBlank(charAt(next)))
                ++next;
            while (node.text.endsWith(u'\n'))
                node.text.chop(1);
            node.text += QString(Range{node.range.end, next}.in(m_source).count(u'\n'), u'\n');
        }
    }

    /// Counts what an alias expands to; a few hundred bytes of them can stand for millions of values.
    bool spend(const YamlNode &node, std::size_t depth)
    {
        m_aliasedText += node.text.size() + node.key.size();
        return ++m_aliasedValues <= MaxAliasedValues && m_aliasedText <= MaxAliasedText && depth <= DeepestNesting
               && std::ranges::all_of(node.children, [&](const YamlNode &child) { return spend(child, depth + 1); });
    }

    void open(Kind kind, const YAML::Mark &mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style)
    {
        YamlNode node;
        node.kind = kind;
        node.style = style == YAML::EmitterStyle::Flow ? Style::Flow : Style::Block;
        node.range.start = node.range.end = afterProperties(positionOf(mark));
        if (m_open.size() >= DeepestNesting)
            throw YamlFailure{node.range.start, true};
        m_open.push_back({std::move(node), anchor, std::nullopt});
    }

    void close()
    {
        auto [node, anchor, key] = std::move(m_open.back());
        m_open.pop_back();
        // The `a: b` in `[a: b]` is a flow map without braces.
        if (node.style == Style::Flow && charAt(node.range.start) == (node.kind == Kind::List ? u'[' : u'{')) {
            qsizetype end = skipBlanksAndComments(m_source, std::max(node.range.end, node.range.start + 1));
            while (charAt(end) == u',')
                end = skipBlanksAndComments(m_source, end + 1);
            node.range.end = std::min(end + 1, m_source.size());
        }
        add(std::move(node), anchor);
    }

    /// Just past `marker` if that is the next token after `from`, otherwise `from`.
    qsizetype after(QChar marker, qsizetype from) const
    {
        const qsizetype next = skipBlanksAndComments(m_source, from);
        return charAt(next) == marker ? next + 1 : from;
    }

    void add(YamlNode node, YAML::anchor_t anchor)
    {
        // Wherever yaml-cpp and this class part ways, no edit could be placed.
        if (node.range.end < node.range.start)
            throw YamlFailure{node.range.end, false};
        if (anchor != YAML::NullAnchor) {
            if (!spend(node, 0))
                throw YamlFailure{node.range.start, true};
            m_anchors.insert(anchor, node);
        }
        if (m_open.empty()) {
            m_root = std::move(node);
            return;
        }
        Open &parent = m_open.back();
        if (expectsKey()) {
            if (node.kind == Kind::Empty)
                node.range = {parent.node.range.end, parent.node.range.end};
            parent.key = std::move(node);
            return;
        }
        if (parent.key) {
            node.key = parent.key->text;
            node.keyRange = parent.key->range;
            node.afterMarker = after(u':', node.keyRange.end);
            // yaml-cpp takes a last line without a colon for a key.
            if (node.afterMarker == node.keyRange.end && parent.node.style == Style::Block)
                throw YamlFailure{node.keyRange.start, false};
            parent.key.reset();
        } else {
            node.key.clear();
            node.afterMarker = after(u'-', parent.node.range.end);
        }
        if (node.kind == Kind::Empty)
            node.range = {node.afterMarker, node.afterMarker};
        parent.node.range.end = node.range.end;
        parent.node.children.push_back(std::move(node));
    }

    QStringView m_source;
    const AbridgedYaml &m_abridged;
    Utf8Positions m_positions;
    std::vector<Open> m_open;
    QHash<YAML::anchor_t, YamlNode> m_anchors;
    qsizetype m_aliasedValues = 0;
    qsizetype m_aliasedText = 0;
    YamlNode m_root;
    bool m_started = false;
};

void shiftBy(YamlNode &node, qsizetype offset)
{
    for (qsizetype *position :
         {&node.range.start, &node.range.end, &node.keyRange.start, &node.keyRange.end, &node.afterMarker})
        *position += offset;
    for (YamlNode &child : node.children)
        shiftBy(child, offset);
}

/// Hides from yaml-cpp what it misreads, without moving anything. TreeBuilder restores it from the source.
QByteArray maskedForParser(QStringView yaml)
{
    static const QRegularExpression surrogatePair(uR"(\\ud[89ab]\w\w\\ud[c-f]\w\w)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    QString text = yaml.toString();
    if (text.contains(u"\\u")) {
        for (const QRegularExpressionMatch &pair : surrogatePair.globalMatch(yaml.toString())) {
            text[pair.capturedStart() + 2] = u'0';
            text[pair.capturedStart() + 8] = u'0';
        }
    }
    // Its marks do not count a leading byte order mark.
    if (text.startsWith(QChar::ByteOrderMark))
        text[0] = u'_';
    return text.toUtf8();
}

} // namespace

const YamlNode *YamlNode::member(QStringView name) const
{
    if (kind != Kind::Map)
        return nullptr;
    const auto found =
        std::find_if(children.rbegin(), children.rend(), [&](const YamlNode &child) { return child.key == name; });
    return found == children.rend() ? nullptr : &*found;
}

const YamlNode *YamlNode::find(const KeyPath &path) const
{
    const YamlNode *node = this;
    for (auto name = path.begin(); node && name != path.end(); ++name)
        node = node->member(*name);
    return node;
}

QJsonValue YamlNode::toJson() const
{
    if (kind == Kind::List) {
        QJsonArray items;
        for (const YamlNode &child : children)
            items += child.toJson();
        return items;
    }
    if (kind == Kind::Map) {
        // A QJsonObject moves every later key to make room for a new one.
        QMap<QStringView, const YamlNode *> inOrder;
        for (const YamlNode &child : children)
            inOrder.insert(child.key, &child);
        QJsonObject members;
        for (const YamlNode *child : std::as_const(inOrder))
            members.insert(child->key, child->toJson());
        return members;
    }
    return kind == Kind::Text ? QJsonValue(text) : QJsonValue();
}

YamlParse parseYaml(QStringView yaml, qsizetype offset)
{
    const AbridgedYaml abridged(yaml);
    const QByteArray bytes = maskedForParser(abridged.text());
    std::istringstream stream(bytes.toStdString());
    TreeBuilder builder(yaml, abridged, bytes);
    try {
        YAML::Parser parser(stream);
        // Twice and no more: some inputs yield empty documents without end.
        if (parser.HandleNextDocument(builder))
            parser.HandleNextDocument(builder);
    } catch (const YamlFailure &failure) {
        return {{}, YamlFailure{failure.position + offset, failure.pastLimit}};
    } catch (const YAML::Exception &exception) {
        return {{}, YamlFailure{builder.positionOf(exception.mark) + offset, false}};
    }
    YamlParse result{builder.takeRoot(), std::nullopt};
    shiftBy(result.root, offset);
    return result;
}

qsizetype skipBlanksAndComments(QStringView yaml, qsizetype from)
{
    while (from < yaml.size() && (isYamlBlank(yaml[from]) || yaml[from] == u'#'))
        from = yaml[from] == u'#' ? nextLineStart(yaml, from) : from + 1;
    return from;
}

qsizetype endOfQuoted(QStringView yaml, qsizetype opening)
{
    const QChar quote = yaml[opening];
    for (qsizetype i = opening + 1; i < yaml.size(); ++i) {
        if (quote == u'"' ? yaml[i] == u'\\' : yaml.sliced(i).startsWith(u"''"))
            ++i;
        else if (yaml[i] == quote)
            return i + 1;
    }
    return -1;
}

} // namespace skillwright
