#pragma once

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace skillwright {

class ElidedLabel;
class NoticeBar;
class Pill;
class Session;
struct Commands;

/// Above the editor: what is open, its status, Save, and a bar when the user must know more than that.
class DocumentHeading : public QWidget
{
    Q_OBJECT

public:
    DocumentHeading(Session &session, const Commands &commands);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeButtons();
    QPushButton *sendButton(const Commands &commands);
    void display();
    void displayStatus();
    void displaySave();
    void displayNotice();

    /// The skill whose folder holds the current file, if that is an attachment.
    QString owningSkill() const;

    Session &m_session;
    QPushButton *m_back;
    ElidedLabel *m_title;
    Pill *m_status;
    ElidedLabel *m_subtitle;
    QAction *m_saveAction;
    QPushButton *m_save;
    NoticeBar *m_notice;
    QBoxLayout *m_top = nullptr;
    QBoxLayout *m_buttons = nullptr;
};

} // namespace skillwright
