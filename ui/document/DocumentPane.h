#pragma once

#include "core/skill/Problem.h"
#include "ui/document/DocumentTabs.h"

#include <QStackedWidget>

class QScrollArea;

namespace skillwright {

class EditorStack;
class FilesTab;
class FindBar;
class FormatBar;
class NoticeBar;
class ProblemList;
class Session;
class SkillForm;
class TestsTab;
class TestWatch;
class WorksWithTab;
struct Commands;

/// The middle pane: the current document, in tabs that all show the same text.
class DocumentPane : public QStackedWidget
{
    Q_OBJECT

public:
    DocumentPane(Session &session, const Commands &commands);

    const FormatBar &formatBar() const { return *m_formatBar; }

    /// Copies documents into the skill and links them in its text.
    void attach(const QStringList &paths);

    /// Makes the form take in what has been typed but not yet confirmed, as before saving.
    void confirmTyping();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Tab = DocumentTabs::Tab;

    void createEditor();
    void showDocument();
    void showTab();
    void showFindings();
    void showBrokenTests();
    void fitForm();
    void reveal(const Problem &problem);
    void insertLink(const QString &file);

    Session &m_session;
    QWidget *m_content;
    DocumentTabs *m_tabs;
    SkillForm *m_form;
    QScrollArea *m_formScroll;
    EditorStack *m_editors;
    FindBar *m_findBar;
    FormatBar *m_formatBar;
    FilesTab *m_files;
    TestWatch *m_testWatch;
    TestsTab *m_tests;
    NoticeBar *m_brokenTests;
    WorksWithTab *m_worksWith;
    ProblemList *m_problems;
};

} // namespace skillwright
