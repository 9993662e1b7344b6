#include "app/cli/Command.h"
#include "core/base/Parallel.h"

#include <QJsonDocument>

#include <algorithm>

namespace skillwright::cli {
namespace {

constexpr int PreviewLines = 8;

QJsonObject summaryOf(const Library &library, const Skill &skill)
{
    // In the order in which the object keeps its keys, which spares it the sorting.
    QJsonObject json;
    json.insert("description"_L1, skill.file->description);
    json.insert("keywords"_L1, toJson(skill.fields().list(Field::Keywords)));
    json.insert("name"_L1, skill.name());
    json.insert("source"_L1, skill.path());
    json.insert("status"_L1, idOf(skill.status));
    json.insert("tier"_L1, library.rootOf(skill).tier);
    if (skill.status != Status::Ready)
        json[u"reason"] = skill.reason;
    if (!skill.replacedBy.isEmpty())
        json[u"replacedBy"] = skill.replacedBy;
    return json;
}

QStringList namesNeeded(const Skill &skill, Field kind, bool onlyUnmet)
{
    QStringList names;
    for (const Need &need : skill.needs) {
        if (need.kind == kind && !(onlyUnmet && need.isMet))
            names += need.names;
    }
    return names;
}

Reply list(const Call &call)
{
    // Even with a broken configuration the skills are shown, none of them loaded.
    const Library library = call.setup.scan();
    QByteArrayList loaded;
    QByteArrayList skipped;
    QList<QStringList> rows;
    if (call.isSet(u"json"_s)) {
        const std::vector<QByteArray> summaries = mappedInParallel(library.skills(), [&](const Skill &skill) {
            return QJsonDocument(summaryOf(library, skill)).toJson(QJsonDocument::Compact);
        });
        for (const Skill &skill : library.skills())
            (library.counts(skill) ? loaded : skipped) += summaries[library.indexOf(skill)];
    } else {
        for (const Skill &skill : library.skills())
            rows +=
                QStringList{skill.name(), library.rootOf(skill).tier, titleOf(skill.status),
                            skill.status == Status::Ready ? leftCodePoints(skill.file->description, 70) : skill.reason};
    }
    Reply reply(
        {{u"enabled"_s, call.setup.skillsEnabled}, {u"dir"_s, homeFolderOf(call.setup)}, {u"loaded"_s, loaded.size()}},
        rows.isEmpty() ? Tr::tr("There are no skills.") : asTable(rows));
    reply.writtenLists = {{"skills", loaded}, {"skipped", skipped}};
    if (call.setup.configError)
        reply.error = call.setup.configError->message;
    return reply;
}

Reply withNamedSkill(const Call &call, Reply (*answer)(const Call &, const Library &, const Skill &))
{
    const Result<Library> library = call.library();
    if (!library)
        return library.error();
    const Skill *const skill = library->named(call.arguments.first());
    return skill ? answer(call, *library, *skill) : noSuchSkill(*library, call.arguments.first());
}

Reply info(const Call &call, const Library &library, const Skill &skill)
{
    const QString preview = library.bodyOf(skill).trimmed().section(u'\n', 0, PreviewLines - 1);
    QJsonObject json = summaryOf(library, skill);
    json[u"dir"] = library.rootOf(skill).path;
    json[u"preview"] = preview;
    json[u"remarks"] = toJson(call.setup.remarksOn(skill));
    json[u"requirements"] = QJsonObject{{u"binaries"_s, toJson(namesNeeded(skill, Field::Programs, false))},
                                        {u"anyBinaries"_s, toJson(namesNeeded(skill, Field::AnyPrograms, false))},
                                        {u"envVars"_s, toJson(namesNeeded(skill, Field::Variables, false))},
                                        {u"os"_s, toJson(namesNeeded(skill, Field::Systems, false))}};

    QList<QStringList> rows{
        {labelOf(Field::Name), skill.name()},
        {labelOf(Field::Description), skill.file->description},
        {labelOf(Field::Status),
         titleOf(skill.status) + (skill.status == Status::Ready ? QString() : u". " + skill.reason)},
        {Tr::tr("File"), call.displayed(skill.path())}};
    if (!skill.file->keywords.empty())
        rows += QStringList{labelOf(Field::Keywords), skill.fields().list(Field::Keywords).join(u", ")};
    for (const QString &remark : call.setup.remarksOn(skill))
        rows += QStringList{{}, remark};
    for (const Need &need : skill.needs)
        rows += QStringList{labelOf(need.kind), (need.isMet ? u"✓ " : u"✗ ") + anyOf(need.names)};
    return {json, asTable(rows) + u"\n\n" + preview};
}

Reply validate(const Call &, const Library &, const Skill &skill)
{
    QStringList faults;
    if (skill.status == Status::Broken)
        faults += skill.reason;
    for (const Need &need : skill.needs) {
        if (!need.isMet)
            faults += need.shortfall();
    }
    Reply reply({{u"name"_s, skill.name()},
                 {u"valid"_s, faults.isEmpty()},
                 {u"missingBinaries"_s,
                  toJson(namesNeeded(skill, Field::Programs, true) + namesNeeded(skill, Field::AnyPrograms, true))},
                 {u"missingEnvVars"_s, toJson(namesNeeded(skill, Field::Variables, true))},
                 {u"osIncompatible"_s, !namesNeeded(skill, Field::Systems, true).isEmpty()}},
                faults.isEmpty() ? Tr::tr("%1 has all that it needs.").arg(skill.name()) : QString());
    reply.error = faults.join(u'\n');
    return reply;
}

} // namespace

QList<Command> libraryCommands()
{
    return {
        {u"list"_s, {}, Tr::tr("List every skill with its tier and status."), 0, 0, list},
        {u"info"_s, u"NAME"_s, Tr::tr("Show one skill."), 1, 1,
         [](const Call &call) { return withNamedSkill(call, info); }},
        {u"validate"_s, u"NAME"_s, Tr::tr("Check a skill's needs on this machine."), 1, 1,
         [](const Call &call) { return withNamedSkill(call, validate); }},
    };
}

} // namespace skillwright::cli
