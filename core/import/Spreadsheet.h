#pragma once

#include "core/import/OfficeFile.h"

// The first cells of a spreadsheet, for a preview. Formulas show their last result.

namespace skillwright {

constexpr int MaxSheetsShown = 10;
constexpr int MaxRowsShown = 100;
constexpr int MaxColumnsShown = 12;

struct Worksheet
{
    QString name{};
    QList<QStringList> rows{};
};

QList<Worksheet> readXlsx(const OfficeParts &part);
QList<Worksheet> readOds(const OfficeParts &part);

/// A table for each sheet of an `.xlsx`, `.ods`, `.csv` or `.tsv` file. Empty for anything else.
QString markdownOfSpreadsheet(const QString &path);

} // namespace skillwright
