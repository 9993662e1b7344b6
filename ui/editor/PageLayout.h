#pragma once

#include "core/markdown/Body.h"
#include "ui/editor/InlineLook.h"
#include "ui/editor/Syntax.h"

#include <QImage>

#include <map>
#include <memory>

namespace skillwright {

class Pictures;

/// Where everything in a markdown body is on the page. The page is a column of strips: a paragraph, a table's row,
/// a line of code. Only those that are asked for are laid out, and the heights of the others are estimates.
class PageLayout
{
public:
    /// Text that is shown at the caret, but is not in the file: held spaces, or what an input method is composing.
    struct Ghost
    {
        markdown::Place place{};
        QString text{};
        qsizetype caret = 0;
        Range composing{};

        bool operator==(const Ghost &) const = default;
    };

    /// A stretch of one cell's text. Coordinates count from the top of its strip.
    struct Piece
    {
        markdown::Place start;
        qsizetype length = 0;
        std::shared_ptr<QTextLayout> layout{};
        QPointF origin{};
        QRectF box{};
        QList<InlineLook::Chip> chips{};
    };

    struct Strip
    {
        QList<Piece> pieces;
        QList<std::pair<QRectF, QImage>> pictures;
        QRectF box;    ///< Without the space above and below.
        QString label; ///< Above code or literal text.
        int height = 0;
        bool startsBlock = false;
        bool endsBlock = false;

        qsizetype block() const { return pieces[0].start.block; }
    };

    PageLayout(Syntax &syntax, Pictures &pictures);

    const markdown::Body &body() const { return m_body; }
    void setBody(const markdown::Body &body);
    void setGhost(const Ghost &ghost);
    void setLook(const QFont &font, int width);

    /// After a change of colours, or when a picture has come.
    void invalidate();

    const QFont &font() const { return m_font; }
    QFont smallFont() const;

    /// The height of a line of normal text, by which all spaces are measured.
    int unit() const { return m_unit; }

    /// Where the mark of the container at that depth starts; for the number of containers, where the text does.
    int leftOf(const markdown::Block &block, qsizetype depth) const;

    qsizetype stripCount() const { return m_entries.size(); }
    const Strip &strip(qsizetype index);
    qsizetype stripAt(int y);
    qsizetype stripOf(const markdown::Place &place) const;
    int topOf(qsizetype index);
    int height() { return topOf(stripCount()); }

    /// Lays out so much of the page below the top of a strip, or for a negative height above it.
    void layOutFrom(qsizetype index, int height);

    /// Of the widest strip in so much of the page, and at least that of the page.
    int widthFrom(qsizetype index, int height);

    /// The index in a piece's layout of an offset in its cell.
    int layoutIndexOf(const Piece &piece, qsizetype offset) const;

    /// In the page's coordinates.
    QRectF caretRect(const markdown::Place &place);
    markdown::Place placeAt(QPointF point, QTextLine::CursorPosition rounding = QTextLine::CursorBetweenCharacters);

    /// Home for -1, and End.
    markdown::Place endOfLine(const markdown::Place &place, int direction);

    /// The nearest place to `x` on the next line, or for -1 the line before.
    markdown::Place placeOnNextLine(const markdown::Place &place, qreal x, int direction);

private:
    struct Entry
    {
        markdown::Place start;
        qsizetype length;
        int height;
    };

    struct Shaped
    {
        std::shared_ptr<QTextLayout> layout;
        QList<QTextLayout::FormatRange> formats;
        qreal width;
    };

    void addEntries(QList<Entry> &entries, const markdown::Block &block, qsizetype index) const;
    int spaceAbove(qsizetype block) const;
    QFont fontOf(const markdown::Block &block, qsizetype row) const;
    Piece pieceOf(const markdown::Place &start, qsizetype length, QPointF origin, qreal width);
    std::shared_ptr<QTextLayout> shaped(const InlineLook &look, const QFont &font, qreal width,
                                        Qt::Alignment alignment);
    void layOutRow(Strip &strip, const Entry &entry);
    void layOutText(Strip &strip, const Entry &entry);
    qreal addPictures(Strip &strip, const Piece &piece, qreal top, qreal width);
    const Piece &pieceAt(const markdown::Place &place);
    markdown::Place placeIn(const Piece &piece, int line, qreal x, QTextLine::CursorPosition rounding) const;

    Pictures &m_pictures;
    CodeColours m_codeColours;
    markdown::Body m_body;
    Ghost m_ghost;
    QFont m_font;
    int m_unit = 16;
    int m_width = 600;

    QList<Entry> m_entries;
    QList<int> m_tops; ///< As far as they are known to be right.
    std::map<qsizetype, Strip> m_strips;
    QHash<qsizetype, QList<qreal>> m_columnWidths;

    /// Shaping is the dearest step, so its results outlive an edit: those in use, and those from before.
    QMultiHash<QString, Shaped> m_shaped;
    QMultiHash<QString, Shaped> m_shapedBefore;
};

} // namespace skillwright
