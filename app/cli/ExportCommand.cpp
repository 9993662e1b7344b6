#include "app/Options.h"
#include "app/cli/Command.h"
#include "core/destinations/Export.h"

#include <QJsonArray>

namespace skillwright::cli {

namespace {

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
                               {u"findings"_s, toJson(packed->secrets + packed->ownPaths)},
                               {u"problems"_s, toJson(packed->refusals)}};
        lines += packed->adaptations;
        for (const QString &remark : packed->remarks())
            lines += packed->name + u": " + remark;
        for (const Observation &seen : packed->ownPaths)
            lines += findingAsText(packed->name, seen);
        for (const Observation &seen : packed->secrets)
            obstacles += findingAsText(packed->name, seen);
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

Command exportCommand()
{
    return {u"export"_s,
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
            {u"to"_s}};
}

} // namespace skillwright::cli
