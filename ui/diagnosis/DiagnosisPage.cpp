#include "ui/diagnosis/DiagnosisPage.h"

#include "core/base/Strings.h"
#include "ui/common/NoticeList.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/diagnosis/NeedsPage.h"
#include "ui/diagnosis/SettingOffer.h"
#include "ui/session/FixOffers.h"
#include "ui/session/LibraryActions.h"
#include "ui/session/TestActions.h"
#include "ui/trials/RivalPage.h"

#include <algorithm>

namespace skillwright {
namespace {

QString diagnosisTitleFor(const Document &document)
{
    return Tr::tr("Why isn't %1 working?").arg(document.title());
}

QString summaryOf(const QList<DiagnosisStep> &steps)
{
    if (std::ranges::count(steps, DiagnosisStep::Answer::Fault, &DiagnosisStep::answer) > 0)
        return Tr::tr("The agent goes through these steps in order. Fix the first one that fails.");
    return std::ranges::count(steps, DiagnosisStep::Answer::Doubt, &DiagnosisStep::answer) > 0
               ? Tr::tr("The agent loads the skill, but a marked step may keep it from working.")
               : Tr::tr("No step fails for the message on the right.");
}

} // namespace

DiagnosisPage::DiagnosisPage(Session &session)
    : Page(diagnosisTitleFor(*session.document()), {})
    , m_session(session)
    , m_steps(named(new NoticeList, "steps"))
{
    setSpan(Span::Middle);
    setObjectName(u"diagnosisPage"_s);
    setContent(m_steps);
    addCloseButton(Tr::tr("Close"));
    connect(&session, &Session::previewChanged, this, &DiagnosisPage::refresh);
    connect(&session.documents(), &Documents::currentChanged, this, &Page::finished);
    refresh();
}

void DiagnosisPage::refresh()
{
    const Skill *const skill = m_session.skill();
    if (m_session.document())
        setTitle(diagnosisTitleFor(*m_session.document()));
    if (!skill) {
        m_task.abandon();
        m_steps->present({});
        setExplanation(
            Tr::tr(
                "It is not in any of the folders that %1 reads. Install it, or open its folder with the agent's button at the top.")
                .arg(m_session.agent().title));
        return;
    }
    m_task.run([preview = m_session.preview(),
                skill] { return diagnose(*preview->setup, *preview->library, *skill, preview->request); },
               [this, bytes = m_session.preview()->library->bytesOf(skill->path()).valueOr({})](
                   const QList<DiagnosisStep> &steps) {
                   QList<Notice> rows;
                   for (const DiagnosisStep &step : steps)
                       rows += rowFor(step, bytes);
                   m_steps->present(rows);
                   setExplanation(summaryOf(steps));
               });
}

Notice DiagnosisPage::rowFor(const DiagnosisStep &step, const QByteArray &bytes)
{
    static constexpr std::array tones{Tone::Good, Tone::Error, Tone::Warning, Tone::Neutral};
    const bool needsAttention =
        step.answer == DiagnosisStep::Answer::Fault || step.answer == DiagnosisStep::Answer::Doubt;
    Notice notice{tones.at(std::size_t(step.answer)), step.sentence, {}, titleOf(step.stage), !needsAttention};
    if (step.problem)
        notice.actions = noticeFor(m_session, *step.problem, bytes).actions;
    if ((needsAttention || step.estimate) && notice.actions.isEmpty())
        notice.actions = remediesFor(step);
    return notice;
}

QList<Notice::Action> DiagnosisPage::remediesFor(const DiagnosisStep &step)
{
    using Stage = DiagnosisStep::Stage;
    Session &session = m_session;
    const QString other = step.otherPath;
    const Notice::Action edit{Tr::tr("Edit the skill"), [this] { emit finished(); }};
    switch (step.stage) {
    case Stage::Place:
        if (session.document()->isModified())
            return {{Tr::tr("Save"), [&session] { saveDocument(session, *session.document()); }}};
        return {};
    case Stage::Header:
        return {other.isEmpty() ? edit
                                : Notice::Action{Tr::tr("Open that file"), [&session, other] { session.open(other); }}};
    case Stage::Trust: return {};
    case Stage::Description:
        if (const std::optional<SettingAdvice> &advice = session.setup().advice)
            return {settingAction(session, session.agent(), *advice)};
        return {};
    case Stage::Name:
    case Stage::Instructions: return {edit};
    case Stage::Replaced:
        if (other.isEmpty())
            return {edit};
        return {{Tr::tr("Compare"), [&session, other] { emit session.pageRequested(copiesPage(session, other)); }},
                {Tr::tr("Switch that one off"),
                 [&session, other] { switchSkills(session, {other}, Switch::OffThisCopy); }}};
    case Stage::Off:
        return {{Tr::tr("Switch it on"),
                 [&session] { switchSkills(session, {session.document()->originalPath()}, Switch::On); }}};
    case Stage::Needs:
        return {{Tr::tr("How to get it"), [&session] { emit session.pageRequested(new NeedsPage(session)); }}};
    case Stage::Budget: return {{Tr::tr("Shorten the skill"), edit.run}};
    case Stage::Wording: break;
    }

    QList<Notice::Action> actions;
    if (step.estimate && step.estimate->rival)
        actions += compareAction(session, session.request().message, *step.estimate->rival);
    if (step.estimate)
        actions += askModelAction(session, session.request().message);
    QList<Notice::Action> words;
    for (const Catchword &catchword : step.catchwords)
        words += Notice::Action{catchword.words, [&session, catchword] { addCatchword(session, catchword); }};
    if (!words.isEmpty())
        actions += Notice::Action{Tr::tr("Add a word…"), {}, {}, words};
    if (!step.command.isEmpty())
        actions += Notice::Action{Tr::tr("Ask for it by name"), [&session, command = step.command] {
                                      tryMessage(session, command + u' ' + session.request().message);
                                  }};
    return actions;
}

bool needsDiagnosis(const Skill &skill)
{
    return skill.status == Status::NeedsAttention
           || (skill.status == Status::NeedsSetup && std::ranges::all_of(skill.needs, &Need::isMet));
}

Page *copiesPage(Session &session, const QString &otherPath)
{
    const Document &document = *session.document();
    auto *const page = named(
        new Page(
            Tr::tr("Two copies of %1").arg(document.title()),
            Tr::tr("Underlined words are only in this copy. Struck-out words are only in the one that is used, %1.")
                .arg(session.environment().displayed(otherPath))),
        "copiesPage");
    auto *const view = named(new TextView(Tr::tr("The two versions")), "comparison");
    view->addComparison(readText(otherPath), document.text());
    view->rewind();
    page->setContent(view);
    page->addCloseButton(Tr::tr("Close"));
    QObject::connect(page->addCloseButton(Tr::tr("Use this copy, and switch that one off")), &QPushButton::clicked,
                     page, [&session, otherPath] { switchSkills(session, {otherPath}, Switch::OffThisCopy); });
    return page;
}

} // namespace skillwright
