#pragma once

#include <QStringList>

#include <optional>

// What the readers of documents have in common: the structure that markdown can keep.

namespace skillwright::prose {

struct Look
{
    bool isBold = false;
    bool isItalic = false;
    bool isCode = false;
    bool isStruck = false;
    QString address{};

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
    enum class Kind { Paragraph, Title, Heading, Item, Quote, Code, Table };

    Kind kind = Kind::Paragraph;
    int level = 0;   ///< Of a heading from 1, of an item from 0.
    int number = -1; ///< Of an item; below 0 for a bullet.
    Spans spans{};
    QList<QList<Spans>> rows{};
};

struct Document
{
    QList<Block> blocks;
    bool hadPictures = false;
};

constexpr int MaxColumns = 64;

/// Of an item. Word has as many levels.
constexpr int DeepestLevel = 8;

/// Puts a footnote where it is referred to, in brackets.
void addNote(const QList<Block> &note, Spans &spans);

/// A table, or for one of a single column, which only lays a page out, its blocks.
QList<Block> tableOf(const QList<QList<QList<Block>>> &rowsOfCells);

/// Nothing if it would be far longer than any skill can be.
std::optional<QString> markdownOf(const QList<Block> &blocks);

} // namespace skillwright::prose
