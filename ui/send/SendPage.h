#pragma once

#include "core/destinations/Export.h"
#include "ui/common/LatestTask.h"
#include "ui/common/Page.h"

class QCheckBox;

namespace skillwright {

class NoticeBar;
class ProgressBar;
class SentView;
class Session;
class TextView;

/// Says whether a destination will accept some skills, packs them, and then shows what to do with the files.
class SendPage : public Page
{
    Q_OBJECT

public:
    SendPage(Session &session, const QStringList &paths, const Destination &destination);
    ~SendPage() override;
    Q_DISABLE_COPY_MOVE(SendPage)

private:
    void pack();
    void display();
    void displayVerdict();
    void updateSaveButton();
    void choosePlace();

    /// Takes the path of the zip, or for a service the folder that gets a file for each skill.
    void write(const QString &place);
    void displaySent(const QStringList &files);

    Session &m_session;
    QStringList m_paths;
    Destination m_destination;
    QList<PackedSkill> m_packedSkills;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    NoticeBar *m_verdict;
    QCheckBox *m_adapt;
    ProgressBar *m_bar;
    TextView *m_details;
    QCheckBox *m_despiteSecret;
    SentView *m_sent;
    QPushButton *m_close = nullptr;
    QPushButton *m_save = nullptr;
    LatestTask<Result<QList<PackedSkill>>> m_packing;
};

} // namespace skillwright
