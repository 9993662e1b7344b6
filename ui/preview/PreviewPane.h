#pragma once

#include "ui/common/LatestTask.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QTabBar;

namespace skillwright {

class BudgetView;
class MessageEdit;
class NoticeBar;
class Pill;
class PromptView;
class Session;
struct Rival;
class VerdictList;
struct Commands;
struct LoadedSkill;
struct Turn;

/// The right pane: a message, what it does to each skill, and what the agent is sent. It only shows a turn.
class PreviewPane : public QFrame
{
    Q_OBJECT

public:
    PreviewPane(Session &session, const Commands &commands);

    void focusMessage();
    void setEnlarged(bool isEnlarged);

signals:
    void hideRequested();
    void enlargeRequested(bool isWanted);

protected:
    bool event(QEvent *event) override;

private:
    /// What the model gets when it loads the open skill, if that is what the pane shows.
    const LoadedSkill *shownSkill() const;

    QPushButton *createKeepButton();
    void display();
    std::optional<Rival> rivalOfOpenSkill() const;
    void displayHints(const Turn &turn);
    void displayText();
    void copy();

    Session &m_session;
    MessageEdit *m_message;
    NoticeBar *m_note;
    QLabel *m_nothingTriggered;
    VerdictList *m_verdicts;
    QPushButton *m_diagnose;
    QPushButton *m_ask;
    QPushButton *m_compare;
    QPushButton *m_others;
    QPushButton *m_keep;
    BudgetView *m_budget;
    QLabel *m_tools;
    QLabel *m_heading;
    QTabBar *m_views; ///< In place of the heading while the open skill is one that the model can load.
    Pill *m_accuracy;
    QPushButton *m_copy;
    QPushButton *m_enlarge;
    PromptView *m_prompt;
    QLabel *m_provenance;
    LatestTask<QString> m_copying;
    bool m_isEnlarged = false;
};

} // namespace skillwright
