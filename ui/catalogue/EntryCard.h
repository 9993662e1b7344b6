#pragma once

#include "core/sources/CatalogueEntry.h"

class QWidget;

namespace skillwright {

class Session;

/// One result of a search, with the button that opens its review. `lookalike` is a skill that the user has, if any.
QWidget *entryCard(Session &session, const CatalogueEntry &entry, const QString &lookalike);

} // namespace skillwright
