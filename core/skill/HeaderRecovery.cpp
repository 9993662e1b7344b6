#include "core/skill/HeaderRecovery.h"

#include "core/base/Strings.h"
#include "core/skill/Scalars.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace skillwright {
namespace {

constexpr char16_t NoBreakSpace = 0xA0;

/// A value that is not valid YAML, as its author meant it.
struct Meaning
{
    Rule rule;
    QString message;
    QString fixTitle;
    QString text;
    std::optional<QStringList> items{};
};

QString onOneLine(const QString &value)
{
    static const QRegularExpression lineBreak(uR"([ \t]*\n\s*)"_s);
    return QString(value).replace(lineBreak, u" "_s).trimmed();
}

std::optional<Meaning> meaningOfQuoted(const QString &value, const QString &subject)
{
    const QChar quote = value[0];
    const qsizetype end = endOfQuoted(value, 0);
    const bool endsInQuote = value.size() > 1 && value.endsWith(quote);
    const QString inside = onOneLine(value.sliced(1).chopped(endsInQuote ? 1 : 0));
    if (end == value.size() && value.contains(u'\n') && !value.contains(u'\\'))
        return std::nullopt;
    if (quote == u'"' && endsInQuote && (end == value.size() || end < 0))
        return Meaning{Rule::BadEscape,
                       Tr::tr("%1 has a backslash inside double quotes, which agents cannot read.").arg(subject),
                       Tr::tr("Keep the backslashes as typed"), inside};
    if (end < 0) {
        // The closing quote may be there, but curled by the editor.
        const bool curled = inside.endsWith(quote == u'"' ? u'”' : u'’');
        return Meaning{Rule::UnclosedQuote, Tr::tr("A quote is never closed, so agents cannot read the header."),
                       Tr::tr("Close the quote"), inside.chopped(curled ? 1 : 0)};
    }
    // In `"Say "hi" to them"` the second quote opens a quotation; in `"Yes" or "no"` it closes one.
    const bool endsEarly = endsInQuote && end < value.size() && value[end].isLetterOrNumber();
    if (endsEarly)
        return Meaning{Rule::UnclosedQuote,
                       Tr::tr("A quote inside %1 ends it too early, so agents cannot read the header.").arg(subject),
                       Tr::tr("Keep the inner quotes as typed"), inside};
    return std::nullopt;
}

std::optional<Meaning> meaningOfBracketed(const QString &value, const QString &subject, bool isText)
{
    const bool isUnclosed = value.count(u'[') > value.count(u']') || value.count(u'{') > value.count(u'}');
    if (isText && !(isUnclosed && value.contains(u'\n')))
        return std::nullopt;
    if (value[0] == u'{' || value.contains(u'{')) {
        return Meaning{isUnclosed ? Rule::UnclosedBracket : Rule::HeaderUnreadable,
                       isUnclosed
                           ? Tr::tr("A bracket is never closed, so agents cannot read the header.")
                           : Tr::tr("%1 lacks a comma, colon or quote, so agents cannot read the header.").arg(subject),
                       {},
                       {}};
    }
    const QString inside = value.sliced(1).chopped(value.endsWith(u']') ? 1 : 0);
    if (!isUnclosed && (!value.endsWith(u']') || inside.contains(u"] [")))
        return std::nullopt;
    QStringList items = splitAtCommas(onOneLine(inside));
    std::ranges::transform(items, items.begin(), unquoted);
    if (isUnclosed)
        return Meaning{Rule::UnclosedBracket,
                       Tr::tr("A bracket is never closed, so agents cannot read the header."),
                       Tr::tr("Close the bracket"),
                       {},
                       items};
    return Meaning{Rule::UnquotedValue,
                   Tr::tr("An item of %1 needs quotes around it, or strict agents skip the skill.").arg(subject),
                   Tr::tr("Add the quotes"),
                   {},
                   items};
}

Meaning meaningOf(const QString &value, const QString &key, const std::optional<Field> &field)
{
    const QString subject = inQuotes(key.isEmpty() ? value : key);
    std::optional<Meaning> meaning;
    if (value[0] == u'"' || value[0] == u'\'')
        meaning = meaningOfQuoted(value, subject);
    else if (value[0] == u'[' || value[0] == u'{')
        meaning = meaningOfBracketed(value, subject, field && !specOf(*field).isList());
    if (meaning)
        return *meaning;

    if (value.contains(u'\n')) {
        static const QRegularExpression blockMarker(uR"(^[|>][+-]?[ \t]*\n)"_s);
        return {Rule::WrappedValue, Tr::tr("%1 runs over several lines in a way that agents cannot read.").arg(subject),
                Tr::tr("Put it on one line, in quotes"), unquoted(onOneLine(QString(value).remove(blockMarker)))};
    }
    const QString message =
        value.contains(u": ") || value.endsWith(u':')
            ? Tr::tr("%1 has a colon in it and needs quotes, or strict agents skip the skill.").arg(subject)
            : Tr::tr("%1 starts with %2 and needs quotes, or strict agents skip the skill.")
                  .arg(subject, inQuotes(value.left(1)));
    return {Rule::UnquotedValue, message, Tr::tr("Add the quotes"), value};
}

/// Blanks out what is faulty in a copy of the header, so that every position stays true, and parses the rest.
class Recoverer
{
public:
    Recoverer(const QString &text, Range yaml)
        : m_offset(yaml.start)
        , m_source(yaml.in(text).toString())
        , m_masked(m_source)
    {
        static const QRegularExpression anchor(uR"(&([^\s,\[\]{}]+))"_s);
        for (const QRegularExpressionMatch &match : anchor.globalMatch(m_source))
            m_anchors += match.captured(1);
    }

    RecoveredYaml run()
    {
        maskOddIndentation();
        for (qsizetype at = 0; at < m_masked.size();)
            at = mendEntry(at);
        YamlParse parse = parseYaml(m_masked, m_offset);
        if (parse.failure || !isMapOrEmpty(parse.root)) {
            dropUnreadableEntries();
            parse = parseYaml(m_masked, m_offset);
        }
        if (parse.failure || !isMapOrEmpty(parse.root)) {
            reportUnreadable(parse.failure ? parse.failure->position - m_offset : 0);
            parse.root = {};
        }
        fillIn(parse.root);
        std::ranges::stable_sort(m_flaws, {}, &Problem::range);
        return {std::move(parse.root), m_flaws};
    }

    static bool isMapOrEmpty(const YamlNode &node)
    {
        return node.kind == YamlNode::Kind::Map || node.kind == YamlNode::Kind::Empty;
    }

private:
    Range inFile(Range range) const { return {range.start + m_offset, range.end + m_offset}; }
    QString lineAt(qsizetype start) const { return lineAround(m_masked, start).in(m_masked).toString(); }

    void blank(Range range)
    {
        for (qsizetype i = range.start; i < range.end; ++i) {
            if (m_masked[i] != u'\n')
                m_masked[i] = u' ';
        }
    }

    void maskOddIndentation()
    {
        // A tab after spaces is legal inside a block of text, so that counts only before a key or item.
        static const QRegularExpression odd(uR"(^([\t\x{a0}][ \t\x{a0}]*| +[\t\x{a0}][ \t\x{a0}]*(?=- |[\w-]+:)))"_s,
                                            QRegularExpression::MultilineOption);
        Fix fix{Tr::tr("Indent with spaces")};
        for (const QRegularExpressionMatch &match : odd.globalMatch(m_source)) {
            const Range range{match.capturedStart(), match.capturedEnd()};
            fix.edits += TextEdit{inFile(range), match.captured().replace(u'\t', "  "_L1).replace(NoBreakSpace, u' ')};
            blank(range);
        }
        if (!fix.edits.isEmpty())
            m_flaws += Problem{
                Rule::TabIndentation,
                Tr::tr(
                    "A line of the header is indented with a tab or a special space, which most agents cannot read."),
                fix.edits.first().range,
                {fix}};
    }

    /// Brings back a field that slipped to the right of the one above it.
    void alignStrayKey(qsizetype at, qsizetype column)
    {
        static const QRegularExpression entry(uR"(^( +)([\w-]+):( |$))"_s);
        const QRegularExpressionMatch match = entry.match(lineAt(at));
        const qsizetype excess = match.capturedLength(1) - column;
        if (!match.hasMatch() || excess <= 0 || !knownKeysBelow({}).contains(match.captured(2)))
            return;
        const Range spaces{at, at + excess};
        m_flaws += Problem{
            Rule::BadIndentation,
            Tr::tr("%1 is indented too far, so agents cannot read the header.").arg(inQuotes(match.captured(2))),
            inFile(spaces),
            {Fix{Tr::tr("Line it up"), {TextEdit::remove(inFile(spaces))}}}};
        m_masked.replace(at + column, excess + match.capturedLength(2), match.captured(2) + QString(excess, u' '));
    }

    /// The end of a value that starts on the line at `at`, whose key or dash is in `column`.
    qsizetype endOfValue(qsizetype at, qsizetype column, bool isUnquoted)
    {
        static const QRegularExpression nextEntry(uR"(^ *(#|- |-$|[\w.-]+ *[:：]))"_s);
        qsizetype end = lineAround(m_masked, at).end;
        for (qsizetype next = nextLineStart(m_masked, at); next < m_masked.size();
             next = nextLineStart(m_masked, next)) {
            if (isUnquoted)
                alignStrayKey(next, column);
            const QString line = lineAt(next);
            if (line.trimmed().isEmpty())
                continue;
            if (indentationOf(line) <= column && line.contains(nextEntry))
                break;
            end = next + line.size();
        }
        while (m_masked[end - 1] == u' ' || m_masked[end - 1] == u'\t')
            --end;
        return end;
    }

    /// Mends the key or list item on the line at `at`. Returns where the next one may start.
    qsizetype mendEntry(qsizetype at)
    {
        static const QRegularExpression entry(
            uR"(^(?<lead> *)(?:(?<dash>-)[ \t]+)?(?:(?<key>[\w.-]+|"[^"]*") *(?<colon>[:：])(?<gap>[ \t]*))?(?<value>.*))"_s,
            QRegularExpression::UseUnicodePropertiesOption);
        const QRegularExpressionMatch match = entry.match(lineAt(at));
        // Only a line with half a character in it fails to match.
        if (!match.hasMatch())
            return nextLineStart(m_masked, at);
        const bool isItem = match.hasCaptured(u"dash");
        const bool isSpaced = match.capturedView(u"colon") == u":"
                              && (match.capturedLength(u"gap") > 0 || match.capturedLength(u"value") == 0);
        // In `- http://…` the colon belongs to the item.
        const bool hasKey = match.hasCaptured(u"key") && (isSpaced || !isItem);
        const qsizetype start = at + match.capturedStart(!hasKey && match.hasCaptured(u"key") ? u"key" : u"value");
        const QStringView first = Range{start, at + match.capturedEnd()}.in(m_masked).trimmed();
        if ((!hasKey && !isItem) || first.isEmpty() || first.startsWith(u'#'))
            return nextLineStart(m_masked, at);

        const QString key = hasKey ? match.captured(u"key") : QString();
        const qsizetype marker = at + match.capturedStart(hasKey ? u"colon" : u"dash");
        const qsizetype column = match.capturedStart(hasKey ? u"key" : u"dash");
        const bool isAlias = first.startsWith(u'*') && m_anchors.contains(first.sliced(1).toString());
        const Range range{start, endOfValue(at, column, !QStringView(u"\"'[{|>").contains(first[0]))};
        const QString value = range.in(m_masked).toString();
        const std::optional<Field> field = column == 0 ? fieldAt({key}) : std::nullopt;

        if (hasKey && !isSpaced) {
            const Range colon{marker, value[0] == NoBreakSpace ? start + 1 : start};
            m_flaws +=
                Problem{Rule::MissingSpace,
                        Tr::tr("%1 must be followed by a plain colon and a space, or agents cannot read the header.")
                            .arg(inQuotes(key)),
                        inFile(colon),
                        {Fix{Tr::tr("Add the space"), {{inFile(colon), u": "_s}}}},
                        field};
            m_masked[marker] = u':';
            standIn(marker, range, {Rule::MissingSpace, {}, {}, unquoted(onOneLine(value))});
        } else if (!isAlias && parseYaml(Range{at, nextLineStart(m_masked, range.end)}.in(m_masked)).failure) {
            const Meaning meaning = meaningOf(value, key, field);
            report(meaning, range, field);
            standIn(marker, range, meaning);
        }
        return nextLineStart(m_masked, range.end);
    }

    void report(const Meaning &meaning, Range range, const std::optional<Field> &field)
    {
        Problem flaw{meaning.rule, meaning.message, inFile(range), {}, field};
        if (!meaning.fixTitle.isEmpty())
            flaw.fixes += Fix{meaning.fixTitle,
                              {{flaw.range, meaning.items ? spellList(*meaning.items) : spellScalar(meaning.text)}}};
        if (const std::optional<Problem> curly = curlyQuotesProblem(meaning.text, flaw.range, false);
            curly && meaning.rule == Rule::UnquotedValue) {
            flaw.message =
                Tr::tr("Curly quotes do not protect the colon between them, so strict agents skip the skill.");
            flaw.fixes = curly->fixes;
        }
        m_flaws += flaw;
    }

    void standIn(qsizetype marker, Range range, const Meaning &meaning)
    {
        YamlNode node;
        node.kind = meaning.items ? YamlNode::Kind::List : YamlNode::Kind::Text;
        node.style = YamlNode::Style::Recovered;
        node.text = meaning.text;
        node.range = inFile(range);
        for (const QString &item : meaning.items.value_or(QStringList())) {
            YamlNode &child = node.children.emplace_back();
            child.kind = YamlNode::Kind::Text;
            child.style = YamlNode::Style::Recovered;
            child.text = item;
            child.range = node.range;
        }
        m_standIns.insert(m_offset + marker + 1, node);
        blank(range);
    }

    void fillIn(YamlNode &node)
    {
        for (YamlNode &child : node.children) {
            if (child.kind == YamlNode::Kind::Empty && m_standIns.contains(child.afterMarker)) {
                YamlNode meant = m_standIns.take(child.afterMarker);
                child.kind = meant.kind;
                child.style = meant.style;
                child.text = meant.text;
                child.range = meant.range;
                child.children = std::move(meant.children);
            } else {
                fillIn(child);
            }
            node.range.end = std::max(node.range.end, child.range.end);
        }
    }

    /// The last resort: each field is tried alone, so that one bad line does not hide the name.
    void dropUnreadableEntries()
    {
        static const QRegularExpression entryStart(uR"(^(?=[\w"']))"_s, QRegularExpression::MultilineOption);
        QList<qsizetype> starts{0};
        for (const QRegularExpressionMatch &match : entryStart.globalMatch(QString(m_masked)))
            starts += match.capturedStart();
        starts += m_masked.size();
        for (qsizetype i = 1; i < starts.size(); ++i) {
            const Range entry{starts[i - 1], starts[i]};
            const YamlParse parse = parseYaml(entry.in(m_masked), entry.start);
            if (parse.failure || !isMapOrEmpty(parse.root)) {
                reportUnreadable(parse.failure ? std::min(parse.failure->position, entry.end - 1)
                                               : parse.root.range.start);
                blank(entry);
            }
        }
    }

    void reportUnreadable(qsizetype position)
    {
        m_flaws += Problem{
            Rule::HeaderUnreadable,
            Tr::tr("This line of the header is out of line with its neighbours, or is not of the form “key: value”."),
            inFile(lineAround(m_source, std::clamp<qsizetype>(position, 0, m_source.size())))};
    }

    qsizetype m_offset;
    QString m_source;
    QString m_masked;
    QSet<QString> m_anchors;
    QHash<qsizetype, YamlNode> m_standIns; ///< By the position after the colon or dash.
    QList<Problem> m_flaws;
};

} // namespace

RecoveredYaml readYamlTolerantly(const QString &text, Range yaml)
{
    const QStringView source = yaml.in(text);
    YamlParse parse = parseYaml(source, yaml.start);
    if (parse.failure && parse.failure->pastLimit)
        return {{},
                {Problem{Rule::HeaderPastLimit,
                         Tr::tr("The header is nested more than 64 levels deep, or repeats itself past the limit."),
                         lineAround(text, parse.failure->position)}}};
    // Indentation by non-breaking spaces parses, but as part of the key.
    if (!parse.failure && Recoverer::isMapOrEmpty(parse.root) && !source.contains(u"\n\u00a0"))
        return {std::move(parse.root), {}};

    RecoveredYaml recovered = Recoverer(text, yaml).run();
    constexpr qsizetype maxReported = 100;
    recovered.flaws = recovered.flaws.mid(0, maxReported);
    return recovered;
}

std::optional<Problem> curlyQuotesProblem(const QString &value, Range range, bool inBrackets)
{
    static const QRegularExpression wrapped(uR"(^(?:[“”„]([^“”„]*)[“”]|[‘‚]([^‘]*)’|«\s*([^«»]*?)\s*»)\z)"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = wrapped.match(value);
    if (!match.hasMatch())
        return std::nullopt;
    const QString straight = spellScalar(match.captured(match.lastCapturedIndex()), Quoting::Double,
                                         inBrackets ? Surroundings::Brackets : Surroundings::Block);
    return Problem{Rule::CurlyQuotes,
                   Tr::tr("Agents take the curly quotes in %1 for part of the text.").arg(value.left(60)),
                   range,
                   {Fix{Tr::tr("Use straight quotes"), {{range, straight}}}}};
}

} // namespace skillwright
