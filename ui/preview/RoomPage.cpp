#include "ui/preview/RoomPage.h"

#include "core/overview/Room.h"
#include "ui/common/Widgets.h"
#include "ui/preview/BudgetView.h"
#include "ui/session/LibraryActions.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace skillwright {

RoomPage::RoomPage(Session &session)
    : Page(Tr::tr("Room for skills"), {})
    , m_session(session)
    , m_list(named(new QTreeWidget, "roomShares", Tr::tr("Room for skills")))
{
    setObjectName(u"roomPage"_s);
    keepForBack();
    m_list->setHeaderLabels({Tr::tr("Skill"), Tr::tr("Room it takes"), Tr::tr("Description")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->header()->resizeSection(0, 18 * fontMetrics().height());
    setContent(m_list);
    footer()->insertWidget(0, wrappingLabel(Tr::tr("Tick the skills that you can do without."), "quiet"), 100);
    m_switchOff = named(addButton(Tr::tr("Switch off"), "primary"), "switchOffForRoom");

    connect(m_switchOff, &QPushButton::clicked, this, [this] { switchSkills(m_session, tickedPaths(), Switch::Off); });
    connect(m_list, &QTreeWidget::itemChanged, this, [this] { m_switchOff->setEnabled(!tickedPaths().isEmpty()); });
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *item) { m_session.open(item->data(0, Qt::UserRole).toString()); });
    connect(&session, &Session::previewChanged, this, &RoomPage::display);
    display();
}

QStringList RoomPage::tickedPaths() const
{
    QStringList paths;
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::Checked); *item; ++item)
        paths += (*item)->data(0, Qt::UserRole).toString();
    return paths;
}

void RoomPage::display()
{
    constexpr std::size_t maxShown = 300;
    const std::shared_ptr<const Preview> preview = m_session.preview();
    m_switchOff->setEnabled(false);
    if (!preview || !preview->turn || preview->setup->agent != &m_session.agent())
        return;
    const Turn &turn = *preview->turn;
    const std::vector<RoomShare> shares = roomSharesIn(*preview->library, turn);
    setExplanation(budgetSentence(turn, *preview->library));
    qint64 total = 0;
    for (const RoomShare &share : shares)
        total += share.tokens;

    // The rows are reused, which keeps the place in the list.
    const QStringList ticked = tickedPaths();
    const QSignalBlocker quiet(m_list);
    int row = 0;
    for (const auto &[skill, tokens, isCut] : shares | std::views::take(maxShown)) {
        QTreeWidgetItem *const item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        ++row;
        const QString description = skill->file->description.left(200).simplified();
        item->setText(0, skill->name().left(200).simplified());
        item->setData(0, Qt::UserRole, skill->path());
        item->setCheckState(0, ticked.contains(skill->path()) ? Qt::Checked : Qt::Unchecked);
        item->setText(1, Tr::tr("%1 %").arg(
                             QLocale().toString(100.0 * double(tokens) / double(std::max<qint64>(total, 1)), 'f', 1)));
        item->setToolTip(1, Tr::tr("About %Ln token(s)", nullptr, int(tokens)));
        item->setText(2, isCut ? Tr::tr("Cut short: %1").arg(description) : description);
        item->setIcon(2, isCut ? iconOf(Tone::Warning) : QIcon());
    }
    while (m_list->topLevelItemCount() > row)
        delete m_list->takeTopLevelItem(row);
    m_switchOff->setEnabled(!tickedPaths().isEmpty());
}

} // namespace skillwright
