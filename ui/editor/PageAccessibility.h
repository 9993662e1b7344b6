#pragma once

#include "core/markdown/Editing.h"

namespace skillwright {

class PageView;

/// Lets screen readers read each PageView as text, one line to a block or cell.
void installPageAccessibility();

/// Tells them how the view now differs from that state, if any is listening.
void announceChange(PageView &view, const markdown::State &old);

} // namespace skillwright
