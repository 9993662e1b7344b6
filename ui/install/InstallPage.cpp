#include "ui/install/InstallPage.h"

#include "core/files/Disk.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/session/FileActions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPointer>

namespace skillwright {
namespace {

void undo(Session &session, const Installation &done)
{
    session.inBackground(
        [history = session.history(), done] { return undoInstall(history, done); },
        [&session, done](const Result<> &undone) {
            if (succeeded(session, undone))
                emit session.noticed(
                    {Tone::Neutral, Tr::tr("Undone. What was installed, with any changes since, is under %1.")
                                        .arg(inQuotes(Tr::tr("Removed skills and files")))});
            for (Document *document : QList(session.documents().all())) {
                const bool wasInstalled =
                    std::ranges::count(done.installed, document->path(), &Installation::Entry::path) > 0;
                if (wasInstalled && !document->isModified() && !isTaken(document->path()))
                    session.documents().close(document);
            }
            session.rescan();
        });
}

void announce(Session &session, const Agent &agent, const Installation &done)
{
    session.rescan();
    if (done.installed.isEmpty())
        return;
    QString text = done.installed.size() == 1 ? Tr::tr("Installed %1.").arg(inQuotes(done.installed.first().name))
                                              : Tr::tr("Installed %n skill(s).", nullptr, int(done.installed.size()));
    if (&agent == &session.agent())
        session.open(done.installed.first().path);
    else
        text = Tr::tr("%1 now has a copy of %2.").arg(agent.title, inQuotes(done.installed.first().name));
    emit session.noticed({Tone::Good, text, {{Tr::tr("Undo"), [&session, done] { undo(session, done); }}}});
}

} // namespace

InstallPage::InstallPage(Session &session, const InstallRequest &request)
    : Page(request.agent ? Tr::tr("Copy to %1").arg(request.agent->title) : Tr::tr("Install"),
           Tr::tr("Looking for skills…"))
    , m_session(session)
    , m_requestedRoot(request.root)
    , m_setup(request.agent ? std::make_shared<const Setup>(request.agent->setUp(session.environment()))
                            : session.sharedSetup())
{
    setObjectName(u"installPage"_s);
    createContent();
    m_tier = named(new QComboBox, "tier", Tr::tr("Where to install"));
    for (const Root &root : m_setup->rules.roots) {
        if (root.takesSkills() && m_tier->findData(root.tier) < 0)
            m_tier->addItem(root.title, root.tier);
    }
    m_tier->setCurrentIndex(
        m_tier->findData(m_setup->writableRoot(request.tier).valueOr(m_setup->writableRoot().valueOr({})).tier));
    footer()->insertWidget(0, plainLabel(Tr::tr("Install into"), "quiet"));
    footer()->insertWidget(1, m_tier);
    addCloseButton(Tr::tr("Cancel"));
    m_install = named(addButton(Tr::tr("Install"), "primary"), "confirmInstall");
    connect(m_install, &QPushButton::clicked, this, &InstallPage::commit);
    connect(m_tier, &QComboBox::activated, this, &InstallPage::findConflicts);

    setWorking(true);
    m_stage.run(
        [setup = m_setup, request, progress = m_progress, known = session.libraryOnDisk()] {
            const Result<Root> root = setup->configError ? *setup->configError : setup->writableRoot();
            return Staged{root ? stage(*setup, request.sources, *progress, request.options) : root.error(),
                          std::make_shared<const Library>(setup->scan(known.get()))};
        },
        [this, adapts = request.options.adapting == Adapting::Yes](const Staged &staged) {
            takeStaged(staged, adapts);
        });
}

InstallPage::~InstallPage()
{
    m_progress->cancel();
    // Deleting thousands of staged files is no work for the window's thread.
    QThreadPool::globalInstance()->start([folder = std::move(m_staging.folder)] {});
}

void InstallPage::createContent()
{
    m_bar = new ProgressBar(m_progress);
    m_list = named(new QListWidget, "found", Tr::tr("Skills that were found"));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({16, 16});
    m_onConflict = named(new QComboBox, "onConflict", Tr::tr("What to do with the skill of the same name"));
    m_onConflict->addItem(Tr::tr("Keep my version"), int(OnConflict::Keep));
    m_onConflict->addItem(Tr::tr("Replace my version"), int(OnConflict::Replace));
    m_onConflict->addItem(Tr::tr("Keep both"), int(OnConflict::Both));
    m_conflictRow = panel(row({Growing{wrappingLabel(Tr::tr("You already have a skill of this name."))}, m_onConflict},
                              8, {10, 4, 6, 4}));
    m_conflictRow->setProperty("tone", u"warning"_s);
    m_keepMine = named(new QCheckBox(Tr::tr("Carry over my edits and added files")), "keepMine");
    m_repair = named(new QCheckBox, "repair");
    m_details = named(new TextView(Tr::tr("About the chosen skill")), "details");
    QWidget *const content = panel(column({m_bar, m_list, m_conflictRow, m_keepMine, m_repair, Growing{m_details}}));
    content->setFocusProxy(m_list);
    setContent(content);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_conflictRow, m_keepMine, m_repair})
        widget->hide();

    connect(m_list, &QListWidget::currentRowChanged, this, &InstallPage::showChosen);
    connect(m_list, &QListWidget::itemChanged, this, &InstallPage::followTick);
    connect(m_onConflict, &QComboBox::activated, this, [this] {
        const auto chosen = OnConflict(m_onConflict->currentData().toInt());
        m_orders[m_list->currentRow()].onConflict = chosen;
        m_list->currentItem()->setCheckState(chosen == OnConflict::Keep ? Qt::Unchecked : Qt::Checked);
        showChosen();
    });
    connect(m_keepMine, &QCheckBox::clicked, this, [this](bool isOn) {
        m_orders[m_list->currentRow()].keepsLocalChanges = isOn;
        showChosen();
    });
    connect(m_repair, &QCheckBox::clicked, this, [this](bool isOn) { m_orders[m_list->currentRow()].repair = isOn; });
}

void InstallPage::takeStaged(const Staged &staged, bool repairsAll)
{
    if (!succeeded(m_session, staged.staging)) {
        emit finished();
        return;
    }
    m_staging = *staged.staging;
    m_library = staged.library;
    setExplanation(
        Tr::tr("Found %Ln skill(s). Nothing is installed until you say so.", nullptr, int(m_staging.skills.size())));
    const QSignalBlocker blocker(m_list);
    for (const StagedSkill &skill : std::as_const(m_staging.skills)) {
        // A file that loads as it is keeps its bytes unless the user asks.
        m_orders += InstallOrder{skill, OnConflict::Keep, repairsAll || !skill.loads};
        m_list->addItem(QString());
    }
    findConflicts();
}

void InstallPage::findConflicts()
{
    setWorking(true);
    m_compare.run(
        [library = m_library, root = root(), staging = m_staging] {
            const ConflictFinder finder(*library, root);
            const History history(library->environment());
            QList<Conflict> conflicts;
            for (const StagedSkill &skill : staging.skills)
                conflicts += conflictOf(history, finder.conflictFor(skill), skill.path);
            return conflicts;
        },
        [this](const QList<Conflict> &conflicts) { showConflicts(conflicts); });
}

void InstallPage::showConflicts(const QList<Conflict> &conflicts)
{
    const QList<Conflict> earlier = std::exchange(m_conflicts, conflicts);
    {
        const QSignalBlocker blocker(m_list);
        const QHash<Tone, QIcon> icons{{Tone::Good, iconOf(Tone::Good)},
                                       {Tone::Warning, iconOf(Tone::Warning)},
                                       {Tone::Error, iconOf(Tone::Error)},
                                       {Tone::Neutral, iconOf(Tone::Neutral)}};
        for (int row = 0; row < m_list->count(); ++row) {
            // Without a record of the install, every difference passes for the user's, and none would be updated.
            m_orders[row].keepsLocalChanges = conflicts[row].hasOrigin;
            const StagedSkill &skill = m_orders[row].skill;
            const auto [summary, tone] = summaryOf(skill, conflicts[row]);
            QListWidgetItem *const item = m_list->item(row);
            item->setText(skill.name + u" · " + summary);
            item->setIcon(icons[tone]);

            // Another tier has other conflicts; all other ticks stay as the user left them.
            const bool isTaken = !conflicts[row].path.isEmpty();
            if (earlier.isEmpty() || isTaken || !earlier[row].path.isEmpty()) {
                const bool isInviting =
                    !isTaken && skill.review.alarmCount() == 0 && (skill.loadsIfRepaired || m_orders.size() == 1);
                item->setCheckState(isInviting ? Qt::Checked : Qt::Unchecked);
                m_orders[row].onConflict = OnConflict::Keep;
            }
        }
        if (earlier.isEmpty())
            m_list->setCurrentRow(
                int((std::ranges::find(conflicts, false, &Conflict::isSameVersion) - conflicts.begin())
                    % conflicts.size()));
    }
    setWorking(false);
    m_list->setFixedHeight(std::min(m_list->count(), 5) * m_list->sizeHintForRow(0) + 12);
    m_list->setFocus();
    showChosen();
    updateInstallButton();
}

void InstallPage::showChosen()
{
    const int row = m_list->currentRow();
    const InstallOrder &order = m_orders.at(row);
    const Conflict &conflict = m_conflicts.at(row);
    m_conflictRow->setVisible(!conflict.path.isEmpty());
    m_onConflict->setCurrentIndex(m_onConflict->findData(int(order.onConflict)));
    m_keepMine->setVisible(order.onConflict == OnConflict::Replace && !conflict.changes.isEmpty());
    m_keepMine->setChecked(order.keepsLocalChanges);
    m_repair->setVisible(!order.skill.repair.mended.isEmpty());
    m_repair->setText(Tr::tr("Make the %n repair(s) shown below", nullptr, int(order.skill.repair.mended.size())));
    m_repair->setChecked(order.repair);
    describe(*m_details, order, conflict);
}

void InstallPage::followTick(const QListWidgetItem *item)
{
    // Ticking a skill whose name is taken asks for it, so it cannot go on meaning "keep mine".
    const int row = m_list->row(item);
    OnConflict &onConflict = m_orders[row].onConflict;
    if (!m_conflicts.at(row).path.isEmpty()
        && (item->checkState() == Qt::Checked) == (onConflict == OnConflict::Keep)) {
        onConflict = onConflict == OnConflict::Keep ? OnConflict::Replace : OnConflict::Keep;
        m_list->setCurrentRow(row);
        showChosen();
    }
    updateInstallButton();
}

void InstallPage::updateInstallButton()
{
    const qsizetype count = tickedOrders().size();
    m_install->setEnabled(count > 0);
    m_install->setText(count > 1 ? Tr::tr("Install %Ln skill(s)", nullptr, int(count)) : Tr::tr("Install"));
}

void InstallPage::setWorking(bool isWorking)
{
    m_bar->setVisible(isWorking);
    m_list->setVisible(!m_conflicts.isEmpty());
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_list, m_tier, m_install, m_onConflict, m_keepMine, m_repair})
        control->setEnabled(!isWorking);
}

void InstallPage::commit()
{
    setWorking(true);
    // The outcome goes to the session, which must hear of it even if this page has been closed by then.
    m_session.inBackground(
        [setup = m_setup, library = m_library, root = root(), orders = tickedOrders(), progress = m_progress,
         staging = m_staging] { return install(*setup, setup->scan(library.get()), root, orders, *progress); },
        [&session = m_session, agent = m_setup->agent, page = QPointer(this)](const Result<Installation> &done) {
            if (page)
                emit page->finished();
            if (succeeded(session, done))
                announce(session, *agent, *done);
        });
}

Root InstallPage::root() const
{
    const QString tier = m_tier->currentData().toString();
    return m_requestedRoot && m_requestedRoot->tier == tier ? *m_requestedRoot
                                                            : m_setup->writableRoot(tier).valueOr({});
}

QList<InstallOrder> InstallPage::tickedOrders() const
{
    QList<InstallOrder> orders;
    for (int row = 0; row < m_conflicts.size(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            orders += m_orders[row];
    }
    return orders;
}

} // namespace skillwright
