#include "ui/llm/AskPage.h"

#include "core/llm/Questions.h"
#include "core/prompt/ModelVerdicts.h"
#include "core/secrets/Secrets.h"
#include "core/trials/Asking.h"
#include "ui/common/Widgets.h"
#include "ui/llm/AnswerView.h"

#include <QComboBox>

namespace skillwright {

AskPage::AskPage(Session &session, Question first)
    : ModelPage(session, Tr::tr("Ask a model"), Tr::tr("A model's own answer counts for more than our estimate."))
    , m_question(named(new QComboBox, "question", Tr::tr("What to ask")))
    , m_message(named(wrappingLabel(), "askedMessage"))
    , m_answer(named(new AnswerView(Tr::tr("The answer")), "answer"))
{
    setSpan(Span::Middle);
    setObjectName(u"askPage"_s);
    setSpan(Span::Middle);
    m_question->addItems(
        {Tr::tr("How does it answer the message?"), Tr::tr("Which skill would it load for the message?")});
    m_question->setCurrentIndex(int(first));
    QWidget *const task = panel(column({m_question, m_message, Growing{m_answer}}));
    task->setFocusProxy(m_question);
    m_ask = setTask(task, Tr::tr("Ask"));
    connect(&session, &Session::previewChanged, this, &AskPage::followPreview);
    followPreview();
}

void AskPage::followPreview()
{
    const std::shared_ptr<const Preview> preview = session().preview();
    const QString message = withoutSecrets(session().request().message).simplified();
    const bool isForModel = preview && preview->turn && preview->turn->listsSkills();
    m_question->setVisible(isForModel);
    if (!isForModel)
        m_question->setCurrentIndex(int(Question::Answer));
    m_message->setText(message.isEmpty() ? Tr::tr("First type a message on the right.") : inQuotes(message));
    m_ask->setEnabled(preview && !message.isEmpty());
}

void AskPage::start()
{
    const QString message = session().request().message;
    m_answer->clear();
    if (Question(m_question->currentIndex()) == Question::WhichSkill) {
        askWhichSkill(message);
        return;
    }
    ask<Done>(
        [message, view = m_answer->growth()](const TestBed &bed, Progress &progress) {
            const Result<Turn> turn = bed.setup.turnFor(bed.library, {message, bed.options, {}, true});
            return turn ? answerInto(view, *bed.model, promptOf(*turn), progress) : turn.error();
        },
        [this](Done) { m_answer->catchUp(); });
}

void AskPage::askWhichSkill(const QString &message)
{
    ask<ModelVerdict>([message](const TestBed &bed,
                                Progress &progress) { return skillwright::askWhichSkill(bed, message, progress); },
                      [this](const ModelVerdict &verdict) {
                          m_answer->addHeading(asSentence(reasonOf(verdict)));
                          m_answer->addLine(Tr::tr(
                              "This now stands in place of the estimate, until a name or a description changes."));
                      });
    tellOfUnsavedText();
}

Page *askPage(Session &session)
{
    return new AskPage(session, AskPage::Question::Answer);
}

} // namespace skillwright
