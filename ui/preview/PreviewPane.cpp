#include "ui/preview/PreviewPane.h"

#include "core/base/Strings.h"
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
    , m_ask(named(pushButton(Tr::tr("Ask a model"), "link"), "askToBeSure"))
    , m_compare(named(pushButton(Tr::tr("Compare"), "link"), "compareWithRival"))
    , m_others(named(pushButton(Tr::tr("Show every skill"), "link"), "others"))
    , m_keep(createKeepButton())
    , m_budget(named(new BudgetView, "budget"))
    , m_tools(named(wrappingLabel({}, "quiet"), "allowedTools"))
    , m_heading(headingLabel(Tr::tr("What the agent is sent")))
    , m_views(named(tabBar({Tr::tr("Sent first"), Tr::tr("Once loaded")}), "promptViews", m_heading->text()))
    , m_accuracy(named(new Pill(Pill::Use::Label), "accuracy"))
    , m_copy(named(pushButton(Tr::tr("Copy"), "link"), "copy"))
    , m_enlarge(named(pushButton(Tr::tr("Enlarge"), "link"), "enlargePreview"))
    , m_prompt(named(new PromptView, "prompt"))
    , m_provenance(named(wrappingLabel({}, "quiet"), "provenance"))
{
    setLook(this, "side");
    QPushButton *const hide = named(pushButton(Tr::tr("Hide") + u" ›", "quietLink"), "hidePreview", Tr::tr("Hide"));
    m_copy->setEnabled(false);
    m_copy->setToolTip(Tr::tr("Copies the exact text, without the labels"));
    m_provenance->setFont(scaledFont(0.9));
    auto *const links = new FlowLayout;
    links->setSpacing(8);
    links->addWidget(m_ask);
    links->addWidget(m_compare);
    links->addWidget(m_diagnose);
    links->addWidget(m_others);
    links->addWidget(m_keep);
    setLayout(
        column({row({headingLabel(Tr::tr("Try a message")), Stretch{}, hide}), m_message, m_message->completionBar(),
                new TurnOptionsBar(session), m_note, m_nothingTriggered, column({m_verdicts, links}, 0), m_budget,
                row({m_heading, m_views, m_accuracy, Stretch{}, m_copy, m_enlarge}, 4), Growing{m_prompt},
                column({m_tools, m_provenance}, 2)},
               6, {14, 12, 14, 12}));
    m_verdicts->hide();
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

void PreviewPane::resizeEvent(QResizeEvent *event)
{
    // On a low screen the prompt needs the room. The same words are in the tooltip of Exact or Estimate.
    m_provenance->setVisible(height() > 36 * fontMetrics().lineSpacing());
    QFrame::resizeEvent(event);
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
        m_note->present({Tone::Error, Tr::tr("There is no preview until the agent's configuration can be read.")});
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
    m_diagnose->setText(open ? Tr::tr("Why isn't %1 working?")
                                   .arg(withoutMnemonic(fontMetrics().elidedText(open->name().left(80).simplified(),
                                                                                 Qt::ElideRight, width() / 3)))
                             : Tr::tr("Why isn't it working?"));
    m_keep->setEnabled(!isBlank && open);
    m_nothingTriggered->setVisible(turn.triggered.empty() && !turn.verdicts.empty());
    const bool hasEstimate = turn.listsSkills() && !isBlank;
    m_ask->setVisible(hasEstimate);
    m_compare->setVisible(rivalOfOpenSkill().has_value());
    const QString modelDecides = Tr::tr("The model decides. We can only estimate.");
    if (hasEstimate)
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

    m_tools->setVisible(!turn.triggered.empty() && m_session.agent().keysFor(Field::Tools));
    if (!turn.allowedTools)
        m_tools->setText(Tr::tr("This turn allows any tool."));
    else
        m_tools->setText(turn.allowedTools->isEmpty()
                             ? Tr::tr("This turn allows no tools.")
                             : Tr::tr("This turn allows only %1.").arg(allOf(*turn.allowedTools)));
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
    // The prompt needs the room, and the tooltip has them all.
    constexpr qsizetype maxShown = 3;
    m_provenance->setText(sentences.size() <= maxShown
                              ? sentences.join(u' ')
                              : sentences.first(maxShown - 1).join(u' ') + u' '
                                    + Tr::tr("And %Ln more.", nullptr, int(sentences.size() - maxShown + 1)));
    m_provenance->setToolTip(plainToolTip(sentences.join(u'\n')));
    m_accuracy->setToolTip(m_provenance->toolTip());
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
