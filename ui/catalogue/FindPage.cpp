#include "ui/catalogue/FindPage.h"

#include "ui/catalogue/CatalogueBar.h"
#include "ui/catalogue/EntryCard.h"
#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/install/UpdatesPage.h"
#include "ui/session/Session.h"

#include <QLineEdit>
#include <QScrollArea>

namespace skillwright {
namespace {

/// A section ends in one widget that says how things stand: waiting, a failure, or that there is more.
void endSectionWith(QBoxLayout *section, QWidget *ending)
{
    section->addWidget(named(ending, "sectionEnd"));
}

void reopenSection(QBoxLayout *section)
{
    if (QWidget *const last = section->itemAt(section->count() - 1)->widget(); last->objectName() == u"sectionEnd") {
        section->removeWidget(last);
        last->hide();
        last->deleteLater();
    }
}

} // namespace

FindPage::FindPage(Session &session)
    : m_session(session)
    , m_box(named(new QLineEdit, "findWords", Tr::tr("What should the skill do? Or paste a link")))
    , m_catalogues(named(new CatalogueBar(session), "catalogues"))
    , m_results(column({}, 20))
{
    constexpr int widest = 920;
    setObjectName(u"findPage"_s);
    m_box->setPlaceholderText(m_box->accessibleName());
    m_box->setClearButtonEnabled(true);
    setFocusProxy(m_box);
    QPushButton *const go = named(pushButton(Tr::tr("Search"), "primary"), "find");
    QPushButton *const updates = named(pushButton(Tr::tr("Check my skills for updates"), "link"), "findUpdates");
    QWidget *const content =
        panel(column({row({headingLabel(Tr::tr("Find more skills"), 1.5), Stretch{}, updates}),
                      row({Growing{m_box}, go}), m_catalogues, named(panel(m_results), "results"), Stretch{}},
                     12, {24, 20, 24, 20}));
    content->setMaximumWidth(widest);
    auto *const scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setAlignment(Qt::AlignHCenter);
    scroll->setFocusPolicy(Qt::NoFocus);
    setLook(content, "clear");
    scroll->setWidget(content);
    setLayout(column({scroll}));

    connect(go, &QPushButton::clicked, this, &FindPage::search);
    connect(m_box, &QLineEdit::returnPressed, this, &FindPage::search);
    connect(updates, &QPushButton::clicked, this, [this] { emit m_session.pageRequested(new UpdatesPage(m_session)); });
    connect(m_catalogues, &CatalogueBar::changed, this, &FindPage::invite);
    invite();
}

FindPage::~FindPage()
{
    m_progress->cancel();
}

void FindPage::clearResults()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_asking.abandon();
    m_waiting.clear();
    clearLayout(m_results);
}

void FindPage::invite()
{
    clearResults();
    QPushButton *browse = nullptr;
    if (!m_catalogues->addresses().isEmpty()) {
        browse = named(pushButton(Tr::tr("Show what there is")), "browse");
        connect(browse, &QPushButton::clicked, m_box, &QLineEdit::clear);
        connect(browse, &QPushButton::clicked, this, &FindPage::search);
    }
    m_results->addSpacing(48);
    m_results->addWidget(emptyState(
        browse ? Tr::tr("Search by what you want done") : Tr::tr("Add a catalogue to search"),
        Tr::tr(
            "Nothing is fetched until you search. Anyone can publish a skill, so you read each one before it is installed."),
        browse));
}

void FindPage::search()
{
    if (const Source pasted = Source::fromText(m_box->text()); pasted.isAddress()) {
        emit m_session.installRequested({{pasted}});
        return;
    }
    if (m_catalogues->addresses().isEmpty())
        return;
    clearResults();
    m_words = m_box->text().simplified();
    for (const QString &address : m_catalogues->addresses()) {
        QBoxLayout *const section = column({headingLabel(catalogueTitle(address), 1.15)});
        m_results->addWidget(panel(section));
        ask({address, {}, section});
    }
}

void FindPage::ask(const Question &question)
{
    reopenSection(question.section);
    endSectionWith(question.section, plainLabel(Tr::tr("Searching…"), "quiet"));
    m_waiting += question;
    if (m_waiting.size() == 1)
        askNext();
}

void FindPage::askNext()
{
    const Question question = m_waiting.first();
    m_asking.run(
        [search = m_search, setup = m_session.sharedSetup(), inventory = m_session.inventory(),
         library = m_session.libraryOnDisk(), question, words = m_words, progress = m_progress] {
            const Result<CataloguePage> page =
                search->search(*setup, question.address, words, question.cursor, *progress);
            const QList<CatalogueEntry> entries = page.valueOr({}).entries;
            const Library *const own = inventory ? &inventory->library() : library.get();
            return Answer{page, own ? lookalikesOf(entries, *own) : QStringList(entries.size())};
        },
        [this](const Answer &answer) {
            display(m_waiting.takeFirst(), answer);
            if (!m_waiting.isEmpty())
                askNext();
        });
}

void FindPage::display(const Question &question, const Answer &answer)
{
    reopenSection(question.section);
    if (!answer.page) {
        // A list that has changed has to be asked for from its start.
        const Question again{question.address,
                             answer.page.error().code == ErrorCode::Conflict ? QString() : question.cursor,
                             question.section};
        auto *const failure = new NoticeBar;
        endSectionWith(question.section, failure);
        failure->present(
            {Tone::Warning, answer.page.error().message, {{Tr::tr("Try again"), [this, again] { ask(again); }}}});
        return;
    }
    for (qsizetype i = 0; i < answer.page->entries.size(); ++i)
        question.section->addWidget(entryCard(m_session, answer.page->entries[i], answer.lookalikes[i]));
    if (const Question next{question.address, answer.page->cursor, question.section}; !next.cursor.isEmpty()) {
        QPushButton *const more = pushButton(Tr::tr("Show more"));
        connect(more, &QPushButton::clicked, this, [this, next] { ask(next); });
        endSectionWith(question.section, panel(row({more, Stretch{}})));
    } else if (question.section->count() == 1) {
        endSectionWith(question.section,
                       wrappingLabel(Tr::tr("Nothing was found. Try other words, or add a catalogue."), "quiet"));
    }
}

} // namespace skillwright
