#pragma once

#include "ui/common/Page.h"

class QFormLayout;

namespace skillwright {

class Session;
struct ConfigField;

/// The window's own settings, and the agent's configuration where it has a form. Each change takes effect at once.
class SettingsPage : public Page
{
    Q_OBJECT

public:
    explicit SettingsPage(Session &session);

private:
    void addOwnSettings(QFormLayout *form);
    QWidget *editorFor(const ConfigField &field, const QJsonValue &value);
    void write(const ConfigField &field, const QJsonValue &value, const std::function<void(bool)> &then);

    Session &m_session;
    QString m_configFile;
};

} // namespace skillwright
