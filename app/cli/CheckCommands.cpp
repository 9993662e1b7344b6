#include "app/cli/Command.h"
#include "core/changes/Authoring.h"
#include "core/checks/Checks.h"
#include "core/checks/Fixes.h"
#include "core/files/Disk.h"
#include "core/secrets/Secrets.h"

#include <algorithm>

namespace skillwright::cli {
namespace {

QStringList pathArguments(const Call &call)
{
    QStringList paths;
    for (const QString &argument : call.arguments)
        paths += isTaken(absolutePath(argument)) ? absolutePath(argument)
                                                 : call.fileMeantBy(argument).valueOr(absolutePath(argument));
    return paths;
}

QString lineFor(const Call &call, const QString &path, const Problem &problem, const QString &what)
{
    return u"%1:%2: %3 [%4]"_s.arg(call.displayed(path), QString::number(problem.line), what, idOf(problem.rule));
}

bool hasError(const CheckedFile &file)
{
    return std::ranges::count(file.problems, Level::Error, &Problem::level) > 0;
}

Reply check(const Call &call)
{
    QList<CheckedFile> checked;
    std::optional<qsizetype> loaded;
    if (call.arguments.isEmpty()) {
        const Result<Library> library = call.library();
        if (!library)
            return library.error();
        checked = checkLibrary(call.setup, *library);
        loaded = std::ranges::count_if(library->skills(), std::bind_front(&Library::counts, &*library));
    } else {
        checked = checkPaths(call.setup, pathArguments(call));
    }

    QJsonArray files;
    QStringList withoutSkill;
    QStringList lines;
    for (const CheckedFile &file : std::as_const(checked)) {
        QJsonArray problems;
        for (const Problem &problem : file.problems) {
            problems += toJson(problem);
            lines += lineFor(call, file.path, problem, problem.verdict() + u": " + problem.message);
            if (problem.rule == Rule::NoSkillFile)
                withoutSkill += file.name;
        }
        files += QJsonObject{{u"source"_s, file.path},
                             {u"name"_s, file.name},
                             {u"description"_s, withoutSecrets(file.description)},
                             {u"problems"_s, problems}};
    }
    std::ranges::sort(withoutSkill, codePointLess);
    const qsizetype skills = checked.size() - withoutSkill.size();
    const qsizetype failing = std::ranges::count_if(std::as_const(checked), hasError);
    lines += Tr::tr("%n skill(s) checked, ", nullptr, int(skills))
             + Tr::tr("%n problem(s) found.", nullptr, int(lines.size()));

    const QString whenSound = call.setup.skillsEnabled ? u"ok"_s : u"disabled"_s;
    Reply reply({{u"enabled"_s, call.setup.skillsEnabled},
                 {u"dir"_s, homeFolderOf(call.setup)},
                 {u"skillFolders"_s, checked.size()},
                 {u"loaded"_s, loaded.value_or(skills - failing)},
                 {u"missingSkillMD"_s, toJson(withoutSkill)},
                 {u"result"_s, failing > 0 ? u"errors"_s : whenSound},
                 {u"files"_s, files}},
                lines.join(u'\n'));
    if (failing > 0)
        reply.error = Tr::tr("%n skill(s) won't load.", nullptr, int(failing));
    return reply;
}

Reply fix(const Call &call)
{
    const bool isDryRun = call.isSet(u"dry-run"_s);
    QJsonArray files;
    QStringList lines;
    QStringList failures;
    for (const CheckedFile &file : checkPaths(call.setup, pathArguments(call))) {
        const Result<QByteArray> bytes = readFile(file.path);
        if (!bytes && file.problems.first().rule != Rule::NoSkillFile)
            failures += bytes.error().message;
        if (!bytes)
            continue;
        const bool isFixable = std::ranges::any_of(file.problems, &Problem::automaticFix);
        const Repair repair = isFixable ? repairAll(call.setup, file.path, *bytes) : Repair{*bytes};
        const Result<Receipt> done =
            call.apply(isDryRun || repair.mended.isEmpty() ? Plan{.skills = {file.path}}
                                                           : planRepair(call.inventory(), file.path, repair, *bytes));
        if (!done) {
            failures += done.error().message;
            continue;
        }
        QJsonArray fixed;
        QJsonArray remaining;
        for (const Problem &problem : repair.mended) {
            fixed += toJson(problem);
            lines += lineFor(call, file.path, problem, problem.fixes.first().title);
        }
        for (const Problem &problem :
             isFixable ? checkSkill(call.setup, done->skills.first(), repair.bytes) : file.problems) {
            if (!problem.automaticFix())
                remaining += toJson(problem);
        }
        files += QJsonObject{{u"source"_s, done->skills.first()},
                             {u"changed"_s, !fixed.isEmpty()},
                             {u"fixed"_s, fixed},
                             {u"problems"_s, remaining}};
    }
    lines += isDryRun ? Tr::tr("%n problem(s) would be fixed.", nullptr, int(lines.size()))
                      : Tr::tr("%n problem(s) fixed.", nullptr, int(lines.size()));
    Reply reply({{u"files"_s, files}, {u"dryRun"_s, isDryRun}}, lines.join(u'\n'));
    reply.error = failures.join(u'\n');
    return reply;
}

} // namespace

QList<Command> checkCommands()
{
    return {
        {u"check"_s, u"[PATH…]"_s, Tr::tr("Find problems in files, folders or the whole library."), 0, Command::Any,
         check},
        {u"fix"_s, u"PATH…"_s, Tr::tr("Apply the fixes that need no choice."), 1, Command::Any, fix, {dryRunOption()}},
    };
}

} // namespace skillwright::cli
