#pragma once

#include "ui/common/Page.h"

class QButtonGroup;

namespace skillwright {

class Session;
struct Agent;
struct Commands;

/// For someone without skills: asks what they use, and offers the ways to a first one.
class WelcomePage : public Page
{
    Q_OBJECT

public:
    WelcomePage(Session &session, const Commands &commands);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *createAnswers();
    static QWidget *wayToStart(const QString &text, QPushButton *button);
    void choose(const Agent &agent, const QString &title);

    Session &m_session;
    QButtonGroup *m_answers;
    QLabel *m_outcome;
};

} // namespace skillwright
