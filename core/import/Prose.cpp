#include "core/import/Prose.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright::prose {

namespace {

QString plainTextOf(const Spans &spans)
{
    QString text;
    for (const Span &span : spans)
        text += span.text;
    return text;
}

/// Only what markdown could take for a mark, since the agent reads the backslashes too.
QString withInlineEscapes(QString text)
{
    static const QRegularExpression mark(
        uR"((\\(?=[[:punct:]]|\z)|`|(?<!\s)\*|\*(?!\s)|(?<!\w)_(?=_*+[^\W_])|\](?=[(\[:])|<(?=[A-Za-z/!?])|&(?=#?\w{1,32};)|~(?=~)))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(mark, u"\\\\1"_s);
}

QString withLineEscapes(QString text)
{
    static const QRegularExpression start(
        uR"(^(\d{1,9}(?=[.)] ))?((?(1)[.)]|(?:>|[-+*](?= )|#(?=#{0,5} )|[-=_](?=[-=_ ]*$)))))"_s,
        QRegularExpression::MultilineOption);
    return text.replace(start, u"\\1\\\\2"_s);
}

QString marked(const QString &words, const Look &look)
{
    QString text =
        !look.isCode ? withInlineEscapes(words) : (words.contains(u'`') ? u"`` %1 ``"_s : u"`%1`"_s).arg(words);
    const QString stars((look.isBold ? 2 : 0) + (look.isItalic ? 1 : 0), u'*');
    text = stars + text + stars;
    if (look.isStruck)
        text = u"~~" + text + u"~~";
    if (look.address.isEmpty() || look.address.startsWith(u'#'))
        return text;
    return u'[' + text + u"]("
           + QString(look.address).replace(u' ', u"%20"_s).replace(u'(', u"%28"_s).replace(u')', u"%29"_s) + u')';
}

/// 10² must not become 102.
QString withRaiseShown(const QString &text, int raise)
{
    constexpr QStringView plain = u"0123456789+-− ";
    const QStringView shifted = raise > 0 ? u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ " : u"₀₁₂₃₄₅₆₇₈₉₊₋₋ ";
    if (raise == 0 || !std::ranges::all_of(text, [&](QChar c) { return plain.contains(c); }))
        return text;
    QString shown;
    for (const QChar c : text)
        shown += shifted[plain.indexOf(c)];
    return shown;
}

/// In a heading, also a table's, bold and italic are only its style.
QString inlineMarkdownOf(const Spans &spans, bool isHeading)
{
    static const QRegularExpression spaces(uR"([ \t\x{A0}]+)"_s);
    static const QRegularExpression lineBreak(uR"( ?\n[ \n]*)"_s);
    Spans joined;
    for (Span span : spans) {
        span.text = withRaiseShown(span.text, std::exchange(span.look.raise, 0));
        span.look.isBold &= !isHeading;
        span.look.isItalic &= !isHeading;
        // A space has no look to speak of, and word processors split a phrase at it.
        if (!joined.isEmpty() && (joined.last().look == span.look || span.text.trimmed().isEmpty()))
            joined.last().text += span.text;
        else
            joined += span;
    }
    QString line;
    for (const auto &[text, look] : std::as_const(joined)) {
        const QString words = text.trimmed();
        line += words.isEmpty() ? text : QString(text).replace(text.indexOf(words), words.size(), marked(words, look));
    }
    return line.replace(spaces, u" "_s).replace(lineBreak, u"\n"_s).trimmed();
}

/// People type their bullets and numbers, and Word's HTML holds its own as text.
Block withTypedMarker(Block block)
{
    static const QRegularExpression marker(
        uR"(\A\s*(?:[·•▪◦§\x{F0B7}\x{F0A7}]|[-*–](?=\s)|(o)(?=[\x{A0}\t])|(\d{1,3})[.)](?=\s))\s*(?=\S))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch item = marker.match(plainTextOf(block.spans));
    if (block.kind != Block::Kind::Paragraph || !item.hasMatch())
        return block;
    block.kind = Block::Kind::Item;
    block.level = std::max(block.level, item.capturedLength(1) > 0 ? 1 : 0);
    block.number = item.capturedLength(2) > 0 ? item.captured(2).toInt() : -1;
    qsizetype left = item.capturedLength();
    for (Span &span : block.spans) {
        const qsizetype taken = std::min(left, span.text.size());
        span.text.remove(0, taken);
        left -= taken;
    }
    return block;
}

/// Blocks as one line, which is all that a table's cell can hold.
Spans flattened(const QList<Block> &blocks)
{
    Spans spans;
    for (const Block &block : blocks) {
        if (block.kind == Block::Kind::Item)
            spans += Span{block.number < 0 ? u"• "_s : u"%1. "_s.arg(block.number)};
        spans += block.spans;
        for (const QList<Spans> &row : block.rows) {
            for (const Spans &cell : row)
                spans << cell << Span{&cell == &row.last() ? u"; "_s : u", "_s};
        }
        if (!spans.isEmpty() && &block != &blocks.last())
            spans += Span{u" "_s};
    }
    return spans;
}

/// A heading stands once, and so does a long text.
Spans repeated(const Spans &cell, bool isHeading)
{
    constexpr qsizetype longestRepeated = 200;
    constexpr qsizetype maxSpans = 10;
    return isHeading || cell.size() > maxSpans || plainTextOf(cell).size() > longestRepeated ? Spans() : cell;
}

QString tableMarkdownOf(const QList<QList<Spans>> &rows)
{
    const qsizetype columns = std::ranges::max(rows, {}, &QList<Spans>::size).size();
    QStringList lines;
    for (const QList<Spans> &row : rows) {
        QString &line = lines.emplace_back(u"|"_s);
        for (qsizetype column = 0; column < columns; ++column)
            line += u' ' + inlineMarkdownOf(row.value(column), lines.size() == 1).simplified().replace(u'|', u"\\|"_s)
                    + u" |";
    }
    lines.insert(1, u'|' + u"---|"_s.repeated(columns));
    return lines.join(u'\n');
}

/// An address is written for each of its spans, and every row of a table is as wide as the widest. So a small document
/// can give a vast text, which has to be known before it is made.
qsizetype roughLengthOf(const QList<Block> &blocks)
{
    qsizetype length = 0;
    const auto add = [&](const Spans &spans) {
        for (const Span &span : spans)
            length += span.text.size() + span.look.address.size();
    };
    for (const Block &block : blocks) {
        add(block.spans);
        qsizetype columns = 0;
        for (const QList<Spans> &row : block.rows) {
            std::ranges::for_each(row, add);
            columns = std::max(columns, row.size());
        }
        length += block.rows.size() * columns * 3;
    }
    return length;
}

class MarkdownWriter
{
public:
    explicit MarkdownWriter(bool hasTitle)
        : m_headingShift(hasTitle ? 1 : 0)
    {
    }

    void add(const Block &block)
    {
        const bool isHeading = block.kind == Block::Kind::Title || block.kind == Block::Kind::Heading;
        if (block.kind == Block::Kind::Code) {
            m_code += plainTextOf(block.spans).replace(QChar::Nbsp, u' ');
            return;
        }
        const QString text =
            block.kind == Block::Kind::Table ? tableMarkdownOf(block.rows) : inlineMarkdownOf(block.spans, isHeading);
        if (text.isEmpty())
            return;
        endCode();
        if (block.kind == Block::Kind::Item)
            addItem(block, text);
        else if (isHeading)
            append(QString(block.kind == Block::Kind::Title ? 1 : std::clamp(block.level + m_headingShift, 1, 6), u'#')
                   + u' ' + text.simplified());
        else if (block.kind == Block::Kind::Quote)
            append(u"> " + withLineEscapes(text).replace(u'\n', u"\n> "_s));
        else
            append(block.kind == Block::Kind::Table ? text : withLineEscapes(text));
    }

    QString finish()
    {
        endCode();
        return m_text;
    }

private:
    struct OpenItem
    {
        int level;
        qsizetype indent; ///< Of its text.
        int number;
        QChar delimiter;
    };

    void append(const QString &text)
    {
        m_text += (m_text.isEmpty() ? u"" : u"\n\n") + text;
        m_items.clear();
    }

    void addItem(const Block &item, const QString &text)
    {
        const bool carriesOn = !m_items.isEmpty();
        const int level = std::clamp(item.level, 0, DeepestLevel);
        m_items.removeIf([&](const OpenItem &open) { return open.level > level; });
        const bool hasSibling = !m_items.isEmpty() && m_items.last().level == level;
        const OpenItem above = hasSibling ? m_items.takeLast() : OpenItem{0, 0, -1, u'.'};
        // A reader of markdown counts on whatever the number says, unless the mark after it changes.
        const bool jumps = above.number >= 0 && item.number != above.number + 1;
        const QChar delimiter = jumps == (above.delimiter == u'.') ? u')' : u'.';
        const QString marker = QString(m_items.isEmpty() ? 0 : m_items.last().indent, u' ')
                               + (item.number < 0 ? u"-"_s : QString::number(item.number) + delimiter) + u' ';
        const QString line = marker + withLineEscapes(text).replace(u'\n', u'\n' + QString(marker.size(), u' '));
        // Only a list that starts at 1 can follow its parent's text directly.
        if (carriesOn)
            m_text += (!hasSibling && item.number >= 0 && item.number != 1 ? u"\n\n" : u"\n") + line;
        else
            append(line);
        m_items += OpenItem{level, marker.size(), item.number, item.number < 0 ? QChar(u'.') : delimiter};
    }

    void endCode()
    {
        static const QRegularExpression blankEnds(uR"(\A\n+|(?<!\n)\n++\z)"_s);
        const QString code = std::exchange(m_code, {}).join(u'\n').remove(blankEnds);
        QString fence = u"```"_s;
        while (code.contains(fence))
            fence += fence;
        if (!code.isEmpty())
            append(fence + u'\n' + code + u'\n' + fence);
    }

    int m_headingShift;
    QString m_text;
    QStringList m_code;
    QList<OpenItem> m_items;
};

} // namespace

Numerals numeralsLike(QStringView first)
{
    return Numerals(first.size() == 1 ? QStringView(u"aAiI").indexOf(first) + 1 : 0);
}

QString numeralFor(int number, Numerals numerals)
{
    constexpr int alphabet = 26;
    constexpr int maxSpelled = 780; // As in Word.
    if (numerals == Numerals::Decimal || number < 1 || number > maxSpelled)
        return QString::number(number);
    QString numeral;
    if (numerals <= Numerals::CapitalLetters) {
        numeral = QString((number - 1) / alphabet + 1, QChar(u'a' + (number - 1) % alphabet));
    } else {
        const QList<std::pair<int, QStringView>> values{{500, u"d"}, {400, u"cd"}, {100, u"c"}, {90, u"xc"},
                                                        {50, u"l"},  {40, u"xl"},  {10, u"x"},  {9, u"ix"},
                                                        {5, u"v"},   {4, u"iv"},   {1, u"i"}};
        for (const auto &[value, letters] : values) {
            for (; number >= value; number -= value)
                numeral += letters;
        }
    }
    return numerals == Numerals::CapitalLetters || numerals == Numerals::CapitalRoman ? numeral.toUpper() : numeral;
}

Block numberedItem(int level, int number, const QString &label, Spans spans)
{
    const bool isPlain = QStringList{{}, u"."_s, u")"_s}.contains(label.mid(QString::number(number).size()))
                         && label.startsWith(QString::number(number));
    if (!isPlain)
        spans.prepend({label + u' '});
    return {Block::Kind::Item, level, isPlain ? number : -1, std::move(spans)};
}

void addNote(const QList<Block> &note, Spans &spans)
{
    Spans words = flattened(note);
    while (!words.isEmpty() && words.first().text.trimmed().isEmpty())
        words.removeFirst();
    if (!words.isEmpty())
        words.first().text = trimmedAtStart(words.first().text);
    spans << Span{u" ("_s} << words << Span{u")"_s};
}

QList<Block> tableOf(const QList<QList<QList<Block>>> &rowsOfCells)
{
    const bool isGrid = std::ranges::any_of(rowsOfCells, [](const auto &row) { return row.size() > 1; });
    QList<Block> blocks;
    Block table{Block::Kind::Table};
    for (const QList<QList<Block>> &row : rowsOfCells) {
        QList<Spans> &cells = table.rows.emplace_back();
        for (const QList<Block> &cell : row) {
            if (!isGrid)
                blocks += cell;
            else if (cell.value(0).kind == Block::Kind::MergedCell)
                cells += repeated(table.rows.value(table.rows.size() - 2).value(cells.size()), table.rows.size() == 2);
            else if (cells.size() < MaxColumns)
                cells += flattened(cell);
            else
                cells.last() << Span{u" "_s} << flattened(cell);
        }
    }
    return isGrid ? QList{table} : blocks;
}

std::optional<QString> markdownOf(const QList<Block> &blocks)
{
    if (roughLengthOf(blocks) > 2 * MaxTextFileBytes)
        return std::nullopt;
    MarkdownWriter writer(std::ranges::count(blocks, Block::Kind::Title, &Block::kind) > 0);
    for (const Block &block : blocks)
        writer.add(withTypedMarker(block));
    return writer.finish();
}

} // namespace skillwright::prose
