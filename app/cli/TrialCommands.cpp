#include "app/cli/Command.h"
#include "app/cli/Estimates.h"
#include "app/cli/Models.h"
#include "core/checks/Catchwords.h"
#include "core/files/Disk.h"
#include "core/secrets/Secrets.h"
#include "core/trials/Report.h"

#include <QDateTime>

namespace skillwright::cli {
namespace {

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
    json[u"modelWritten"] = result.test.isModelWritten;
    if (const std::optional<ModelVerdict> &verdict = result.modelVerdict)
        json[u"verdict"] =
            QJsonObject{{u"chosen"_s, verdict->chosen.isEmpty() ? QJsonValue() : verdict->chosen},
                        {u"by"_s, verdict->by},
                        {u"time"_s, QDateTime::fromMSecsSinceEpoch(verdict->timeMs).toUTC().toString(Qt::ISODate)}};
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
        if (*only && result.fails() && !result.modelVerdict)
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
    if (run->modelFailure)
        faults += run->modelFailure->message;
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

} // namespace

QList<Command> trialCommands()
{
    const QList<QCommandLineOption> model =
        turnOptions() + modelOptions() << QCommandLineOption(
            u"unchecked"_s, Tr::tr("Ask the model only about tests that have no verdict yet."));
    const QCommandLineOption askModel(u"ask-model"_s, Tr::tr("Ask a model in place of the estimate."));
    const QCommandLineOption strict(u"strict"_s, Tr::tr("Count an estimate as a result: only Likely triggers."));
    return {
        {u"test"_s, u"[NAME]"_s, Tr::tr("Run the saved test messages."), 0, 1,
         [](const Call &call) { return onTestBed(call, Asks::OnRequest, test); }, model + QList{askModel, strict},
         routeChoices()},
        {u"audit"_s,
         {},
         Tr::tr("Check everything over the whole library."),
         0,
         0,
         [](const Call &call) { return onTestBed(call, Asks::OnRequest, audit); },
         model + QList{askModel, strict, {u"to"_s, Tr::tr("Also write a report, as .html or .csv."), u"FILE"_s}},
         routeChoices()},
    };
}

} // namespace skillwright::cli
