#include "core/markdown/Inline.h"

#include <QVarLengthArray>

#include <algorithm>
#include <optional>

namespace skillwright::markdown {
namespace {

/// Calls `visit(shown, source)` for each piece of the source, in order. Marks show as an empty range.
template <typename Visit>
void walkSource(const Inline &content, Visit visit)
{
    QVarLengthArray<const Span *, 8> open;
    auto span = content.spans.begin();
    auto atom = content.atoms.begin();
    for (qsizetype at = 0;;) {
        for (; !open.isEmpty() && open.last()->range.end <= at; open.removeLast())
            visit(Range{at, at}, QStringView(open.last()->close));
        if (at >= content.text.size())
            return;
        for (; span != content.spans.end() && span->range.start <= at; ++span) {
            visit(Range{at, at}, QStringView(span->open));
            open += &*span;
        }
        while (atom != content.atoms.end() && atom->range.start < at)
            ++atom;
        Range piece{at, atom == content.atoms.end() ? content.text.size() : atom->range.start};
        if (piece.isEmpty()) {
            piece = atom->range;
            visit(piece, QStringView(atom->source));
        } else {
            piece.end = std::min({piece.end, span == content.spans.end() ? piece.end : span->range.start,
                                  open.isEmpty() ? piece.end : std::max(open.last()->range.end, at + 1)});
            visit(piece, piece.in(content.text));
        }
        at = piece.end;
    }
}

void sortSpans(QList<Span> &spans)
{
    spans.removeIf([](const Span &span) { return span.range.length() <= 0; });
    std::ranges::stable_sort(spans, {}, [](const Span &span) {
        return std::tuple(span.range.start, -span.range.end, span.style >= Style::Code);
    });
}

/// Two spans of a kind that an edit has brought together become one, since their marks would run together.
void joinSpansAt(QList<Span> &spans, qsizetype seam)
{
    for (Span &left : spans) {
        if (left.range.end != seam || left.range.isEmpty() || !(left.isEmphasis() || left.style == Style::Code))
            continue;
        const auto right = std::ranges::find_if(spans, [&](const Span &span) {
            return span.style == left.style && span.range.start == seam && !span.range.isEmpty();
        });
        if (right != spans.end())
            left.range.end = std::exchange(right->range.end, seam);
    }
}

/// Which of two spans must be split, and where, for `inner` to lie within `outer` or after it.
std::optional<std::pair<bool, qsizetype>> splitFor(const Span &outer, const Span &inner)
{
    if (outer.style == Style::Code && inner.style != Style::Code)
        return std::pair(true, inner.range.start > outer.range.start ? inner.range.start : inner.range.end);
    if (inner.range.end <= outer.range.end)
        return std::nullopt;
    const bool keepsInner = !inner.isEmphasis() && inner.style != Style::Code && outer.isEmphasis();
    return std::pair(keepsInner, keepsInner ? inner.range.start : outer.range.end);
}

bool splitOneCrossing(QList<Span> &spans)
{
    for (qsizetype i = 0; i < spans.size(); ++i) {
        for (qsizetype j = i + 1; j < spans.size() && spans[j].range.start < spans[i].range.end; ++j) {
            const auto split = splitFor(spans[i], spans[j]);
            Span &first = spans[split && split->first ? i : j];
            if (!split || split->second <= first.range.start || split->second >= first.range.end)
                continue;
            Span second = first;
            first.range.end = second.range.start = split->second;
            spans += second;
            return true;
        }
    }
    return false;
}

QByteArray visibleStylesOf(const Inline &content)
{
    QByteArray styles(content.text.size(), 0);
    for (const Span &span : content.spans) {
        for (qsizetype at = span.range.start; at < span.range.end && span.style != Style::Tag; ++at) {
            if (!span.isEmphasis() || !content.text[at].isSpace())
                styles[at] = char(styles[at] | char(span.style));
        }
    }
    return styles;
}

Range movedBy(Range range, qsizetype distance)
{
    return {range.start + distance, range.end + distance};
}

} // namespace

QString Inline::source() const
{
    if (spans.isEmpty() && atoms.isEmpty())
        return text;
    QString written;
    walkSource(*this, [&](Range, QStringView piece) { written += piece; });
    return written;
}

qsizetype Inline::sourceOffset(qsizetype offset, Side side) const
{
    qsizetype position = 0;
    walkSource(*this, [&](Range shown, QStringView piece) {
        if (shown.isEmpty() ? shown.start < offset + (side == Side::AfterMarks ? 1 : 0) : shown.end <= offset)
            position += piece.size();
        else if (shown.start < offset)
            position += std::min(offset - shown.start, piece.size());
    });
    return position;
}

qsizetype Inline::offsetAt(qsizetype sourceOffset) const
{
    qsizetype offset = 0;
    qsizetype position = 0;
    walkSource(*this, [&](Range shown, QStringView piece) {
        if (position < sourceOffset && position + piece.size() <= sourceOffset)
            offset = shown.end;
        else if (position < sourceOffset && shown.length() == piece.size())
            offset = shown.start + sourceOffset - position;
        position += piece.size();
    });
    return offset;
}

Styles Inline::stylesAt(qsizetype offset) const
{
    Styles styles;
    for (const Span &span : spans) {
        if (span.range.start <= offset && offset < span.range.end)
            styles |= span.style;
    }
    return styles;
}

const Span *Inline::spanAt(qsizetype offset, Styles styles) const
{
    const auto found = std::ranges::find_if(spans, [&](const Span &span) {
        return styles.testFlag(span.style) && span.range.start <= offset && offset < span.range.end;
    });
    return found == spans.end() ? nullptr : &*found;
}

const Atom *Inline::atomAt(qsizetype offset) const
{
    const auto found = std::ranges::upper_bound(atoms, offset, {}, [](const Atom &atom) { return atom.range.end; });
    return found != atoms.end() && found->range.start <= offset ? &*found : nullptr;
}

void Inline::replace(Range range, const QString &replacement)
{
    const qsizetype growth = replacement.size() - range.length();
    const qsizetype newEnd = range.end + growth;
    // Emphasis inside a link ends with it.
    Range closed{-1, -1};
    for (Span &span : spans) {
        Range &own = span.range;
        const bool touches = own.end == range.start || (range.start == 0 && own.start == 0);
        const bool carriesOn = range.isEmpty() && touches && span.isEmphasis() && own.start >= closed.end;
        if (touches && !span.isEmphasis())
            closed = own;
        const bool covers = own.start < range.start + (range.isEmpty() ? 0 : 1) && range.start < own.end;
        if (covers || carriesOn)
            own.end = std::max(own.end, range.end) + growth;
        else if (own.start >= range.start)
            own = {std::max(own.start + growth, newEnd), std::max(own.end + growth, newEnd)};
    }
    if (!range.isEmpty())
        joinSpansAt(spans, newEnd);
    sortSpans(spans);
    atoms.removeIf([&](const Atom &atom) { return atom.range.start < range.end && range.start < atom.range.end; });
    for (Atom &atom : atoms) {
        if (atom.range.start >= range.end)
            atom.range = movedBy(atom.range, growth);
    }
    text.replace(range.start, range.length(), replacement);
}

void Inline::insert(qsizetype offset, const Inline &piece)
{
    const Range range{offset, offset + piece.text.size()};
    const Styles around = offset > 0 ? stylesAt(offset - 1) & stylesAt(offset) : Styles();
    replace({offset, offset}, piece.text);
    for (const Style style : {Style::Strong, Style::Emphasis, Style::Strike}) {
        if (!around.testFlag(style))
            removeStyle(style, range);
    }
    if (around.testFlag(Style::Code))
        return;
    for (Span span : piece.spans) {
        span.range = movedBy(span.range, offset);
        addSpan(span);
    }
    for (const Atom &atom : piece.atoms)
        atoms += Atom{movedBy(atom.range, offset), atom.source};
    std::ranges::sort(atoms, {}, &Atom::range);
}

Inline Inline::sliced(Range range) const
{
    Inline piece = *this;
    piece.replace({range.end, text.size()}, {});
    piece.replace({0, range.start}, {});
    return piece;
}

void Inline::spell(qsizetype offset, const QString &source)
{
    atoms.removeIf([&](const Atom &atom) { return atom.range.start == offset; });
    const Range range{offset, offset + 1};
    if (source != range.in(text))
        atoms.insert(std::ranges::lower_bound(std::as_const(atoms), range, {}, &Atom::range), {range, source});
}

void Inline::addSpan(Span span)
{
    if (span.style == Style::Link)
        removeStyle(span.style, span.range);
    const Range range = span.range;
    if (span.style == Style::Code) {
        atoms.removeIf([&](const Atom &atom) {
            return range.start <= atom.range.start && atom.range.end <= range.end && !atom.isLineBreak();
        });
    }
    // The first span that is joined keeps its place and its marks.
    Span *joined = nullptr;
    for (Span &other : spans) {
        const bool joins = span.isEmphasis() || span.style == Style::Code;
        if (!joins || other.style != span.style || other.range.start > range.end || other.range.end < range.start)
            continue;
        span.range = {std::min(span.range.start, other.range.start), std::max(span.range.end, other.range.end)};
        other.range = {};
        joined = joined ? joined : &other;
    }
    if (joined)
        joined->range = span.range;
    else
        spans += span;
    sortSpans(spans);
}

void Inline::removeStyle(Style style, Range range)
{
    QList<Span> tails;
    for (Span &span : spans) {
        if (span.style != style || span.range.end <= range.start || span.range.start >= range.end || range.isEmpty())
            continue;
        tails += span;
        tails.last().range.start = range.end;
        span.range.end = range.start;
    }
    spans += tails;
    sortSpans(spans);
}

void Inline::nest()
{
    const auto isGap = [this](qsizetype offset) {
        const Atom *const atom = atomAt(offset);
        return text[offset].isSpace() && !(atom && atom->source.startsWith(u'&')) && !spanAt(offset, Style::Code);
    };
    do {
        for (Span &span : spans) {
            while (span.isEmphasis() && !span.range.isEmpty() && isGap(span.range.start))
                ++span.range.start;
            while (span.isEmphasis() && !span.range.isEmpty() && isGap(span.range.end - 1))
                --span.range.end;
        }
        sortSpans(spans);
    } while (splitOneCrossing(spans));
}

bool Inline::looksLike(const Inline &other) const
{
    return text == other.text && (spans == other.spans || visibleStylesOf(*this) == visibleStylesOf(other));
}

} // namespace skillwright::markdown
