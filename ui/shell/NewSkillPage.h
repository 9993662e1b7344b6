#pragma once

#include "ui/common/Page.h"

class QLineEdit;
class QPlainTextEdit;

namespace skillwright {

class ChipEdit;
class Session;
class StartingPoint;

/// Asks the few questions from which a working, tested skill can be made.
class NewSkillPage : public Page
{
    Q_OBJECT

public:
    /// With a document, that is what the skill starts from.
    explicit NewSkillPage(Session &session, const QString &document = {});

private:
    void createForm();
    QStringList examples() const;
    void followTyping();
    void createSkill();

    Session &m_session;
    QLineEdit *m_title;
    QLabel *m_name;
    QPlainTextEdit *m_purpose;
    QPlainTextEdit *m_examples;
    ChipEdit *m_wordsEdit;
    StartingPoint *m_start;
    QLabel *m_examplesLabel = nullptr;
    QPushButton *m_create = nullptr;
    QStringList m_words;
    bool m_suggestsWords = true; ///< Until the user edits them.
};

} // namespace skillwright
