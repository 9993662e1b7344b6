#include "ui/browser/BrowserPane.h"

#include "core/base/Strings.h"
#include "core/search/Ranker.h"
#include "ui/browser/SkillListView.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/session/Commands.h"
#include "ui/session/Session.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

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

    m_list = named(new SkillListView(session, *m_model), "skills", Tr::tr("Skills and workspace files"));
    m_list->addActions({commands.switchOn, commands.switchOff, commands.share, commands.diagnose, commands.remove});
    m_list->installEventFilter(this);

    QPushButton *const showAll = pushButton(Tr::tr("Show all skills"));
    m_nothingFound =
        named(emptyState(Tr::tr("Nothing found"), Tr::tr("Try another word, or fewer."), showAll), "nothingFound");
    setLayout(column({m_search, Growing{m_list}, Growing{m_nothingFound}, m_searchNote}, 4, {10, 12, 10, 8}));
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
    connect(showAll, &QPushButton::clicked, m_search, &QLineEdit::clear);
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
