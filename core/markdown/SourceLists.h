#pragma once

#include "core/base/TextEdit.h"

#include <optional>

namespace skillwright::markdown {

struct NextItem
{
    TextEdit edit;
    qsizetype caret; ///< Afterwards.
};

/// What Return does in the source of a list item: it starts the next, and renumbers those that follow; in an empty
/// one it ends the list.
std::optional<NextItem> continuedList(const QString &text, qsizetype position);

} // namespace skillwright::markdown
