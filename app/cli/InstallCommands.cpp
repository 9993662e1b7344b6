#include "app/Options.h"
#include "app/cli/Command.h"
#include "app/cli/Interruption.h"
#include "core/base/Diff.h"
#include "core/changes/Updates.h"

#include <QJsonArray>
#include <QRegularExpression>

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
                     {u"place"_s, skill.place},
                     {u"siblings"_s, toJson(skill.siblings)},
                     {u"adjustments"_s, toJson(skill.adjustments)},
                     {u"warnings"_s, toJson(skill.warnings)},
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
    for (const auto &[kind, sentence] : skill.review.summary()) {
        if (inFull || kind <= Observation::Kind::Unasked)
            lines += skill.name + u": " + sentence;
    }
    for (const Observation &seen : skill.review.observations) {
        // The summary has named each program, place and script.
        const bool isSummedUp = seen.kind >= Observation::Kind::Runs && seen.kind <= Observation::Kind::Script;
        if ((inFull && !isSummedUp) || seen.isAlarm())
            lines += findingAsText(skill.name, seen);
    }
    for (const QString &sentence : inFull ? skill.warnings + skill.adjustments : skill.warnings)
        lines += skill.name + u": " + sentence;
    for (const Problem &problem : inFull ? skill.problems : QList<Problem>()) {
        if (problem.level != Level::Tip)
            lines += skill.name + u": " + Tr::tr("%1: %2").arg(problem.verdict(), problem.message);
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

/// What an update would change, as lines that go and lines that come.
QStringList changesAsText(const Conflict &conflict, const Snapshot &result)
{
    constexpr qsizetype maxLines = 200;
    const Snapshot &mine = conflict.mine;
    const auto textOf = [](const std::optional<QByteArray> &bytes) {
        return withoutSecrets(TextFile(bytes.value_or(QByteArray())).text());
    };
    QStringList lines;
    for (const FileChange &change : changesBetween(mine, result)) {
        lines += u"--- " + change.name;
        const QString before = textOf(mine.files.value(change.name).bytes);
        const QString after = textOf(result.files.value(change.name).bytes);
        const QList<QStringView> oldLines = linesOf(before);
        const QList<QStringView> newLines = linesOf(after);
        for (const Hunk &hunk : differences(oldLines, newLines)) {
            for (const QStringView line : oldLines.sliced(hunk.before.start, hunk.before.length()))
                lines += u"- " + trimmedAtEnd(line.toString());
            for (const QStringView line : newLines.sliced(hunk.after.start, hunk.after.length()))
                lines += u"+ " + trimmedAtEnd(line.toString());
        }
    }
    return lines.size() > maxLines ? lines.first(maxLines) + QStringList{u"…"_s} : lines;
}

/// Why a skill is not installed as the command stands, or nothing.
QString obstacleFor(const Call &call, const InstallRequest &request, const StagedSkill &skill, const Conflict &conflict)
{
    const std::optional<Error> &objection = conflict.objection;
    if (objection && objection->code == ErrorCode::Refused)
        return objection->message + u' ' + Tr::tr("If you have read them and trust it, add --anyway.");
    if (objection)
        return objection->message + (skill.loadsIfRepaired ? u' ' + Tr::tr("--fix mends that.") : QString());
    if (request.foreign && !conflict.hasOrigin && !conflict.isSameVersion && !call.isSet(u"replace"_s))
        return Tr::
            tr("%1 may have been edited since %2 installed it, and those edits cannot be told from the new version's. --replace takes the new version whole.")
                .arg(skill.name, request.foreign->installer);
    return {};
}

Reply applyAndReport(const Call &call, const Inventory &inventory, const Result<InstallPlan> &planned, Reply reply)
{
    const bool isDryRun = call.isSet(u"dry-run"_s);
    const Result<Receipt> done = !planned ? planned.error() : applyPlan(inventory, isDryRun ? Plan() : planned->plan);
    const InstallPlan outcome = done ? *planned : InstallPlan();
    QStringList lines{reply.text};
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
    reply.json[u"installed"] = installed;
    reply.json[u"kept"] = toJson(outcome.kept);
    reply.json[u"notes"] = toJson(outcome.plan.notes);
    reply.json[u"dryRun"] = isDryRun;
    reply.text = lines.join(u'\n').trimmed();
    if (!done)
        reply.error = (reply.error + u'\n' + done.error().message).trimmed();
    return reply;
}

/// The one flow behind `install`, `update` and `copy`. `order` is the model for each skill's.
Reply stageReviewApply(const Call &call, const Inventory &inventory, InstallRequest request, InstallOrder order)
{
    const Setup &setup = inventory.setup();
    const Result<Root> root = rootFor(inventory, request);
    Interruption interruption;
    Progress &progress = interruption.progress();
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
    QList<Omission> omissions = staging->omissions;
    for (const StagedSkill &skill : staging->skills) {
        if (!skill.whyExtra.isEmpty() && !call.isSet(u"all"_s)) {
            omissions += Omission{skill.place, skill.whyExtra + u' ' + Tr::tr("--all installs it too.")};
            continue;
        }
        order.skill = skill;
        const Conflict conflict = installer.conflictOf(order);
        review += reviewAsJson(skill, conflict);
        lines += reviewAsText(skill, conflict, isDryRun);
        if (!request.updates.isEmpty())
            lines += changesAsText(conflict, order.keepsLocalChanges && conflict.hasOrigin ? conflict.merge.result
                                                                                           : conflict.theirs);
        if (const QString obstacle = obstacleFor(call, request, skill, conflict); obstacle.isEmpty())
            orders += order;
        else
            failures += obstacle;
    }
    QJsonArray skipped;
    for (const Omission &omission : std::as_const(omissions)) {
        skipped += QJsonObject{{u"place"_s, omission.place}, {u"reason"_s, omission.reason}};
        lines += omission.sentence();
    }

    Result<InstallPlan> planned = installer.plan(orders);
    if (!planned && planned.error().code == ErrorCode::Conflict)
        planned = Error{ErrorCode::Conflict,
                        planned.error().message + u' ' + Tr::tr("Choose with --on-conflict keep, replace or both.")};
    Reply reply({{u"review"_s, review}, {u"skipped"_s, skipped}}, lines.join(u'\n'));
    reply.error = failures.join(u'\n');
    return applyAndReport(call, inventory, progress.isCancelled() ? Progress::cancellation() : planned, reply);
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
    // Another installer's command, pasted without quotes, arrives as several arguments.
    const Source command = Source::fromText(call.arguments.join(u' '));
    const bool isCommand = call.arguments.size() > 2 && command.isAddress();
    for (const QString &argument : isCommand ? QStringList{command.toArgument()} : call.arguments) {
        const Result<QString> text = argument == u"-" ? call.textIn(argument) : QString();
        if (!text)
            return text.error();
        sources += argument == u"-" ? Source::fromText(*text) : Source::fromArgument(argument, absolutePath(u"."_s));
        sources.last().names += call.options(u"skill"_s);
    }
    return stageReviewApply(call, call.inventory(), {sources, call.option(u"tier"_s)},
                            {{}, conflictChoiceOf(call), call.isSet(u"fix"_s), call.isSet(u"keep-mine"_s)});
}

QString stateAsText(const Update &update)
{
    switch (update.state) {
    case Update::State::Current: return Tr::tr("%1 is up to date.").arg(update.name);
    case Update::State::Pinned: return Tr::tr("%1 is pinned to its version.").arg(update.name);
    case Update::State::Failed: return Tr::tr("%1: %2").arg(update.name, update.failure);
    case Update::State::Available: break;
    }
    return Tr::tr("%1 has a new version that needs reading first. Update it by its name.").arg(update.name);
}

Reply updateAll(const Call &call)
{
    Interruption interruption;
    Progress &progress = interruption.progress();
    QList<Update> updates = checkForUpdates({call.setup.agent, call.setup.environment},
                                            {.allowsHttp = call.isSet(u"allow-http"_s)}, progress);
    QJsonArray skills;
    QStringList lines;
    QStringList failures;
    for (const Update &update : std::as_const(updates)) {
        skills += QJsonObject{{u"name"_s, update.name},
                              {u"source"_s, update.request.updates},
                              {u"agent"_s, update.inventory->setup().agent->id},
                              {u"state"_s, idOf(update.state)}};
        if (update.isPlain())
            lines += changesAsText(update.conflict, update.conflict.merge.result)
                         .replaceInStrings(QRegularExpression(u"^--- "_s), u"--- " + update.name + u'/');
        else
            (update.state <= Update::State::Failed ? failures : lines) += stateAsText(update);
    }
    Reply reply({{u"skills"_s, skills}},
                updates.isEmpty() ? Tr::tr("None of your skills has a known source.") : lines.join(u'\n'));
    reply.error = failures.join(u'\n');
    updates.removeIf([](const Update &update) { return !update.isPlain(); });
    return applyAndReport(call, call.inventory(),
                          progress.isCancelled() ? Progress::cancellation() : planUpdates(updates), reply);
}

Reply update(const Call &call)
{
    if (call.isSet(u"all"_s))
        return updateAll(call);
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    const Result<InstallRequest> request = path ? updateRequest(call.inventory(), *path) : path.error();
    if (!request)
        return request.error();
    return stageReviewApply(
        call, call.inventory(), *request,
        {.skill = {}, .repair = call.isSet(u"fix"_s), .keepsLocalChanges = !call.isSet(u"replace"_s)});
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

QCommandLineOption allowHttpOption()
{
    return {u"allow-http"_s, Tr::tr("Also download from an address without https.")};
}

QList<Command> installCommands()
{
    const QCommandLineOption onConflict(u"on-conflict"_s, Tr::tr("When the name is taken: keep, replace or both."),
                                        u"CHOICE"_s);
    const QCommandLineOption fix(u"fix"_s, Tr::tr("Apply the fixes that need no choice."));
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
          {u"skill"_s, Tr::tr("Only the skill or plugin of this name."), u"NAME"_s},
          {u"all"_s, Tr::tr("Also examples, and skills that no plugin lists.")},
          fix,
          allowHttpOption(),
          anyway,
          dryRunOption()},
         {{u"on-conflict"_s, conflictChoices}}},
        {u"update"_s,
         u"NAME"_s,
         Tr::tr("Install a skill again from where it came, keeping your changes."),
         1,
         1,
         update,
         {{u"all"_s, Tr::tr("Every skill of every agent, in place of a name.")},
          {u"replace"_s, Tr::tr("Take the new version whole, without your changes.")},
          fix,
          allowHttpOption(),
          anyway,
          dryRunOption()},
         {},
         {},
         u"all"_s},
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
