#pragma once

#include "ui/llm/ModelPage.h"

class QPlainTextEdit;

namespace skillwright {

class AnswerView;

/// A model's answer with the open skill loaded, beside its answer without it or with the last saved version.
class TryPage : public ModelPage
{
    Q_OBJECT

public:
    TryPage(Session &session, QString skillPath);

    void start() override;

private:
    QString m_skillPath;
    QPlainTextEdit *m_message;
    QComboBox *m_against;
    AnswerView *m_with;
    AnswerView *m_other;
};

} // namespace skillwright
