#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace skillwright {

class NoticeBar;
class TextView;
struct Route;

/// A text that is about to leave: to be approved, or to be carried to a chat and answered.
class OutgoingView : public QWidget
{
    Q_OBJECT

public:
    OutgoingView();

    void askForApproval(const Route &route, const QString &outgoing);

    /// A reply that was refused stays in its box for as long as the prompt is the same.
    void askForReply(const QString &prompt, const QString &fault);

signals:
    void approved();
    void replied(const QString &reply);

private:
    void display(const QString &heading, const QString &disclosure, const QString &outgoing, bool isForChat);

    QString m_outgoing;
    QLabel *m_heading;
    QLabel *m_disclosure;
    TextView *m_text;
    QPushButton *m_copy;
    QPushButton *m_approve;
    QPlainTextEdit *m_reply;
    NoticeBar *m_fault;
    QWidget *m_replyPart;
};

} // namespace skillwright
