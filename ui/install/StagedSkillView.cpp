#include "ui/install/StagedSkillView.h"

#include "core/base/Paths.h"

#include <algorithm>

namespace skillwright {
namespace {

constexpr qsizetype MaxLinesOfAKind = 100;
constexpr qsizetype LongestPurpose = 300;

void describeLine(TextView &view, const Observation &seen)
{
    view.addCode(seen.text);
    if (seen.line > 0)
        view.addAside(Tr::tr("%1, line %2").arg(withHiddenCharactersShown(seen.file), QString::number(seen.line)));
}

QString shownTextOf(const QString &path)
{
    return withHiddenCharactersShown(withoutSecrets(readText(path)));
}

QString shownTextOf(const Snapshot &skill, const QString &file)
{
    return withHiddenCharactersShown(
        withoutSecrets(TextFile(skill.files.value(file).bytes.value_or(QByteArray())).text()));
}

bool onlyAddsFiles(const Snapshot &before, const Snapshot &after)
{
    return !before.files.isEmpty() && after.files.size() > before.files.size()
           && std::ranges::none_of(changesBetween(before, after),
                                   [&](const FileChange &change) { return before.files.contains(change.name); });
}

void describeChanges(TextView &view, const Snapshot &before, const Snapshot &after)
{
    constexpr qsizetype maxCompared = 10;
    if (onlyAddsFiles(before, after)) {
        view.addLine(Tr::tr("Nothing of yours changes, and it gets %Ln more file(s).", nullptr,
                            int(after.files.size() - before.files.size())));
        return;
    }
    view.addComparison(shownTextOf(before, MainFileName), shownTextOf(after, MainFileName));
    QStringList others;
    std::ranges::transform(changesBetween(before, after), std::back_inserter(others), &FileChange::name);
    others.removeAll(MainFileName);
    if (!others.isEmpty())
        view.addLine(
            withHiddenCharactersShown(Tr::tr("These files change too: %1").arg(allOf(others.mid(0, MaxLinesOfAKind)))));
    for (const QString &file : others.mid(0, maxCompared)) {
        if (before.files.value(file).bytes && after.files.value(file).bytes) {
            view.addLine(withHiddenCharactersShown(file), Tone::Neutral);
            view.addComparison(shownTextOf(before, file), shownTextOf(after, file));
        }
    }
}

/// In plain words first. The lines that send something, or act unasked, are quoted at once.
void describeActions(TextView &view, const Review &review)
{
    constexpr qsizetype maxQuoted = 3;
    view.addHeading(Tr::tr("What it tells the agent to do"));
    const QList<std::pair<Observation::Kind, QString>> summary = review.summary();
    if (summary.isEmpty())
        view.addLine(
            Tr::tr("No order to run, send or delete anything was recognised. Read the instructions to be sure."),
            Tone::Neutral);
    for (const auto &[kind, sentence] : summary) {
        const bool isGrave = kind <= Observation::Kind::Deletes || kind >= Observation::Kind::CommandOnLoading;
        view.addLine(u"• " + sentence, isGrave ? std::optional(Tone::Warning) : std::nullopt);
        qsizetype quoted = 0;
        for (const Observation &seen : review.observations) {
            if (isGrave && seen.kind == kind && ++quoted <= maxQuoted)
                describeLine(view, seen);
        }
    }
}

void describeFitting(TextView &view, const StagedSkill &skill)
{
    if (!skill.warnings.isEmpty())
        view.addHeading(Tr::tr("What may not work"));
    for (const QString &sentence : skill.warnings)
        view.addLine(withHiddenCharactersShown(sentence), Tone::Warning);
    if (!skill.adjustments.isEmpty() || !skill.siblings.isEmpty() || !skill.whyExtra.isEmpty())
        view.addHeading(Tr::tr("In its source"));
    if (!skill.whyExtra.isEmpty())
        view.addLine(skill.whyExtra);
    if (!skill.siblings.isEmpty())
        view.addLine(Tr::tr("It refers to these other skills there: %1").arg(someOf(skill.siblings)));
    for (const QString &sentence : skill.adjustments)
        view.addLine(withHiddenCharactersShown(sentence));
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
    describeChanges(view, conflict.mine, order.keepsLocalChanges ? conflict.merge.result : conflict.theirs);
    if (!order.keepsLocalChanges)
        return;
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
        view.addLine(Tr::tr("%1: %2").arg(problem.verdict(), problem.message), toneOf(problem.level));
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
    if (skill.original.isEmpty() && skill.review.has(Observation::Kind::SendsMail) && !conflict.isSameVersion)
        return {Tr::tr("Sends mail: read before you tick it"), Tone::Warning};
    if (!skill.loadsIfRepaired)
        return {titleOf(Level::Error), Tone::Error};
    if (conflict.isSameVersion)
        return {Tr::tr("You have this version already"), Tone::Neutral};
    if (!conflict.path.isEmpty() && onlyAddsFiles(conflict.mine, conflict.theirs))
        return {Tr::tr("Adds the files that yours lacks"), Tone::Accent};
    if (!conflict.path.isEmpty())
        return {Tr::tr("You have another version"), Tone::Warning};
    if (!skill.loads)
        return {Tr::tr("Loads once it is repaired"), Tone::Warning};
    if (!std::ranges::all_of(skill.needs, &Need::isMet))
        return {titleOf(Status::NeedsSetup), Tone::Warning};
    if (!skill.whyExtra.isEmpty())
        return {Tr::tr("Not meant to be handed out"), Tone::Neutral};
    if (!skill.warnings.isEmpty())
        return {Tr::tr("Parts may not work"), Tone::Warning};
    // A stranger's skill is never green.
    const QList<std::pair<Observation::Kind, QString>> actions = skill.review.summary();
    return {actions.isEmpty() ? Tr::tr("Can be installed") : titleOf(actions.first().first), Tone::Neutral};
}

void describe(TextView &view, const QList<Observation> &observations)
{
    std::optional<Observation::Kind> kind;
    for (const Observation &seen : observations) {
        if (std::exchange(kind, seen.kind) != seen.kind)
            view.addHeading(titleOf(seen.kind), 1.0, seen.isAlarm() ? std::optional(Tone::Error) : std::nullopt);
        describeLine(view, seen);
    }
}

void describe(TextView &view, const InstallOrder &order, const Conflict &conflict)
{
    const StagedSkill &skill = order.skill;
    view.clear();
    view.addHeading(withHiddenCharactersShown(skill.name), 1.15);
    const QString purpose = withHiddenCharactersShown(withoutSecrets(skill.description).simplified());
    view.addLine(purpose.size() > LongestPurpose ? purpose.left(LongestPurpose) + u'…' : purpose);
    if (Source{skill.source}.isAddress())
        view.addLine(Tr::tr("From %1").arg(displayedAddress(QUrl(skill.source))), Tone::Neutral);
    const qsizetype alarms = skill.review.alarmCount();
    describe(view, skill.review.observations.first(alarms));
    describeActions(view, skill.review);
    if (conflict.mine != conflict.theirs)
        describeConflict(view, order, conflict);
    describeFitting(view, skill);
    describeNeeds(view, skill);
    describeProblems(view, skill);
    QList<Observation> named = skill.review.observations;
    named.removeIf([](const Observation &seen) {
        using Kind = Observation::Kind;
        return seen.kind != Kind::Address && seen.kind != Kind::Variable && seen.kind != Kind::OwnPath;
    });
    describe(view, named);

    view.addHeading(Tr::tr("%Ln file(s)", nullptr, int(skill.files.size())));
    view.addLine(withHiddenCharactersShown(skill.files.mid(0, MaxLinesOfAKind).join(u'\n')), Tone::Neutral);
    for (const QString &name : skill.doubtfulNames.mid(0, MaxLinesOfAKind))
        view.addLine(Tr::tr("The spelling of this name is a guess: %1").arg(name), Tone::Warning);
    view.addHeading(Tr::tr("Not checked"));
    view.addLine(skill.review.limits(), Tone::Neutral);
    view.rewind();
}

} // namespace skillwright
