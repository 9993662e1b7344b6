#include "ui/editor/ColumnWidths.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skillwright {

QList<qreal> columnWidthsOf(const markdown::Block &table, const QFont &font, qreal room)
{
    constexpr qsizetype longestWholeWord = 16;
    QList<qsizetype> lengths;
    QList<QStringView> longestWords;
    for (const markdown::Row &row : table.rows) {
        lengths.resize(std::max(lengths.size(), row.cells.size()));
        longestWords.resize(lengths.size());
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const QStringView text = row.cells[column].content.text;
            lengths[column] = std::max(lengths[column], text.size());
            for (const QStringView word : text.left(80).tokenize(u' ')) {
                if (word.size() > longestWords[column].size())
                    longestWords[column] = word;
            }
        }
    }

    // Only one word of each column is measured. Of the rest, the letters are counted.
    QFont bold = font;
    bold.setBold(true);
    const qreal padding = QFontMetrics(font).height();
    const qreal step = 4.6 * QFontMetricsF(font).averageCharWidth();
    QList<qreal> least;
    QList<qreal> widths;
    for (qsizetype column = 0; column < lengths.size(); ++column) {
        const qreal word =
            QFontMetricsF(bold).horizontalAdvance(longestWords[column].left(longestWholeWord).toString());
        least += padding * (std::ceil(std::max(word + 2, padding) / padding) + 1);
        const qreal steps = std::ceil(qreal(std::clamp<qsizetype>(lengths[column], 8, 64)) / 4);
        widths += std::max(least.last(), steps * step + padding);
    }
    const qreal wanted = std::reduce(widths.begin(), widths.end());
    const qreal needed = std::reduce(least.begin(), least.end());
    if (needed >= room)
        return least;
    for (qsizetype column = 0; column < widths.size(); ++column)
        widths[column] = wanted <= room ? widths[column] * room / wanted
                                        : std::lerp(least[column], widths[column], (room - needed) / (wanted - needed));
    return widths;
}

} // namespace skillwright
