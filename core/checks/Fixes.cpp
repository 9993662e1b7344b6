#include "core/checks/Fixes.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/Checks.h"

#include <QDir>

#include <algorithm>

namespace skillwright {
namespace {

/// Each round checks the whole file, so a huge one gets fewer, and keeps the rest of its fixes for another repair.
qsizetype affordableRounds(const QByteArray &bytes)
{
    constexpr qsizetype maxTextChecked = 250'000;
    constexpr qsizetype bodyIsCheaperBy = 16;
    const qsizetype cost = readHeader(TextFile(bytes).text()).yaml.length() + bytes.size() / bodyIsCheaperBy;
    return std::clamp<qsizetype>(maxTextChecked / (1 + cost), 8, 200);
}

} // namespace

Result<Repair> repairWith(const QByteArray &bytes, const Problem &problem, const Fix &fix)
{
    Repair repair{fix.bytes.value_or(bytes), {}, {problem}};
    repair.mended.first().fixes = {fix};
    if (fix.move)
        repair.moves += *fix.move;
    if (!fix.edits.isEmpty()) {
        const TextFile file(bytes);
        const Result<QByteArray> edited = file.encode(applied(file.text(), fix.edits));
        if (!edited)
            return edited.error();
        repair.bytes = *edited;
    }
    return repair;
}

const Fix *fixTakenFor(const Problem &problem, Adapting adapting)
{
    const bool adapts = adapting == Adapting::Yes && problem.fixes.size() == 1 && problem.fixes.first().adapts;
    return adapts ? problem.fixes.data() : problem.automaticFix();
}

Repair repairAll(const Setup &setup, const QString &path, const QByteArray &bytes, const Library *library,
                 Adapting adapting)
{
    Repair all{bytes};
    const auto take = [&](const Problem &problem) {
        const Result<Repair> step = repairWith(all.bytes, problem, problem.fixes.first());
        if (!step || (step->bytes == all.bytes && step->moves.isEmpty()))
            return false;
        all = {step->bytes, all.moves + step->moves, all.mended + step->mended};
        return true;
    };
    QList<Repair> stages{all};
    QList<Problem> problems;
    for (qsizetype roundsLeft = affordableRounds(bytes); roundsLeft > 0; --roundsLeft) {
        problems = checkSkill(setup, path, all.bytes, library);
        const auto mendsText = [&](const Problem &problem) {
            return fixTakenFor(problem, adapting) && !problem.fixes.first().move && take(problem);
        };
        if (!std::ranges::any_of(std::as_const(problems), mendsText))
            break;
        stages += all;
    }
    // An agent that reads in its own way may load a faulty file, and refuse what its author seems to have meant.
    const Skill *const skill = library ? library->at(path) : nullptr;
    const Reader reader = skill ? skill->file->reader : setup.agent->reader;
    const auto loads = [&](const Repair &stage) { return !reader(SkillText(path, stage.bytes)).refusal; };
    if (stages.size() > 1 && !loads(all) && loads(stages.first()))
        all = *std::find_if(stages.crbegin(), stages.crend(), loads);
    // The file is renamed before its folder moves.
    std::ranges::stable_sort(problems, {}, &Problem::rule);
    for (const Problem &problem : std::as_const(problems)) {
        if (problem.automaticFix() && problem.automaticFix()->move)
            take(problem);
    }
    return all;
}

QString afterMove(const QString &path, const Move &move)
{
    return isWithin(path, move.from) ? move.to + path.sliced(move.from.size()) : path;
}

} // namespace skillwright
