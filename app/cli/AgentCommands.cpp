#include "app/cli/Command.h"
#include "core/changes/ConfigPlan.h"
#include "core/checks/WorksWith.h"
#include "core/files/Disk.h"
#include "core/library/NeedsOverview.h"

namespace skillwright::cli {
namespace {

Reply agents(const Call &call)
{
    const Environment &environment = call.setup.environment;
    QJsonArray entries;
    QList<QStringList> rows;
    for (const Agent *agent : allAgents()) {
        const Setup setup = agent->setUp(environment);
        QJsonArray roots;
        for (const Root &root : setup.rules.roots)
            roots += QJsonObject{{u"tier"_s, root.tier}, {u"dir"_s, root.path}};
        QJsonArray options;
        for (const TurnOption &option : setup.options) {
            QJsonArray values;
            for (const TurnOption::Value &value : option.values)
                values += value.id;
            options += QJsonObject{{u"id"_s, option.id}, {u"default"_s, option.defaultValue}, {u"values"_s, values}};
        }
        const bool isFound = agent->isInstalled(environment);
        entries += QJsonObject{{u"id"_s, agent->id},  {u"name"_s, agent->title},
                               {u"found"_s, isFound}, {u"checkedAgainst"_s, agent->checkedAgainst},
                               {u"roots"_s, roots},   {u"options"_s, options}};
        rows += QStringList{agent->id, agent->title, isFound ? Tr::tr("Found here") : u"-"_s,
                            agent->isRecorded() ? agent->checkedAgainst : Tr::tr("Folders only")};
    }
    return {{{u"agents"_s, entries}}, asTable(rows)};
}

Reply worksWithAgents(const Call &call)
{
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    const Result<QByteArray> bytes = path ? readFile(*path) : path.error();
    if (!bytes)
        return bytes.error();
    QJsonArray entries;
    QList<QStringList> rows;
    for (const Compatibility &row : worksWith(call.setup.environment, *path, *bytes)) {
        const QString advice = row.advice ? row.advice->problem + u' ' + row.advice->byHand : QString();
        entries += QJsonObject{{u"id"_s, row.agent->id},
                               {u"loads"_s, row.loads},
                               {u"name"_s, row.name},
                               {u"description"_s, row.description},
                               {u"recorded"_s, row.agent->isRecorded()},
                               {u"advice"_s, advice.isEmpty() ? QJsonValue() : advice},
                               {u"problems"_s, toJson(row.problems)}};
        if (!row.problems.isEmpty())
            rows += QStringList{row.agent->id, titleOf(row.problems.first().level), row.problems.first().message};
        else if (row.advice)
            rows += QStringList{row.agent->id, titleOf(Level::Warning), advice};
        else
            rows += QStringList{row.agent->id, row.agent->isRecorded() ? Tr::tr("Works") : Tr::tr("Should work")};
    }
    return {{{u"source"_s, *path}, {u"agents"_s, entries}}, asTable(rows)};
}

Reply fixSettings(const Call &call)
{
    const Result<Receipt> done = call.apply(planAdvisedSetting(call.setup));
    if (!done)
        return done.error();
    return {{{u"changed"_s, done->changedAnything()}},
            done->changedAnything() ? settingChangedSentence(*call.setup.agent)
                                    : Tr::tr("No setting holds the skills back.")};
}

Reply needs(const Call &call)
{
    const Result<Library> library = call.library();
    if (!library)
        return library.error();
    QJsonArray entries;
    QStringList paragraphs;
    for (const MissingThing &thing : missingThings(*library)) {
        QStringList names;
        std::ranges::transform(thing.blocked, std::back_inserter(names), &Skill::name);
        entries += QJsonObject{{u"names"_s, toJson(thing.need.names)},
                               {u"reason"_s, thing.need.shortfall()},
                               {u"blocks"_s, toJson(names)},
                               {u"lookedIn"_s, thing.lookedIn},
                               {u"commands"_s, toJson(thing.commands)}};
        paragraphs +=
            (QStringList{thing.need.shortfall(), Tr::tr("Needed by %1").arg(allOf(names)), thing.lookedIn, thing.advice}
             + thing.commands)
                .join(u"\n  ");
    }
    Reply reply({{u"missing"_s, entries}}, entries.isEmpty() ? Tr::tr("Nothing is missing") : paragraphs.join(u"\n\n"));
    if (!entries.isEmpty())
        reply.error = Tr::tr("%n thing(s) missing.", nullptr, int(entries.size()));
    return reply;
}

} // namespace

QList<Command> agentCommands()
{
    return {
        {u"agents"_s, {}, Tr::tr("List the known agents, and which are on this machine."), 0, 0, agents},
        {u"works-with"_s, u"NAME"_s, Tr::tr("Say what each agent makes of a skill."), 1, 1, worksWithAgents},
        {u"fix-settings"_s, {}, Tr::tr("Change a setting of the agent that holds all skills back."), 0, 0, fixSettings},
        {u"needs"_s, {}, Tr::tr("List all that is missing, and how to get it."), 0, 0, needs},
    };
}

} // namespace skillwright::cli
