#pragma once

#include "core/llm/ServerModel.h"
#include "ui/common/LatestTask.h"
#include "ui/common/Page.h"

class QComboBox;
class QLineEdit;

namespace skillwright {

class NoticeBar;
class Session;

/// Where a model is, and where its key is kept. It asks only for the names of models, and only on a click.
class ModelSetupPage : public Page
{
    Q_OBJECT

public:
    explicit ModelSetupPage(Session &session);
    ~ModelSetupPage() override;
    Q_DISABLE_COPY_MOVE(ModelSetupPage)

private:
    void createForm();
    void display(const ModelSettings &settings);
    void choosePreset(int index);
    void showKeyField();
    ModelSettings entered() const;
    void findServers();
    void listModels();
    void search(const std::function<Result<QList<FoundServer>>(Progress &)> &work);
    void offer(const FoundServer &server);
    void save();

    Session &m_session;
    std::optional<ModelSettings> m_stored;
    QComboBox *m_preset;
    QLineEdit *m_address;
    QComboBox *m_model;
    QComboBox *m_keySource;
    QLineEdit *m_variable;
    QLineEdit *m_key;
    QLineEdit *m_workspace;
    NoticeBar *m_fault;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    LatestTask<Result<QList<FoundServer>>> m_search;
};

} // namespace skillwright
