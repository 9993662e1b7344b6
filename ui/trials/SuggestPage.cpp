#include "ui/trials/SuggestPage.h"

#include "ui/common/Widgets.h"
#include "ui/session/TestActions.h"

#include <QListWidget>

namespace skillwright {
namespace {

constexpr int ShouldTriggerRole = Qt::UserRole;

QString headingFor(SuggestedTest::Kind kind)
{
    switch (kind) {
    case SuggestedTest::Kind::Paraphrase: return Tr::tr("Should trigger: in other words");
    case SuggestedTest::Kind::OtherLanguage: return Tr::tr("Should trigger: in other languages");
    case SuggestedTest::Kind::NearMiss: return Tr::tr("Should not trigger: near misses");
    }
    Q_UNREACHABLE();
}

} // namespace

SuggestPage::SuggestPage(Session &session, QString skillPath)
    : ModelPage(session, Tr::tr("Suggest tests"),
                Tr::tr("A model writes messages for this skill: in other words, in other languages, and near misses. "
                       "Tick those that you agree with. They are marked as model-written."))
    , m_skillPath(std::move(skillPath))
    , m_list(named(new QListWidget, "suggestions", Tr::tr("Suggested tests")))
{
    setObjectName(u"suggestPage"_s);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton *const keep = named(pushButton(Tr::tr("Keep the ticked tests"), "primary"), "keepSuggestions");
    QPushButton *const all = named(pushButton(Tr::tr("Tick all")), "tickAll");
    m_choices = panel(row({all, keep, Stretch{}}));
    QWidget *const task = panel(column({Growing{m_list}, m_choices}));
    m_suggest = setTask(task, Tr::tr("Suggest tests"));
    task->setFocusProxy(m_suggest);
    m_choices->hide();
    keep->setEnabled(false);

    // A prompt to copy costs nothing, so it need not wait for another click.
    if (Route::preferred(session.environment()).kind == Route::Kind::Paste)
        QMetaObject::invokeMethod(this, &SuggestPage::start, Qt::QueuedConnection);

    connect(m_list, &QListWidget::itemChanged, keep, [=, this] { keep->setEnabled(!ticked().isEmpty()); });
    connect(all, &QPushButton::clicked, this, [this] {
        for (int row = 0; row < m_list->count(); ++row) {
            if (m_list->item(row)->data(ShouldTriggerRole).isValid())
                m_list->item(row)->setCheckState(Qt::Checked);
        }
    });
    connect(keep, &QPushButton::clicked, this, [this] {
        if (this->session().show(m_skillPath))
            keepWithCurrentSkill(this->session(), ticked(), [page = QPointer(this)] {
                if (page)
                    emit page->finished();
            });
    });
}

void SuggestPage::start()
{
    askAbout<QList<SuggestedTest>>(m_skillPath, suggestTests, std::bind_front(&SuggestPage::add, this));
}

/// Below those that are there, whose ticks stay.
void SuggestPage::add(const QList<SuggestedTest> &suggestions)
{
    std::optional<SuggestedTest::Kind> last;
    for (const auto &[kind, test] : suggestions) {
        if (!m_list->findItems(test.message, Qt::MatchFixedString).isEmpty())
            continue;
        if (std::exchange(last, kind) != kind) {
            auto *const heading = new QListWidgetItem(headingFor(kind), m_list);
            heading->setFlags(Qt::ItemIsEnabled);
            heading->setFont(scaledFont(1.0, QFont::DemiBold));
        }
        auto *const item = new QListWidgetItem(test.message, m_list);
        item->setData(ShouldTriggerRole, test.shouldTrigger);
        item->setCheckState(Qt::Unchecked);
    }
    m_choices->show();
    m_suggest->setText(Tr::tr("Suggest more"));
    setStyleProperty(m_suggest, "look", {});
    m_list->setFocus();
}

QList<SavedTest> SuggestPage::ticked() const
{
    QList<SavedTest> tests;
    for (int row = 0; row < m_list->count(); ++row) {
        if (const QListWidgetItem &item = *m_list->item(row); item.checkState() == Qt::Checked)
            tests += SavedTest{item.text(), item.data(ShouldTriggerRole).toBool(), {}, true};
    }
    return tests;
}

} // namespace skillwright
