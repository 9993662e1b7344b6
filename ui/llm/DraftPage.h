#pragma once

#include "ui/llm/ModelPage.h"

class QLineEdit;
class QPlainTextEdit;

namespace skillwright {

class AnswerView;
struct DraftMaterial;

/// Has a model write a skill from the person's documents, notes and answers, and hands that to the review.
class DraftPage : public ModelPage
{
    Q_OBJECT

public:
    explicit DraftPage(Session &session);

    void start() override;

private:
    void addFiles(const QStringList &paths);
    void takeEdits();

    DraftMaterial &m_material;
    QLineEdit *m_purpose;
    QPlainTextEdit *m_requests;
    QPlainTextEdit *m_notes;
    QLayout *m_files;
    AnswerView *m_draft;
    QPushButton *m_write;
};

} // namespace skillwright
