#include "ui/shell/NewSkillPage.h"

#include "core/skill/Names.h"
#include "ui/common/ChipEdit.h"
#include "ui/common/Widgets.h"
#include "ui/import/StartingPoint.h"
#include "ui/llm/DraftPage.h"
#include "ui/session/Applying.h"
#include "ui/session/TestActions.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace skillwright {

NewSkillPage::NewSkillPage(Session &session, const QString &document)
    : Page(Tr::tr("New skill"), Tr::tr("You can change all of this later."))
    , m_session(session)
    , m_title(named(new QLineEdit, "newTitle", Tr::tr("Title")))
    , m_name(named(plainLabel({}, "quiet"), "derivedName"))
    , m_purpose(named(new QPlainTextEdit, "newPurpose", Tr::tr("When should the agent use it?")))
    , m_examples(named(new QPlainTextEdit, "newExamples", Tr::tr("Two or three messages that should start it")))
    , m_wordsEdit(named(new ChipEdit(Tr::tr("Add a word"), {}), "newWords", labelOf(Field::Keywords)))
    , m_start(named(new StartingPoint, "startingPoint", Tr::tr("Start from")))
{
    setObjectName(u"newSkillPage"_s);
    createForm();
    const NewSkillAnswers &answers = session.newSkillAnswers();
    m_title->setText(answers.title);
    m_purpose->setPlainText(answers.purpose);
    m_examples->setPlainText(answers.examples);
    QPushButton *const draft = named(pushButton(Tr::tr("Have a model draft it…"), "link"), "draftInstead");
    footer()->insertWidget(0, draft);
    connect(draft, &QPushButton::clicked, &session, [&session] { emit session.pageRequested(new DraftPage(session)); });
    connect(addCloseButton(Tr::tr("Cancel")), &QPushButton::clicked, &session,
            [&session] { session.newSkillAnswers() = {}; });
    m_create = named(addButton(Tr::tr("Create"), "primary"), "createSkill");
    connect(m_create, &QPushButton::clicked, this, &NewSkillPage::createSkill);
    connect(m_title, &QLineEdit::textChanged, this, &NewSkillPage::followTyping);
    connect(m_purpose, &QPlainTextEdit::textChanged, this, &NewSkillPage::followTyping);
    connect(m_examples, &QPlainTextEdit::textChanged, this, &NewSkillPage::followTyping);
    connect(m_wordsEdit, &ChipEdit::itemsEdited, this, [this](const QStringList &words) {
        m_suggestsWords = false;
        m_wordsEdit->setItems(m_words = words);
    });
    connect(m_start, &StartingPoint::changed, this, &NewSkillPage::followTyping);
    connect(m_start, &StartingPoint::documentRead, this, [this](const Material &material) {
        if (!m_title->isModified())
            m_title->setText(material.title);
        if (m_purpose->document()->isEmpty())
            m_purpose->setPlainText(material.description);
        m_purpose->setFocus();
    });
    if (!document.isEmpty())
        m_start->takeDocument(document);
    followTyping();
}

void NewSkillPage::createForm()
{
    m_title->setPlaceholderText(Tr::tr("For example: %1").arg(Tr::tr("Refunds and returns")));
    m_purpose->setPlaceholderText(
        Tr::tr("For example: %1")
            .arg(Tr::tr("Use when a customer asks for a refund or wants to send something back.")));
    m_examples->setPlaceholderText(Tr::tr("One on each line. They become the skill's first tests."));
    for (QPlainTextEdit *box : {m_purpose, m_examples}) {
        box->setTabChangesFocus(true);
        box->document()->setDocumentMargin(6);
        box->setFixedHeight(3 * fontMetrics().lineSpacing() + 18);
    }

    const auto labelled = [](QWidget *field) {
        return panel(column({plainLabel(field->accessibleName(), "quiet"), field}, 4));
    };
    m_examplesLabel = plainLabel({}, "quiet");
    QWidget *const words = labelled(m_wordsEdit);
    auto *const scroll = new QScrollArea;
    scroll->setWidget(panel(column({labelled(m_start), column({labelled(m_title), m_name}, 4), labelled(m_purpose),
                                    column({m_examplesLabel, m_examples}, 4), words, Stretch{}},
                                   12),
                            "clear"));
    scroll->setWidgetResizable(true);
    scroll->setFocusProxy(m_title);
    words->setHidden(!m_session.agent().keysFor(Field::Keywords));
    setContent(scroll);
}

QStringList NewSkillPage::examples() const
{
    QStringList messages;
    for (const SavedTest &test : testsInPastedText(rawTextOf(*m_examples->document()), true))
        messages += test.message;
    return messages;
}

void NewSkillPage::followTyping()
{
    m_session.newSkillAnswers() = {m_title->text(), rawTextOf(*m_purpose->document()),
                                   rawTextOf(*m_examples->document())};
    const QString name = nameFromTitle(m_title->text());
    m_name->setText(name.isEmpty() ? QString() : Tr::tr("The agent will know it as %1").arg(name));
    m_create->setEnabled(!name.isEmpty() && m_start->isComplete());
    m_examplesLabel->setText(m_start->kind() == StartingPoint::Kind::Assistant ? Tr::tr("Its conversation starters")
                                                                               : m_examples->accessibleName());
    if (m_suggestsWords)
        m_wordsEdit->setItems(m_words = suggestedTriggerWords(m_title->text(), m_purpose->toPlainText(), examples()));
}

void NewSkillPage::createSkill()
{
    m_create->setFocus();
    const QList<SavedTest> tests = testsInPastedText(rawTextOf(*m_examples->document()), true);
    NewSkill skill{m_title->text().trimmed(), rawTextOf(*m_purpose->document()).simplified(), {}, m_words};
    m_start->fillIn(skill);
    const auto open = [&session = m_session, tests, page = QPointer(this)](const Result<Receipt> &done) {
        if (page)
            page->m_create->setEnabled(true);
        if (!done)
            return;
        session.newSkillAnswers() = {};
        session.open(done->skills.first());
        emit session.writingRequested();
        keepWithCurrentSkill(session, tests);
        if (!tests.isEmpty())
            tryMessage(session, tests.first().message);
    };
    m_create->setEnabled(false);
    applyChange(
        m_session,
        {.plan = [skill](const Inventory &inventory) { return planCreate(inventory, skill, {}, OnTakenName::Number); },
         .then = open});
}

} // namespace skillwright
