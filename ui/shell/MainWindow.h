#pragma once

#include "ui/session/Commands.h"
#include "ui/session/Session.h"

#include <QMainWindow>

namespace skillwright {

class BrowserPane;
class DocumentPane;
class OverviewPane;
class PageStack;
class Panes;
class PreviewPane;

/// Assembles the panes around one session, and connects the commands to them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Choice &choice);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Session &session() { return m_session; }

    /// For the very first start.
    void greet(bool hasSkills);

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void createPlaces();
    void connectCommands();
    /// The skills that are selected in the browser, or else the open one.
    QStringList chosenSkills() const;

    Session m_session;
    Commands m_commands;
    BrowserPane *m_browser;
    DocumentPane *m_document;
    PreviewPane *m_preview;
    PageStack *m_pages;
    Panes *m_panes;
    OverviewPane *m_overview = nullptr; ///< Until it is first shown.
    bool m_mayLoseEdits = false;        ///< The user has said to close although no draft could be kept.
};

} // namespace skillwright
