#include "app/cli/Command.h"
#include "core/base/Paths.h"
#include "core/transfer/Export.h"
#include "core/transfer/Install.h"

namespace skillwright::cli {
namespace {

QJsonArray observationsAsJson(const QList<Observation> &observations)
{
    QJsonArray entries;
    for (const Observation &seen : observations)
        entries +=
            QJsonObject{{u"kind"_s, idOf(seen.kind)}, {u"alarm"_s, seen.isAlarm()}, {u"message"_s, titleOf(seen.kind)},
                        {u"file"_s, seen.file},       {u"line"_s, seen.line},       {u"text"_s, seen.text}};
    return entries;
}

QString describe(const QString &skill, const Observation &seen)
{
    return u"%1/%2:%3: %4: %5"_s.arg(skill, seen.file, QString::number(seen.line), titleOf(seen.kind), seen.text);
}

QJsonObject reviewAsJson(const StagedSkill &skill, const QString &conflict, const LocalChanges &changes)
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
                     {u"findings"_s, observationsAsJson(skill.review.observations)},
                     {u"notChecked"_s, skill.review.limits()}};
    if (!conflict.isEmpty())
        json[u"conflict"] = QJsonObject{
            {u"source"_s, conflict}, {u"edited"_s, toJson(changes.edited)}, {u"added"_s, toJson(changes.added)}};
    return json;
}

QStringList reviewAsText(const StagedSkill &skill, const LocalChanges &changes, bool inFull)
{
    QStringList lines;
    for (const Observation &seen : skill.review.observations) {
        if (inFull || seen.isAlarm())
            lines += describe(skill.name, seen);
    }
    for (const Need &need : skill.needs) {
        if (!need.isMet)
            lines += skill.name + u": " + need.shortfall();
    }
    for (const QString &name : skill.doubtfulNames)
        lines += skill.name + u": " + Tr::tr("The spelling of this name is a guess: %1").arg(name);
    if (!changes.edited.isEmpty())
        lines += skill.name + u": " + Tr::tr("You changed %1.").arg(allOf(changes.edited));
    if (!changes.added.isEmpty())
        lines += skill.name + u": " + Tr::tr("You added %1.").arg(allOf(changes.added));
    return lines;
}

/// The one flow behind `install`, `update` and `copy`. `order` is the model for each skill's.
Reply stageReviewCommit(const Call &call, const Setup &setup, const Result<Root> &root, const QList<Source> &sources,
                        StagingOptions options, InstallOrder order)
{
    if (setup.configError || !root)
        return setup.configError ? *setup.configError : root.error();
    Progress progress;
    options.downloads.allowsHttp = call.isSet(u"allow-http"_s);
    const Result<Staging> staging = stage(setup, sources, progress, options);
    if (!staging)
        return staging.error();

    const Library library = setup.scan();
    const ConflictFinder finder(library, *root);
    const bool isDryRun = call.isSet(u"dry-run"_s);
    QList<InstallOrder> orders;
    QJsonArray review;
    QStringList lines;
    QStringList failures;
    for (const StagedSkill &skill : staging->skills) {
        const QString conflict = finder.conflictFor(skill);
        const LocalChanges changes =
            conflict.isEmpty() ? LocalChanges() : localChanges(History(setup.environment), conflict, skill.path);
        review += reviewAsJson(skill, conflict, changes);
        lines += reviewAsText(skill, changes, isDryRun);
        order.skill = skill;
        if (order.repair ? skill.loadsIfRepaired : skill.loads)
            orders += order;
        else
            failures +=
                Tr::tr("%1 was left out, because it would not load. %2").arg(skill.name, skill.problems.first().message)
                + (skill.loadsIfRepaired ? u' ' + Tr::tr("--fix mends that.") : QString());
    }
    const Result<Installation> done =
        isDryRun ? planInstall(library, *root, orders) : install(setup, library, *root, orders, progress);
    if (!done)
        failures += done.error().message
                    + (done.error().code == ErrorCode::Conflict
                           ? u' ' + Tr::tr("Choose with --on-conflict keep, replace or both.")
                           : QString());

    const Installation installation = done.valueOr({});
    QJsonArray installed;
    for (const Installation::Entry &entry : installation.installed) {
        installed += QJsonObject{{u"name"_s, entry.name}, {u"source"_s, entry.path}};
        lines += (isDryRun ? Tr::tr("Would install %1 as %2") : Tr::tr("Installed %1 as %2"))
                     .arg(entry.name, call.displayed(entry.path));
    }
    for (const QString &name : installation.kept)
        lines += Tr::tr("Kept your %1").arg(name);
    if (isDryRun)
        lines += Review().limits();
    Reply reply({{u"installed"_s, installed},
                 {u"kept"_s, toJson(installation.kept)},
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
    return stageReviewCommit(call, call.setup, call.setup.writableRoot(call.option(u"tier"_s)), sources, {},
                             {{}, conflictChoiceOf(call), call.isSet(u"fix"_s), call.isSet(u"keep-mine"_s)});
}

Reply update(const Call &call)
{
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    const Result<Library> library = path ? call.library() : path.error();
    if (!library)
        return library.error();
    const Skill *const skill = library->at(*path);
    const std::optional<Origin> origin = Origin::load(History(call.setup.environment), *path);
    if (!skill || !origin || origin->source.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("It is not known where this skill came from.")};
    return stageReviewCommit(call, call.setup, library->rootOf(*skill), {{origin->source}},
                             {.onlyName = origin->nameOr(skill->name())},
                             {{}, OnConflict::Replace, call.isSet(u"fix"_s), true});
}

Reply copy(const Call &call)
{
    const Agent *const target = agentWithId(call.option(u"to-agent"_s));
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    if (!path)
        return path.error();
    const Setup setup = target->setUp(call.setup.environment);
    return stageReviewCommit(call, setup, setup.writableRoot(call.option(u"tier"_s)), {{skillLocation(*path)}},
                             {.adapting = Adapting::Yes}, {{}, conflictChoiceOf(call), true});
}

Reply exportSkills(const Call &call)
{
    const Destination destination = call.option(u"for"_s) == u"claude.ai" ? Destination::ClaudeAi : Destination::Anyone;
    if (destination == Destination::ClaudeAi && call.arguments.size() > 1)
        return Error{ErrorCode::Refused, Tr::tr("claude.ai takes one skill in each zip.")};
    QList<PackedSkill> packedSkills;
    QJsonArray entries;
    QStringList lines;
    QStringList obstacles;
    for (const QString &argument : call.arguments) {
        const Result<QString> path = call.fileMeantBy(argument);
        const Result<PackedSkill> packed =
            path ? packSkill(call.setup.environment, *path, destination, call.isSet(u"fix"_s)) : path.error();
        if (!packed)
            return packed.error();
        packedSkills += *packed;
        entries += QJsonObject{{u"name"_s, packed->name},
                               {u"leftOut"_s, toJson(packed->privateFiles + packed->leftOut)},
                               {u"notSearched"_s, toJson(packed->unsearched)},
                               {u"adaptations"_s, toJson(packed->adaptations)},
                               {u"findings"_s, observationsAsJson(packed->secrets + packed->ownPaths)},
                               {u"problems"_s, toJson(packed->refusals)}};
        lines += packed->adaptations;
        for (const QString &remark : packed->remarks())
            lines += packed->name + u": " + remark;
        for (const Observation &seen : packed->ownPaths)
            lines += describe(packed->name, seen);
        for (const Observation &seen : packed->secrets)
            obstacles += describe(packed->name, seen);
        for (const Problem &problem : packed->refusals)
            obstacles += packed->name + u": " + problem.message;
    }

    const QString zip = absolutePath(call.option(u"to"_s));
    Progress progress;
    const Error stopped{ErrorCode::Refused,
                        obstacles.join(u'\n') + u'\n' + Tr::tr("Nothing was written. Mend this, or add --anyway.")};
    const Result<> written = obstacles.isEmpty() || call.isSet(u"anyway"_s)
                                 ? writePackedSkills(call.setup.environment, packedSkills, zip, progress)
                                 : stopped;
    if (written)
        lines << obstacles << Tr::tr("Wrote %1").arg(call.displayed(zip));
    Reply reply({{u"file"_s, zip}, {u"skills"_s, entries}}, lines.join(u'\n'));
    reply.error = written ? QString() : written.error().message;
    return reply;
}

} // namespace

QList<Command> transferCommands()
{
    const QCommandLineOption onConflict(u"on-conflict"_s, Tr::tr("When the name is taken: keep, replace or both."),
                                        u"CHOICE"_s);
    const QCommandLineOption fix(u"fix"_s, Tr::tr("Apply the fixes that need no choice."));
    const QCommandLineOption allowHttp(u"allow-http"_s, Tr::tr("Also download from an address without https."));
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
          dryRunOption()},
         {{u"on-conflict"_s, conflictChoices}}},
        {u"update"_s,
         u"NAME"_s,
         Tr::tr("Install a skill again from where it came, keeping your changes."),
         1,
         1,
         update,
         {fix, allowHttp, dryRunOption()}},
        {u"copy"_s,
         u"NAME --to-agent ID"_s,
         Tr::tr("Copy a skill to another agent, adapted to it."),
         1,
         1,
         copy,
         {{u"to-agent"_s, Tr::tr("The agent that gets the copy."), u"ID"_s}, tierOption(), onConflict, dryRunOption()},
         {{u"on-conflict"_s, conflictChoices}, {u"to-agent"_s, agents}},
         {u"to-agent"_s}},
        {u"export"_s,
         u"NAME… --to FILE"_s,
         Tr::tr("Pack skills into a zip to share."),
         1,
         Command::Any,
         exportSkills,
         {{u"to"_s, Tr::tr("The zip to write."), u"FILE"_s},
          {u"for"_s, Tr::tr("Who gets it: anyone or claude.ai."), u"WHO"_s},
          {u"fix"_s, Tr::tr("Adapt the packed copy to claude.ai.")},
          {u"anyway"_s, Tr::tr("Write it despite a pasted key or a refused field.")}},
         {{u"for"_s, {u"anyone"_s, u"claude.ai"_s}}},
         {u"to"_s}},
    };
}

} // namespace skillwright::cli
