#include "ui/llm/AskPage.h"

#include "core/llm/Keys.h"
#include "core/llm/Questions.h"
#include "core/trials/TestRun.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/llm/ModelSetupPage.h"

#include <QComboBox>
#include <QScrollBar>

#include <mutex>

namespace skillwright {
namespace {

Result<QString> askAboutTests(const TestBed &bed, const Skill &skill, Progress &progress)
{
    const Result<TestRun> run = runSavedTests(bed, &skill, progress);
    if (!run)
        return run.error();
    QStringList lines{run->summary()};
    for (const TestResult &result : run->results) {
        if (!result.passes())
            lines += result.report();
    }
    return lines.join(u'\n');
}

} // namespace

/// Written by the thread that asks, and read by the page.
struct AskPage::Transcript
{
    Progress progress;
    std::mutex mutex;
    QString text;
};

AskPage::AskPage(Session &session, ModelSettings settings, Question first)
    : Page(Tr::tr("Ask a model"), {})
    , m_session(session)
    , m_settings(std::move(settings))
    , m_transcript(std::make_shared<Transcript>())
    , m_question(named(new QComboBox, "question", Tr::tr("What to ask")))
    , m_sent(named(new TextView(Tr::tr("What is sent")), "sent"))
    , m_answer(named(new TextView(Tr::tr("The answer")), "answer"))
    , m_failure(named(new NoticeBar, "askFailure"))
{
    setSpan(Span::Middle);
    setObjectName(u"askPage"_s);
    setExplanation(Tr::tr("Send gives the text below to %1 at %2. The agent's own wording is left out, keys are "
                          "blacked out, and no tool is ever run.")
                       .arg(m_settings.model, m_settings.address.toString()));
    QWidget *const content = panel(
        column({m_question, Growing{m_sent}, headingLabel(m_answer->accessibleName()), Growing{m_answer}, m_failure}));
    content->setFocusProxy(m_question);
    setContent(content);
    m_failure->hide();
    connect(named(addButton(Tr::tr("Change the model…")), "changeModel"), &QPushButton::clicked, this,
            [this] { emit m_session.pageRequested(new ModelSetupPage(m_session)); });
    addCloseButton(Tr::tr("Close"));
    m_stop = named(addButton(Tr::tr("Cancel")), "stopAsking");
    m_send = named(addButton(Tr::tr("Send"), "primary"), "send");

    connect(m_stop, &QPushButton::clicked, this, [this] { m_transcript->progress.cancel(); });
    connect(m_send, &QPushButton::clicked, this, [this] {
        setWorking(true);
        unlockModel(m_settings, m_session.environment(), this, [this](const Result<ModelAccess> &access) {
            if (access) {
                send(*access);
            } else {
                setWorking(false);
                m_failure->present(Notice::of(access.error()));
            }
        });
    });
    connect(m_question, &QComboBox::activated, this, &AskPage::showWhatIsSent);
    connect(&session, &Session::previewChanged, this, &AskPage::offerQuestions);
    startTimer(std::chrono::milliseconds(50));
    setWorking(false);
    m_question->setCurrentIndex(std::min(int(first), m_question->count() - 1));
    showWhatIsSent();
}

AskPage::~AskPage()
{
    m_transcript->progress.cancel();
}

void AskPage::timerEvent(QTimerEvent * /*event*/)
{
    if (!m_task.isBusy())
        return;
    const std::scoped_lock lock(m_transcript->mutex);
    QString text = m_transcript->text;
    if (const Progress &progress = m_transcript->progress; progress.total() > 0)
        text = Tr::tr("Asked %1 of %2…").arg(progress.done()).arg(progress.total());
    if (text != rawTextOf(*m_answer->document())) {
        m_answer->setPlainText(text);
        m_answer->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    }
}

AskPage::Question AskPage::question() const
{
    return Question(std::max(m_question->currentIndex(), 0));
}

void AskPage::offerQuestions()
{
    if (!m_stop->isHidden())
        return;
    m_shown = m_session.preview();
    QStringList questions{Tr::tr("How does it answer the message?")};
    if (m_shown && m_shown->turn && m_shown->turn->listsSkills()) {
        questions += Tr::tr("Which skill would it load for the message?");
        if (const Skill *const skill = m_shown->library->at(m_shown->request.focus))
            questions += Tr::tr("Does it pass the saved tests of %1?").arg(skill->name().left(60));
    }
    const int chosen = std::min(int(question()), int(questions.size()) - 1);
    m_question->clear();
    m_question->addItems(questions);
    m_question->setCurrentIndex(chosen);
    m_question->setVisible(questions.size() > 1);
    showWhatIsSent();
}

void AskPage::showWhatIsSent()
{
    constexpr qsizetype maxShown = 20'000;
    const bool hasTurn = m_shown && m_shown->turn;
    const bool isTests = question() == Question::SavedTests;
    const qsizetype tests = isTests ? savedTestsOf(m_shown->request.focus).tests.size() : 0;
    m_send->setEnabled(hasTurn && (isTests ? tests > 0 : !m_shown->request.message.trimmed().isEmpty()));
    m_sent->clear();
    if (isTests)
        m_sent->addLine(
            Tr::tr("This is sent once for each of %Ln saved test(s), with that test's message.", nullptr, int(tests)),
            Tone::Accent);
    else if (!m_send->isEnabled())
        m_sent->addLine(Tr::tr("First type a message on the right."), Tone::Accent);
    if (!hasTurn)
        return;
    for (const auto &[role, text] :
         question() == Question::Answer ? chatMessagesOf(*m_shown->turn) : choiceMessagesOf(*m_shown->turn)) {
        m_sent->addHeading(role);
        m_sent->addCode(text.left(maxShown));
        if (text.size() > maxShown)
            m_sent->addLine(
                Tr::tr("And %Ln more character(s), as in the preview.", nullptr, int(text.size() - maxShown)),
                Tone::Accent);
    }
    m_sent->rewind();
}

void AskPage::send(const ModelAccess &access)
{
    m_task.run(
        [preview = m_shown, access, asked = question(), transcript = m_transcript]() -> Result<QString> {
            const Library &library = *preview->library;
            if (asked == Question::SavedTests)
                return askAboutTests({*preview->setup, library, preview->request.options, &access},
                                     *library.at(preview->request.focus), transcript->progress);
            if (asked == Question::WhichSkill) {
                const Result<const Skill *> chosen =
                    askWhichSkill(access, library, *preview->turn, transcript->progress);
                return chosen ? Result<QString>(choiceSentence(*chosen)) : chosen.error();
            }
            return chat(access, chatMessagesOf(*preview->turn), transcript->progress, [&](const QString &text) {
                const std::scoped_lock lock(transcript->mutex);
                transcript->text = text;
            });
        },
        [this](const Result<QString> &answer) {
            m_answer->setPlainText(answer.valueOr(m_transcript->text));
            setWorking(false);
            if (!answer)
                m_failure->present(Notice::of(answer.error()));
        });
}

void AskPage::setWorking(bool isWorking)
{
    m_stop->setVisible(isWorking);
    m_send->setVisible(!isWorking);
    m_question->setEnabled(!isWorking);
    if (isWorking) {
        m_transcript = std::make_shared<Transcript>();
        m_failure->hide();
    }
    offerQuestions();
}

Page *askPage(Session &session, AskPage::Question first)
{
    if (const std::optional<ModelSettings> settings = ModelSettings::stored(session.environment()))
        return new AskPage(session, *settings, first);
    return new ModelSetupPage(session);
}

} // namespace skillwright
