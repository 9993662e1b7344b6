#pragma once

#include "ui/llm/ModelPage.h"

namespace skillwright {

class AnswerView;

/// Puts the preview's message to a model.
class AskPage : public ModelPage
{
    Q_OBJECT

public:
    enum class Question { Answer, WhichSkill };

    AskPage(Session &session, Question first);

    void start() override;

private:
    void followPreview();
    void askWhichSkill(const QString &message);

    QComboBox *m_question;
    QLabel *m_message;
    AnswerView *m_answer;
    QPushButton *m_ask;
};

Page *askPage(Session &session);

} // namespace skillwright
