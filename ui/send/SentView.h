#pragma once

#include "core/destinations/Destination.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace skillwright {

class Session;

/// The files that were packed for a destination, ready to be dragged, and the steps that get them there.
class SentView : public QWidget
{
    Q_OBJECT

public:
    SentView(Session &session, const Destination &destination);

    void present(const QStringList &files);

private:
    Session &m_session;
    QListWidget *m_files;
    QLabel *m_where;
    QString m_folder;
};

} // namespace skillwright
