#include "app/Options.h"
#include "app/cli/Command.h"
#include "core/changes/Authoring.h"
#include "core/files/Disk.h"
#include "core/import/Material.h"
#include "core/skill/Names.h"

#include <algorithm>

namespace skillwright::cli {
namespace {

Reply create(const Call &call)
{
    if (call.setup.configError)
        return *call.setup.configError;
    const QString title = call.arguments.first();
    if (title.contains(u'/') || title.contains(u'\\'))
        return Error{ErrorCode::Invalid,
                     Tr::tr("The skill's name %1 cannot be the name of a folder.").arg(inQuotes(title))};
    const QString name = nameFromTitle(title);
    const QString document = call.option(u"from"_s);
    const Result<Material> material = document.isEmpty() ? Material() : materialFrom(absolutePath(document));
    if (!material)
        return material.error();
    QString description = call.isSet(u"description"_s) ? call.option(u"description"_s) : material->description;
    if (description.trimmed().isEmpty())
        description = Tr::tr("Use when asked about %1.").arg(titleFromName(name).toLower());
    const Result<Receipt> done = call.apply(
        planCreate(call.inventory(),
                   {title, description, call.option(u"template"_s), {}, material->instructions, material->attachments},
                   call.option(u"tier"_s), OnTakenName::Refuse));
    if (!done)
        return done.error();
    const QString &path = done->skills.first();
    Reply reply({{u"name"_s, name}, {u"source"_s, path}}, Tr::tr("Created %1").arg(call.displayed(path)));
    reply.remarks = material->remarks;
    return reply;
}

Result<HeaderValue> valueFor(const Call &call, const QString &text, const KeyPath &path)
{
    const QStringList words = call.arguments.sliced(2);
    if (call.isSet(u"remove"_s) != words.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("Give a value, or --remove, but not both.")};
    if (words.isEmpty())
        return HeaderValue(Absent{});
    if (const std::optional<Field> field = fieldAt(path))
        return valueFromWords(specOf(*field).type, words);
    const Header header = readHeader(text);
    const YamlNode *const node = header.root.find(path);
    return valueFromWords(node && node->kind == YamlNode::Kind::List ? FieldType::List : FieldType::Text, words);
}

Reply set(const Call &call)
{
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    const Result<QByteArray> before = path ? readFile(*path) : path.error();
    if (!before)
        return before.error();
    const TextFile file(*before);
    const KeyPath key = call.arguments[1].split(u'.');
    if (key.contains(QString()))
        return Error{
            ErrorCode::Invalid,
            Tr::tr("%1 is not a key such as description or metadata.author.").arg(inQuotes(call.arguments[1]))};

    const Result<HeaderValue> value = valueFor(call, file.text(), key);
    const Result<TextEdit> edit =
        value ? editHeader(file.text(), key, *value, call.setup.agent->spelling) : value.error();
    const Result<QByteArray> after = file.encodeWith(edit);
    if (!after)
        return after.error();
    if (*after == *before)
        return {{{u"changed"_s, false}, {u"source"_s, *path}}, Tr::tr("It has that value already.")};

    const Result<Receipt> done = call.apply(planSave(call.inventory(), {{*path, *after, *before, true}}));
    if (!done)
        return done.error();
    const QString &saved = done->skills.first();
    return {{{u"changed"_s, true}, {u"source"_s, saved}},
            done->notes.isEmpty() ? Tr::tr("Changed %1").arg(call.displayed(saved)) : done->notes.join(u'\n')};
}

Reply remove(const Call &call)
{
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    const Result<Receipt> done = path ? call.apply(planRemove(call.inventory(), {*path})) : path.error();
    if (!done)
        return done.error();
    const Removal &removal = done->removals.last();
    const QString text = Tr::tr("Removed %1. To bring it back: skillwright-cli restore %2")
                             .arg(call.displayed(removal.path), removal.name);
    return {{{u"name"_s, removal.name}, {u"source"_s, *path}, {u"id"_s, removal.id}},
            (QStringList{text} + done->notes).join(u'\n')};
}

} // namespace

QList<Command> editCommands()
{
    return {
        {u"create"_s,
         u"NAME"_s,
         Tr::tr("Make a new skill."),
         1,
         1,
         create,
         {{u"description"_s, Tr::tr("When to use it."), u"TEXT"_s},
          {u"template"_s, Tr::tr("What to start from."), u"ID"_s},
          {u"from"_s, Tr::tr("A document to make the instructions from."), u"FILE"_s},
          tierOption()}},
        {u"set"_s,
         u"NAME KEY VALUE…"_s,
         Tr::tr("Change one field in place; several values make a list."),
         2,
         Command::Any,
         set,
         {{u"remove"_s, Tr::tr("Take the field out.")}}},
        {u"remove"_s, u"NAME"_s, Tr::tr("Take a skill away; it can be restored."), 1, 1, remove},
    };
}

} // namespace skillwright::cli
