#pragma once

#include "core/destinations/Export.h"
#include "ui/common/LatestTask.h"
#include "ui/common/Page.h"

class QCheckBox;
class QComboBox;

namespace skillwright {

class ProgressBar;
class Session;
class TextView;

/// What a zip of some skills would hold and what its sender should know, before it is written.
class SharePage : public Page
{
    Q_OBJECT

public:
    SharePage(Session &session, const QStringList &paths);
    ~SharePage() override;
    Q_DISABLE_COPY_MOVE(SharePage)

private:
    void pack();
    void display();
    void updateSaveButton();
    void chooseFile();
    void write(const QString &zipPath);

    Session &m_session;
    QStringList m_paths;
    QList<PackedSkill> m_packedSkills;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QComboBox *m_destination;
    QCheckBox *m_adapt;
    ProgressBar *m_bar;
    TextView *m_details;
    QCheckBox *m_despiteSecret;
    QPushButton *m_save = nullptr;
    LatestTask<Result<QList<PackedSkill>>> m_packing;
};

} // namespace skillwright
