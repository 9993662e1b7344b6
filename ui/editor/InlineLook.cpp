#include "ui/editor/InlineLook.h"

#include "core/base/Strings.h"
#include "ui/common/Theme.h"

#include <QRegularExpression>
#include <QUrl>

namespace skillwright {
namespace {

constexpr Range AsciiTags{0xE0020, 0xE007F};

QList<Range> matchesOf(const QRegularExpression &pattern, const QString &text)
{
    QList<Range> ranges;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        ranges += Range{match.capturedStart(), match.capturedEnd()};
    return ranges;
}

QList<Range> hiddenCharactersIn(const QString &text)
{
    // Between letters of other scripts and in emoji, a joiner shows in the shapes that it makes.
    static const QRegularExpression hidden(
        uR"((?!(?<=[^\x00-\x7F])[\x{200C}\x{200D}][^\x00-\x7F]|[\t\n])[\p{Cf}\p{Cc}\p{Zl}\p{Zp}\x{3164}\x{E0100}-\x{E01EF}]|(?<=[\x00-\x22\x24-\x29\x2B-\x2F\x3A-\x7F\x{FE00}-\x{FE0F}])[\x{FE00}-\x{FE0F}])"_s);
    const auto isPlain = [](QChar c) { return c >= u' ' && c <= u'~'; };
    return std::ranges::all_of(text, isPlain) ? QList<Range>() : matchesOf(hidden, text);
}

QList<Range> placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder(uR"(\$ARGUMENTS(?:\[\d+\])?|\$\{[A-Za-z_][\w:]*\}|\{baseDir\})"_s);
    return text.contains(u'$') || text.contains(u'{') ? matchesOf(placeholder, text) : QList<Range>();
}

bool leadsToFile(const markdown::Span &link)
{
    return !link.target.isEmpty() && !link.target.startsWith(u'#') && QUrl(link.target).isRelative();
}

bool startsWithLabel(const markdown::Inline &content, qsizetype offset)
{
    const markdown::Span *const span = content.spanAt(offset, markdown::Style::Strong | markdown::Style::Tag);
    const QChar first = content.text[offset];
    return (span && span->range.start == offset) || first.isSurrogate() || first.category() == QChar::Symbol_Other;
}

/// Wrapped lines flow together, but lines that each start with a label, a tag or a symbol were meant as lines.
void breakBetweenLabels(InlineLook &look, const markdown::Inline &content, Range part)
{
    qsizetype lineStart = 0;
    for (const markdown::Atom &atom : content.atoms) {
        if (atom.range.start >= part.end)
            break;
        if (content.text[atom.range.start] != u' ' || !atom.isLineBreak() || atom.range.end == content.text.size())
            continue;
        const qsizetype above = std::exchange(lineStart, atom.range.end);
        if (atom.range.start >= part.start && startsWithLabel(content, lineStart)
            && (startsWithLabel(content, above) || QStringView(content.text).first(atom.range.start).endsWith(u':')))
            look.text[atom.range.start - part.start] = QChar::LineSeparator;
    }
}

void addSpanLook(InlineLook &look, const markdown::Span &span, Range range, const QFont &font)
{
    using markdown::Style;
    QTextCharFormat format;
    switch (span.style) {
    case Style::Strong: format.setFontWeight(QFont::Bold); break;
    case Style::Emphasis: format.setFontItalic(true); break;
    case Style::Strike: format.setFontStrikeOut(true); break;
    case Style::Code:
    case Style::Tag:
        format.setFontFamilies({fixedFont().family()});
        format.setFontPointSize(0.9 * font.pointSizeF());
        look.chips += InlineLook::Chip{range, span.style == Style::Tag ? colours().warningSoft : colours().neutralSoft};
        break;
    case Style::Link:
    case Style::Image:
        format.setForeground(colours().accent);
        if (span.style == Style::Image || leadsToFile(span))
            look.chips += InlineLook::Chip{range, colours().accentSoft};
        else
            format.setFontUnderline(true);
        break;
    }
    look.formats += QTextLayout::FormatRange{int(range.start), int(range.length()), format};
}

void addChips(InlineLook &look, const QList<Range> &ranges, Tone tone)
{
    for (const Range &range : ranges) {
        QTextCharFormat format;
        format.setForeground(colours().strong(tone));
        look.formats += QTextLayout::FormatRange{int(range.start), int(range.length()), format};
        look.chips += InlineLook::Chip{range, colours().soft(tone)};
    }
}

} // namespace

void InlineLook::insert(qsizetype offset, const QString &ghost)
{
    const auto moved = [&](qsizetype position) { return position < offset ? position : position + ghost.size(); };
    text.insert(offset, QString(ghost).replace(u'\n', QChar::LineSeparator));
    for (QTextLayout::FormatRange &format : formats) {
        const qsizetype end = moved(format.start + format.length);
        format.start = int(moved(format.start));
        format.length = int(end) - format.start;
    }
    for (Chip &chip : chips)
        chip.range = {moved(chip.range.start), moved(chip.range.end - 1) + 1};
}

QString withHiddenShown(QString text)
{
    for (const Range &range : hiddenCharactersIn(text)) {
        // Tag characters spell ordinary text that only a model sees.
        const auto code = qsizetype(range.in(text).toUcs4().first());
        text[range.start] = AsciiTags.start <= code && code < AsciiTags.end ? QChar(int(code & 0x7F)) : QChar(u'¤');
        if (range.length() > 1)
            text[range.start + 1] = QChar(0x200C); // The caret does not stop before it.
    }
    return text;
}

InlineLook lookOf(const markdown::Inline &content, Range part, const QFont &font)
{
    const QString text = part.in(content.text).toString();
    InlineLook look{withHiddenShown(text)};
    look.text.replace(u'\n', QChar::LineSeparator).replace(QChar::ObjectReplacementCharacter, u'▣');
    breakBetweenLabels(look, content, part);
    for (const markdown::Span &span : content.spans) {
        const Range range{std::max(span.range.start, part.start) - part.start,
                          std::min(span.range.end, part.end) - part.start};
        if (range.length() > 0)
            addSpanLook(look, span, range, font);
    }
    addChips(look, placeholdersIn(text), Tone::Good);
    addChips(look, hiddenCharactersIn(text), Tone::Error);
    return look;
}

QString explanationAt(const markdown::Inline &content, qsizetype offset)
{
    const auto holds = [offset](Range range) { return range.start <= offset && offset < range.end; };
    for (const Range &range : hiddenCharactersIn(content.text)) {
        if (holds(range))
            return Tr::tr("A hidden character, U+%1. People do not see it, but the agent reads it.")
                .arg(QString::number(range.in(content.text).toUcs4().first(), 16).toUpper().rightJustified(4, u'0'));
    }
    for (const Range &range : placeholdersIn(content.text)) {
        if (holds(range))
            return range.in(content.text).startsWith(u"$ARGUMENTS")
                       ? Tr::tr("A placeholder. Agents that know it put in what was typed after the skill's name.")
                       : Tr::tr("A placeholder. Agents that know it put in a folder or a setting.");
    }
    if (const markdown::Span *const link = content.spanAt(offset, markdown::Style::Link | markdown::Style::Image))
        return link->target.left(300);
    return content.spanAt(offset, markdown::Style::Tag) ? Tr::tr("The agent reads this as it is written.") : QString();
}

} // namespace skillwright
