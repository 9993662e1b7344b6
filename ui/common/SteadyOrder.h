#pragma once

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <vector>

namespace skillwright {

/// The items, with each that was shown before in the row that it had, and the new ones in order in the rows that are
/// free. A list that is refined while someone reads it then changes only where it has to.
template <typename Item, typename KeyOf>
std::vector<Item> inSteadyOrder(std::vector<Item> items, const QStringList &shownBefore, const KeyOf &keyOf)
{
    QHash<QString, qsizetype> rowBefore;
    for (qsizetype row = 0; row < shownBefore.size(); ++row)
        rowBefore.insert(shownBefore[row], row);
    std::vector<std::optional<Item>> rows(shownBefore.size());
    std::erase_if(items, [&](const Item &item) {
        const qsizetype row = rowBefore.value(keyOf(item), -1);
        if (row >= 0)
            rows[row] = item;
        return row >= 0;
    });

    std::vector<Item> ordered;
    auto added = items.begin();
    for (const std::optional<Item> &kept : rows) {
        if (kept)
            ordered.push_back(*kept);
        else if (added != items.end())
            ordered.push_back(*added++);
    }
    ordered.insert(ordered.end(), added, items.end());
    return ordered;
}

} // namespace skillwright
