#include "ui/install/StagedSkillView.h"

#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright {
namespace {

constexpr qsizetype MaxLinesOfAKind = 100;

QString shownTextOf(const QString &path)
{
    return withoutSecrets(readText(path));
}

void describeConflict(TextView &view, const InstallOrder &order, const Conflict &conflict)
{
    view.addHeading(Tr::tr("What replacing yours would change"));
    if (!conflict.edited.isEmpty())
        view.addLine((conflict.hasOrigin ? Tr::tr("You changed %1.") : Tr::tr("Yours differs in %1."))
                         .arg(allOf(conflict.edited.mid(0, MaxLinesOfAKind))),
                     Tone::Warning);
    if (!conflict.added.isEmpty())
        view.addLine(Tr::tr("You added %1.").arg(allOf(conflict.added.mid(0, MaxLinesOfAKind))), Tone::Warning);
    if (!order.keepsLocalChanges) {
        view.addComparison(shownTextOf(conflict.path), shownTextOf(order.skill.path));
        return;
    }
    view.addComparison(shownTextOf(conflict.path), withoutSecrets(TextFile(conflict.merge.result.mainBytes()).text()));
    QStringList others;
    std::ranges::transform(conflict.merge.changes, std::back_inserter(others), &FileChange::name);
    others.removeAll(Snapshot::MainFile);
    if (!others.isEmpty())
        view.addLine(Tr::tr("These files change too: %1").arg(allOf(others.mid(0, MaxLinesOfAKind))));
    if (!conflict.merge.conflicts.isEmpty())
        view.addHeading(Tr::tr("Where you both changed a line, yours stays, and this is left out"), 1.0, Tone::Warning);
    for (const FileConflict &file : conflict.merge.conflicts.mid(0, MaxLinesOfAKind)) {
        view.addLine(file.name, Tone::Neutral);
        if (file.ifMineWins && file.ifTheirsWin)
            view.addComparison(withoutSecrets(*file.ifMineWins), withoutSecrets(*file.ifTheirsWin));
    }
}

void describeNeeds(TextView &view, const StagedSkill &skill)
{
    if (!skill.needs.isEmpty())
        view.addHeading(Tr::tr("Needs"));
    for (const Need &need : skill.needs.mid(0, MaxLinesOfAKind)) {
        if (need.isMet)
            view.addLine(u"✓ " + labelOf(need.kind) + u' ' + anyOf(need.names), Tone::Good);
        else
            view.addLine(u"✗ " + need.shortfall(), Tone::Warning);
    }
    if (!skill.installCommands.isEmpty()) {
        view.addLine(Tr::tr("To install it, paste this into a terminal:"), Tone::Neutral);
        view.addCode(skill.installCommands.join(u'\n'));
    }
}

void describeProblems(TextView &view, const StagedSkill &skill)
{
    if (!skill.problems.isEmpty())
        view.addHeading(Tr::tr("Problems"));
    for (const Problem &problem : skill.problems.mid(0, MaxLinesOfAKind))
        view.addLine(Tr::tr("%1: %2").arg(titleOf(problem.level), problem.message), toneOf(problem.level));
    if (skill.repair.mended.isEmpty())
        return;
    view.addHeading(Tr::tr("Repairs"));
    for (const Problem &problem : skill.repair.mended) {
        view.addLine(u"• " + problem.fixes.first().title);
        view.addAside(problem.field ? labelOf(*problem.field) : Tr::tr("Line %1").arg(problem.line));
    }
    view.addLine({});
    view.addComparison(shownTextOf(skill.path), withoutSecrets(TextFile(skill.repair.bytes).text()));
}

} // namespace

std::pair<QString, Tone> summaryOf(const StagedSkill &skill, const Conflict &conflict)
{
    if (const qsizetype alarms = skill.review.alarmCount(); alarms > 0)
        return {Tr::tr("%n doubtful line(s): read before you tick it", nullptr, int(alarms)), Tone::Error};
    if (!skill.loadsIfRepaired)
        return {titleOf(Level::Error), Tone::Error};
    if (conflict.isSameVersion)
        return {Tr::tr("You have this version already"), Tone::Neutral};
    if (!conflict.path.isEmpty())
        return {Tr::tr("You have another version"), Tone::Warning};
    if (!skill.loads)
        return {Tr::tr("Loads once it is repaired"), Tone::Warning};
    if (!std::ranges::all_of(skill.needs, &Need::isMet))
        return {titleOf(Status::NeedsSetup), Tone::Warning};
    return {titleOf(Status::Ready), Tone::Good};
}

void describe(TextView &view, const QList<Observation> &observations)
{
    std::optional<Observation::Kind> kind;
    for (const Observation &seen : observations) {
        if (std::exchange(kind, seen.kind) != seen.kind)
            view.addHeading(titleOf(seen.kind), 1.0, seen.isAlarm() ? std::optional(Tone::Error) : std::nullopt);
        view.addCode(seen.text);
        if (seen.line > 0)
            view.addAside(Tr::tr("%1, line %2").arg(seen.file, QString::number(seen.line)));
    }
}

void describe(TextView &view, const InstallOrder &order, const Conflict &conflict)
{
    const StagedSkill &skill = order.skill;
    view.clear();
    view.addHeading(skill.name, 1.15);
    view.addLine(withoutSecrets(skill.description).left(2000));
    const qsizetype alarms = skill.review.alarmCount();
    describe(view, skill.review.observations.first(alarms));
    if (!conflict.path.isEmpty())
        describeConflict(view, order, conflict);
    describeNeeds(view, skill);
    describeProblems(view, skill);
    describe(view, skill.review.observations.sliced(alarms));

    view.addHeading(Tr::tr("%Ln file(s)", nullptr, int(skill.files.size())));
    view.addLine(skill.files.mid(0, MaxLinesOfAKind).join(u'\n'), Tone::Neutral);
    for (const QString &name : skill.doubtfulNames.mid(0, MaxLinesOfAKind))
        view.addLine(Tr::tr("The spelling of this name is a guess: %1").arg(name), Tone::Warning);
    view.addHeading(Tr::tr("Not checked"));
    view.addLine(skill.review.limits(), Tone::Neutral);
    view.rewind();
}

} // namespace skillwright
