#pragma once

#include <QStringList>

#include <optional>
#include <set>

// What the readers of documents have in common: the structure that markdown can keep.

namespace skillwright::prose {

struct Look
{
    bool isBold = false;
    bool isItalic = false;
    bool isCode = false;
    bool isStruck = false;
    QString address{};
    int raise = 0; ///< 1 for a superscript, -1 for a subscript.

    bool operator==(const Look &) const = default;
};

struct Span
{
    QString text; ///< With a line feed for a line break.
    Look look{};
};

using Spans = QList<Span>;

struct Block
{
    enum class Kind { Paragraph, Title, Heading, Item, Quote, Code, Table, MergedCell };

    Kind kind = Kind::Paragraph;
    int level = 0;   ///< Of a heading from 1, of an item from 0.
    int number = -1; ///< Of an item; below 0 for a bullet.
    Spans spans{};
    QList<QList<Spans>> rows{};
};

/// What a document has and its markdown lacks, which the user is told.
enum class Loss { Pictures, Objects, Margins, Comments, HiddenText, Symbols, FormulaLayout };

struct Document
{
    QList<Block> blocks;
    std::set<Loss> losses{};
};

constexpr int MaxColumns = 64;

/// Of an item. Word has as many levels.
constexpr int DeepestLevel = 8;

enum class Numerals { Decimal, Letters, CapitalLetters, Roman, CapitalRoman };

/// Going by the first of them, as HTML and OpenDocument name them: `1`, `a`, `A`, `i` or `I`.
Numerals numeralsLike(QStringView first);
QString numeralFor(int number, Numerals numerals);

/// Markdown can only count 1, 2, 3. Since a policy refers to its clause 4.2 or (b), any other label is kept as text,
/// after a bullet.
Block numberedItem(int level, int number, const QString &label, Spans spans);

/// Puts a footnote where it is referred to, in brackets.
void addNote(const QList<Block> &note, Spans &spans);

/// A table, or for one of a single column, which only lays a page out, its blocks. A `MergedCell` repeats the cell
/// above it, so that each row can be read alone.
QList<Block> tableOf(const QList<QList<QList<Block>>> &rowsOfCells);

/// Nothing if it would be far longer than any skill can be.
std::optional<QString> markdownOf(const QList<Block> &blocks);

} // namespace skillwright::prose
