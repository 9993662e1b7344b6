#pragma once

#include "core/import/Markup.h"
#include "core/import/Prose.h"

#include <functional>
#include <optional>

namespace skillwright {

/// Gives one XML file of a document's zip; without a root if there is none.
using OfficeParts = std::function<Markup(const QString &name)>;

/// Both take tracked changes as accepted, and leave out comments, hidden text and tables of contents.
/// Nothing if the document's text cannot be read.
std::optional<prose::Document> readDocx(const OfficeParts &part);
std::optional<prose::Document> readOdt(const OfficeParts &part);

} // namespace skillwright
