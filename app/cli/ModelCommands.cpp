#include "app/cli/Models.h"
#include "core/llm/Drafting.h"
#include "core/llm/Questions.h"
#include "core/llm/Replies.h"
#include "core/sources/Staging.h"
#include "core/trials/Asking.h"
#include "core/trials/Rewrites.h"
#include "core/trials/Suggestions.h"
#include "core/trials/TryOut.h"

namespace skillwright::cli {
namespace {

/// With what had arrived, if the answer broke off.
Reply answerTo(const Prompt &prompt, Model &model)
{
    Progress progress;
    QString soFar;
    const Result<QString> answer = model.answer(prompt, progress, [&](const QString &text) { soFar = text; });
    const QString text = answer.valueOr(withoutThinking(soFar));
    Reply reply({{u"answer"_s, text}}, text);
    if (!answer)
        reply.error = answer.error().message;
    return reply;
}

Reply askModel(const Call &call, const TestBed &bed)
{
    const Result<Request> request = call.request(call.arguments.first());
    const Result<Turn> turn = request ? call.setup.turnFor(bed.library, *request) : request.error();
    if (!turn)
        return turn.error();
    if (!call.isSet(u"which"_s))
        return answerTo(promptOf(*turn), *bed.model);
    Progress progress;
    const Result<ModelVerdict> verdict = askWhichSkill(bed, request->message, progress);
    if (!verdict)
        return verdict.error();
    const QString &chosen = verdict->chosen;
    return {{{u"name"_s, chosen.isEmpty() ? QJsonValue() : chosen}, {u"by"_s, bed.model->title()}},
            chosen.isEmpty() ? Tr::tr("The model would load no skill.")
                             : Tr::tr("The model would load %1.").arg(chosen)};
}

Reply suggest(const Call &call, const TestBed &bed)
{
    Progress progress;
    const Result<const Skill *> skill = call.skillMeantBy(call.arguments.first(), bed.library);
    const Result<QList<SuggestedTest>> suggested = skill ? suggestTests(bed, **skill, progress) : skill.error();
    if (!suggested)
        return suggested.error();
    QJsonArray entries;
    QList<QStringList> rows;
    QList<SavedTest> tests;
    for (const auto &[kind, test] : *suggested) {
        entries +=
            QJsonObject{{u"query"_s, test.message}, {u"shouldTrigger"_s, test.shouldTrigger}, {u"kind"_s, idOf(kind)}};
        rows += QStringList{test.shouldTrigger ? Tr::tr("Should trigger") : Tr::tr("Should not trigger"), test.message};
        tests += test;
    }
    Reply reply({{u"tests"_s, entries}}, asTable(rows));
    if (call.isSet(u"keep"_s)) {
        if (const Result<Receipt> kept = call.apply(planKeepTests((*skill)->path(), tests)); !kept)
            reply.error = kept.error().message;
    }
    return reply;
}

QJsonObject scoredAsJson(const ScoredDescription &scored)
{
    const auto asJson = [](const TestScore &score) {
        return QJsonObject{{u"passed"_s, score.passed}, {u"answered"_s, score.answered}};
    };
    return {{u"description"_s, withoutSecrets(scored.description)},
            {u"seen"_s, asJson(scored.seen)},
            {u"heldOut"_s, asJson(scored.heldOut)},
            {u"rivals"_s, asJson(scored.rivals)}};
}

Reply improve(const Call &call, const TestBed &bed)
{
    Progress progress;
    const Result<const Skill *> skill = call.skillMeantBy(call.arguments.first(), bed.library);
    const Result<Rewrites> rewrites = skill ? proposeDescriptions(bed, **skill, progress) : skill.error();
    if (!rewrites)
        return rewrites.error();
    QList<QStringList> rows{{{},
                             Tr::tr("Tests it could read"),
                             Tr::tr("Tests hidden from it"),
                             Tr::tr("Other skills' tests"),
                             Tr::tr("Description")}};
    const auto addRow = [&](const QString &title, const ScoredDescription &scored) {
        rows += QStringList{title, scored.seen.text(), scored.heldOut.text(), scored.rivals.text(),
                            withoutSecrets(scored.description)};
    };
    addRow(Tr::tr("Now"), rewrites->current);
    QJsonArray proposals;
    for (const ScoredDescription &proposal : rewrites->proposals) {
        proposals += scoredAsJson(proposal);
        addRow(Tr::tr("Proposal %1").arg(proposals.size()), proposal);
    }
    const std::optional<qsizetype> best = rewrites->best();
    Reply reply({{u"current"_s, scoredAsJson(rewrites->current)},
                 {u"proposals"_s, proposals},
                 {u"best"_s, best ? QJsonValue(*best) : QJsonValue()}},
                asTable(rows) + u"\n\n" + rewrites->advice());
    reply.remarks += Tr::tr("Nothing was changed. The command set changes a description.");
    if (rewrites->failure)
        reply.error = rewrites->failure->message;
    return reply;
}

Reply tryOut(const Call &call, const TestBed &bed)
{
    const Result<Request> request = call.request(call.arguments.last());
    const Result<QString> path = request ? call.fileMeantBy(call.arguments.first()) : request.error();
    const Result<TryOut> loaded = path ? tryOutFor(bed.library, *path, request->message) : path.error();
    if (!loaded)
        return loaded.error();
    const Reply with = answerTo(loaded->prompt, *bed.model);
    const Reply without = with.error.isEmpty() ? answerTo({{}, request->message}, *bed.model) : Error{{}, with.error};
    Reply reply({{u"with"_s, with.text},
                 {u"without"_s, without.text},
                 {u"attached"_s, toJson(loaded->attached)},
                 {u"leftOut"_s, toJson(loaded->leftOut)}},
                u"=== %1 ===\n%2\n\n=== %3 ===\n%4"_s.arg(Tr::tr("With the skill"), with.text,
                                                          Tr::tr("Without the skill"), without.text));
    reply.remarks += loaded->note();
    reply.error = without.error;
    return reply;
}

Reply draftWith(const Call &call, Model &model)
{
    DraftMaterial material{call.option(u"purpose"_s), {}, {}, {}};
    for (const QString &argument : call.arguments) {
        if (argument != u"-")
            material.files += absolutePath(argument);
        else if (const Result<QString> notes = call.textIn(argument))
            material.notes = *notes;
        else
            return notes.error();
    }
    Progress progress;
    const Result<QString> text = draftSkill(model, material, progress);
    const Result<Staging> staging = text ? stage(call.setup, {Source::fromText(*text)}, progress) : text.error();
    if (!staging)
        return staging.error();
    const StagedSkill &skill = staging->skills.first();
    Reply reply({{u"name"_s, skill.name},
                 {u"text"_s, *text},
                 {u"problems"_s, toJson(skill.problems)},
                 {u"review"_s, toJson(skill.review.observations)}},
                *text);
    for (const Problem &problem : skill.problems)
        reply.remarks += problem.message;
    for (const Observation &seen : skill.review.observations)
        reply.remarks += findingAsText(skill.name, seen);
    return reply;
}

Reply listModels(const Call &call)
{
    Progress progress;
    QList<FoundServer> servers;
    if (call.isSet(u"find"_s)) {
        servers = findLocalServers(localServerAddresses(call.setup.environment), progress);
    } else {
        const Result<ModelAccess> access = serverFor(call);
        const Result<QStringList> models = access ? modelsAt(*access, progress) : access.error();
        if (!models)
            return models.error();
        servers += FoundServer{access->settings.address, *models};
    }
    if (servers.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("No model server is running on this computer.")};
    QJsonArray entries;
    QList<QStringList> rows;
    for (const auto &[address, models] : std::as_const(servers)) {
        entries += QJsonObject{{u"address"_s, address.toString()}, {u"models"_s, toJson(models)}};
        for (const QString &model : models)
            rows += QStringList{address.toString(), model};
    }
    return {{{u"servers"_s, entries}}, asTable(rows)};
}

template <Reply (*Work)(const Call &, const TestBed &)>
Reply asking(const Call &call)
{
    return onTestBed(call, Asks::Always, Work);
}

} // namespace

QList<Command> modelCommands()
{
    const auto with = [](const QString &name, const QString &description, const QString &value = {}) {
        return QList{QCommandLineOption(name, description, value)};
    };
    const QList<QCommandLineOption> model = turnOptions() + modelOptions();
    return {
        {u"ask"_s, u"MESSAGE"_s, Tr::tr("Send the prompt to a model, and print its answer."), 1, 1, asking<askModel>,
         model + with(u"which"_s, Tr::tr("Ask only which skill it would load.")), routeChoices()},
        {u"suggest"_s, u"NAME"_s, Tr::tr("Have a model suggest test messages for a skill."), 1, 1, asking<suggest>,
         model + with(u"keep"_s, Tr::tr("Keep them all, marked as model-written.")), routeChoices()},
        {u"improve"_s, u"NAME"_s, Tr::tr("Have a model propose descriptions, and score them on the saved tests."), 1, 1,
         asking<improve>, model, routeChoices()},
        {u"try"_s, u"NAME MESSAGE"_s, Tr::tr("Show a model's answer with a skill, and without it."), 2, 2,
         asking<tryOut>, modelOptions(), routeChoices()},
        {u"draft"_s, u"[FILE…]"_s, Tr::tr("Have a model write a skill from your documents or notes, and print it."), 0,
         Command::Any,
         [](const Call &call) { return withModel(call, [&](Model &asked) { return draftWith(call, asked); }); },
         modelOptions() + with(u"purpose"_s, Tr::tr("What the skill is for."), u"TEXT"_s), routeChoices()},
        {u"models"_s,
         {},
         Tr::tr("List the models of a server."),
         0,
         0,
         listModels,
         serverOptions() + with(u"find"_s, Tr::tr("Look for servers on this computer."))},
    };
}

} // namespace skillwright::cli
