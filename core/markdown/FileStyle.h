#pragma once

#include "core/markdown/Body.h"

// New marks follow those that the file already has.

namespace skillwright::markdown {

Span spanInStyleOf(const Body &body, Style style, Range range);
Container itemInStyleOf(const Body &body, Container::Kind kind);

/// The column at which the file's paragraphs are wrapped, or 0 if each is one line.
qsizetype wrapWidthOf(const Body &body);

} // namespace skillwright::markdown
