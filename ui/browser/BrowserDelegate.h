#pragma once

#include <QAbstractItemDelegate>

namespace skillwright {

class BrowserModel;
class Session;
struct BrowserRow;

/// Paints the browser's rows: a skill as icon, name, status and a line of explanation.
class BrowserDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    BrowserDelegate(const BrowserModel &model, const Session &session, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void paintEntry(QPainter &painter, const QRect &area, const BrowserRow &row) const;
    bool isTriggered(const BrowserRow &row) const;
    QString markedTitle(const BrowserRow &row, const QFontMetrics &metrics, int width) const;

    const BrowserModel &m_model;
    const Session &m_session;
};

} // namespace skillwright
