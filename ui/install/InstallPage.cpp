#include "ui/install/InstallPage.h"

#include "core/files/Disk.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/install/ReviewPane.h"
#include "ui/install/StagedSkillView.h"
#include "ui/install/TickList.h"
#include "ui/session/Applying.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPointer>

namespace skillwright {
namespace {

QString titleFor(const InstallRequest &request)
{
    if (!request.updates.isEmpty())
        return Tr::tr("Update %1").arg(nameFromPath(request.updates));
    return request.agent ? Tr::tr("Copy to %1").arg(request.agent->title) : Tr::tr("Install");
}

QString summaryFor(const InstallRequest &request, const Receipt &done)
{
    const QString name = inQuotes(nameFromPath(done.skills.value(0)));
    if (!request.updates.isEmpty())
        return Tr::tr("Updated %1.").arg(name);
    if (request.agent && done.skills.size() > 1)
        return Tr::tr("%1 now has copies of %n skill(s).", nullptr, int(done.skills.size())).arg(request.agent->title);
    if (request.agent)
        return Tr::tr("%1 now has a copy of %2.").arg(request.agent->title, name);
    return done.skills.size() == 1 ? Tr::tr("Installed %1.").arg(name)
                                   : Tr::tr("Installed %n skill(s).", nullptr, int(done.skills.size()));
}

Result<Plan> planOrders(const Inventory &inventory, const InstallRequest &request, const QList<InstallOrder> &orders)
{
    const Result<Root> root = rootFor(inventory, request);
    return planWithNotes(root ? Installer(inventory, request, *root).plan(orders) : root.error());
}

} // namespace

InstallPage::InstallPage(Session &session, const InstallRequest &request)
    : Page(titleFor(request), Tr::tr("Looking for skills…"))
    , m_session(session)
    , m_request(request)
    , m_setup(request.agent
                  ? std::make_shared<const Setup>(request.agent->setUp(session.environment(), Setup::Depth::Sketch))
                  : session.sharedSetup())
{
    setObjectName(u"installPage"_s);
    setSpan(Span::Whole);
    createContent();
    m_tier = named(new QComboBox, "tier", Tr::tr("Where to install"));
    for (const Root &root : m_setup->rules.roots) {
        if (root.takesSkills() && m_tier->findData(root.tier) < 0)
            m_tier->addItem(root.title, root.tier);
    }
    m_tier->setCurrentIndex(
        m_tier->findData(m_setup->writableRoot(request.tier).valueOr(m_setup->writableRoot().valueOr({})).tier));
    QWidget *const where = panel(row({plainLabel(Tr::tr("Install into"), "quiet"), m_tier}));
    footer()->insertWidget(0, where);
    where->setVisible(request.updates.isEmpty());
    addCloseButton(Tr::tr("Cancel"));
    m_install = named(addButton(Tr::tr("Install"), "primary"), "confirmInstall");
    connect(m_install, &QPushButton::clicked, this, &InstallPage::commit);
    connect(m_tier, &QComboBox::activated, this, &InstallPage::findConflicts);

    setWorking(true);
    m_stage.run(
        [choice = Choice{m_setup->agent, session.environment()}, request, progress = m_progress,
         known = session.libraryOnDisk()] {
            const auto inventory = std::make_shared<const Inventory>(choice, known);
            const Result<Root> root = rootFor(*inventory, {});
            return Staged{root ? stage(inventory->setup(), request.sources, *progress, request.options) : root.error(),
                          inventory};
        },
        [this](const Staged &staged) { takeStaged(staged); });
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
    m_omissions = named(new NoticeBar, "omissions");
    m_ticks = new TickList;
    m_list = &m_ticks->rows();
    m_onConflict = named(new QComboBox, "onConflict", Tr::tr("What to do with the skill of the same name"));
    m_onConflict->addItem(Tr::tr("Keep my version"), int(OnConflict::Keep));
    m_onConflict->addItem(Tr::tr("Replace my version"), int(OnConflict::Replace));
    m_onConflict->addItem(Tr::tr("Keep both"), int(OnConflict::Both));
    m_conflictRow = panel(row({Growing{wrappingLabel(Tr::tr("You already have a skill of this name."))}, m_onConflict},
                              8, {10, 4, 6, 4}));
    m_conflictRow->setProperty("tone", u"warning"_s);
    m_keepMine = named(new QCheckBox(Tr::tr("Carry over my edits and added files")), "keepMine");
    m_repair = named(new QCheckBox, "repair");
    m_review = new ReviewPane;
    for (QWidget *control : std::initializer_list<QWidget *>{m_ticks, m_conflictRow, m_keepMine, m_repair})
        m_review->addControl(control);
    QBoxLayout *const layout = column({m_bar, m_omissions, Growing{m_review}});
    layout->addStretch();
    QWidget *const content = panel(layout);
    content->setFocusProxy(m_list);
    setContent(content);
    m_omissions->hide();

    connect(m_list, &QListWidget::currentRowChanged, this, &InstallPage::showChosen);
    connect(m_list, &QListWidget::itemClicked, this, &InstallPage::showChosen);
    connect(m_list, &QListWidget::itemChanged, this, &InstallPage::followTick);
    connect(m_ticks, &TickList::tickedMany, this, [this] {
        for (int row = 0; row < m_list->count(); ++row) {
            if (m_list->item(row)->checkState() == Qt::Unchecked)
                m_orders[row].onConflict = OnConflict::Keep;
        }
        showChosen();
        updateInstallButton();
    });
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

void InstallPage::takeStaged(const Staged &staged)
{
    if (!succeeded(m_session, staged.staging)) {
        emit finished();
        return;
    }
    m_staging = *staged.staging;
    m_inventory = staged.inventory;
    setExplanation(
        Tr::tr("Found %Ln skill(s). Nothing is installed until you say so.", nullptr, int(m_staging.skills.size())));
    for (const StagedSkill &skill : std::as_const(m_staging.skills)) {
        // A file that loads as it is keeps its bytes unless the user asks.
        m_orders += InstallOrder{skill, OnConflict::Keep, m_request.options.adapting == Adapting::Yes || !skill.loads};
    }
    m_ticks->setCount(m_orders.size());
    m_review->placeList(m_ticks, m_ticks->isLong());
    showOmissions();
    findConflicts();
}

void InstallPage::showOmissions()
{
    if (m_staging.omissions.isEmpty())
        return;
    const auto list = [this] {
        QStringList sentences;
        std::ranges::transform(m_staging.omissions.mid(0, 500), std::back_inserter(sentences), &Omission::sentence);
        m_review->presentSentence(Tr::tr("What was left out"), sentences.join(u"\n\n"));
    };
    Notice notice{Tone::Neutral, m_staging.omissions.first().sentence()};
    if (m_staging.omissions.size() > 1)
        notice.actions += Notice::Action{Tr::tr("Show all %1").arg(m_staging.omissions.size()), list};
    m_omissions->present(notice);
}

void InstallPage::findConflicts()
{
    setWorking(true);
    m_compare.run(
        [inventory = m_inventory, request = request(), orders = m_orders, staging = m_staging] {
            const Installer installer(*inventory, request, rootFor(*inventory, request).valueOr({}));
            QList<Conflict> conflicts;
            for (InstallOrder order : orders) {
                order.keepsLocalChanges = true;
                conflicts += installer.conflictOf(order);
            }
            return conflicts;
        },
        [this](const QList<Conflict> &conflicts) { showConflicts(conflicts); });
}

void InstallPage::showConflicts(const QList<Conflict> &conflicts)
{
    const QList<Conflict> earlier = std::exchange(m_conflicts, conflicts);
    // Nobody has read hundreds of a stranger's skills, and each takes room in every chat.
    constexpr qsizetype maxTickedUnread = 20;
    const bool isCollection = conflicts.size() > maxTickedUnread && m_request.sources.first().isAddress();
    {
        const QSignalBlocker blocker(m_list);
        for (int row = 0; row < m_list->count(); ++row) {
            // Without a record of the install, every difference passes for the user's, and none would be updated.
            m_orders[row].keepsLocalChanges = conflicts[row].hasOrigin;
            const StagedSkill &skill = m_orders[row].skill;
            const auto [summary, tone] = summaryOf(skill, conflicts[row]);
            const bool isTaken = !conflicts[row].path.isEmpty();
            const std::optional<Error> &objection = conflicts[row].objection;
            const bool isUpdate = !m_request.updates.isEmpty();
            const bool isWanted =
                isUpdate ? !conflicts[row].isSameVersion && (conflicts[row].hasOrigin || !m_request.foreign)
                         : !isTaken && skill.whyExtra.isEmpty();
            const bool isInviting =
                isWanted && !(skill.original.isEmpty() && skill.review.has(Observation::Kind::SendsMail))
                && (!objection || (objection->code == ErrorCode::Invalid && m_orders.size() == 1 && !isTaken));
            m_ticks->setRow(row, skill.name, summary, tone, isInviting, skill.place + skill.description);

            // Another tier has other conflicts; all other ticks stay as the user left them.
            if (earlier.isEmpty() || isTaken || !earlier[row].path.isEmpty()) {
                m_list->item(row)->setCheckState(isInviting && !isCollection ? Qt::Checked : Qt::Unchecked);
                m_orders[row].onConflict = isInviting && isTaken ? OnConflict::Replace : OnConflict::Keep;
            }
        }
        if (earlier.isEmpty())
            m_list->setCurrentRow(
                int((std::ranges::find(conflicts, false, &Conflict::isSameVersion) - conflicts.begin())
                    % conflicts.size()));
    }
    setWorking(false);
    m_list->setFocus();
    showChosen();
    updateInstallButton();
}

void InstallPage::showChosen()
{
    const int row = m_list->currentRow();
    const InstallOrder &order = m_orders.at(row);
    const Conflict &conflict = m_conflicts.at(row);
    m_conflictRow->setVisible(!conflict.path.isEmpty() && m_request.updates.isEmpty());
    m_onConflict->setCurrentIndex(m_onConflict->findData(int(order.onConflict)));
    m_keepMine->setVisible(order.onConflict == OnConflict::Replace
                           && conflict.edited.size() + conflict.added.size() > 0);
    m_keepMine->setChecked(order.keepsLocalChanges);
    m_repair->setVisible(!order.skill.repair.mended.isEmpty());
    m_repair->setText(Tr::tr("Make the %n repair(s) shown below", nullptr, int(order.skill.repair.mended.size())));
    m_repair->setChecked(order.repair);
    m_review->present(order, conflict);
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
    if (!m_request.updates.isEmpty())
        m_install->setText(Tr::tr("Update"));
    else
        m_install->setText(count > 1 ? Tr::tr("Install %Ln skill(s)", nullptr, int(count)) : Tr::tr("Install"));
}

void InstallPage::setWorking(bool isWorking)
{
    m_bar->setVisible(isWorking);
    m_review->setVisible(!m_conflicts.isEmpty());
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_ticks, m_tier, m_install, m_onConflict, m_keepMine, m_repair})
        control->setEnabled(!isWorking);
}

void InstallPage::commit()
{
    setWorking(true);
    const auto finish = [&session = m_session, agent = m_setup->agent,
                         page = QPointer(this)](const Result<Receipt> &done) {
        if (page)
            emit page->finished();
        if (done && !done->skills.isEmpty() && agent == &session.agent())
            session.open(done->skills.first());
    };
    applyChange(m_session, {.plan = [request = request(), orders = tickedOrders(), staging = m_staging](
                                        const Inventory &inventory) { return planOrders(inventory, request, orders); },
                            .summary = std::bind_front(summaryFor, m_request),
                            .then = finish,
                            .agent = m_setup->agent,
                            .progress = m_progress});
}

InstallRequest InstallPage::request() const
{
    InstallRequest request = m_request;
    request.tier = m_tier->currentData().toString();
    return request;
}

QList<InstallOrder> InstallPage::tickedOrders() const
{
    QList<InstallOrder> orders;
    for (int row = 0; row < m_conflicts.size(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            orders.emplace_back(m_orders[row]).overridesAlarms = true; // One with an alarm starts unticked.
    }
    return orders;
}

} // namespace skillwright
