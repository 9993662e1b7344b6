#pragma once

#include "core/markdown/Events.h"

#include <optional>
#include <span>

namespace skillwright::markdown {

/// A position in the source that moves over marks.
struct Scanner
{
    QStringView text;
    qsizetype at = 0;
    int quoteDepth = 0;

    QChar peek(qsizetype ahead = 0) const { return at + ahead < text.size() ? text[at + ahead] : u'\n'; }
    qsizetype lineEnd() const;
    QStringView restOfLine() const { return at < text.size() ? Range{at, lineEnd()}.in(text) : QStringView(); }
    QString since(qsizetype start) const { return Range{start, at}.in(text).toString(); }

    /// Returns how many characters were passed.
    qsizetype skipAny(QStringView characters);
    qsizetype skipSpaces() { return skipAny(u" \t\r"); }

    /// From the start of a line, over its indentation and quote marks. Returns how many of those there were.
    int skipPrefix();

    /// To the text of the next line, if there is one.
    void nextLine();
};

/// Reads the text of one paragraph, heading or cell, and moves past it. Nothing if the source does not fit the events.
std::optional<Inline> readInline(Scanner &scanner, std::span<const Event> events, bool isInTable);

} // namespace skillwright::markdown
