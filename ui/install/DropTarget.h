#pragma once

#include "ui/common/Drops.h"

#include <QWidget>

#include <functional>

class QDropEvent;

namespace skillwright {

class Session;

/// Catches whatever is dragged over a window, text boxes included, and shows where it will go.
class DropTarget : public QWidget
{
    Q_OBJECT

public:
    using ZoneFinder = std::function<std::optional<DropZone>(QPoint)>;

    DropTarget(Session &session, QWidget *window, ZoneFinder zoneAt);

signals:
    void attachRequested(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool isMine(const QWidget *widget, const QDropEvent &drop) const;
    void take(const QDropEvent &drop);

    Session &m_session;
    ZoneFinder m_zoneAt;
    std::optional<DropZone> m_zone;
    bool m_attaches = false;
    bool m_isMove = false;
};

} // namespace skillwright
