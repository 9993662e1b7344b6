#pragma once

#include "core/overview/Overview.h"

#include <QAbstractTableModel>

namespace skillwright {

/// The overview as a table. Rows move only when the user sorts, filters or searches, or skills come or go.
class OverviewModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { TickColumn, SkillColumn, PlacesColumn, UsesColumn, RoomColumn, TestsColumn, ColumnCount };
    using Filter = std::function<bool(const OverviewSkill &)>;

    using QAbstractTableModel::QAbstractTableModel;

    void setOverview(const Overview &overview, const QList<Suggestion> &suggestions);
    void setFilter(const Filter &filter);

    /// Only the skills with these keys, in this order.
    void setFound(const std::optional<QStringList> &keys);

    const OverviewSkill &skillAt(const QModelIndex &index) const { return *m_overview.find(m_keys.at(index.row())); }
    bool hasSuggestion(const OverviewSkill &skill) const { return m_notes.contains(skill.key); }

    /// What is the matter with it, or else its description.
    QString secondLineOf(const OverviewSkill &skill) const;
    qint64 largestRoom() const { return m_largestRoom; }

    /// Only rows that are shown can be ticked, so nothing out of sight is acted on.
    QStringList ticked() const;
    void setTicked(int firstRow, int lastRow, bool isTicked);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void ticksChanged();

private:
    QStringList keysOf(const Overview &overview) const;
    void setKeys(const QStringList &keys);
    QString textOf(const OverviewSkill &skill, int column) const;
    QString toolTipOf(const OverviewSkill &skill, int column) const;

    Overview m_overview;
    QHash<QString, QString> m_notes; ///< For each skill with a suggestion; empty if the description says more.
    qint64 m_largestRoom = 0;
    Filter m_filter;
    std::optional<QStringList> m_found;
    bool m_sortsFound = false;
    int m_sortColumn = SkillColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QStringList m_keys;
    QSet<QString> m_ticked;
};

} // namespace skillwright
