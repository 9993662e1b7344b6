#include "app/cli/Command.h"
#include "app/cli/Estimates.h"
#include "core/checks/Catchwords.h"
#include "core/files/Disk.h"
#include "core/llm/Keys.h"
#include "core/llm/Questions.h"
#include "core/secrets/Secrets.h"
#include "core/trials/Report.h"

#include <QEventLoop>

namespace skillwright::cli {
namespace {

/// The model that the options name, or else the one that was set up in the window.
Result<ModelAccess> modelFor(const Call &call)
{
    std::optional<ModelSettings> settings = ModelSettings::stored(call.setup.environment);
    // The stored key belongs to the stored address.
    if (call.isSet(u"address"_s))
        settings = ModelSettings{QUrl(call.option(u"address"_s)), {}};
    if (!settings)
        return Error{ErrorCode::NotFound,
                     Tr::tr("No model is set up. Set one up in the window, or give --address and --model-name.")};
    if (call.isSet(u"model-name"_s))
        settings->model = call.option(u"model-name"_s);
    if (call.isSet(u"key-variable"_s)) {
        settings->keySource = ModelSettings::KeySource::Variable;
        settings->keyVariable = call.option(u"key-variable"_s);
    }

    std::optional<Result<ModelAccess>> access;
    QEventLoop loop;
    unlockModel(*settings, call.setup.environment, &loop, [&](const Result<ModelAccess> &unlocked) {
        access = unlocked;
        loop.quit();
    });
    if (!access)
        loop.exec();
    if (*access)
        call.remark(Tr::tr("Sending the prompt, with your skills and workspace files, to %1.")
                        .arg(settings->address.toString()));
    return *access;
}

/// Runs `work` on the library, with a model if the call asks for one.
Reply onTestBed(const Call &call, Reply (*work)(const Call &, const TestBed &))
{
    const Result<Request> request = call.request({});
    const Result<Library> library = request ? call.library() : request.error();
    if (!library)
        return library.error();
    TestBed bed{
        call.setup, *library, request->options, nullptr, indexingFor(call, Patience::Endless), call.isSet(u"strict"_s)};
    if (!call.isSet(u"ask-model"_s))
        return work(call, bed);
    const Result<ModelAccess> model = modelFor(call);
    if (!model)
        return model.error();
    bed.model = &*model;
    return work(call, bed);
}

QJsonObject resultAsJson(const TestResult &result, const QStringList &words)
{
    QJsonObject json{{u"name"_s, result.skill->name()},
                     {u"source"_s, result.test.file},
                     {u"query"_s, withoutSecrets(result.test.message)},
                     {u"shouldTrigger"_s, result.test.shouldTrigger},
                     {u"state"_s, idOf(result.state())},
                     {u"triggered"_s, result.triggers ? QJsonValue(*result.triggers) : QJsonValue()},
                     {u"passed"_s, result.triggers ? QJsonValue(result.passes()) : QJsonValue()},
                     {u"estimate"_s, result.isEstimate},
                     {u"reason"_s, result.reason},
                     {u"words"_s, toJson(words)}};
    if (result.estimate)
        json[u"estimated"] = toJson(*result.estimate);
    return json;
}

void noteAdvice(Reply &reply, const Setup &setup)
{
    if (!setup.advice)
        return;
    reply.json[u"advice"] = setup.advice->problem;
    reply.remarks += setup.advice->problem + u' ' + Tr::tr("The command fix-settings changes that.");
}

Reply test(const Call &call, const TestBed &bed)
{
    const Result<const Skill *> only = call.arguments.isEmpty()
                                           ? Result<const Skill *>(nullptr)
                                           : call.skillMeantBy(call.arguments.first(), bed.library);
    Progress progress;
    const Result<TestRun> run = only ? runSavedTests(bed, *only, progress) : only.error();
    if (!run)
        return run.error();

    QJsonArray tests;
    QStringList lines;
    for (const TestResult &result : run->results) {
        QStringList words;
        if (*only && result.fails() && !bed.model)
            std::ranges::transform(catchwordsFor(bed.setup, bed.library, **only, {result.test.message, bed.options}),
                                   std::back_inserter(words), &Catchword::words);
        tests += resultAsJson(result, words);
        if (!result.passes())
            lines += result.skill->name() + u": " + result.report();
        if (*only && !result.passes() && result.test.shouldTrigger && result.estimate && result.estimate->rival)
            lines += comparisonWith(*result.estimate->rival, result.skill->name());
        if (!words.isEmpty())
            lines += u"  " + Tr::tr("Adding %1 would catch it.").arg(inQuotes(words.first()));
    }
    QStringList faults;
    for (const auto &[skill, fault] : run->faults)
        faults += skill->name() + u": " + fault;
    const qsizetype failed = run->count(TestResult::State::Failed);
    const qsizetype unchecked = run->count(TestResult::State::Unchecked);
    lines += run->summary();
    if (unchecked > 0)
        lines += Tr::tr("--ask-model checks them, and --strict counts the estimate as a result.");

    Reply reply({{u"tests"_s, tests},
                 {u"passed"_s, run->count(TestResult::State::Passed)},
                 {u"failed"_s, failed},
                 {u"unchecked"_s, unchecked},
                 {u"faults"_s, toJson(faults)}},
                lines.join(u'\n'));
    noteMeaning(reply, run->meaning, bed.library);
    noteAdvice(reply, bed.setup);
    if (failed > 0)
        faults += Tr::tr("%Ln test(s) failed.", nullptr, int(failed));
    reply.error = faults.join(u'\n');
    return reply;
}

Reply audit(const Call &call, const TestBed &bed)
{
    Progress progress;
    const Result<Audit> done = auditLibrary(bed, progress);
    if (!done)
        return done.error();
    if (call.isSet(u"to"_s)) {
        const QString path = absolutePath(call.option(u"to"_s));
        if (isTaken(path))
            return Error{ErrorCode::Conflict, Tr::tr("%1 is there already.").arg(call.displayed(path))};
        if (const Result<> written = writeReport(*done, call.setup.environment, path); !written)
            return written.error();
    }
    QJsonArray findings;
    QStringList lines;
    for (const AuditFinding &finding : done->findings) {
        findings += QJsonObject{{u"level"_s, idOf(finding.level)},
                                {u"area"_s, idOf(finding.area)},
                                {u"name"_s, finding.name},
                                {u"source"_s, finding.path},
                                {u"message"_s, finding.message}};
        lines += u"%1: %2: %3 [%4]"_s.arg(finding.name, finding.verdict(), finding.message, idOf(finding.area));
    }
    lines += done->summary();
    Reply reply({{u"skills"_s, done->skills},
                 {u"tests"_s, done->tests},
                 {u"unchecked"_s, done->unchecked},
                 {u"findings"_s, findings}},
                lines.join(u'\n'));
    noteMeaning(reply, done->meaning, bed.library);
    if (const qsizetype errors = done->count(Level::Error); errors > 0)
        reply.error = Tr::tr("%Ln error(s)", nullptr, int(errors));
    return reply;
}

Reply ask(const Call &call)
{
    const Result<Request> request = call.request(call.arguments.first());
    const Result<Library> library = request ? call.library() : request.error();
    const Result<Turn> turn = library ? call.setup.turnFor(*library, *request) : library.error();
    if (turn && call.isSet(u"which"_s) && !turn->listsSkills())
        return Error{ErrorCode::Refused,
                     Tr::tr("%1 lists no skills for its model to choose from.").arg(call.setup.agent->title)};
    const Result<ModelAccess> model = turn ? modelFor(call) : turn.error();
    if (!model)
        return model.error();

    Progress progress;
    if (call.isSet(u"which"_s)) {
        const Result<const Skill *> chosen = askWhichSkill(*model, *library, *turn, progress);
        if (!chosen)
            return chosen.error();
        return {{{u"name"_s, *chosen ? QJsonValue((*chosen)->name()) : QJsonValue()}}, choiceSentence(*chosen)};
    }
    const Result<QString> answer = chat(*model, chatMessagesOf(*turn), progress);
    return answer ? Reply({{u"answer"_s, *answer}}, *answer) : answer.error();
}

} // namespace

QList<Command> trialCommands()
{
    const QList<QCommandLineOption> model =
        turnOptions()
        + QList<QCommandLineOption>{
            {u"address"_s, Tr::tr("An OpenAI-compatible API, in place of the one that is set up."), u"URL"_s},
            {u"model-name"_s, Tr::tr("The model to ask there."), u"NAME"_s},
            {u"key-variable"_s, Tr::tr("The variable that holds the key."), u"NAME"_s}};
    const QCommandLineOption askModel(u"ask-model"_s, Tr::tr("Ask a model in place of the estimate."));
    const QCommandLineOption strict(u"strict"_s, Tr::tr("Count an estimate as a result: only Likely triggers."));
    return {
        {u"test"_s, u"[NAME]"_s, Tr::tr("Run the saved test messages."), 0, 1,
         [](const Call &call) { return onTestBed(call, test); }, model + QList{askModel, strict}},
        {u"audit"_s,
         {},
         Tr::tr("Check everything over the whole library."),
         0,
         0,
         [](const Call &call) { return onTestBed(call, audit); },
         model + QList{askModel, strict, {u"to"_s, Tr::tr("Also write a report, as .html or .csv."), u"FILE"_s}}},
        {u"ask"_s, u"MESSAGE"_s, Tr::tr("Send the prompt to a model, and print its answer."), 1, 1, ask,
         model + QList{QCommandLineOption(u"which"_s, Tr::tr("Ask only which skill it would load."))}},
    };
}

} // namespace skillwright::cli
