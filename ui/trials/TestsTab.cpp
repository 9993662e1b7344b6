#include "ui/trials/TestsTab.h"

#include "core/checks/Review.h"
#include "core/search/Ranker.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/NoticeList.h"
#include "ui/common/Widgets.h"
#include "ui/diagnosis/SettingOffer.h"
#include "ui/session/TestActions.h"
#include "ui/trials/CheckTestsPage.h"
#include "ui/trials/ImprovePage.h"
#include "ui/trials/RivalPage.h"
#include "ui/trials/SuggestPage.h"
#include "ui/trials/TryPage.h"
#include "ui/usage/UsagePage.h"

#include <QPlainTextEdit>

namespace skillwright {
namespace {

/// Not checked, and the estimate is against what is expected.
bool isInDoubt(const TestResult &result)
{
    return !result.triggers && result.estimate && (result.estimate->fit == Fit::Likely) != result.test.shouldTrigger;
}

Notice noticeOf(const TestResult &result)
{
    const bool shouldTrigger = result.test.shouldTrigger;
    const QString title = withoutSecrets(result.test.message.left(300)).simplified();
    if (result.passes())
        return {Tone::Good,
                (shouldTrigger ? Tr::tr("Triggers, as it should.") : Tr::tr("Rightly does not trigger."))
                    + (result.modelVerdict ? u' ' + result.reason : QString()),
                {},
                title,
                true};
    if (result.fails())
        return {Tone::Error,
                (shouldTrigger ? Tr::tr("Should trigger, but does not.") : Tr::tr("Should not trigger, but does."))
                    + u' ' + result.reason,
                {},
                title};
    return {
        isInDoubt(result) ? Tone::Accent : Tone::Neutral,
        (shouldTrigger ? Tr::tr("Should trigger; not checked yet.") : Tr::tr("Should not trigger; not checked yet."))
            + u' ' + result.reason,
        {},
        title,
        !isInDoubt(result)};
}

template <typename SkillPage>
Page *pageAbout(Session &session, const QString &skillPath)
{
    return new SkillPage(session, skillPath);
}

} // namespace

TestsTab::TestsTab(Session &session, const TestWatch &watch)
    : m_session(session)
    , m_watch(watch)
    , m_messages(named(new QPlainTextEdit, "testMessages", Tr::tr("Messages to keep as tests")))
    , m_summary(named(wrappingLabel({}, "quiet"), "testSummary"))
    , m_check(named(pushButton({}), "checkTests"))
{
    m_messages->setPlaceholderText(Tr::tr("Type or paste what people might ask, one message a line"));
    m_messages->setTabChangesFocus(true);
    m_messages->document()->setDocumentMargin(8);
    m_messages->setFixedHeight(3 * fontMetrics().lineSpacing() + 20);
    QLayout *const buttons = row({keepButton(Tr::tr("Should trigger"), "shouldTrigger", true),
                                  keepButton(Tr::tr("Should not trigger"), "shouldNotTrigger", false), Stretch{}});
    m_results = named(new NoticeList, "testResults");
    setLayout(column({m_messages, buttons, createTools(), row({Growing{m_summary}, m_check}), Growing{m_results}}));
    connect(m_check, &QPushButton::clicked, this, &TestsTab::checkWithModel);
    connect(&watch, &TestWatch::ownChanged, this, &TestsTab::display);
    connect(&session, &Session::preferencesChanged, this, &TestsTab::display);
}

QWidget *TestsTab::createTools()
{
    auto *const tools = new FlowLayout;
    const auto add = [&](const QString &text, const char *name, Page *(*makePage)(Session &, const QString &)) {
        QPushButton *const button = named(pushButton(text, "link"), name);
        tools->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, makePage] {
            if (const Skill *const skill = m_session.skill())
                emit m_session.pageRequested(makePage(m_session, skill->path()));
        });
        return button;
    };
    add(Tr::tr("Suggest tests…"), "suggestTests", pageAbout<SuggestPage>);
    m_improve = add(Tr::tr("Improve the description…"), "improveDescription", pageAbout<ImprovePage>);
    add(Tr::tr("Try it out…"), "tryOut", pageAbout<TryPage>);
    m_usage = add(Tr::tr("When it was used…"), "showUsage", pageAbout<UsagePage>);
    return panel(tools);
}

void TestsTab::checkWithModel()
{
    using Scope = CheckTestsPage::Scope;
    const Scope scope = m_watch.own().run.count(TestResult::State::Unchecked) > 0 ? Scope::Unchecked : Scope::All;
    if (const Skill *const skill = m_session.skill())
        openAndStart(m_session, new CheckTestsPage(m_session, skill->path(), scope));
}

void TestsTab::offerTools(const TestRun &run)
{
    const bool hasUnchecked = run.count(TestResult::State::Unchecked) > 0;
    m_check->setVisible(std::ranges::any_of(run.results, &TestResult::isForModel));
    if (!m_check->isHidden()) {
        const std::optional<QString> program = programToAsk(m_session);
        m_check->setText(program ? Tr::tr("Check with %1").arg(*program) : Tr::tr("Check with a model"));
        setStyleProperty(m_check, "look", hasUnchecked ? u"primary"_s : QString());
    }
    const Skill *const skill = m_session.skill();
    const Verdict *const verdict = skill ? m_session.verdictOf(*skill) : nullptr;
    m_improve->setVisible(verdict && verdict->outcome == Outcome::Listed);
    m_usage->setVisible(m_session.agent().logs != nullptr);
}

void TestsTab::showEvent(QShowEvent *event)
{
    display();
    QWidget::showEvent(event);
}

QWidget *TestsTab::keepButton(const QString &text, const char *name, bool shouldTrigger)
{
    QPushButton *const button = named(pushButton(u"+ " + text), name);
    button->setEnabled(false);
    connect(m_messages, &QPlainTextEdit::textChanged, button,
            [this, button] { button->setEnabled(!m_messages->document()->isEmpty()); });
    connect(button, &QPushButton::clicked, this, [this, shouldTrigger] {
        m_messages->setFocus();
        const QString typed = rawTextOf(*m_messages->document());
        keepWithCurrentSkill(m_session, testsInPastedText(typed, shouldTrigger), [typed, box = QPointer(m_messages)] {
            if (box && rawTextOf(*box->document()) == typed)
                box->clear();
        });
    });
    return button;
}

void TestsTab::display()
{
    constexpr qsizetype maxShown = 60;
    if (!isVisible())
        return;
    TestRun run = m_watch.own().run;
    std::ranges::stable_sort(run.results, {},
                             [](const TestResult &result) { return std::pair(result.state(), !isInDoubt(result)); });
    QList<Notice> rows;
    if (const std::optional<SettingAdvice> &advice = m_session.setup().advice)
        rows += Notice{Tone::Warning, advice->problem, {settingAction(m_session, m_session.agent(), *advice)}};
    for (const auto &[skill, fault] : std::as_const(run.faults))
        rows += Notice{Tone::Error, fault};
    for (const TestResult &result : run.results.mid(0, maxShown))
        rows += rowFor(result);
    if (run.results.size() > maxShown)
        rows += Notice{Tone::Neutral, Tr::tr("And %Ln more.", nullptr, int(run.results.size() - maxShown))};
    m_results->present(rows);
    offerTools(run);

    QString summary = Tr::tr("Messages that you keep here are tried again as you write, and travel with the skill.");
    if (!run.results.isEmpty())
        summary = run.summary();
    if (run.count(TestResult::State::Unchecked) > 0)
        summary = (summary + u' ' + shortfallOf(run.meaning, *m_watch.own().library)).trimmed();
    m_summary->setText(summary);
}

Notice TestsTab::rowFor(const TestResult &result) const
{
    Session &session = m_session;
    const SavedTest &test = result.test;
    Notice notice = noticeOf(result);
    if (result.estimate && result.estimate->rival && test.shouldTrigger)
        notice.actions += compareAction(session, test.message, *result.estimate->rival);
    if (test.isModelWritten)
        notice.text += u' ' + Tr::tr("A model wrote this test.");

    QStringList words;
    QList<Notice::Action> choices;
    const QList<Catchword> catchwords = m_watch.own().catchwords.value(test.message);
    for (const Catchword &catchword : catchwords) {
        words += inQuotes(catchword.words);
        choices += Notice::Action{Tr::tr("Add %1").arg(words.last()),
                                  [&session, catchword] { addCatchword(session, catchword); }};
    }
    if (!choices.isEmpty()) {
        notice.text += u' ' + Tr::tr("Adding %1 would catch it.").arg(anyOf(words));
        notice.actions += choices.takeFirst();
    }
    choices +=
        Notice::Action{Tr::tr("Show it in the preview"), [&session, test] { tryMessage(session, test.message); }};
    choices +=
        Notice::Action{test.shouldTrigger ? Tr::tr("It should not trigger") : Tr::tr("It should trigger"),
                       [&session, test] { keepWithCurrentSkill(session, {{test.message, !test.shouldTrigger}}); }};
    choices += Notice::Action{Tr::tr("Remove the test"), [&session, test] { forgetSavedTest(session, test); }};
    notice.actions += Notice::Action{Tr::tr("More…"), {}, {}, choices};
    return notice;
}

QString testsTabTitle(const TestRun &run)
{
    if (run.results.isEmpty())
        return Tr::tr("Tests");
    const qsizetype checked = run.results.size() - run.count(TestResult::State::Unchecked);
    if (checked == 0)
        return Tr::tr("Tests %1").arg(run.results.size());
    return Tr::tr("Tests %1 of %2").arg(run.count(TestResult::State::Passed)).arg(checked);
}

Notice brokenTestsNotice(Session &session, const QList<TestResult> &broken)
{
    const TestResult &first = broken.first();
    return {Tone::Warning,
            Tr::tr("Your unsaved changes break %Ln test(s) of other skills.", nullptr, int(broken.size())) + u' '
                + Tr::tr("%1: %2").arg(first.skill->name().left(80), withoutSecrets(first.report())),
            {{Tr::tr("Try it"), [&session, message = first.test.message] { tryMessage(session, message); }}}};
}

} // namespace skillwright
