#include "app/cli/Command.h"
#include "core/base/Diff.h"
#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"
#include "core/transfer/Authoring.h"
#include "core/transfer/Install.h"

#include <algorithm>

namespace skillwright::cli {
namespace {

Reply create(const Call &call)
{
    const Result<Library> library = call.library();
    const Result<Root> root = call.setup.writableRoot(call.option(u"tier"_s));
    if (!library || !root)
        return library ? root.error() : library.error();

    const QString title = call.arguments.first();
    if (title.contains(u'/') || title.contains(u'\\'))
        return Error{ErrorCode::Invalid,
                     Tr::tr("The skill's name %1 cannot be the name of a folder.").arg(inQuotes(title))};
    const QString name = nameFromTitle(title);
    QString description = call.option(u"description"_s);
    if (description.trimmed().isEmpty())
        description = Tr::tr("Use when asked about %1.").arg(titleFromName(name).toLower());
    const Result<QString> text = textOfNewSkill(*call.setup.agent, {title, description, call.option(u"template"_s)});
    if (!text)
        return text.error();
    if (const QString existing = ConflictFinder(*library, *root).conflictFor(name); !existing.isEmpty())
        return Error{
            ErrorCode::Conflict,
            Tr::tr("There is already a skill called %1, at %2.").arg(inQuotes(name), call.displayed(existing))};

    const Result<SavedSkill> saved = saveSkill(call.setup, pathForSkill(*root, name), text->toUtf8(), std::nullopt);
    if (!saved)
        return saved.error();
    return {{{u"name"_s, name}, {u"source"_s, saved->path}}, Tr::tr("Created %1").arg(call.displayed(saved->path))};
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

    const Result<SavedSkill> saved = saveSkill(call.setup, *path, *after, *before);
    if (!saved)
        return saved.error();
    return {{{u"changed"_s, true}, {u"source"_s, saved->path}},
            saved->note.isEmpty() ? Tr::tr("Changed %1").arg(call.displayed(saved->path)) : saved->note};
}

Reply remove(const Call &call)
{
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    const Result<Removal> removal = path ? removeSkill(call.setup, *path) : path.error();
    if (!removal)
        return removal.error();
    const QString &name = removal->name;
    return {
        {{u"name"_s, name}, {u"source"_s, *path}, {u"id"_s, removal->id}},
        Tr::tr("Removed %1. To bring it back: skillwright-cli restore %2").arg(call.displayed(removal->path), name)};
}

Result<Version> versionOf(const History &history, const QString &path, const QString &id)
{
    const QList<Version> versions = history.versions(path);
    const auto found = id.isEmpty() ? versions.begin() : std::ranges::find(versions, id, &Version::id);
    if (found == versions.end())
        return Error{ErrorCode::NotFound, Tr::tr("%1 has no such earlier version.").arg(fileNameOf(path))};
    return *found;
}

Reply compare(const History &history, const QString &path, const QString &id)
{
    const Result<Version> version = versionOf(history, path, id);
    if (!version)
        return version.error();
    QString text;
    for (const Passage &passage : compareWords(readText(version->content), readText(path))) {
        if (passage.change == Passage::Change::Kept)
            text += passage.text;
        else
            text += (passage.change == Passage::Change::Added ? u"{+%1+}"_s : u"[-%1-]"_s).arg(passage.text);
    }
    return {{{u"source"_s, path}, {u"comparison"_s, text}}, text};
}

Reply history(const Call &call)
{
    const History store(call.setup.environment);
    QJsonArray entries;
    QList<QStringList> rows;
    if (call.arguments.isEmpty()) {
        for (const Removal &removal : store.removals()) {
            const QString time = removal.time.toString(Qt::ISODate);
            entries += QJsonObject{{u"id"_s, removal.id}, {u"time"_s, time}, {u"source"_s, removal.path}};
            rows += QStringList{removal.id, time, call.displayed(removal.path)};
        }
        return {{{u"removed"_s, entries}}, rows.isEmpty() ? Tr::tr("Nothing has been removed.") : asTable(rows)};
    }

    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    if (!path)
        return path.error();
    if (call.arguments.size() > 1)
        return compare(store, *path, call.arguments[1]);
    for (const Version &version : store.versions(*path)) {
        const QString time = version.time.toString(Qt::ISODate);
        entries += QJsonObject{{u"id"_s, version.id},
                               {u"time"_s, time},
                               {u"occasion"_s, idOf(version.reason)},
                               {u"content"_s, version.content}};
        rows += QStringList{version.id, time, titleOf(version.reason)};
    }
    return {{{u"source"_s, *path}, {u"versions"_s, entries}},
            rows.isEmpty() ? Tr::tr("There is no earlier version.") : asTable(rows)};
}

Reply restore(const Call &call)
{
    const History store(call.setup.environment);
    const QString &target = call.arguments.first();
    const QString id = call.arguments.value(1);
    const auto restored = [&](const Result<> &result, const QString &path) {
        return result ? Reply({{u"source"_s, path}}, Tr::tr("Restored %1").arg(call.displayed(path)))
                      : Reply(result.error());
    };

    for (const Removal &removal : store.removals()) {
        const bool isMeant = nameFromPath(removal.path) == target || removal.name == target
                             || isWithin(absolutePath(target), removal.path);
        if (removal.id == target || (isMeant && (id.isEmpty() ? !isTaken(removal.path) : id == removal.id)))
            return restored(store.putBack(removal), removal.path);
    }
    // A file that another program deleted still has its history.
    const QString path = call.fileMeantBy(target).valueOr(absolutePath(target));
    const Result<Version> version = versionOf(store, path, id);
    return version ? restored(store.restore(path, *version), path) : version.error();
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
          tierOption()}},
        {u"set"_s,
         u"FILE KEY VALUE…"_s,
         Tr::tr("Change one field in place; several values make a list."),
         2,
         Command::Any,
         set,
         {{u"remove"_s, Tr::tr("Take the field out.")}}},
        {u"remove"_s, u"NAME"_s, Tr::tr("Take a skill away; it can be restored."), 1, 1, remove},
        {u"history"_s, u"[NAME [VERSION]]"_s, Tr::tr("List removed skills, list a file's versions, or compare one."), 0,
         2, history},
        {u"restore"_s, u"NAME [VERSION]"_s, Tr::tr("Bring back a removed skill or an earlier version."), 1, 2, restore},
    };
}

} // namespace skillwright::cli
