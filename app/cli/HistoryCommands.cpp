#include "app/Options.h"
#include "app/cli/Command.h"
#include "core/base/Diff.h"
#include "core/base/Paths.h"
#include "core/changes/Restore.h"
#include "core/files/Disk.h"
#include "core/store/OutsideChanges.h"

#include <QJsonArray>

namespace skillwright::cli {

namespace {

/// The window does this all the time; a command does it for the skill that it is asked about.
void catchUpWith(const Call &call, const QString &path)
{
    if (const Result<> followed = ownsItsFolder(path) ? followOutsideChanges({path}, call.setup.environment) : Done{};
        !followed)
        call.remark(followed.error().message);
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
    if (call.isSet(u"clear"_s) && call.arguments.size() != 1)
        return Error{ErrorCode::Invalid, Tr::tr("Usage: skillwright-cli %1 %2").arg(u"history", u"NAME --clear")};
    if (call.arguments.isEmpty()) {
        for (const Removal &removal : store.listedRemovals()) {
            const QString time = removal.time.toString(Qt::ISODate);
            entries += QJsonObject{{u"id"_s, removal.id}, {u"time"_s, time}, {u"source"_s, removal.path}};
            rows += QStringList{removal.id, time, removal.path.isEmpty() ? removal.name : call.displayed(removal.path)};
        }
        return {{{u"removed"_s, entries}}, rows.isEmpty() ? Tr::tr("Nothing has been removed.") : asTable(rows)};
    }

    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    if (!path)
        return path.error();
    if (call.isSet(u"clear"_s)) {
        const Result<> cleared = clearPast(call.inventory(), *path);
        return cleared ? Reply({{u"source"_s, *path}}, Tr::tr("The earlier versions were deleted."))
                       : Reply(cleared.error());
    }
    catchUpWith(call, *path);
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
    const auto restored = [&](const Result<Receipt> &done, const QString &path) {
        if (!done)
            return Reply(done.error());
        const QString now = done->moves.isEmpty() ? path : done->skills.first();
        return Reply({{u"source"_s, now}}, Tr::tr("Restored %1").arg(call.displayed(now)));
    };

    for (const Removal &removal : store.listedRemovals()) {
        const bool isMeant = !removal.path.isEmpty()
                             && (nameFromPath(removal.path) == target || removal.name == target
                                 || isWithin(absolutePath(target), removal.path));
        // A version of a skill that has been renamed since is no skill that was removed.
        const bool isGone = !isTaken(removal.path) && !isTaken(removal.lineage());
        if (removal.id == target || (isMeant && (id.isEmpty() ? isGone : id == removal.id)))
            return restored(call.apply(planPutBack(call.inventory(), removal)), removal.path);
    }

    // A file that another program deleted still has its history.
    const QString path = call.fileMeantBy(target).valueOr(absolutePath(target));
    catchUpWith(call, path);
    const Result<Version> version = versionOf(store, path, id);
    return version ? restored(call.apply(planRestore(call.inventory(), path, *version)), path) : version.error();
}

} // namespace

QList<Command> historyCommands()
{
    return {
        {u"history"_s,
         u"[NAME [VERSION]]"_s,
         Tr::tr("List removed skills, list a file's versions, or compare one."),
         0,
         2,
         history,
         {{u"clear"_s, Tr::tr("Delete the skill's earlier versions for good.")}}},
        {u"restore"_s, u"NAME [VERSION]"_s, Tr::tr("Bring back a removed skill or an earlier version."), 1, 2, restore},
    };
}

} // namespace skillwright::cli
