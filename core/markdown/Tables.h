#pragma once

#include "core/markdown/Editing.h"

// Edits of the table at the caret. Each gives nothing outside a table.

namespace skillwright::markdown {

using Grid = QList<QStringList>;

/// Whether the whole selection lies in one table.
bool isInTable(const State &state);

/// Adds an empty row below the caret's, or for -1 above it.
Edited withRowAdded(const State &state, int direction);
Edited withColumnAdded(const State &state, int direction);
Edited withRowMoved(const State &state, int direction);
Edited withColumnMoved(const State &state, int direction);

/// Those that the selection touches. With the last, the table goes.
Edited withRowsRemoved(const State &state);
Edited withColumnsRemoved(const State &state);
Edited withTableRemoved(const State &state);

Qt::Alignment alignmentOf(const Block &table, qsizetype column);
Edited withColumnAligned(const State &state, Qt::Alignment alignment);

/// Tab and Shift+Tab: selects the next cell's text. After the last comes a new row.
Edited inNextCell(const State &state, int direction);

/// Return: to the cell below, in a new row if need be. An empty last row becomes a paragraph after the table.
Edited inNextRow(const State &state);

/// Each cell is spelled by itself, which for more would take seconds.
bool isSmallEnoughToFill(const Grid &cells);

/// Fills cells from the caret's on, and lets the table grow to hold them. Elsewhere, makes a table.
Edited withCells(const State &state, const Grid &cells);

/// What a spreadsheet copies: tabs between cells, and quotes around those with line breaks.
Grid gridFromText(const QString &text, QChar separator = u'\t');
QString textOfGrid(const Grid &grid);

/// Gives a cell the pipes and spaces that it needs in order to hold text.
void frameCell(Block &table, qsizetype row, qsizetype column);

/// Where a table's pipes stand below one another, gives or takes padding so that an edited cell stays that wide.
void keepCellWidth(Block &block, qsizetype row, qsizetype column, qsizetype width);

} // namespace skillwright::markdown
