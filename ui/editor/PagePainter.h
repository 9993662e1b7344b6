#pragma once

#include "ui/editor/PageLayout.h"

class QPainter;

namespace skillwright {

/// What lies over the text of a page.
struct PageOverlay
{
    struct Mark
    {
        markdown::Place from;
        markdown::Place to;
        QTextCharFormat format;
    };

    QList<Mark> marks;
    markdown::Place anchor;
    markdown::Place caret;
    bool hasFocus = false;
    bool isEditable = false;
    std::optional<markdown::Place> cutOff; ///< Where the text that the agent does not get starts.
};

/// Something on the page that can be clicked.
struct PageButton
{
    enum class Kind { Task, AddRow, AddColumn };

    Kind kind;
    QRectF area; ///< From the top of its strip.
    qsizetype depth = 0;
};

QList<PageButton> buttonsOf(const PageLayout &layout, const PageLayout::Strip &strip);

/// The painter's origin is the top of the strip.
void paintStrip(QPainter &painter, const PageLayout &layout, const PageLayout::Strip &strip,
                const PageOverlay &overlay);

} // namespace skillwright
