#include "ui/trials/TryPage.h"

#include "core/base/Paths.h"
#include "core/trials/TryOut.h"
#include "ui/common/Widgets.h"
#include "ui/llm/AnswerView.h"

#include <QComboBox>

namespace skillwright {
namespace {

bool hasChangedSinceSaving(Session &session, const QString &skillPath)
{
    const QStringList unsaved = session.documents().unsaved().keys();
    return session.libraryOnDisk()->at(skillPath) && std::ranges::any_of(unsaved, [&](const QString &path) {
               return isWithin(path, skillLocation(skillPath));
           });
}

/// The preview's, or else the first test that should trigger.
QString messageToTry(const Session &session, const QString &skillPath)
{
    const QList<SavedTest> tests = savedTestsOf(skillPath).tests;
    const auto first = std::ranges::find_if(tests, &SavedTest::shouldTrigger);
    return session.request().message.isEmpty() && first != tests.end() ? first->message : session.request().message;
}

} // namespace

TryPage::TryPage(Session &session, QString skillPath)
    : ModelPage(session, Tr::tr("Try it out"),
                Tr::tr("See what difference the skill makes. The model is asked twice, each time in a new "
                       "conversation, and can run nothing."))
    , m_skillPath(std::move(skillPath))
    , m_message(named(new QPlainTextEdit(messageToTry(session, m_skillPath)), "tryMessageBox", Tr::tr("Your message")))
    , m_against(named(new QComboBox, "tryAgainst", Tr::tr("Compare with")))
    , m_with(named(new AnswerView(Tr::tr("With the skill")), "answerWith"))
    , m_other(named(new AnswerView(Tr::tr("The answer to compare with")), "answerOther"))
{
    setObjectName(u"tryPage"_s);
    m_message->setPlaceholderText(Tr::tr("Type something that the skill should help with"));
    m_message->setTabChangesFocus(true);
    m_message->setFixedHeight(3 * fontMetrics().lineSpacing() + 20);
    m_against->addItem(Tr::tr("Without the skill"));
    if (hasChangedSinceSaving(session, m_skillPath))
        m_against->addItem(Tr::tr("With the last saved version"));
    m_against->setEnabled(m_against->count() > 1);
    auto *const answers = new QGridLayout;
    answers->addWidget(headingLabel(m_with->accessibleName()), 0, 0);
    answers->addWidget(m_against, 0, 1);
    answers->addWidget(m_with, 1, 0);
    answers->addWidget(m_other, 1, 1);
    answers->setColumnStretch(0, 1);
    answers->setColumnStretch(1, 1);
    QWidget *const task = panel(column({m_message, answers}));
    task->setFocusProxy(m_message);
    QPushButton *const button = setTask(task, Tr::tr("Get both answers"));
    const auto enable = [=, this] { button->setEnabled(!m_message->toPlainText().trimmed().isEmpty()); };
    connect(m_message, &QPlainTextEdit::textChanged, this, enable);
    connect(m_against, &QComboBox::activated, m_other, &QPlainTextEdit::clear);
    enable();
}

void TryPage::start()
{
    m_with->clear();
    m_other->clear();
    ask<QString>(
        [path = m_skillPath, message = rawTextOf(*m_message->document()), with = m_with->growth(),
         other = m_other->growth(), saved = m_against->currentIndex() > 0 ? session().libraryOnDisk() : nullptr](
            const TestBed &bed, Progress &progress) -> Result<QString> {
            const Result<TryOut> now = tryOutFor(bed.library, path, message);
            const Result<TryOut> before = saved ? tryOutFor(*saved, path, message) : TryOut{{{}, message}};
            if (!now || !before)
                return (now ? before : now).error();
            const Result<> first = answerInto(with, *bed.model, now->prompt, progress);
            const Result<> second = first ? answerInto(other, *bed.model, before->prompt, progress) : first;
            return second ? Result<QString>(now->note()) : second.error();
        },
        [this](const QString &note) {
            m_with->catchUp();
            m_other->catchUp();
            if (!note.isEmpty())
                tell({Tone::Neutral, note});
        });
}

} // namespace skillwright
