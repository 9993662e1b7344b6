#pragma once

#include "core/markdown/Block.h"

#include <vector>

// md4c decides what is markdown, and only this file knows it.

namespace skillwright::markdown {

/// One step through a document. The parser gives positions for text alone; the readers find the marks between.
struct Event
{
    enum class Type {
        Quote,
        List,
        Item,
        Paragraph,
        Heading,
        Rule,
        Code,
        Html,
        Table,
        Row,
        Cell,
        Leave,
        // Within a block:
        OpenSpan,
        CloseSpan,
        Text,
        Entity,
        Tag,
        Indent,
        NewLine,
        HardBreak,
    };

    Type type;
    Range range{-1, -1}; ///< Of text, or of a link's target where that is written without escapes.
    int number = 0;      ///< A heading's level, a list's first number or -1, an indent's width; 1 for a task or fence.
    Style style = Style::Tag;
    bool hasTitle = false;
    QString target{};

    bool isInline() const { return type >= Type::OpenSpan; }
    bool isPlaced() const { return type >= Type::Text && range.start >= 0; }
};

struct Events
{
    std::vector<Event> list;
    QList<qsizetype> addedLines; ///< The parser saw a blank line before each of these positions.
};

/// Parses a part of the text. Its links may use `definitions`, which must hold nothing else.
Events eventsOf(QStringView text, Range part, QStringView definitions = {});

} // namespace skillwright::markdown
