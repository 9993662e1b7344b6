#include "ui/browser/BrowserPane.h"

#include "core/base/Strings.h"
#include "core/search/Ranker.h"
#include "ui/browser/SkillListView.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Page.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"
#include "ui/session/Commands.h"
#include "ui/session/Session.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

#include <numeric>

namespace skillwright {

BrowserPane::BrowserPane(Session &session, const Commands &commands)
    : m_session(session)
    , m_model(new BrowserModel(this))
    , m_search(named(new QLineEdit, "search", Tr::tr("Search skills")))
    , m_searchNote(named(wrappingLabel({}, "quiet"), "searchNote"))
{
    setLook(this, "side");
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    QLayout *const filters = createFilters();

    m_needs = buttonFor(commands.needs, "link");
    m_list = named(new SkillListView(session, *m_model), "skills", Tr::tr("Skills and workspace files"));
    m_list->addActions({commands.switchOn, commands.switchOff, commands.share, commands.diagnose, commands.remove});
    m_list->installEventFilter(this);

    QPushButton *const showAll = pushButton(Tr::tr("Show all skills"));
    m_nothingFound =
        named(emptyState(Tr::tr("Nothing found"), Tr::tr("Try another word, or fewer."), showAll), "nothingFound");
    QLabel *const dropHint =
        wrappingLabel(Tr::tr("Drop a file, folder, zip or link anywhere to install it"), "dropHint");
    dropHint->setAlignment(Qt::AlignCenter);
    setLayout(column({m_search, filters, m_needs, Growing{m_list}, Growing{m_nothingFound}, m_searchNote, dropHint}, 8,
                     {12, 12, 12, 12}));
    m_nothingFound->hide();
    m_searchNote->hide();

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_filter.search = text;
        m_filter.shownBefore.clear();
        m_session.indexer().setSearch(text);
        refresh();
    });
    connect(&session.indexer(), &Indexer::refined, this, [this] {
        if (!m_filter.search.isEmpty())
            refresh();
    });
    connect(showAll, &QPushButton::clicked, this, [this] {
        m_filter.status.reset();
        m_search->clear();
        refresh();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &BrowserPane::open);
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex &index) {
        toggleGroup(index);
        open(index);
    });
    connect(&session.documents(), &Documents::currentChanged, this, &BrowserPane::selectCurrentDocument);
    connect(&session, &Session::previewChanged, this, [this] {
        if (m_session.preview()->library != m_requested)
            refresh();
        m_list->viewport()->update();
    });
    updateFilters();
}

void BrowserPane::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

bool BrowserPane::eventFilter(QObject *watched, QEvent *event)
{
    // Indexing a large library takes about as long as typing the first word.
    if (watched == m_search && event->type() == QEvent::FocusIn && m_requested)
        QThreadPool::globalInstance()->start(
            [library = m_requested] { WordRanker::ofWholeTexts(*library, WordRanker::Scope::Everything); });
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (watched == m_list && (confirms || key == Qt::Key_Space)) {
        toggleGroup(m_list->currentIndex());
    } else if (watched == m_search && (confirms || key == Qt::Key_Down) && m_model->rowCount() > 1) {
        m_list->setCurrentIndex(m_model->index(1));
        m_list->setFocus();
    }
    return QWidget::eventFilter(watched, event);
}

QLayout *BrowserPane::createFilters()
{
    auto *const layout = new FlowLayout;
    const QList<std::optional<Status>> statuses{std::nullopt,       Status::Ready,  Status::NeedsAttention,
                                                Status::NeedsSetup, Status::Broken, Status::Replaced,
                                                Status::Off};
    for (const std::optional<Status> status : statuses) {
        auto *const pill = new Pill(Pill::Use::Button);
        pill->setObjectName(u"filter-" + (status ? idOf(*status) : u"all"_s));
        pill->setCheckable(true);
        connect(pill, &Pill::clicked, this, [this, status] {
            m_filter.status = m_filter.status == status ? std::nullopt : status;
            refresh();
        });
        layout->addWidget(pill);
        m_filters.emplace_back(status, pill);
    }
    return layout;
}

void BrowserPane::refresh()
{
    if (!m_session.preview())
        return;
    m_requested = m_session.preview()->library;
    m_task.run([setup = m_session.sharedSetup(), library = m_requested,
                filter = m_filter] { return browserRows(*setup, library, filter); },
               [this, search = m_filter.search](BrowserRows rows) {
                   if (search == m_filter.search && !search.isEmpty()) {
                       m_filter.shownBefore.clear();
                       for (const BrowserRow &row : rows.rows) {
                           if (row.skill)
                               m_filter.shownBefore += row.key;
                       }
                   }
                   showRows(std::move(rows));
               });
}

void BrowserPane::showRows(BrowserRows rows)
{
    const bool isFirst = !m_model->rows().library || m_model->rows().library->roots() != rows.library->roots();
    m_searchNote->setText(shortfallOf(rows.meaning, *rows.library));
    m_searchNote->setVisible(!m_searchNote->text().isEmpty());
    m_model->setRows(std::move(rows));
    m_list->setVisible(m_model->rowCount() > 0);
    m_nothingFound->setVisible(m_model->rowCount() == 0);
    updateFilters();

    const std::vector<BrowserRow> &shown = m_model->rows().rows;
    const auto firstSkill = std::ranges::find(shown, BrowserRow::Kind::Skill, &BrowserRow::kind);
    // Another agent has other files; one without edits need not stay open.
    const Document *const open = m_session.document();
    const bool isStale =
        !open || (open == m_selected && !open->isModified() && !m_model->indexOf(open->path()).isValid());
    if (isFirst && isStale && firstSkill != shown.end())
        m_session.show(firstSkill->key);
    else if (isFirst && isStale && open)
        m_session.documents().close(m_session.document());
    selectCurrentDocument();
}

void BrowserPane::updateFilters()
{
    const auto &counts = m_model->rows().counts;
    const int total = std::accumulate(counts.begin(), counts.end(), 0);
    m_needs->setVisible(m_filter.status == Status::NeedsSetup);
    for (const auto &[status, pill] : std::as_const(m_filters)) {
        const int count = status ? counts.at(std::size_t(*status)) : total;
        pill->setLabel((status ? titleOf(*status) : Tr::tr("All")) + u' ' + grouped(count),
                       status ? toneOf(*status) : Tone::Accent);
        pill->setChecked(status == m_filter.status);
        // A filter that would show nothing, or everything, is of no use.
        const bool isUseful = count > 0 && (status != Status::Ready || count < total);
        pill->setVisible(!status || isUseful || pill->isChecked());
    }
}

void BrowserPane::selectCurrentDocument()
{
    const Document *const document = m_session.document();
    const QModelIndex index = document ? m_model->indexOf(document->path()) : QModelIndex();
    // A click selects its row only after it has opened it.
    if (m_isOpening || (index.isValid() && m_list->selectionModel()->isSelected(index)))
        return;
    const QScopedValueRollback guard(m_isFollowing, true);
    // After a rescan the list stays where the user left it; only another document scrolls it.
    m_list->setAutoScroll(document != std::exchange(m_selected, index.isValid() ? document : nullptr));
    m_list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    m_list->selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
    m_list->setAutoScroll(true);
}

void BrowserPane::open(const QModelIndex &index)
{
    const QScopedValueRollback guard(m_isOpening, true);
    if (!m_isFollowing && index.flags().testFlag(Qt::ItemIsSelectable))
        m_selected = m_session.open(m_model->rowAt(index).key);
}

void BrowserPane::toggleGroup(const QModelIndex &index)
{
    if (!index.isValid() || m_model->rowAt(index).kind != BrowserRow::Kind::Group)
        return;
    if (const QString &key = m_model->rowAt(index).key; !m_filter.foldedGroups.remove(key))
        m_filter.foldedGroups += key;
    refresh();
}

} // namespace skillwright
