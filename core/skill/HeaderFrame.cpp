#include "core/skill/HeaderFrame.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

constexpr int MaxLinesAboveHeader = 40;

QStringView lineFrom(const QString &text, qsizetype start)
{
    const qsizetype end = text.indexOf(u'\n', start);
    return QStringView(text).sliced(start, (end < 0 ? text.size() : end) - start);
}

bool isFence(QStringView line)
{
    return line.startsWith(u"---") && indentationOf(line.sliced(3)) == line.size() - 3;
}

/// Dashes as word processors and hasty fingers leave them.
bool isMangledFence(QStringView line)
{
    static const QRegularExpression dashes(uR"(^[\s\x{a0}\x{feff}\x{200b}]*(-{2,}|-*[–—―][-–—―]*)[\s\x{a0}]*\z)"_s);
    const QStringView words = line.trimmed();
    return line.size() < 200 && !words.isEmpty() && QStringView(u"-–—―").contains(words.back()) && !isFence(line)
           && line.contains(dashes);
}

bool startsWithKey(QStringView line)
{
    const auto isInKey = [](QChar c) {
        return (c.unicode() < 0x80 && c.isLetterOrNumber()) || c == u'_' || c == u'.' || c == u'-';
    };
    line = line.left(200);
    if (line.isEmpty() || !((line[0] >= u'a' && line[0] <= u'z') || line[0] == u'_'))
        return false;
    line = line.sliced(std::ranges::find_if_not(line, isInKey) - line.begin());
    line = line.sliced(indentationOf(line));
    return line.startsWith(u':') || line.startsWith(u'：');
}

bool namesASkill(QStringView yaml)
{
    static const QRegularExpression key(uR"(^[ \t]*(name|description)[ \t]*[:：])"_s,
                                        QRegularExpression::MultilineOption
                                            | QRegularExpression::CaseInsensitiveOption);
    return yaml.left(4096).contains(key);
}

/// The end of the lines from `start` on that could belong to a header.
qsizetype endOfHeaderLikeLines(const QString &text, qsizetype start)
{
    qsizetype end = start;
    bool afterBlank = false;
    for (qsizetype at = start; at < text.size(); at = nextLineStart(text, at)) {
        const QStringView line = lineFrom(text, at);
        if (line.trimmed().isEmpty()) {
            afterBlank = true;
            continue;
        }
        // After a blank line, `#` is a heading, `-` a bullet and "Note:" a sentence of the body.
        const bool isOfHeader = startsWithKey(line) || indentationOf(line) > 0
                                || (!afterBlank
                                    && (line.startsWith(u"- ") || QStringView(u"#]}").contains(line[0])
                                        || startsWithKey(line.left(200).toString().toLower())));
        if (isMangledFence(line) || !isOfHeader)
            break;
        end = nextLineStart(text, at);
        afterBlank = false;
    }
    return end;
}

Problem mangledFenceFlaw(const QString &text, qsizetype at)
{
    const Range line = lineAround(text, at);
    return {Rule::HeaderDashes,
            Tr::tr("The header's line of dashes must be exactly three hyphens, or agents do not see it."),
            line,
            {Fix{Tr::tr("Use three hyphens"), {{line, u"---"_s}}}}};
}

void leaveUnclosed(HeaderFrame &frame, const QString &text, qsizetype end)
{
    frame.yaml.end = frame.block.end = end;
    const QString fence = QStringView(text).first(end).endsWith(u'\n') ? u"---\n"_s : u"\n---\n"_s;
    frame.flaws += Problem{Rule::HeaderUnclosed,
                           Tr::tr("The header is never closed, so agents cannot tell where the instructions begin."),
                           lineAround(text, frame.block.start),
                           {Fix{Tr::tr("Close the header"), {TextEdit::insert(end, fence)}}}};
}

/// The frame whose fields begin at `yamlStart`.
HeaderFrame frameFrom(const QString &text, qsizetype blockStart, qsizetype yamlStart)
{
    HeaderFrame frame{{blockStart, text.size()}, {yamlStart, text.size()}, {}};
    const auto closeAt = [&](qsizetype at) {
        frame.yaml.end = at;
        frame.block.end = nextLineStart(text, at);
    };
    const qsizetype likelyEnd = endOfHeaderLikeLines(text, yamlStart);
    if (isMangledFence(lineFrom(text, likelyEnd))) {
        closeAt(likelyEnd);
        frame.flaws += mangledFenceFlaw(text, likelyEnd);
        return frame;
    }
    for (qsizetype at = yamlStart; at < text.size(); at = nextLineStart(text, at)) {
        if (isFence(lineFrom(text, at))) {
            closeAt(at);
            return frame;
        }
    }
    leaveUnclosed(frame, text, likelyEnd);
    return frame;
}

/// A chatbot's answer: perhaps a sentence, then the whole file inside a code fence.
std::optional<Problem> wrappingFenceFlaw(const QString &text, const HeaderFrame &frame)
{
    static const QRegularExpression opening(uR"((?:^|\n)(`{3,}|~{3,})[\w .-]*\n\s*\z)"_s);
    const QRegularExpressionMatch match = opening.match(text.left(frame.block.start));
    if (!match.hasMatch())
        return std::nullopt;
    Fix fix{Tr::tr("Take it out of the block"), {TextEdit::remove({match.capturedStart(1), frame.block.start})}};
    // The last bare fence is the outer one only if the fences between the two come in pairs.
    const QRegularExpression fence(u"^%1{3,}([^\\n]*)\\n?"_s.arg(match.captured(1)[0]),
                                   QRegularExpression::MultilineOption);
    QList<QRegularExpressionMatch> fences;
    for (const QRegularExpressionMatch &found : fence.globalMatch(text, frame.block.end))
        fences += found;
    if (fences.size() % 2 == 1 && fences.last().capturedView(1).trimmed().isEmpty())
        fix.edits += TextEdit::remove({fences.last().capturedStart(), fences.last().capturedEnd()});
    return Problem{Rule::WrappedInFence,
                   Tr::tr("The whole file is inside a block of code, so agents do not see its header."),
                   lineAround(text, match.capturedStart(1)),
                   {fix}};
}

Problem textAboveFlaw(const QString &text, const HeaderFrame &frame)
{
    const Range above{0, frame.block.start};
    const QString words = above.in(text).trimmed().toString();
    if (words.isEmpty())
        return {Rule::BlankBeforeHeader,
                Tr::tr("The file starts with an empty line, so some agents do not see its header."),
                above,
                {Fix{Tr::tr("Remove the empty line"), {TextEdit::remove(above)}}}};
    if (std::optional<Problem> wrapped = wrappingFenceFlaw(text, frame))
        return *wrapped;
    const QString lead = frame.block.in(text).endsWith(u'\n') ? QString() : u"\n"_s;
    return {Rule::HeaderNotFirst,
            Tr::tr("The header must come first, or agents do not see it."),
            above,
            {Fix{Tr::tr("Move this text below the header"),
                 {TextEdit::remove(above), TextEdit::insert(frame.block.end, lead + words + u'\n')}}}};
}

/// Fields at the very top that end in dashes, but do not begin with them.
std::optional<HeaderFrame> frameWithoutOpening(const QString &text, qsizetype start)
{
    const qsizetype end = endOfHeaderLikeLines(text, start);
    if (!namesASkill(Range{start, end}.in(text)))
        return std::nullopt;
    HeaderFrame frame{{start, nextLineStart(text, end)}, {start, end}, {}};
    frame.flaws += Problem{Rule::HeaderDashes,
                           Tr::tr("The header lacks its opening dashes, so agents do not see it."),
                           lineAround(text, start),
                           {Fix{Tr::tr("Add the dashes"), {TextEdit::insert(start, u"---\n"_s)}}}};
    if (!isFence(lineFrom(text, end)))
        leaveUnclosed(frame, text, end);
    return frame;
}

} // namespace

std::optional<HeaderFrame> findHeaderFrame(const QString &text)
{
    int linesAbove = 0;
    for (qsizetype at = 0; at < text.size() && linesAbove < MaxLinesAboveHeader; at = nextLineStart(text, at)) {
        const QStringView line = lineFrom(text, at);
        if (line.trimmed().isEmpty())
            continue;
        const bool isFirst = linesAbove++ == 0;
        std::optional<HeaderFrame> frame;
        if (isFence(line) || isMangledFence(line)) {
            frame = frameFrom(text, at, nextLineStart(text, at));
            // Further down, dashes are a rule of the text unless a skill's fields follow.
            if (!(isFirst && isFence(line))
                && !namesASkill(Range{at, endOfHeaderLikeLines(text, frame->yaml.start)}.in(text)))
                continue;
            if (!isFence(line))
                frame->flaws.prepend(mangledFenceFlaw(text, at));
        } else if (isFirst && startsWithKey(line)) {
            frame = frameWithoutOpening(text, at);
        }
        if (!frame)
            continue;
        if (at > 0)
            frame->flaws.prepend(textAboveFlaw(text, *frame));
        return frame;
    }
    return std::nullopt;
}

std::optional<HeaderFrame> frameEndingEarlier(const HeaderFrame &frame, const QString &text)
{
    const qsizetype end = endOfHeaderLikeLines(text, frame.yaml.start);
    if (end >= frame.yaml.end || Range{end, frame.yaml.end}.in(text).trimmed().isEmpty() || end == frame.yaml.start
        || !lineFrom(text, end).trimmed().isEmpty())
        return std::nullopt;
    HeaderFrame shorter = frame;
    leaveUnclosed(shorter, text, end);
    return shorter;
}

} // namespace skillwright
