#include "ui/preview/PreviewPane.h"

#include "core/base/Strings.h"
#include "core/prompt/ModelVerdicts.h"
#include "core/search/Ranker.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"
#include "ui/preview/BudgetView.h"
#include "ui/preview/MessageEdit.h"
#include "ui/preview/PromptView.h"
#include "ui/preview/TurnOptionsBar.h"
#include "ui/preview/VerdictList.h"
#include "ui/session/Commands.h"
#include "ui/session/TestActions.h"
#include "ui/trials/RivalPage.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace skillwright {

PreviewPane::PreviewPane(Session &session, const Commands &commands)
    : m_session(session)
    , m_message(named(new MessageEdit(session), "message"))
    , m_note(named(new NoticeBar, "turnNote"))
    , m_nothingTriggered(named(wrappingLabel({}, "quiet"), "nothingTriggered"))
    , m_verdicts(named(new VerdictList(session), "verdicts"))
    , m_diagnose(buttonFor(commands.diagnose, "link"))
    , m_ask(named(pushButton({}, "small"), "askToBeSure"))
    , m_compare(named(pushButton(Tr::tr("Compare"), "link"), "compareWithRival"))
    , m_others(named(pushButton(Tr::tr("Show every skill"), "link"), "others"))
    , m_keep(createKeepButton())
    , m_budget(named(new BudgetView(session), "budget"))
    , m_tools(named(wrappingLabel({}, "quiet"), "allowedTools"))
    , m_heading(headingLabel(Tr::tr("What the agent is sent")))
    , m_views(named(tabBar({Tr::tr("Sent first"), Tr::tr("Once loaded")}), "promptViews", m_heading->text()))
    , m_accuracy(named(new Pill(Pill::Use::Button), "accuracy"))
    , m_copy(named(pushButton(Tr::tr("Copy"), "link"), "copy"))
    , m_enlarge(named(pushButton(Tr::tr("Enlarge"), "link"), "enlargePreview"))
    , m_prompt(named(new PromptView, "prompt"))
    , m_provenance(named(wrappingLabel({}, "quiet"), "provenance"))
{
    setLook(this, "side");
    QPushButton *const hide = named(pushButton(Tr::tr("Hide") + u" ›", "quietLink"), "hidePreview", Tr::tr("Hide"));
    m_copy->setEnabled(false);
    m_copy->setToolTip(Tr::tr("Copies the exact text, without the labels"));
    for (QLabel *label : {m_provenance, m_nothingTriggered, m_tools})
        label->setFont(scaledFont(0.9));
    QPushButton *const showOptions = named(pushButton(Tr::tr("Options"), "quietLink"), "showOptions");
    QWidget *const options = panel(column({new TurnOptionsBar(session), m_others}, 4));
    auto *const links = new FlowLayout;
    links->setSpacing(6);
    for (QWidget *link : {m_diagnose, m_compare})
        links->addWidget(link);
    setLayout(column({row({headingLabel(Tr::tr("Try a message")), Stretch{}, showOptions, hide}), options, m_message,
                      m_message->completionBar(), m_note, column({m_verdicts, m_nothingTriggered}, 0),
                      column({row({m_ask, Stretch{}, m_keep}, 4), links}, 0),
                      row({m_heading, m_views, m_accuracy, Stretch{}, m_copy, m_enlarge}, 4), m_provenance,
                      Growing{m_prompt}, m_tools, m_budget},
                     6, {14, 12, 14, 8}));
    options->hide();
    m_provenance->hide();
    m_keep->hide();
    m_diagnose->hide();
    m_verdicts->hide();
    m_views->setElideMode(Qt::ElideRight);
    m_views->setUsesScrollButtons(false);
    m_views->hide();
    m_views->setTabToolTip(0, Tr::tr("What the agent sends with your message"));
    m_views->setTabToolTip(1, Tr::tr("What the model gets when it loads the open skill"));
    m_ask->hide();
    m_compare->hide();

    connect(m_ask, &QPushButton::clicked, this,
            [this] { askModelAction(m_session, m_session.request().message).run(); });
    connect(m_compare, &QPushButton::clicked, this, [this] {
        if (const std::optional<Rival> rival = rivalOfOpenSkill())
            compareAction(m_session, m_session.preview()->request.message, *rival).run();
    });
    connect(m_others, &QPushButton::clicked, this, [this] {
        m_verdicts->setShowsAll(!m_verdicts->showsAll());
        m_others->setText(m_verdicts->showsAll() ? Tr::tr("Show fewer") : Tr::tr("Show every skill"));
    });
    connect(showOptions, &QPushButton::clicked, options, [options] { options->setVisible(options->isHidden()); });
    connect(m_accuracy, &Pill::clicked, this, [this] { m_provenance->setVisible(m_provenance->isHidden()); });
    connect(hide, &QPushButton::clicked, this, &PreviewPane::hideRequested);
    connect(m_enlarge, &QPushButton::clicked, this, [this] { emit enlargeRequested(!m_isEnlarged); });
    connect(m_views, &QTabBar::currentChanged, this, &PreviewPane::displayText);
    connect(m_copy, &QPushButton::clicked, this, &PreviewPane::copy);
    connect(m_prompt, &PromptView::sourceClicked, &session, &Session::open);
    connect(&session, &Session::previewChanged, this, &PreviewPane::display);
}

void PreviewPane::focusMessage()
{
    m_message->setFocus();
}

void PreviewPane::setEnlarged(bool isEnlarged)
{
    m_isEnlarged = isEnlarged;
    m_enlarge->setText(isEnlarged ? Tr::tr("Shrink") : Tr::tr("Enlarge"));
}

bool PreviewPane::event(QEvent *event)
{
    const bool isHandled = QFrame::event(event);
    // By now the layout has run. The prompt keeps half of the pane, and the verdicts may have the rest of what
    // the two share.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        m_verdicts->setRoom(m_prompt->height() + (m_verdicts->isHidden() ? 0 : m_verdicts->height()) - height() / 2);
    return isHandled;
}

QPushButton *PreviewPane::createKeepButton()
{
    QPushButton *const button = named(pushButton(Tr::tr("Keep as a test"), "link"), "keepAsTest");
    button->setMenu(new QMenu(button));
    for (const bool shouldTrigger : {true, false}) {
        button->menu()->addAction(
            shouldTrigger ? Tr::tr("It should trigger the open skill") : Tr::tr("It should not trigger the open skill"),
            this, [this, shouldTrigger] {
                if (!m_session.document())
                    return;
                const Notice kept{Tone::Good,
                                  Tr::tr("The message is among the tests of %1.").arg(m_session.document()->title())};
                keepWithCurrentSkill(m_session, {{m_session.request().message, shouldTrigger}},
                                     [&session = m_session, kept] { emit session.noticed(kept); });
            });
    }
    return button;
}

void PreviewPane::display()
{
    const Preview &preview = *m_session.preview();
    static const Turn none;
    const Turn &turn = preview.turn ? *preview.turn : none;
    m_verdicts->refresh();
    m_budget->display(turn, *preview.library);
    m_views->setVisible(turn.onLoading.has_value());
    m_heading->setVisible(!turn.onLoading);
    displayText();
    displayHints(turn);

    if (!preview.turn)
        m_note->present({Tone::Error, Tr::tr("There is no preview until the agent's settings can be read.")});
    else if (!turn.notes.isEmpty())
        m_note->present({Tone::Warning, turn.notes.join(u'\n')});
    else
        m_note->hide();
}

std::optional<Rival> PreviewPane::rivalOfOpenSkill() const
{
    const Preview &preview = *m_session.preview();
    const Skill *const open = m_session.skill();
    const std::optional<Estimate> estimate =
        open && preview.turn ? estimateFor(*preview.library, *preview.turn, *open) : std::nullopt;
    return estimate ? estimate->rival : std::nullopt;
}

void PreviewPane::displayHints(const Turn &turn)
{
    const bool isBlank = m_session.preview()->request.message.trimmed().isEmpty();
    // It is about the open skill, which need not be the one that the cards above it name.
    const Skill *const open = m_session.skill();
    const Verdict *const verdict = open ? m_session.verdictOf(*open) : nullptr;
    const bool isFaulty = open && (open->status != Status::Ready || !verdict);
    m_diagnose->setVisible(isFaulty || (verdict && !isBlank && !verdict->fires()));
    // The message may be left over from another skill, and then nothing is wrong with this one.
    if (open)
        m_diagnose->setText((isFaulty ? Tr::tr("Why isn't %1 working?") : Tr::tr("Should this start %1?"))
                                .arg(withoutMnemonic(fontMetrics().elidedText(open->name().left(80).simplified(),
                                                                              Qt::ElideRight, width() / 3))));
    m_keep->setVisible(!isBlank && open);
    m_nothingTriggered->setVisible(turn.triggered.empty() && !turn.verdicts.empty());
    const bool hasEstimate = turn.listsSkills() && !isBlank && !turn.modelVerdict;
    m_ask->setVisible(hasEstimate);
    if (hasEstimate)
        m_ask->setText(withoutMnemonic(askModelAction(m_session, {}).title));
    m_compare->setVisible(rivalOfOpenSkill().has_value());
    const QString modelDecides = Tr::tr("The model decides. We can only estimate.");
    if (turn.modelVerdict)
        m_nothingTriggered->setText(asSentence(reasonOf(*turn.modelVerdict)));
    else if (hasEstimate)
        m_nothingTriggered->setText(
            (modelDecides + u' ' + shortfallOf(turn.meaning, *m_session.preview()->library)).trimmed());
    else if (turn.modelChooses)
        m_nothingTriggered->setText(modelDecides);
    else
        m_nothingTriggered->setText(
            isBlank
                ? Tr::tr("You will see which skills it triggers, and why.")
                : Tr::tr(
                      "No skill is triggered. To catch this message, give a skill one of its words as a trigger word."));

    m_tools->setVisible(!turn.triggered.empty() && turn.allowedTools);
    if (turn.allowedTools)
        m_tools->setText(turn.allowedTools->isEmpty()
                             ? Tr::tr("For this message, the agent may use no tools.")
                             : Tr::tr("For this message, the agent may use only %1.").arg(allOf(*turn.allowedTools)));
}

const LoadedSkill *PreviewPane::shownSkill() const
{
    const Result<Turn> &turn = m_session.preview()->turn;
    return turn && turn->onLoading && m_views->currentIndex() == 1 ? &*turn->onLoading : nullptr;
}

void PreviewPane::displayText()
{
    const Preview &preview = *m_session.preview();
    static const Turn none;
    const Turn &turn = preview.turn ? *preview.turn : none;
    const LoadedSkill *const loaded = shownSkill();
    if (loaded)
        m_prompt->display(*loaded, *preview.library);
    else
        m_prompt->display(turn, *preview.library);
    const auto addsSomething = [](const Message &message) {
        return message.role != u"user" || message.segments.size() > 1;
    };
    m_copy->setEnabled(loaded || turn.messages.size() > 1 || std::ranges::any_of(turn.messages, addsSomething));

    const QStringList &caveats = loaded ? loaded->caveats : turn.caveats;
    m_accuracy->setVisible(bool(preview.turn));
    m_accuracy->setLabel(caveats.isEmpty() ? Tr::tr("Exact") : Tr::tr("Estimate"),
                         caveats.isEmpty() ? Tone::Good : Tone::Warning);
    const Agent &agent = m_session.agent();
    QStringList sentences = loaded ? loaded->notes + caveats : caveats;
    if (agent.isRecorded())
        sentences += Tr::tr("Rules checked against %1 %2.").arg(agent.title, agent.checkedAgainst);
    constexpr qsizetype maxShown = 6;
    m_provenance->setText(sentences.size() <= maxShown
                              ? sentences.join(u' ')
                              : sentences.first(maxShown - 1).join(u' ') + u' '
                                    + Tr::tr("And %Ln more.", nullptr, int(sentences.size() - maxShown + 1)));
    m_accuracy->setToolTip(plainToolTip(sentences.join(u'\n')));
    m_accuracy->setAccessibleDescription(sentences.join(u' '));
}

void PreviewPane::copy()
{
    // Some of a huge prompt has yet to be read.
    m_copying.run(
        [preview = m_session.preview(), loaded = shownSkill()] {
            return loaded ? Message{{}, loaded->segments}.text() : preview->turn->plainText();
        },
        [this](const QString &text) {
            QGuiApplication::clipboard()->setText(text);
            m_copy->setText(Tr::tr("Copied"));
            QTimer::singleShot(std::chrono::milliseconds(1500), this, [this] { m_copy->setText(Tr::tr("Copy")); });
        });
}

} // namespace skillwright
