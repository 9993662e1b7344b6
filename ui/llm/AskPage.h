#pragma once

#include "core/llm/Chat.h"
#include "ui/common/Page.h"
#include "ui/session/Session.h"

class QComboBox;

namespace skillwright {

class TextView;

/// Shows what would go to a model and where, sends it when asked, and shows the answer as it comes.
class AskPage : public Page
{
    Q_OBJECT

public:
    enum class Question { Answer, WhichSkill, SavedTests };

    AskPage(Session &session, ModelSettings settings, Question first);
    ~AskPage() override;
    Q_DISABLE_COPY_MOVE(AskPage)

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    struct Transcript;

    Question question() const;
    void offerQuestions();
    void showWhatIsSent();
    void send(const ModelAccess &access);
    void setWorking(bool isWorking);

    Session &m_session;
    ModelSettings m_settings;
    std::shared_ptr<const Preview> m_shown; ///< Nothing else is sent.
    std::shared_ptr<Transcript> m_transcript;
    QComboBox *m_question;
    TextView *m_sent;
    TextView *m_answer;
    NoticeBar *m_failure;
    QPushButton *m_stop;
    QPushButton *m_send;
    LatestTask<Result<QString>> m_task;
};

/// That page, or the one that sets a model up if there is none yet.
Page *askPage(Session &session, AskPage::Question first = AskPage::Question::Answer);

} // namespace skillwright
