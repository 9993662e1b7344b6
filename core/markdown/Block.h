#pragma once

#include "core/markdown/Inline.h"

namespace skillwright::markdown {

/// A quote or list item that a block lies in.
struct Container
{
    enum class Kind { Quote, Bullet, Number };
    enum class Task { None, Open, Done };

    Kind kind = Kind::Quote;
    QString mark{};       ///< `>`, `-` or `3.`
    quint64 id = newId(); ///< Shared by the blocks inside it.
    bool opens = true;    ///< This block is its first, and carries the mark.
    int indent = 0;       ///< Spaces before the mark.
    int gap = 1;          ///< Spaces after it.
    int number = 1;       ///< As a reader counts, whatever the mark says.
    int firstNumber = 1;  ///< Of its list.
    bool isLoose = false; ///< A blank line parts it from the item before.
    Task task = Task::None;

    static quint64 newId();
    bool isItem() const { return kind != Kind::Quote; }
    int width() const { return indent + int(mark.size()) + gap; }
    bool operator==(const Container &) const = default;
};

/// Text that can be typed in, with the source on either side: a heading's hashes, a fence, a pipe and padding.
struct Cell
{
    Inline content{};
    QString before{};
    QString after{};

    QString source() const { return before + content.source() + after; }
    bool operator==(const Cell &) const = default;
};

struct Row
{
    QList<Cell> cells{};
    QString lead{}; ///< The line break and prefix before it.
    QString tail{}; ///< The last pipe.

    QString source() const;
    bool operator==(const Row &) const = default;
};

/// Whole lines of markdown that are shown as one thing. Blocks form a flat list, each naming its containers. All but
/// tables have one row of one cell.
struct Block
{
    enum class Kind { Paragraph, Heading, Code, Literal, Rule, Table };

    Kind kind = Kind::Paragraph;
    QList<Row> rows{Row{{Cell{}}}};
    QList<Container> containers{};
    Range lines{-1, -1};    ///< In the file, without the last line feed. A block that is being made has none.
    QString prefix{};       ///< What stands before it on its first line.
    QString continuation{}; ///< The prefix with which its other lines are written.
    int margin = 0;         ///< How far it is indented within its containers.
    int level = 0;          ///< Of a heading.
    Row delimiter{};        ///< A table's row of dashes. Other rows may have cells beyond it, which readers drop.
    bool isDefinition = false;
    bool startsSection = false; ///< Parsing from here gives the same as parsing from the top.

    Cell &cell(qsizetype row = 0, qsizetype column = 0) { return rows[row].cells[column]; }
    const Cell &cell(qsizetype row = 0, qsizetype column = 0) const { return rows[row].cells[column]; }
    const QString &text() const { return cell().content.text; }
    qsizetype columnCount() const { return delimiter.cells.size(); }

    bool isProse() const { return kind == Kind::Paragraph || kind == Kind::Heading; }
    bool isVerbatim() const { return kind == Kind::Code || kind == Kind::Literal; }
    bool isEmptyParagraph() const { return kind == Kind::Paragraph && text().isEmpty(); }

    /// The index of the innermost list item among its containers, or -1.
    qsizetype itemDepth() const;

    /// The backticks or tildes that open a code block, and what follows them. Indented code has neither.
    QString fence() const;
    QString info() const;

    /// Without `prefix`.
    QString source() const;

    /// Where a cell's content starts in `source()`.
    qsizetype sourceOffsetOf(qsizetype row, qsizetype column) const;

    /// What its containers and margin ask for before its first line, and before the others.
    QString properPrefix() const;
    QString properContinuation() const;

    /// Whether a reader would see the same.
    bool looksLike(const Block &other) const;

    bool operator==(const Block &) const = default;
};

/// A position in what is shown.
struct Place
{
    qsizetype block = 0;
    qsizetype row = 0;
    qsizetype column = 0;
    qsizetype offset = 0;

    Place at(qsizetype otherOffset) const { return {block, row, column, otherOffset}; }
    bool sharesCell(const Place &other) const { return at(0) == other.at(0); }
    auto operator<=>(const Place &) const = default;
};

} // namespace skillwright::markdown
