#include "app/Options.h"
#include "app/cli/Command.h"
#include "core/destinations/Export.h"

#include <QJsonArray>

namespace skillwright::cli {

namespace {

Reply exportSkills(const Call &call)
{
    const Destination destination = destinationWithId(call.option(u"for"_s)).value_or(plainZip());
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
                                 ? writePackedSkills(call.setup.environment, packedSkills, destination, zip, progress)
                                 : stopped;
    if (written)
        lines << obstacles << Tr::tr("Wrote %1").arg(call.displayed(zip));
    if (written && !destination.source.isEmpty())
        lines << destination.steps << destination.remark << destination.provenance();
    lines.removeAll(QString());
    Reply reply({{u"file"_s, zip}, {u"skills"_s, entries}, {u"steps"_s, toJson(destination.steps)}}, lines.join(u'\n'));
    reply.error = written ? QString() : written.error().message;
    return reply;
}

} // namespace

Command exportCommand()
{
    QStringList ids;
    std::ranges::transform(allDestinations(), std::back_inserter(ids), &Destination::id);
    return {u"export"_s,
            u"NAME… --to FILE"_s,
            Tr::tr("Pack skills into a zip to share."),
            1,
            Command::Any,
            exportSkills,
            {{u"to"_s, Tr::tr("The zip to write."), u"FILE"_s},
             {u"for"_s, Tr::tr("Who gets it: %1.").arg(anyOf(ids)), u"WHO"_s},
             {u"fix"_s, Tr::tr("Adapt the packed copy so that it is accepted.")},
             {u"anyway"_s, Tr::tr("Write it despite a pasted key or something that would be refused.")}},
            {{u"for"_s, ids}},
            {u"to"_s}};
}

} // namespace skillwright::cli
