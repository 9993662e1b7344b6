#pragma once

#include <QObject>

namespace skillwright {

class Session;

/// Takes the files that the system hands to the window: as arguments, or on macOS as events.
class FileOpener : public QObject
{
public:
    explicit FileOpener(Session &session);

    /// Archives are shown for installing; anything else is opened where it is.
    void open(const QStringList &files);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Session &m_session;
};

} // namespace skillwright
