#include "ui/install/UpdatesPage.h"

#include "core/overview/KnownUpdates.h"
#include "ui/common/ProgressBar.h"
#include "ui/common/Widgets.h"
#include "ui/install/ReviewPane.h"
#include "ui/install/StagedSkillView.h"
#include "ui/install/TickList.h"
#include "ui/session/Applying.h"
#include "ui/session/OverviewWatch.h"

#include <QListWidget>

namespace skillwright {
namespace {

std::pair<QString, Tone> stateOf(const Update &update)
{
    if (update.state == Update::State::Failed)
        return {Tr::tr("Could not be checked"), Tone::Neutral};
    if (update.isPlain())
        return {Tr::tr("New version"), Tone::Accent};
    if (!update.conflict.hasOrigin)
        return {Tr::tr("Would replace your edits"), Tone::Warning};
    if (!update.conflict.merge.conflicts.isEmpty() && !update.conflict.objection)
        return {Tr::tr("You changed the same lines"), Tone::Warning};
    return summaryOf(update.order.skill, {});
}

} // namespace

UpdatesPage::UpdatesPage(Session &session)
    : Page(Tr::tr("Updates"), Tr::tr("Asking the places that your skills came from…"))
    , m_session(session)
    , m_bar(new ProgressBar(m_progress))
    , m_list(new TickList)
    , m_review(new ReviewPane)
{
    setObjectName(u"updatesPage"_s);
    setSpan(Span::Whole);
    QBoxLayout *const layout = column({m_bar, Growing{m_review}});
    layout->addStretch();
    setContent(panel(layout));
    m_review->addControl(m_list);
    m_review->hide();
    m_update = named(addButton(Tr::tr("Update"), "primary"), "confirmUpdates");
    m_update->hide();
    connect(&m_list->rows(), &QListWidget::currentRowChanged, this, &UpdatesPage::showChosen);
    connect(&m_list->rows(), &QListWidget::itemChanged, this, &UpdatesPage::updateButton);
    connect(m_list, &TickList::tickedMany, this, &UpdatesPage::updateButton);
    connect(m_update, &QPushButton::clicked, this, &UpdatesPage::commit);
    m_check.run(
        [choice = Choice{&session.agent(), session.environment()}, progress = m_progress] {
            const QList<Update> updates = checkForUpdates(choice, {}, *progress);
            // Without the note, the overview only lacks a card.
            std::ignore = KnownUpdates(choice.environment).note(updates);
            return updates;
        },
        [this](QList<Update> updates) { display(std::move(updates)); });
}

UpdatesPage::~UpdatesPage()
{
    m_progress->cancel();
    // Deleting thousands of staged files is no work for the window's thread.
    QThreadPool::globalInstance()->start([updates = std::move(m_updates)] {});
}

void UpdatesPage::display(QList<Update> updates)
{
    m_bar->hide();
    const auto count = [&](Update::State state) { return int(std::ranges::count(updates, state, &Update::state)); };
    QStringList sentences;
    if (updates.isEmpty())
        sentences += Tr::tr("None of your skills has a known source.");
    if (count(Update::State::Available) > 0)
        sentences +=
            Tr::tr("New versions: %1. Nothing is changed until you say so.").arg(count(Update::State::Available));
    if (count(Update::State::Current) > 0)
        sentences += Tr::tr("Up to date: %1.").arg(count(Update::State::Current));
    if (count(Update::State::Pinned) > 0)
        sentences += Tr::tr("Set to stay at their version: %1.").arg(count(Update::State::Pinned));
    if (count(Update::State::Failed) > 0)
        sentences += Tr::tr("Could not be checked: %1.").arg(count(Update::State::Failed));
    setExplanation(sentences.join(u' '));
    m_update->setVisible(count(Update::State::Available) > 0);

    m_session.overview().refresh();

    const qsizetype listed = count(Update::State::Available) + count(Update::State::Failed);
    m_updates = std::move(updates);
    if (listed == 0)
        return;
    m_list->setCount(listed);
    for (int row = 0; row < listed; ++row) {
        const Update &update = m_updates.at(row);
        const auto [state, tone] = stateOf(update);
        const Agent *const agent = update.inventory->setup().agent;
        m_list->setRow(row, agent == &m_session.agent() ? update.name : u"%1 (%2)"_s.arg(update.name, agent->title),
                       state, tone, update.isPlain(), {});
        if (const QSignalBlocker blocker(m_list->rows()); update.state == Update::State::Available)
            m_list->rows().item(row)->setCheckState(update.isPlain() ? Qt::Checked : Qt::Unchecked);
    }
    m_review->placeList(m_list, m_list->isLong());
    m_review->show();
    m_list->rows().setCurrentRow(0);
    m_list->setFocus();
    updateButton();
}

void UpdatesPage::showChosen()
{
    const Update &update = m_updates.at(m_list->rows().currentRow());
    if (update.state == Update::State::Failed)
        m_review->presentSentence(update.name, update.failure);
    else
        m_review->present(update.order, update.conflict);
}

void UpdatesPage::updateButton()
{
    const qsizetype count = ticked().size();
    m_update->setEnabled(count > 0);
    m_update->setText(count > 1 ? Tr::tr("Update %Ln skill(s)", nullptr, int(count)) : Tr::tr("Update"));
}

void UpdatesPage::commit()
{
    m_update->setEnabled(false);
    applyChange(
        m_session,
        {.plan = [updates = ticked()](const Inventory &) { return planWithNotes(planUpdates(updates)); },
         .summary =
             [](const Receipt &done) { return Tr::tr("Updated %n skill(s).", nullptr, int(done.skills.size())); },
         .then =
             [page = QPointer(this)](const Result<Receipt> &) {
                 if (page)
                     emit page->finished();
             },
         .progress = m_progress});
}

QList<Update> UpdatesPage::ticked() const
{
    QList<Update> updates;
    for (int row = 0; row < m_list->rows().count(); ++row) {
        if (m_list->rows().item(row)->checkState() == Qt::Checked)
            updates.emplace_back(m_updates[row]).order.overridesAlarms = true; // One with an alarm starts unticked.
    }
    return updates;
}

} // namespace skillwright
