#pragma once

#include "core/markdown/Editing.h"

namespace skillwright::markdown {

/// The selection as a word processor or mail program takes it. Tags in the text stay text, pictures give their
/// description, and only web and mail addresses stay links.
QString selectedHtml(const State &state);

} // namespace skillwright::markdown
