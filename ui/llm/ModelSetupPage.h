#pragma once

#include "core/llm/ModelSettings.h"
#include "ui/common/Page.h"

class QComboBox;
class QLineEdit;

namespace skillwright {

class NoticeBar;
class Session;

/// Where a model is, and where its key is kept. It sends nothing.
class ModelSetupPage : public Page
{
    Q_OBJECT

public:
    explicit ModelSetupPage(Session &session);

private:
    void createForm();
    void display(const ModelSettings &settings);
    void choosePreset(int index);
    void showKeyField();
    ModelSettings entered() const;
    void save();

    Session &m_session;
    std::optional<ModelSettings> m_stored;
    QComboBox *m_preset;
    QLineEdit *m_address;
    QLineEdit *m_model;
    QComboBox *m_keySource;
    QLineEdit *m_variable;
    QLineEdit *m_key;
    NoticeBar *m_fault;
};

} // namespace skillwright
