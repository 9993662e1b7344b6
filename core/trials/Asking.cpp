#include "core/trials/Asking.h"

#include "core/llm/Questions.h"
#include "core/prompt/ModelVerdicts.h"

#include <QDateTime>

namespace skillwright {

ModelAnswers askWhichSkills(const TestBed &bed, QStringList messages, Progress &progress)
{
    messages.removeDuplicates();
    // The agent's program would go by its own model and style, whatever the preview is set to.
    const bool hasDefaultOptions = std::ranges::all_of(
        bed.setup.options, [&](const TurnOption &option) { return option.in(bed.options) == option.defaultValue; });
    QList<ChoiceQuestion> questions;
    QList<Digest> listings;
    for (const QString &message : std::as_const(messages)) {
        const Result<Turn> turn = bed.setup.turnFor(bed.library, {message, bed.options, {}, true});
        if (!turn || progress.isCancelled())
            return {{}, {}, turn ? Model::stopped() : turn.error()};
        if (!turn->listsSkills())
            continue;
        SkillMenu menu = menuOf(bed.setup, bed.library, *turn);
        if (!hasDefaultOptions)
            menu.savedFor.clear();
        const bool isAsBefore = !questions.isEmpty() && questions.last().menu->agentText == menu.agentText;
        questions += {isAsBefore ? questions.last().menu : std::make_shared<const SkillMenu>(std::move(menu)), message};
        listings += listingDigestOf(bed.setup.agent->id, bed.library, *turn);
    }

    ModelAnswers answers;
    progress.start(questions.size());
    const Result<> asked = bed.model->choose(questions, progress, [&](qsizetype index, const Result<QString> &name) {
        const QString &message = questions[index].message;
        progress.advance();
        if (!name) {
            answers.unreadable[message] = name.error().message;
            answers.failure = name.error();
            return;
        }
        const ModelVerdict verdict{*name, bed.model->title(), QDateTime::currentMSecsSinceEpoch()};
        answers.verdicts[message] = verdict;
        if (const Result<> kept = keepModelVerdict(bed.setup.environment, listings[index], message, verdict); !kept)
            answers.failure = kept.error();
    });
    if (!asked)
        answers.failure = asked.error();
    return answers;
}

Result<ModelVerdict> askWhichSkill(const TestBed &bed, const QString &message, Progress &progress)
{
    const ModelAnswers answers = askWhichSkills(bed, {message}, progress);
    if (answers.verdicts.contains(message))
        return answers.verdicts[message];
    return answers.failure.value_or(Error{
        ErrorCode::Refused, Tr::tr("%1 lists no skills for its model to choose from.").arg(bed.setup.agent->title)});
}

} // namespace skillwright
