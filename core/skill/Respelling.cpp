#include "core/skill/Respelling.h"

#include "core/base/Diff.h"
#include "core/base/Strings.h"
#include "core/skill/Scalars.h"
#include "core/skill/YamlSplices.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace skillwright {
namespace {

using NodeKind = YamlNode::Kind;
using NodeStyle = YamlNode::Style;

constexpr qsizetype FoldedWidth = 76;
constexpr qsizetype MaxItemEdits = 100;

bool isBlockText(const YamlNode &node)
{
    return node.style == NodeStyle::Literal || node.style == NodeStyle::Folded;
}

Quoting quotingOf(const YamlNode &node)
{
    if (node.style == NodeStyle::SingleQuoted)
        return Quoting::Single;
    return node.style == NodeStyle::DoubleQuoted ? Quoting::Double : Quoting::AsNeeded;
}

/// `|-` or `>-` with its lines, if the text can be written so without escapes or indentation marks.
std::optional<Spelled> asBlockText(const QString &value, bool folded)
{
    static const QRegularExpression awkward(uR"(\A\s|\s\z|\n[^\S\n]|[^\S\n]\n)"_s);
    if (value.isEmpty() || needsEscapes(value) || value.contains(awkward))
        return std::nullopt;
    if (!folded)
        return Spelled{u"|-"_s, value.split(u'\n')};

    static const QRegularExpression foldable(u"(?<=\\S) (?=\\S)"_s);
    Spelled spelled{u">-"_s, {}};
    for (const QString &paragraph : value.split(u'\n')) {
        // Folding drops one line break before each paragraph.
        if (!spelled.lines.isEmpty())
            spelled.lines += QString();
        qsizetype start = 0;
        for (qsizetype gap = 0; (gap = paragraph.indexOf(foldable, start + FoldedWidth - 8)) >= 0; start = gap + 1)
            spelled.lines += paragraph.sliced(start, gap - start);
        if (!paragraph.isEmpty())
            spelled.lines += paragraph.sliced(start);
    }
    return spelled;
}

/// Tries the ways of putting one value into one header.
class Respeller
{
public:
    Respeller(const QString &text, const Header &header, const KeyPath &path, const HeaderValue &value,
              Spelling spelling)
        : m_text(text)
        , m_header(header)
        , m_path(path)
        , m_value(value)
        , m_spelling(spelling)
    {
        m_lineage += &header.root;
        for (const QString &key : path) {
            const YamlNode *const child = m_lineage.last()->member(key);
            if (!child)
                break;
            m_lineage += child;
        }
    }

    QStringList candidates()
    {
        if (m_lineage.size() <= m_path.size())
            offerInsertions();
        else if (std::holds_alternative<Absent>(m_value))
            offerRemoval();
        else
            offerReplacements(*m_lineage.last());
        return m_candidates;
    }

private:
    void offer(const QList<TextEdit> &edits) { m_candidates += applied(m_text, edits); }

    /// The innermost bracketed collection around the value.
    const YamlNode *brackets() const
    {
        const auto ancestors = m_lineage.first(std::min(m_lineage.size(), m_path.size())) | std::views::reverse;
        const auto found = std::ranges::find(ancestors, NodeStyle::Flow, &YamlNode::style);
        return found == ancestors.end() ? nullptr : *found;
    }

    /// Inside JSON, which one agent parses as such, everything must be in double quotes.
    bool isInJson() const
    {
        return std::ranges::any_of(
            m_lineage.first(std::min(m_lineage.size(), m_path.size())), [this](const YamlNode *node) {
                return node->style == NodeStyle::Flow
                       && (node->children.empty() || m_text[node->children.front().keyRange.start] == u'"');
            });
    }

    QString scalar(const QString &value, Quoting quoting, Surroundings surroundings) const
    {
        if (m_spelling.noTripleDashes && value.contains(u"---"))
            return spellScalar(value, Quoting::Double).replace("---"_L1, "-\\u002d-"_L1);
        if (isInJson())
            quoting = Quoting::Double;
        // A reader that goes by lines would show the escapes that the old quotes call for.
        else if (m_spelling.oneLine && (value.contains(u'"') || value.contains(u'\'') || value.contains(u'\\')))
            quoting = Quoting::AsNeeded;
        return spellScalar(value, quoting, surroundings);
    }

    /// The value written afresh, in the manner of `old` where that can hold it.
    Spelled spelled(const YamlNode &old) const
    {
        const Surroundings surroundings = brackets() ? Surroundings::Brackets : Surroundings::Block;
        if (const auto *bare = std::get_if<Bare>(&m_value))
            return {bare->text, {}};
        if (const auto *items = std::get_if<QStringList>(&m_value)) {
            const bool asLines = m_spelling.noBrackets && !brackets() && !items->isEmpty();
            QStringList each;
            for (const QString &item : *items)
                each += scalar(item, Quoting::AsNeeded, asLines ? Surroundings::Block : Surroundings::Brackets);
            if (!asLines)
                return {u'[' + each.join(u", ") + u']', {}};
            for (QString &item : each)
                item.prepend(u"- ");
            return {{}, each};
        }
        const auto &value = std::get<QString>(m_value);
        const bool wantsLines = isBlockText(old) || (value.contains(u'\n') && quotingOf(old) == Quoting::AsNeeded);
        if (wantsLines && !brackets() && !m_spelling.oneLine && !value.contains(u"---")) {
            if (const std::optional<Spelled> block = asBlockText(value, old.style == NodeStyle::Folded))
                return *block;
        }
        return {scalar(value, quotingOf(old), surroundings), {}};
    }

    void offerReplacements(const YamlNode &node)
    {
        if (!needsRespelling(node, m_text, m_value, m_spelling)) {
            if (const auto *value = std::get_if<QString>(&m_value))
                offerRewording(node, *value);
            else if (const auto *items = std::get_if<QStringList>(&m_value))
                node.isScalar() ? offerCommaList(node, *items) : offerItemEdits(node, *items);
        }
        Spelled value = spelled(node);
        value.commentsGoBelow = m_spelling.oneLine;
        offer(replaceValue(m_text, node, value));
        // The lines of a block of text would swallow an indented comment after them.
        if (const auto *text = std::get_if<QString>(&m_value))
            offer(replaceValue(m_text, node, {scalar(*text, Quoting::Double, Surroundings::Block), {}}));
    }

    /// Changes just the words that differ in text that is wrapped over lines, so that the wrapping stays.
    void offerRewording(const YamlNode &node, const QString &value)
    {
        const QStringView source = node.range.in(m_text);
        if (node.kind != NodeKind::Text || !source.contains(u'\n') || needsEscapes(value) || value.contains(u"---")
            || node.style == NodeStyle::Recovered
            || (node.style == NodeStyle::Plain && !canStandUnquoted(value, Surroundings::Brackets)
                && (brackets() || !canStandUnquoted(value, Surroundings::Block))))
            return;

        QList<TextEdit> edits;
        QString old = node.text;
        qsizetype first = node.range.start + (node.style == NodeStyle::Plain ? 0 : 1);
        if (isBlockText(node)) {
            if (old.endsWith(u'\n') && !value.endsWith(u'\n')) {
                old.chop(1);
                edits += TextEdit::insert(first, u"-"_s);
            }
            first = nextLineStart(m_text, first);
        }
        TextEdit change = TextEdit::between(old, value);
        if (change.replacement.contains(u'\n')) {
            if (node.style != NodeStyle::Literal)
                return;
            change.replacement.replace(u'\n', u'\n' + QString(indentationOf(QStringView(m_text).sliced(first)), u' '));
        }
        change.range = {sourcePosition(old, change.range.start, first), sourcePosition(old, change.range.end, first)};
        offer(edits << change);
    }

    /// Where a position in a wrapped value lies in the file: only white space differs between the two.
    qsizetype sourcePosition(QStringView value, qsizetype position, qsizetype at) const
    {
        const auto isBlank = [](QChar c) { return c == u' ' || c == u'\t' || c == u'\n'; };
        const auto skipBlanks = [&] {
            while (at < m_text.size() && isBlank(m_text[at]))
                ++at;
        };
        for (const QChar c : value.first(position)) {
            if (!isBlank(c)) {
                skipBlanks();
                ++at;
            }
        }
        if (position < value.size() && (position == 0 || isBlank(value[position - 1])))
            skipBlanks();
        return std::min(at, m_text.size());
    }

    void offerCommaList(const YamlNode &node, const QStringList &items)
    {
        if (node.kind == NodeKind::Text && !listOf(node).isEmpty() && !items.isEmpty() && !brackets())
            offer(replaceValue(m_text, node, {scalar(items.join(u", "), quotingOf(node), Surroundings::Block), {}}));
    }

    /// Adds, changes and removes single items, so that the others keep their quotes and comments.
    void offerItemEdits(const YamlNode &node, const QStringList &items)
    {
        const QStringList old = listOf(node);
        const bool isEditable = node.style == NodeStyle::Flow || (node.style == NodeStyle::Block && !items.isEmpty());
        if (node.kind != NodeKind::List || !isEditable || std::ssize(node.children) != old.size())
            return;

        const Surroundings surroundings = node.style == NodeStyle::Flow ? Surroundings::Brackets : Surroundings::Block;
        const Quoting quoting =
            old.isEmpty()
                    || !std::ranges::all_of(
                        node.children, [&](const YamlNode &item) { return item.style == node.children.front().style; })
                ? Quoting::AsNeeded
                : quotingOf(node.children.front());

        const QList<Hunk> hunks = differences({old.begin(), old.end()}, {items.begin(), items.end()});
        qsizetype steps = 0;
        for (const Hunk &hunk : hunks)
            steps += std::max(hunk.before.length(), hunk.after.length());
        if (steps > MaxItemEdits)
            return;

        QString text = m_text;
        for (const Hunk &hunk : hunks | std::views::reverse) {
            for (qsizetype i = std::max(hunk.before.length(), hunk.after.length()) - 1; i >= 0; --i) {
                // Each step is made on a fresh reading, from the back, so that no two can overlap.
                const Header header = readHeader(text);
                const YamlNode *const list = header.root.find(m_path);
                if (!list || list->kind != NodeKind::List || list->style != node.style)
                    return;
                const QString item =
                    i < hunk.after.length() ? scalar(items[hunk.after.start + i], quoting, surroundings) : QString();
                text = applied(text, itemEdit(text, *list, hunk.before.start + std::min(i, hunk.before.length()),
                                              i < hunk.before.length(), item));
            }
        }
        m_candidates += text;
    }

    /// Puts `item` at `index`, in place of the old one if `replaces`. An empty `item` just removes that.
    static QList<TextEdit> itemEdit(const QString &text, const YamlNode &list, qsizetype index, bool replaces,
                                    const QString &item)
    {
        if (index + (replaces ? 1 : 0) > std::ssize(list.children))
            return {};
        if (item.isEmpty())
            return removeChild(text, list, index);
        if (replaces)
            return {{list.children[index].range, item}};
        return insertChild(text, list, index, {list.style == NodeStyle::Flow ? item : u"- " + item});
    }

    void offerRemoval()
    {
        // A map that held nothing else goes too.
        qsizetype depth = m_lineage.size() - 1;
        while (depth > 1 && m_lineage[depth - 1]->children.size() == 1)
            --depth;
        const YamlNode &parent = *m_lineage[depth - 1];
        QList<TextEdit> edits = removeChild(m_text, parent, m_lineage[depth] - parent.children.data());
        offer(edits);
        // An empty comment keeps a `|+` value above from swallowing the blank lines below.
        if (parent.style == NodeStyle::Block) {
            edits.first().replacement.prepend(u"#\n");
            offer(edits);
        }
    }

    /// The keys from `depth` down with the value, as the lines of a block or as one entry in brackets.
    QStringList entry(qsizetype depth) const
    {
        const QString key =
            scalar(m_path[depth], Quoting::AsNeeded, brackets() ? Surroundings::Brackets : Surroundings::Block);
        Spelled inner = depth + 1 == m_path.size() ? spelled({}) : Spelled{{}, entry(depth + 1)};
        if (brackets() && inner.head.isEmpty())
            inner = {u'{' + inner.lines.first() + u'}', {}};
        return QStringList{inner.head.isEmpty() ? key + u':' : key + u": " + inner.head} + indented(inner.lines, 2);
    }

    void offerInsertions()
    {
        const YamlNode &parent = *m_lineage.last();
        const QStringList lines = entry(m_lineage.size() - 1);
        if (parent.kind == NodeKind::Map) {
            qsizetype index = std::ssize(parent.children);
            // People look for these two at the top.
            if (m_path == KeyPath{u"name"_s})
                index = 0;
            else if (const YamlNode *name = parent.member(u"name"); name && m_path == KeyPath{u"description"_s})
                index = name - parent.children.data() + 1;
            offer(insertChild(m_text, parent, index, lines));
            // Blank lines after a `|+` value belong to it.
            offer(insertChild(m_text, parent, std::max<qsizetype>(index - 1, 0), lines));
        } else if (&parent == &m_header.root) {
            const bool needsLineEnd = !QStringView(m_text).first(m_header.yaml.end).endsWith(u'\n');
            offer({TextEdit::insert(m_header.yaml.end,
                                    (needsLineEnd ? u"\n"_s : QString()) + lines.join(u'\n') + u'\n')});
        } else if (parent.kind == NodeKind::Empty) {
            offer(replaceValue(m_text, parent,
                               brackets() ? Spelled{u'{' + lines.first() + u'}', {}} : Spelled{{}, lines}));
        }
    }

    const QString &m_text;
    const Header &m_header;
    const KeyPath &m_path;
    const HeaderValue &m_value;
    Spelling m_spelling;
    QList<const YamlNode *> m_lineage; ///< From the root down, as far as the path exists.
    QStringList m_candidates;
};

} // namespace

QStringList respellings(const QString &text, const Header &header, const KeyPath &path, const HeaderValue &value,
                        Spelling spelling)
{
    return Respeller(text, header, path, value, spelling).candidates();
}

bool needsRespelling(const YamlNode &node, const QString &text, const HeaderValue &value, Spelling spelling)
{
    if (spelling.oneLine) {
        const bool hasComment = skipBlanksAndComments(text, node.range.end) > node.range.end
                                && Range{node.range.end, lineAround(text, node.range.end).end}.in(text).contains(u'#');
        const bool hasEscapes = node.kind == NodeKind::Text && unquoted(node.range.in(text).toString()) != node.text;
        if (hasComment || hasEscapes || Range{node.afterMarker, node.range.end}.in(text).contains(u'\n'))
            return true;
    }
    if (spelling.noTripleDashes && node.range.in(text).contains(u"---"))
        return true;
    if (std::holds_alternative<QStringList>(value))
        return node.isScalar() ? spelling.noCommaLists : spelling.noBrackets && node.style == NodeStyle::Flow;
    return std::holds_alternative<QString>(value) && node.style == NodeStyle::Plain && looksTyped(node.text);
}

} // namespace skillwright
