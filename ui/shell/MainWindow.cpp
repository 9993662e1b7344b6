#include "ui/shell/MainWindow.h"

#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/import/Material.h"
#include "core/overview/FirstAgent.h"
#include "ui/browser/BrowserPane.h"
#include "ui/browser/SkillListView.h"
#include "ui/catalogue/FindPage.h"
#include "ui/common/TabOrder.h"
#include "ui/common/Widgets.h"
#include "ui/diagnosis/DiagnosisPage.h"
#include "ui/diagnosis/NeedsPage.h"
#include "ui/document/DocumentPane.h"
#include "ui/document/HistoryPages.h"
#include "ui/install/DropTarget.h"
#include "ui/install/InstallPage.h"
#include "ui/install/PastePage.h"
#include "ui/install/UpdatesPage.h"
#include "ui/llm/AskPage.h"
#include "ui/llm/DraftPage.h"
#include "ui/llm/ServePage.h"
#include "ui/overview/OverviewPane.h"
#include "ui/preview/PreviewPane.h"
#include "ui/send/SendMenu.h"
#include "ui/session/FileActions.h"
#include "ui/session/LibraryActions.h"
#include "ui/session/OverviewWatch.h"
#include "ui/session/Support.h"
#include "ui/shell/GoToPage.h"
#include "ui/shell/HelpPages.h"
#include "ui/shell/Look.h"
#include "ui/shell/Menus.h"
#include "ui/shell/NewSkillPage.h"
#include "ui/shell/PageStack.h"
#include "ui/shell/Panes.h"
#include "ui/shell/SettingsPage.h"
#include "ui/shell/TopBar.h"
#include "ui/shell/WelcomePage.h"
#include "ui/shell/WindowMemory.h"
#include "ui/trials/AuditPage.h"
#include "ui/usage/UsagePage.h"

#include <QCloseEvent>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QMenuBar>

namespace skillwright {

MainWindow::MainWindow(const Choice &choice)
    : m_session(choice)
    , m_commands(m_session, this)
    , m_browser(new BrowserPane(m_session, m_commands))
    , m_document(new DocumentPane(m_session, m_commands))
    , m_preview(new PreviewPane(m_session, m_commands))
    , m_pages(new PageStack(m_session, m_document))
    , m_panes(new Panes(m_browser, m_pages, m_preview))
{
    setWindowTitle(u"Skillwright"_s);
    setWindowIcon(QIcon(QPixmap(themedIcon(u"skillwright"_s).pixmap(128))));

    createPlaces();
    setCentralWidget(panel(column({new TopBar(m_session, m_commands, *m_pages, *m_panes), Growing{m_panes}}, 0)));
    connect(new DropTarget(m_session, this, [this](QPoint point) { return m_browser->list().zoneAt(point); }),
            &DropTarget::attachRequested, m_document, &DocumentPane::attach);
    connect(&m_session, &Session::installRequested, this, [this](const InstallRequest &request) {
        const QString path = request.sources.size() == 1 ? request.sources.first().location : QString();
        if (isDocumentName(path) && isTaken(path) && !mayHoldSkills(path))
            emit m_session.pageRequested(new NewSkillPage(m_session, path));
        else
            emit m_session.pageRequested(new InstallPage(m_session, request));
    });

    followLook(*this, m_session);
    logScansOf(m_session);

    const QList<QAction *> actions = createMenus(*menuBar(), m_commands, m_document->formatBar());
    connect(m_commands.goTo, &QAction::triggered, this,
            [this, actions] { emit m_session.pageRequested(new GoToPage(m_session, actions)); });
    connectCommands();
    resize(firstSizeOn(*screen()));
    m_preview->focusMessage();
    restoreWindow(*this, *m_panes, *m_pages, m_session);
    m_session.resumeDrafts();
}

MainWindow::~MainWindow()
{
    // A field that loses the focus hands in its text, which must not happen halfway through taking the panes down.
    if (QWidget *const focused = focusWidget())
        focused->clearFocus();
    // The panes refer to the session, which as a member would go before them.
    delete takeCentralWidget();
}

void MainWindow::greet(bool hasSkills)
{
    if (!hasSkills) {
        m_commands.welcome->trigger();
        return;
    }
    emit m_session.noticed({Tone::Accent,
                            Tr::tr("Welcome. These are your skills in %1.").arg(placeTitleOf(m_session.agent())),
                            {{Tr::tr("See what is worth doing"), [this] { m_pages->goTo(Place::Overview); }}}});
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_document->confirmTyping();
    rememberWindow(*this, *m_panes, m_pages->place(), m_session);
    const Result<> kept = m_session.documents().flushDrafts();
    if (kept || m_mayLoseEdits)
        return;
    event->ignore();
    emit m_session.noticed({Tone::Error,
                            Tr::tr("Your unsaved changes cannot be kept for next time. %1").arg(kept.error().message),
                            {{Tr::tr("Close and lose them"), [this] {
                                  m_mayLoseEdits = true;
                                  close();
                              }}}});
}

void MainWindow::changeEvent(QEvent *event)
{
    // Not every disk reports its changes, and coming back to the window is when they matter.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_session.scanQuietly();
    QMainWindow::changeEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return centralWidget() && moveFocusInLayoutOrder(*centralWidget(), next);
}

void MainWindow::createPlaces()
{
    m_pages->setHome(Place::Overview, [this] { return m_overview = new OverviewPane(m_session, m_commands); });
    m_pages->setHome(Place::FindMore, [this] { return new FindPage(m_session); });
    m_commands.back->setEnabled(false);
    connect(m_pages, &PageStack::moved, this, [this] {
        m_commands.back->setEnabled(m_pages->canGoBack());
        // These act on the open skill, which is out of sight in the other places.
        for (const QMenu *menu : menuBar()->findChildren<QMenu *>(u"forOpenSkill"_s))
            menu->menuAction()->setEnabled(m_pages->place() == Place::Skills);
        m_session.overview().setActive(m_pages->place() == Place::Overview);
    });

    using Size = Panes::PreviewSize;
    connect(m_preview, &PreviewPane::hideRequested, this, [this] { m_panes->setPreviewSize(Size::Hidden); });
    connect(m_preview, &PreviewPane::enlargeRequested, this,
            [this](bool isWanted) { m_panes->setPreviewSize(isWanted ? Size::Enlarged : Size::Normal); });
    // The enlarged preview covers the bar.
    connect(&m_session, &Session::noticed, this, [this] {
        if (m_panes->previewSize() == Size::Enlarged)
            m_panes->setPreviewSize(Size::Normal);
    });
    connect(m_panes, &Panes::arranged, this,
            [this] { m_preview->setEnlarged(m_panes->previewSize() == Size::Enlarged); });
}

void MainWindow::connectCommands()
{
    const auto on = [this](QAction *action, auto run) { connect(action, &QAction::triggered, this, run); };
    const auto onDocument = [&](QAction *action, auto run) { on(action, [this, run] { run(*m_session.document()); }); };
    on(m_commands.newSkill, [this] { emit m_session.pageRequested(new NewSkillPage(m_session)); });
    on(m_commands.settings, [this] { emit m_session.pageRequested(new SettingsPage(m_session)); });
    on(m_commands.welcome, [this] { emit m_session.pageRequested(new WelcomePage(m_session, m_commands)); });
    on(m_commands.starters, [this] {
        emit m_session.installRequested(
            {.sources = {Source{StarterSkillsFolder}}, .options = {.adapting = Adapting::Yes}});
    });
    on(m_commands.guide, [this] { emit m_session.pageRequested(guidePage()); });
    on(m_commands.copyDetails, [this] { copyDetails(m_session); });
    on(m_commands.about, [this] { emit m_session.pageRequested(aboutPage(m_commands.copyDetails)); });
    on(m_commands.installFiles, [this] { chooseAndInstall(m_session, this, QFileDialog::ExistingFiles); });
    on(m_commands.installFolder, [this] { chooseAndInstall(m_session, this, QFileDialog::Directory); });
    on(m_commands.installPasted, [this] { emit m_session.pageRequested(pastePage(m_session)); });
    on(m_commands.needs, [this] { emit m_session.pageRequested(new NeedsPage(m_session)); });
    on(m_commands.checkAll, [this] { emit m_session.pageRequested(new AuditPage(m_session)); });
    on(m_commands.askModel, [this] { emit m_session.pageRequested(askPage(m_session)); });
    on(m_commands.draftSkill, [this] { emit m_session.pageRequested(new DraftPage(m_session)); });
    on(m_commands.usage, [this] { emit m_session.pageRequested(usagePage(m_session)); });
    on(m_commands.serve, [this] { emit m_session.pageRequested(servePage(m_session)); });
    on(m_commands.diagnose, [this] { emit m_session.pageRequested(new DiagnosisPage(m_session)); });
    on(m_commands.update, [this] { checkForUpdate(m_session); });
    on(m_commands.updateAll, [this] { emit m_session.pageRequested(new UpdatesPage(m_session)); });
    on(m_commands.updateEverywhere, [this] { saveAndUpdateEverywhere(m_session); });
    on(m_commands.switchOn, [this] { switchSkills(m_session, chosenSkills(), Switch::On); });
    on(m_commands.switchOff, [this] { switchSkills(m_session, chosenSkills(), Switch::Off); });
    on(m_commands.removed, [this] { emit m_session.pageRequested(removedPage(m_session)); });
    on(m_commands.back, [this] { m_pages->goBack(); });
    on(m_commands.search, [this] {
        if (m_overview && m_overview->isVisible()) {
            m_overview->focusSearch();
            return;
        }
        if (m_browser->isHidden())
            emit m_session.opened();
        m_browser->focusSearch();
    });
    on(m_commands.tryMessage, [this] {
        if (!m_panes->hasRoomForPreview())
            emit m_session.opened();
        if (m_preview->isHidden())
            m_panes->setPreviewSize(Panes::PreviewSize::Normal);
        m_preview->focusMessage();
    });
    on(m_commands.quit, [this] { close(); });

    onDocument(m_commands.save, [this](Document &document) {
        m_document->confirmTyping();
        saveDocument(m_session, document);
    });
    on(m_commands.share, [this] {
        m_document->confirmTyping();
        sendTo(m_session, chosenSkills(), plainZip());
    });
    onDocument(m_commands.duplicate, [this](Document &document) { duplicateDocument(m_session, document); });
    onDocument(m_commands.discard, [this](Document &document) { discardChanges(m_session, document); });
    onDocument(m_commands.history,
               [this](Document &document) { emit m_session.pageRequested(historyPage(m_session, document)); });
    onDocument(m_commands.remove, [this](Document &document) {
        if (document.kind() == Document::Kind::Skill)
            removeSkills(m_session, chosenSkills());
        else
            removeFile(m_session, document.path());
    });
    onDocument(m_commands.showFolder,
               [](Document &document) { QDesktopServices::openUrl(QUrl::fromLocalFile(folderOf(document.path()))); });
    onDocument(m_commands.undo, [this](Document &document) {
        if (m_pages->place() == Place::Skills)
            document.textDocument()->undo();
    });
    onDocument(m_commands.redo, [this](Document &document) {
        if (m_pages->place() == Place::Skills)
            document.textDocument()->redo();
    });
}

QStringList MainWindow::chosenSkills() const
{
    const QStringList selected = m_browser->list().selectedSkills();
    return selected.size() > 1 ? selected : QStringList{m_session.document()->originalPath()};
}

} // namespace skillwright
