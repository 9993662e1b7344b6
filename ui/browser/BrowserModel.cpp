#include "ui/browser/BrowserModel.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"

#include <algorithm>

namespace skillwright {

void BrowserModel::setRows(BrowserRows rows)
{
    if (std::ranges::equal(rows.rows, m_rows.rows, {}, &BrowserRow::key, &BrowserRow::key)) {
        m_rows = std::move(rows);
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QModelIndex BrowserModel::indexOf(const QString &key) const
{
    const auto found = std::ranges::find(m_rows.rows, key, &BrowserRow::key);
    return found == m_rows.rows.end() ? QModelIndex() : index(int(found - m_rows.rows.begin()));
}

int BrowserModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.rows.size());
}

QVariant BrowserModel::data(const QModelIndex &index, int role) const
{
    const BrowserRow &row = rowAt(index);
    switch (role) {
    case Qt::DisplayRole: return row.title;
    case Qt::AccessibleDescriptionRole:
        return row.skill ? titleOf(row.skill->status) + u". " + secondLineOf(*row.skill) : row.detail;
    case Qt::ToolTipRole:
        if (!row.skill)
            return {};
        return plainToolTip(row.title + u" · " + titleOf(row.skill->status) + u'\n' + secondLineOf(*row.skill));
    default: return {};
    }
}

Qt::ItemFlags BrowserModel::flags(const QModelIndex &index) const
{
    if (!index.isValid() || rowAt(index).kind == BrowserRow::Kind::Hint)
        return Qt::NoItemFlags;
    return rowAt(index).kind == BrowserRow::Kind::Group
               ? Qt::ItemIsEnabled
               : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
}

QString secondLineOf(const Skill &skill)
{
    constexpr qsizetype longest = 600;
    return (skill.status == Status::Ready ? skill.file->description : skill.reason).left(longest).simplified();
}

} // namespace skillwright
