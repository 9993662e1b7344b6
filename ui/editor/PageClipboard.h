#pragma once

#include "core/markdown/Editing.h"

class QMimeData;

// What is copied or dragged out of a page, and what is pasted or dropped into it.

namespace skillwright {

constexpr QLatin1StringView MarkdownMimeType{"text/markdown"};

/// The selection as text, as HTML and as markdown. The caller owns it.
QMimeData *mimeDataOf(const markdown::State &state);

/// Puts the richest form that the data has in place of the selection.
markdown::Edited withMimeData(const markdown::State &state, const QMimeData &data);

/// Cut and paste in one step.
markdown::Edited withSelectionMoved(const markdown::State &state, const markdown::Place &target);

} // namespace skillwright
