#include "app/cli/Command.h"
#include "core/changes/Sync.h"
#include "core/store/OutsideChanges.h"

#include <QJsonArray>

namespace skillwright::cli {

namespace {

QJsonObject copyAsJson(const Copy &copy, const QString &path)
{
    QStringList files;
    std::ranges::transform(copy.transfer.merge.conflicts, std::back_inserter(files), &FileConflict::name);
    return {{u"agent"_s, copy.agent().id}, {u"source"_s, path}, {u"files"_s, toJson(files)}};
}

/// Whether a namesake is the same skill is not for an option about conflicts to say.
QHash<QString, Resolution> resolutionsOf(const Call &call, const Family &family)
{
    QHash<QString, Resolution> resolutions;
    const QString choice = call.option(u"on-conflict"_s);
    for (const Copy &copy : family.copies) {
        if (copy.state == Copy::State::Conflicting && !choice.isEmpty())
            resolutions.insert(copy.path, choice == u"replace" ? Resolution::UseSource : Resolution::KeepCopy);
    }
    return resolutions;
}

Reply syncCopies(const Call &call)
{
    const bool isDryRun = call.isSet(u"dry-run"_s);
    const Result<QString> path = call.fileMeantBy(call.arguments.first());
    Result<> followed = path ? Result<>(Done{}) : path.error();
    if (followed && !isDryRun)
        followed = followOutsideChanges({*path}, call.setup.environment);
    const Result<Family> family = followed ? Family::of(call.inventory(), *path) : followed.error();
    const QHash<QString, Resolution> resolutions = family ? resolutionsOf(call, *family) : QHash<QString, Resolution>();
    const Result<SyncPlan> planned = family ? planSync(call.inventory(), *family, resolutions) : family.error();
    const Result<Receipt> done = planned ? call.apply(isDryRun ? Plan() : planned->plan) : planned.error();
    if (!done)
        return done.error();

    QJsonArray updated;
    QJsonArray conflicts;
    QJsonArray namesakes;
    QStringList lines;
    QStringList failures;
    for (const Copy &copy : family->copies) {
        const QString now = planned->updated.value(copy.path);
        const QString where = call.displayed(now.isEmpty() ? copy.path : now);
        if (!now.isEmpty()) {
            updated += copyAsJson(copy, now);
            lines += (isDryRun ? Tr::tr("Would update the copy in %1, at %2") : Tr::tr("Updated the copy in %1, at %2"))
                         .arg(copy.agent().title, where);
        } else if (copy.state == Copy::State::Unrelated) {
            namesakes += QJsonObject{{u"agent"_s, copy.agent().id}, {u"source"_s, copy.path}};
            lines += Tr::tr("%1 has a different skill of this name, at %2. It was left alone.")
                         .arg(copy.agent().title, where);
        } else if (copy.state > Copy::State::Older && !resolutions.contains(copy.path)) {
            conflicts += copyAsJson(copy, copy.path);
            failures +=
                (copy.state == Copy::State::Conflicting
                     ? Tr::tr(
                           "The copy in %1, at %2, was changed in the same places. Choose with --on-conflict keep or replace.")
                     : Tr::tr(
                           "It is not known whether the skill in %1, at %2, is a copy. Compare them in the window, or use copy --on-conflict replace."))
                    .arg(copy.agent().title, where);
        }
    }
    if (lines.isEmpty() && failures.isEmpty())
        lines +=
            family->copies.isEmpty() ? Tr::tr("No other agent has a copy of it.") : Tr::tr("All copies are in step.");
    Reply reply(
        {{u"updated"_s, updated}, {u"conflicts"_s, conflicts}, {u"namesakes"_s, namesakes}, {u"dryRun"_s, isDryRun}},
        (lines + (isDryRun ? planned->plan.notes : done->notes)).join(u'\n'));
    reply.error = failures.join(u'\n');
    return reply;
}

} // namespace

Command syncCommand()
{
    return {u"sync"_s,
            u"NAME"_s,
            Tr::tr("Carry a skill's changes over to its copies in other agents."),
            1,
            1,
            syncCopies,
            {{u"on-conflict"_s, Tr::tr("Where a copy was changed in the same places: keep its lines, or replace them."),
              u"CHOICE"_s},
             dryRunOption()},
            {{u"on-conflict"_s, {u"keep"_s, u"replace"_s}}}};
}

} // namespace skillwright::cli
