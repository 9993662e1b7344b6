#include "ui/trials/AuditPage.h"

#include "core/overview/Overview.h"
#include "core/trials/Report.h"
#include "ui/common/FileChooser.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/session/Applying.h"
#include "ui/trials/CheckTestsPage.h"

#include <QHeaderView>
#include <QTreeView>

namespace skillwright {

AuditPage::AuditPage(Session &session)
    : Page(Tr::tr("Full report for %1").arg(placeTitleOf(session.agent())), {})
    , m_session(session)
    , m_progress(std::make_shared<Progress>())
    , m_findings(new AuditModel(this))
{
    keepForBack();
    setSpan(Span::Whole);
    setObjectName(u"auditPage"_s);
    createContent();
    m_cancel = named(addButton(Tr::tr("Cancel")), "cancelAudit");
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_progress->cancel(); });
    const auto addWhenDone = [this](const QString &text, const char *name, auto run) {
        m_whenDone += named(addButton(text), name);
        connect(m_whenDone.last(), &QPushButton::clicked, this, run);
    };
    addWhenDone(Tr::tr("Check again"), "auditAgain", [this] { start(); });
    if (session.preview() && session.preview()->turn && session.preview()->turn->listsSkills())
        addWhenDone(Tr::tr("With a model…"), "auditWithModel", &AuditPage::offerModel);
    addWhenDone(Tr::tr("Export…"), "exportReport", &AuditPage::exportReport);
    start();
}

AuditPage::~AuditPage()
{
    m_progress->cancel();
}

void AuditPage::resizeEvent(QResizeEvent *event)
{
    // In a narrow page the level shows as its icon alone, so that the finding can be read.
    const int letter = fontMetrics().averageCharWidth();
    const bool isNarrow = width() < 90 * letter;
    m_table->setColumnHidden(AuditModel::AreaColumn, isNarrow);
    m_table->setColumnWidth(AuditModel::LevelColumn, isNarrow ? 32 : 20 * letter);
    m_table->header()->setTextElideMode(Qt::ElideRight);
    m_table->setColumnWidth(AuditModel::SkillColumn, (isNarrow ? 14 : 30) * letter);
    Page::resizeEvent(event);
}

void AuditPage::createContent()
{
    m_bar = new ProgressBar(m_progress);
    m_table = named(new QTreeView, "findings", Tr::tr("Findings"));
    m_table->setModel(m_findings);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(AuditModel::LevelColumn, Qt::AscendingOrder);
    m_table->setColumnWidth(AuditModel::AreaColumn, 11 * fontMetrics().averageCharWidth());
    m_detail = named(wrappingLabel(), "findingDetail");
    QWidget *const content = panel(column({m_bar, Growing{m_table}, m_detail}));
    content->setFocusProxy(m_table);
    setContent(content);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &AuditPage::showChosen);
    connect(m_findings, &AuditModel::modelReset, this, &AuditPage::showChosen);
    connect(m_table, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (const QString path = m_findings->audit().findings[index.row()].path; !path.isEmpty())
            m_session.open(path);
    });
}

void AuditPage::start()
{
    if (m_task.isBusy())
        return;
    m_progress->resume();
    setWorking(true);
    setExplanation(Tr::tr("Checking every skill and its saved tests…"));
    m_task.run(
        [agent = &m_session.agent(), environment = m_session.environment(), before = m_session.libraryOnDisk(),
         unsaved = m_session.documents().unsaved(), options = m_session.request().options, progress = m_progress] {
            const Setup setup = agent->setUp(environment);
            const Library library = setup.scan(before.get()).withUnsaved(unsaved);
            const auto indexing = [&](qsizetype done, qsizetype total) {
                progress->start(total);
                progress->advance(done);
                return !progress->isCancelled();
            };
            return auditLibrary({setup, library, options, nullptr, indexing}, *progress);
        },
        [this](const Result<Audit> &audit) {
            setWorking(false);
            m_findings->setAudit(audit.valueOr({}));
            m_findings->sort(m_table->header()->sortIndicatorSection(), m_table->header()->sortIndicatorOrder());
            m_whenDone.last()->setEnabled(bool(audit));
            setExplanation(audit ? audit->summary() : audit.error().message);
        });
}

void AuditPage::offerModel()
{
    auto *const page = new CheckTestsPage(m_session, {}, CheckTestsPage::Scope::Unchecked);
    connect(page, &Page::finished, this, &AuditPage::start);
    emit m_session.pageRequested(page);
}

void AuditPage::setWorking(bool isWorking)
{
    m_bar->setVisible(isWorking);
    m_cancel->setVisible(isWorking);
    for (QPushButton *button : std::as_const(m_whenDone))
        button->setVisible(!isWorking);
}

void AuditPage::showChosen()
{
    const QList<AuditFinding> &findings = m_findings->audit().findings;
    const QModelIndex chosen = m_table->currentIndex();
    if (chosen.isValid() && chosen.row() < findings.size())
        m_detail->setText(findings[chosen.row()].message.left(600));
    else
        m_detail->setText(findings.isEmpty() ? QString()
                                             : Tr::tr("Click a row to read it whole, or twice to open its skill."));
}

void AuditPage::exportReport()
{
    QFileDialog *const dialog = chooseFiles(
        this, Tr::tr("Export the report"), QFileDialog::AnyFile, m_session.environment().home + u"/skills-report.html",
        [this](const QStringList &paths) {
            m_session.inBackground(
                [audit = m_findings->audit(), environment = m_session.environment(), path = paths.first()] {
                    return writeReport(audit, environment, path);
                },
                [&session = m_session, path = paths.first()](const Result<> &written) {
                    if (succeeded(session, written))
                        emit session.noticed(
                            {Tone::Good, Tr::tr("The report is in %1.").arg(session.environment().displayed(path))});
                });
        });
    dialog->setNameFilter(Tr::tr("Web page or spreadsheet (*.html *.csv)"));
    dialog->setDefaultSuffix(u"html"_s);
}

} // namespace skillwright
