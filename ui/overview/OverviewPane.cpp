#include "ui/overview/OverviewPane.h"

#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/overview/CardRow.h"
#include "ui/overview/OverviewActions.h"
#include "ui/overview/OverviewModel.h"
#include "ui/overview/OverviewTable.h"
#include "ui/overview/SelectionBar.h"
#include "ui/overview/SuggestionsPage.h"
#include "ui/session/Commands.h"
#include "ui/session/OverviewWatch.h"
#include "ui/session/Session.h"

#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>

namespace skillwright {
namespace {

QString homeTitleOf(const SkillPlace &place)
{
    return place.agent ? placeTitleOf(*place.agent) : place.title;
}

QStringList homeTitlesIn(const Overview &overview)
{
    QStringList titles;
    QSet<std::pair<const Agent *, QString>> seen;
    for (const OverviewSkill &skill : overview.skills) {
        for (const SkillPlace &place : skill.places) {
            if (!seen.contains({place.agent, place.destination})) {
                seen.insert({place.agent, place.destination});
                titles += homeTitleOf(place);
            }
        }
    }
    return titles;
}

} // namespace

OverviewPane::OverviewPane(Session &session, const Commands &commands)
    : m_session(session)
    , m_model(new OverviewModel(this))
    , m_title(named(plainLabel(), "overviewTitle"))
    , m_places(named(new ElidedLabel("quiet"), "overviewPlaces"))
    , m_allSuggestions(named(pushButton({}, "link"), "allSuggestions"))
    , m_filter(named(pushButton(Tr::tr("All skills"), "menu"), "overviewFilter"))
    , m_search(named(new QLineEdit, "overviewSearch", Tr::tr("Search by what a skill does")))
    , m_cards(named(new CardRow(session), "cards"))
    , m_table(named(new OverviewTable(*m_model), "overviewTable", Tr::tr("All skills")))
    , m_noSkills(emptyState(Tr::tr("No skills yet"),
                            Tr::tr("Begin with a ready-made one, write your own, or drop one on this window."),
                            buttonFor(commands.starters, "primary")))
{
    setObjectName(u"overview"_s);
    m_title->setFont(scaledFont(1.65, QFont::Bold));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(m_search->fontMetrics().horizontalAdvance(m_search->placeholderText()) + 72);
    m_filter->setMenu(new QMenu(m_filter));
    QPushButton *const showAll = pushButton(Tr::tr("Show all skills"));
    m_nothingFound =
        named(emptyState(Tr::tr("Nothing found"), Tr::tr("Try another word, or fewer."), showAll), "nothingFound");
    setLayout(
        column({row({m_title, Growing{m_places}, m_allSuggestions, m_filter, m_search, createMoreButton(commands)}),
                m_cards, Growing{m_table}, Growing{m_noSkills}, Growing{m_nothingFound},
                named(new SelectionBar(session, *m_model), "selectionBar")},
               16));
    setFocusProxy(m_table);

    connect(&session.overview(), &OverviewWatch::changed, this, &OverviewPane::display);
    connect(m_model, &OverviewModel::modelReset, this, &OverviewPane::displayRows);
    connect(m_search, &QLineEdit::textChanged, this, &OverviewPane::search);
    connect(showAll, &QPushButton::clicked, this, &OverviewPane::showEverything);
    connect(m_filter->menu(), &QMenu::aboutToShow, this, [this] { fillFilterMenu(m_filter->menu()); });
    connect(m_allSuggestions, &QPushButton::clicked, this,
            [this] { emit m_session.pageRequested(new SuggestionsPage(m_session, std::nullopt)); });
    connect(m_table, &OverviewTable::openRequested, this, [this](const OverviewSkill &skill) {
        const SkillPlace &worst = skill.worstPlace();
        openHolding(m_session, (worst.status == Status::Ready ? skill.places.first() : worst).holding());
    });
    display();
}

void OverviewPane::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void OverviewPane::resizeEvent(QResizeEvent *event)
{
    // On a very wide screen, a row would be too long to follow.
    constexpr int widestContent = 1480;
    const int side = std::max(width() < 1200 ? 24 : 56, (width() - widestContent) / 2);
    layout()->setContentsMargins(side, 24, side, 12);
    QWidget::resizeEvent(event);
}

QPushButton *OverviewPane::createMoreButton(const Commands &commands)
{
    QPushButton *const button = named(iconButton(u"more"_s, Tr::tr("More")), "overviewMore");
    auto *const menu = new QMenu(button);
    menu->addActions({commands.checkAll, commands.usage, commands.needs, commands.updateAll, commands.removed});
    QAction *const showIgnored = menu->addAction(Tr::tr("Bring back what I ignored"), this, [this] {
        m_session.overview().setIgnored(m_session.overview().overview().suggestions, false);
    });
    connect(menu, &QMenu::aboutToShow, this,
            [this, showIgnored] { showIgnored->setVisible(m_session.overview().ignoredCount() > 0); });
    button->setMenu(menu);
    return button;
}

void OverviewPane::fillFilterMenu(QMenu *menu)
{
    const Overview &overview = m_session.overview().overview();
    const auto offer = [&](const QString &title, const OverviewModel::Filter &filter) {
        const qsizetype count = std::ranges::count_if(overview.skills, filter);
        if (count == 0)
            return;
        menu->addAction(withoutMnemonic(title) + u'\t' + grouped(count), this, [this, title, filter] {
            m_filter->setText(withoutMnemonic(title));
            m_model->setFilter(filter);
        });
    };
    menu->clear();
    offer(Tr::tr("All skills"), [](const OverviewSkill &) { return true; });
    offer(Tr::tr("Worth a look"), [this](const OverviewSkill &skill) { return m_model->hasSuggestion(skill); });
    offer(Tr::tr("Not used"), [](const OverviewSkill &skill) { return skill.uses == 0; });
    for (const Status status :
         {Status::Broken, Status::NeedsAttention, Status::NeedsSetup, Status::Replaced, Status::Off})
        offer(titleOf(status), [status](const OverviewSkill &skill) { return skill.worstPlace().status == status; });
    menu->addSeparator();
    for (const QString &title : homeTitlesIn(overview))
        offer(title,
              [title](const OverviewSkill &skill) { return std::ranges::count(skill.places, title, homeTitleOf) > 0; });
}

void OverviewPane::showEverything()
{
    m_filter->setText(Tr::tr("All skills"));
    m_model->setFilter({});
    m_search->clear();
}

void OverviewPane::search()
{
    const OverviewWatch &watch = m_session.overview();
    if (m_search->text().trimmed().isEmpty() || !watch.survey()) {
        m_searching.abandon();
        m_model->setFound(std::nullopt);
        return;
    }
    m_searching.run([survey = watch.survey(), overview = watch.overview(),
                     text = m_search->text()] { return survey->search(overview, text); },
                    [this](const QStringList &keys) { m_model->setFound(keys); });
}

void OverviewPane::display()
{
    const OverviewWatch &watch = m_session.overview();
    const Overview &overview = watch.overview();
    const QList<Suggestion> suggestions = watch.suggestions();
    const int scrolled = m_table->verticalScrollBar()->value();
    m_model->setOverview(overview, suggestions);
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scrolled);
    if (std::exchange(m_skillCount, overview.skills.size()) < overview.skills.size() && !m_search->text().isEmpty())
        search();

    const bool hasSkills = !overview.skills.isEmpty();
    m_title->setText(hasSkills ? Tr::tr("Your %Ln skill(s)", nullptr, int(overview.skills.size()))
                               : Tr::tr("Your skills"));
    m_places->setText(hasSkills ? Tr::tr("in %1").arg(allOf(homeTitlesIn(overview))) : QString());
    m_allSuggestions->setText(Tr::tr("All %Ln suggestion(s)", nullptr, int(suggestions.size())));
    m_allSuggestions->setVisible(suggestions.size() > 1);
    m_table->setColumnHidden(OverviewModel::RoomColumn, m_model->largestRoom() == 0);
    m_table->setColumnHidden(OverviewModel::UsesColumn, !overview.countsUses);
    displayRows();
}

void OverviewPane::displayRows()
{
    const OverviewWatch &watch = m_session.overview();
    const bool hasNone = watch.survey() && watch.overview().skills.isEmpty();
    const bool findsNone = watch.survey() && !hasNone && m_model->rowCount() == 0;
    m_cards->setHidden(hasNone);
    m_filter->setEnabled(!hasNone);
    m_search->setEnabled(!hasNone);
    m_table->setHidden(hasNone || findsNone);
    m_noSkills->setVisible(hasNone);
    m_nothingFound->setVisible(findsNone);
}

} // namespace skillwright
