#include "app/Options.h"
#include "app/cli/Command.h"
#include "core/changes/Install.h"

#include <QJsonArray>

namespace skillwright::cli {

namespace {

QJsonObject reviewAsJson(const StagedSkill &skill, const Conflict &conflict)
{
    QJsonArray needs;
    for (const Need &need : skill.needs)
        needs += QJsonObject{{u"names"_s, toJson(need.names)}, {u"met"_s, need.isMet}};
    QJsonObject json{{u"name"_s, skill.name},
                     {u"description"_s, withoutSecrets(skill.description)},
                     {u"files"_s, toJson(skill.files)},
                     {u"doubtfulNames"_s, toJson(skill.doubtfulNames)},
                     {u"needs"_s, needs},
                     {u"problems"_s, toJson(skill.problems)},
                     {u"alarms"_s, skill.review.alarmCount()},
                     {u"findings"_s, toJson(skill.review.observations)},
                     {u"notChecked"_s, skill.review.limits()}};
    if (!conflict.path.isEmpty())
        json[u"conflict"] = QJsonObject{
            {u"source"_s, conflict.path}, {u"edited"_s, toJson(conflict.edited)}, {u"added"_s, toJson(conflict.added)}};
    return json;
}

QStringList reviewAsText(const StagedSkill &skill, const Conflict &conflict, bool inFull)
{
    QStringList lines;
    for (const Observation &seen : skill.review.observations) {
        if (inFull || seen.isAlarm())
            lines += findingAsText(skill.name, seen);
    }
    for (const Need &need : skill.needs) {
        if (!need.isMet)
            lines += skill.name + u": " + need.shortfall();
    }
    for (const QString &name : skill.doubtfulNames)
        lines += skill.name + u": " + Tr::tr("The spelling of this name is a guess: %1").arg(name);
    if (!conflict.edited.isEmpty())
        lines += skill.name + u": " + Tr::tr("You changed %1.").arg(allOf(conflict.edited));
    if (!conflict.added.isEmpty())
        lines += skill.name + u": " + Tr::tr("You added %1.").arg(allOf(conflict.added));
    return lines;
}

QStringList linesFor(const Call &call, const InstallPlan::Entry &entry, bool isDryRun)
{
    QStringList lines;
    if (!entry.wasUpToDate)
        lines += (isDryRun ? Tr::tr("Would install %1 as %2") : Tr::tr("Installed %1 as %2"))
                     .arg(entry.name, call.displayed(entry.path));
    else if (entry.leftOut.isEmpty())
        lines += Tr::tr("%1 is up to date.").arg(entry.name);
    if (!entry.leftOut.isEmpty())
        lines += entry.name + u": " + leftOutSentence(entry.leftOut);
    return lines;
}

/// The one flow behind `install`, `update` and `copy`. `order` is the model for each skill's.
Reply stageReviewApply(const Call &call, const Inventory &inventory, InstallRequest request, InstallOrder order)
{
    const Setup &setup = inventory.setup();
    const Result<Root> root = rootFor(inventory, request);
    Progress progress;
    request.options.downloads.allowsHttp = call.isSet(u"allow-http"_s);
    const Result<Staging> staging = root ? stage(setup, request.sources, progress, request.options) : root.error();
    if (!staging)
        return staging.error();

    const Installer installer(inventory, request, *root);
    const bool isDryRun = call.isSet(u"dry-run"_s);
    order.overridesAlarms = call.isSet(u"anyway"_s);
    QList<InstallOrder> orders;
    QJsonArray review;
    QStringList lines;
    QStringList failures;
    for (const StagedSkill &skill : staging->skills) {
        order.skill = skill;
        const Conflict conflict = installer.conflictOf(order);
        review += reviewAsJson(skill, conflict);
        lines += reviewAsText(skill, conflict, isDryRun);
        const std::optional<Error> &objection = conflict.objection;
        if (!objection)
            orders += order;
        else if (objection->code == ErrorCode::Refused)
            failures += objection->message + u' ' + Tr::tr("If you have read them and trust it, add --anyway.");
        else
            failures += objection->message + (skill.loadsIfRepaired ? u' ' + Tr::tr("--fix mends that.") : QString());
    }

    Result<InstallPlan> planned = installer.plan(orders);
    if (!planned && planned.error().code == ErrorCode::Conflict)
        planned = Error{ErrorCode::Conflict,
                        planned.error().message + u' ' + Tr::tr("Choose with --on-conflict keep, replace or both.")};
    const Result<Receipt> done = !planned ? planned.error() : applyPlan(inventory, isDryRun ? Plan() : planned->plan);
    if (!done)
        failures += done.error().message;
    const InstallPlan outcome = done ? *planned : InstallPlan();
    QJsonArray installed;
    for (const InstallPlan::Entry &entry : outcome.installed) {
        installed += QJsonObject{{u"name"_s, entry.name},
                                 {u"source"_s, entry.path},
                                 {u"changed"_s, !entry.wasUpToDate},
                                 {u"leftOut"_s, toJson(entry.leftOut)}};
        lines += linesFor(call, entry, isDryRun);
    }
    for (const QString &name : outcome.kept)
        lines += Tr::tr("Kept your %1").arg(name);
    lines += isDryRun ? outcome.plan.notes + QStringList{Review().limits()} : done.valueOr({}).notes;

    Reply reply({{u"installed"_s, installed},
                 {u"kept"_s, toJson(outcome.kept)},
                 {u"review"_s, review},
                 {u"dryRun"_s, isDryRun}},
                lines.join(u'\n'));
    reply.error = failures.join(u'\n');
    return reply;
}

OnConflict conflictChoiceOf(const Call &call)
{
    static const QHash<QString, OnConflict> choices{
        {u"keep"_s, OnConflict::Keep}, {u"replace"_s, OnConflict::Replace}, {u"both"_s, OnConflict::Both}};
    return choices.value(call.option(u"on-conflict"_s), OnConflict::Refuse);
}

Reply installSkills(const Call &call)
{
    QList<Source> sources;
    for (const QString &argument : call.arguments) {
        if (argument == u"-")
            sources += Source::fromText(QString::fromUtf8(call.console.input.readAll()));
        else
            sources += looksLikeWebAddress(argument) ? Source::fromText(argument) : Source{absolutePath(argument)};
    }
    return stageReviewApply(call, call.inventory(), {sources, call.option(u"tier"_s)},
                            {{}, conflictChoiceOf(call), call.isSet(u"fix"_s), call.isSet(u"keep-mine"_s)});
}

Reply update(const Call &call)
{
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    const Result<InstallRequest> request = path ? updateRequest(call.inventory(), *path) : path.error();
    if (!request)
        return request.error();
    return stageReviewApply(call, call.inventory(), *request,
                            {.skill = {}, .repair = call.isSet(u"fix"_s), .keepsLocalChanges = true});
}

Reply copy(const Call &call)
{
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    if (!path)
        return path.error();
    InstallRequest request = copyRequest({*path}, *agentWithId(call.option(u"to-agent"_s)));
    request.tier = call.option(u"tier"_s);
    return stageReviewApply(call, Inventory({request.agent, call.setup.environment}), request,
                            {{}, conflictChoiceOf(call), true});
}

} // namespace

QList<Command> installCommands()
{
    const QCommandLineOption onConflict(u"on-conflict"_s, Tr::tr("When the name is taken: keep, replace or both."),
                                        u"CHOICE"_s);
    const QCommandLineOption fix(u"fix"_s, Tr::tr("Apply the fixes that need no choice."));
    const QCommandLineOption allowHttp(u"allow-http"_s, Tr::tr("Also download from an address without https."));
    const QCommandLineOption anyway(u"anyway"_s, Tr::tr("Go on despite doubtful lines."));
    const QStringList conflictChoices{u"keep"_s, u"replace"_s, u"both"_s};
    const QStringList agents = agentIds();
    return {
        {u"install"_s,
         u"SOURCE…"_s,
         Tr::tr("Install from files, folders, archives or addresses; - reads a skill's text."),
         1,
         Command::Any,
         installSkills,
         {tierOption(),
          onConflict,
          {u"keep-mine"_s, Tr::tr("When replacing, keep your own edits and added files.")},
          fix,
          allowHttp,
          anyway,
          dryRunOption()},
         {{u"on-conflict"_s, conflictChoices}}},
        {u"update"_s,
         u"NAME"_s,
         Tr::tr("Install a skill again from where it came, keeping your changes."),
         1,
         1,
         update,
         {fix, allowHttp, anyway, dryRunOption()}},
        {u"copy"_s,
         u"NAME --to-agent ID"_s,
         Tr::tr("Copy a skill to another agent, adapted to it."),
         1,
         1,
         copy,
         {{u"to-agent"_s, Tr::tr("The agent that gets the copy."), u"ID"_s},
          tierOption(),
          onConflict,
          anyway,
          dryRunOption()},
         {{u"on-conflict"_s, conflictChoices}, {u"to-agent"_s, agents}},
         {u"to-agent"_s}},
    };
}

} // namespace skillwright::cli
