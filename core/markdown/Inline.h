#pragma once

#include "core/base/TextEdit.h"

#include <QFlags>

namespace skillwright::markdown {

/// In the order in which they nest when they cover the same text, outermost first.
enum class Style {
    Link = 0x01,
    Image = 0x02,
    Strong = 0x04,
    Emphasis = 0x08,
    Strike = 0x10,
    Code = 0x20,
    Tag = 0x40, ///< Has no visual form, and is shown as it is written.
};
Q_DECLARE_FLAGS(Styles, Style)

/// A styled stretch of the shown text, with the marks that stand around it in the source.
struct Span
{
    Style style;
    Range range;
    QString open{};
    QString close{};
    QString target{};

    bool isEmphasis() const { return style == Style::Strong || style == Style::Emphasis || style == Style::Strike; }
    bool operator==(const Span &) const = default;
};

/// A shown character that is written differently: an escape, an entity, or a line break with the next line's prefix.
/// A line that is only wrapped shows its break as a space.
struct Atom
{
    Range range;
    QString source;

    bool isLineBreak() const { return source.contains(u'\n'); }
    bool operator==(const Atom &) const = default;
};

/// The text of a paragraph, heading, cell or code block as it is shown, with all that is needed to write its source
/// again, to the byte. Offsets count in `text`.
struct Inline
{
    /// Marks lie between two characters, so an offset has two places in the source.
    enum class Side { BeforeMarks, AfterMarks };

    QString text;
    QList<Span> spans{}; ///< Not empty, nested, and in the order in which they open.
    QList<Atom> atoms{}; ///< In order.

    QString source() const;
    qsizetype sourceOffset(qsizetype offset, Side side) const;
    qsizetype offsetAt(qsizetype sourceOffset) const;

    Styles stylesAt(qsizetype offset) const;
    const Span *spanAt(qsizetype offset, Styles styles) const;
    const Atom *atomAt(qsizetype offset) const;

    /// The new text takes the styles of what it replaces, or else carries on the emphasis before it.
    void replace(Range range, const QString &replacement);

    /// The piece keeps its own styles.
    void insert(qsizetype offset, const Inline &piece);
    Inline sliced(Range range) const;

    /// Gives one character another spelling.
    void spell(qsizetype offset, const QString &source);

    /// Joins any span of that style which it touches, except that a link replaces another.
    void addSpan(Span span);
    void removeStyle(Style style, Range range);

    /// Splits spans that cross, and takes spaces at its edges out of emphasis, as markdown demands.
    void nest();

    /// Whether a reader would see the same text in the same styles.
    bool looksLike(const Inline &other) const;

    bool operator==(const Inline &) const = default;
};

} // namespace skillwright::markdown

Q_DECLARE_OPERATORS_FOR_FLAGS(skillwright::markdown::Styles)
