#pragma once

#include "core/import/Prose.h"

#include <optional>

namespace skillwright {

/// Without scripts, navigation and what is hidden. Nothing if it cannot be read whole.
std::optional<prose::Document> readHtml(QString html);

/// What a word processor or browser copied, as markdown. Nothing if it has no formatting that is worth keeping.
std::optional<QString> markdownFromHtml(const QString &html);

} // namespace skillwright
