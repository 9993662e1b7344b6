#pragma once

#include "ui/browser/BrowserRows.h"

#include <QAbstractListModel>

namespace skillwright {

class BrowserModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Resets the model only if rows have come, gone or moved.
    void setRows(BrowserRows rows);
    const BrowserRows &rows() const { return m_rows; }
    const BrowserRow &rowAt(const QModelIndex &index) const { return m_rows.rows.at(index.row()); }
    QModelIndex indexOf(const QString &key) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    BrowserRows m_rows;
};

/// What a skill's row says under its name: why it is not ready, or else what it is for.
QString secondLineOf(const Skill &skill);

} // namespace skillwright
