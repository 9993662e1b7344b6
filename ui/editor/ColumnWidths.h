#pragma once

#include "core/markdown/Block.h"

class QFont;

namespace skillwright {

/// Shares the room out among a table's columns, padding included. Before ordinary words are broken up, the table grows
/// wider than the room. Widths change in steps, so that columns stand still while one types.
QList<qreal> columnWidthsOf(const markdown::Block &table, const QFont &font, qreal room);

} // namespace skillwright
