#pragma once

#include "ui/overview/OverviewModel.h"

#include <QTreeView>

namespace skillwright {

/// A row for each skill. A click on the box ticks it, and one anywhere else opens the skill.
class OverviewTable : public QTreeView
{
    Q_OBJECT

public:
    explicit OverviewTable(OverviewModel &model);

signals:
    void openRequested(const skillwright::OverviewSkill &skill);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void toggle(int row, bool extends);
    void sortBy(int column);

    OverviewModel &m_model;
    int m_lastToggled = -1;
    int m_sortColumn = OverviewModel::SkillColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace skillwright
