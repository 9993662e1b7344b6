#pragma once

#include "ui/trials/TestWatch.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace skillwright {

class NoticeList;

/// The open skill's saved tests with their results, a box to add more, and what a model can do for it.
class TestsTab : public QWidget
{
    Q_OBJECT

public:
    TestsTab(Session &session, const TestWatch &watch);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *keepButton(const QString &text, const char *name, bool shouldTrigger);
    QWidget *createTools();
    void offerTools(const TestRun &run);
    void checkWithModel();
    void display();
    Notice rowFor(const TestResult &result) const;

    Session &m_session;
    const TestWatch &m_watch;
    QPlainTextEdit *m_messages;
    QLabel *m_summary;
    QPushButton *m_check;
    NoticeList *m_results;
    QPushButton *m_improve = nullptr;
    QPushButton *m_usage = nullptr;
};

QString testsTabTitle(const TestRun &run);

/// What to tell an author whose edit breaks these tests of other skills.
Notice brokenTestsNotice(Session &session, const QList<TestResult> &broken);

} // namespace skillwright
