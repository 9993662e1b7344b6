#include "app/cli/Command.h"
#include "app/cli/Estimates.h"
#include "core/checks/Diagnosis.h"

#include <algorithm>

namespace skillwright::cli {
namespace {

QJsonArray messagesAsJson(const QList<Message> &messages, const QString &roleKey)
{
    QJsonArray entries;
    for (const Message &message : messages)
        entries += QJsonObject{{roleKey, message.role}, {u"text"_s, message.text()}};
    return entries;
}

QString loadingTitle(const LoadedSkill &skill)
{
    return Tr::tr("When the model loads %1").arg(skill.name);
}

QJsonObject turnAsJson(const Library &library, const Turn &turn)
{
    QJsonArray loaded;
    QJsonArray verdicts;
    QJsonArray cut;
    for (const Skill &skill : library.skills()) {
        const Verdict &verdict = turn.verdicts[library.indexOf(skill)];
        if (library.counts(skill))
            loaded += skill.name();
        if (verdict.isCut)
            cut += skill.name();
        verdicts += QJsonObject{{u"name"_s, skill.name()},
                                {u"source"_s, skill.path()},
                                {u"outcome"_s, idOf(verdict.outcome)},
                                {u"reason"_s, verdict.reason}};
    }
    QJsonArray triggered;
    for (const qsizetype index : turn.triggered)
        triggered += library.skills()[index].name();

    QJsonArray estimate;
    for (const qsizetype index : turn.nearest)
        estimate += QJsonObject{{u"name"_s, library.skills()[index].name()},
                                {u"likely"_s, turn.verdicts[index].fit == Fit::Likely},
                                {u"possible"_s, turn.verdicts[index].fit == Fit::Possible},
                                {u"closest"_s, turn.verdicts[index].closest},
                                {u"words"_s, toJson(turn.verdicts[index].keywords)}};

    QList<Message> references = turn.references;
    QJsonValue onLoading;
    if (turn.onLoading) {
        references += Message{loadingTitle(*turn.onLoading), turn.onLoading->segments};
        onLoading = QJsonObject{{u"name"_s, turn.onLoading->name},
                                {u"text"_s, references.last().text()},
                                {u"exact"_s, turn.onLoading->caveats.isEmpty()},
                                {u"caveats"_s, toJson(turn.onLoading->caveats)},
                                {u"notes"_s, toJson(turn.onLoading->notes)}};
    }

    const Budget &budget = turn.budget;
    const bool inTokens = budget.unit == Budget::Unit::Tokens;
    return {{u"messages"_s, messagesAsJson(turn.messages, u"role"_s)},
            {u"loaded"_s, loaded},
            {u"triggered"_s, triggered},
            {u"verdicts"_s, verdicts},
            {u"tokens"_s, inTokens ? budget.used : tokensFor(budget.used)},
            {u"budget"_s, QJsonObject{{u"used"_s, budget.used},
                                      {u"limit"_s, budget.limit ? QJsonValue(*budget.limit) : QJsonValue()},
                                      {u"unit"_s, inTokens ? u"tokens"_s : u"characters"_s},
                                      {u"shipped"_s, budget.shipped},
                                      {u"cut"_s, cut}}},
            {u"allowedTools"_s, turn.allowedTools ? toJson(*turn.allowedTools) : QJsonValue()},
            {u"exact"_s, turn.caveats.isEmpty()},
            {u"caveats"_s, toJson(turn.caveats)},
            {u"modelChooses"_s, turn.modelChooses},
            {u"estimate"_s, estimate},
            {u"notes"_s, toJson(turn.notes)},
            {u"onLoading"_s, onLoading},
            {u"references"_s, messagesAsJson(references, u"title"_s)}};
}

Reply prompt(const Call &call)
{
    Result<Request> request = call.request(call.arguments.first());
    if (request) {
        // Only JSON shows the estimate.
        request->skipsEstimate = !call.isSet(u"json"_s);
        request->indexing = indexingFor(call, Patience::Brief);
    }
    const Result<Library> library = request ? call.library() : request.error();
    const Result<Turn> turn = library ? call.setup.turnFor(*library, *request) : library.error();
    if (!turn)
        return turn.error();
    if (call.isSet(u"json"_s)) {
        Reply reply(turnAsJson(*library, *turn), {});
        noteMeaning(reply, turn->meaning, *library);
        return reply;
    }
    QString text = turn->plainText();
    QStringList remarks = turn->notes + turn->caveats;
    if (const std::optional<LoadedSkill> &loaded = turn->onLoading) {
        text += u"\n\n=== " + loadingTitle(*loaded) + u" ===\n" + Message{{}, loaded->segments}.text();
        remarks += loaded->notes + loaded->caveats;
        remarks.removeDuplicates();
    }
    Reply reply({}, text);
    reply.isExact = true;
    reply.remarks = remarks;
    return reply;
}

Reply why(const Call &call)
{
    Result<Request> request = call.request(call.arguments.value(1));
    if (request && !request->message.isEmpty())
        request->indexing = indexingFor(call, Patience::Brief);
    const Result<Library> library = request ? call.library() : request.error();
    const Result<const Skill *> found = library ? call.skillMeantBy(call.arguments.first(), *library) : library.error();
    if (!found)
        return found.error();
    const Skill *const skill = *found;
    request->focus = skill->path();

    static const QStringList answers{u"fine"_s, u"fault"_s, u"doubt"_s, u"unknown"_s};
    static const QStringList marks{u"✓"_s, u"✗"_s, u"?"_s, u"-"_s};
    QJsonArray steps;
    QList<QStringList> rows;
    QString firstFault;
    std::optional<Estimate> estimate;
    for (const DiagnosisStep &step : diagnose(call.setup, *library, *skill, *request)) {
        QStringList words;
        std::ranges::transform(step.catchwords, std::back_inserter(words), &Catchword::words);
        steps += QJsonObject{{u"stage"_s, idOf(step.stage)},
                             {u"answer"_s, answers[qsizetype(step.answer)]},
                             {u"message"_s, step.sentence},
                             {u"words"_s, toJson(words)}};
        rows += QStringList{marks[qsizetype(step.answer)], titleOf(step.stage), step.sentence};
        if (step.estimate)
            estimate = step.estimate;
        if (step.answer == DiagnosisStep::Answer::Fault && firstFault.isEmpty())
            firstFault = step.sentence;
    }
    Reply reply({{u"name"_s, skill->name()}, {u"source"_s, skill->path()}, {u"steps"_s, steps}}, asTable(rows));
    if (estimate) {
        reply.json[u"estimated"] = toJson(*estimate);
        noteMeaning(reply, estimate->meaning, *library);
        if (estimate->rival)
            reply.text += u"\n\n" + comparisonWith(*estimate->rival, skill->name());
    }
    reply.error = firstFault;
    return reply;
}

} // namespace

QList<Command> promptCommands()
{
    const QList<QCommandLineOption> options =
        turnOptions()
        + QList<QCommandLineOption>{
            {u"skill"_s, Tr::tr("Also show what the model gets when it loads this skill."), u"NAME"_s}, waitOption()};
    return {
        {u"prompt"_s, u"MESSAGE"_s, Tr::tr("Print exactly what is sent; - reads the message from standard input."), 1,
         1, prompt, options},
        {u"why"_s, u"NAME [MESSAGE]"_s, Tr::tr("Say, step by step, why a skill does or does not work."), 1, 2, why,
         options},
    };
}

} // namespace skillwright::cli
