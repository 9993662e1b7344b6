#include "core/checks/Checks.h"

#include "core/base/Parallel.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/Clashes.h"
#include "core/checks/Subject.h"
#include "core/files/Disk.h"
#include "core/secrets/Secrets.h"
#include "core/skill/Names.h"

#include <algorithm>

namespace skillwright {
namespace {

/// Raises the problems that make the agent refuse the file, so that the list agrees with the status.
void applyRefusal(Subject &subject, const Refusal &refusal)
{
    bool isExplained = false;
    for (Problem &problem : subject.problems) {
        if (problem.rule == refusal.rule || subject.agent().fatalRules.contains(problem.rule)) {
            problem.level = Level::Error;
            isExplained = isExplained || problem.rule == refusal.rule;
        }
    }
    if (isExplained)
        return;
    qsizetype lineStart = 0;
    for (int line = 1; line < refusal.line; ++line)
        lineStart = nextLineStart(subject.skill.text(), lineStart);
    subject.problems += Problem{.rule = refusal.rule,
                                .message = refusal.message,
                                .range = refusal.line > 0 ? lineAround(subject.skill.text(), lineStart) : Range(),
                                .level = Level::Error};
}

/// Moves a skill to where its agent looks.
QList<Fix> relocationOf(const Skill &skill, const Root &root)
{
    const QString &path = skill.path();
    const QString name = isPortableFileName(skill.name()) ? skill.name() : nameFromTitle(skill.name());
    if (skill.placement == Placement::Linked || skill.placement == Placement::Dangling || name.isEmpty())
        return {};
    if (skill.placement == Placement::TooDeep)
        return {Fix{.title = Tr::tr("Move it up"),
                    .move = Move{folderOf(path), root.path + u'/' + fileNameOf(folderOf(path))},
                    .needsConsent = true}};
    const bool hasOwnFolder = folderOf(path) == root.path + u'/' + name;
    return {Fix{.title = hasOwnFolder ? Tr::tr("Rename it to SKILL.md") : Tr::tr("Move it into a folder of its own"),
                .move = Move{path, mainFileIn(root.path + u'/' + name)},
                .needsConsent = !hasOwnFolder}};
}

Problem sameNameProblem(const QString &path, const QString &other, const Environment &environment)
{
    return {.rule = Rule::SameName,
            .message = Tr::tr("%1 and %2 have the same name, so the agent cannot tell them apart.")
                           .arg(environment.displayed(path), environment.displayed(other)),
            .field = Field::Name};
}

void checkPlace(Subject &subject, const Library &library, const Skill &skill)
{
    if (skill.placement != Placement::Fine) {
        const Refusal refusal = refusalFor(skill.placement, skill.path());
        applyRefusal(subject, refusal);
        Problem &problem = *std::ranges::find(subject.problems, refusal.rule, &Problem::rule);
        if (problem.fixes.isEmpty())
            problem.fixes = relocationOf(skill, library.rootOf(skill));
    }
    // A plugin's prefix keeps the name apart from the agent's own.
    if (!skill.prefix.isEmpty())
        subject.problems.removeIf([](const Problem &problem) { return problem.rule == Rule::NameTaken; });
    // Replacing a skill from a higher tier is what tiers are for.
    if (!skill.namesake.isEmpty()) {
        subject.problems += sameNameProblem(skill.path(), skill.namesake, library.environment());
        if (library.rootOf(skill).isAllOrNothing)
            subject.problems += Problem{Rule::DropsOtherSkills, asSentence(skill.reason)};
    }
    if (skill.status == Status::Broken && std::ranges::count(subject.problems, Level::Error, &Problem::level) == 0)
        subject.problems += Problem{Rule::AgentRefuses, asSentence(skill.reason)};
    const auto explainsStatus = [](const Problem &problem) {
        return QList{Rule::AgentMisreads, Rule::NameTaken, Rule::SameName, Rule::DescriptionMissing}.contains(
            problem.rule);
    };
    if (skill.status == Status::NeedsAttention && std::ranges::none_of(subject.problems, explainsStatus))
        subject.problems += Problem{Rule::AgentMisreads, asSentence(skill.reason)};
}

void markWhatConcernsOthers(Subject &subject)
{
    static const QList aboutForm{
        Rule::BlankBeforeHeader, Rule::UnquotedValue, Rule::WrappedValue,     Rule::WrongType,
        Rule::NameMissing,       Rule::NameForm,      Rule::NameUnlikeFolder, Rule::DescriptionTooLong,
        Rule::ByteOrderMark,     Rule::Utf16,         Rule::FileName,         Rule::FolderTooDeep,
        Rule::FieldRefused};
    const bool isReadAsMeant = !subject.reading.refusal && subject.reading.misreading.isEmpty()
                               && std::ranges::count(subject.problems, Rule::AgentMisreads, &Problem::rule) == 0;
    for (Problem &problem : subject.problems)
        problem.isForOtherAgents = isReadAsMeant && problem.level == Level::Warning && aboutForm.contains(problem.rule);
}

/// In one pass over the text, however many problems there are.
void numberLines(QList<Problem> &problems, QStringView text)
{
    std::vector<Problem *> fromTheTop;
    for (Problem &problem : problems)
        fromTheTop.push_back(&problem);
    std::ranges::sort(fromTheTop, {}, &Problem::range);
    qsizetype position = 0;
    int line = 1;
    for (Problem *problem : fromTheTop) {
        line += int(text.mid(position, problem->range.start - position).count(u'\n'));
        position = problem->range.start;
        problem->line = line;
    }
}

/// Messages quote the file, and are printed and passed around.
void blackOutSecrets(QList<Problem> &problems, const QString &text)
{
    constexpr qsizetype margin = 400;
    if (problems.isEmpty())
        return;
    const qsizetype reach =
        std::ranges::max(problems, {}, [](const Problem &problem) { return problem.range.end; }).range.end;
    const KnownSecrets secrets(text.left(reach + margin));
    for (Problem &problem : problems) {
        problem.message = secrets.blackedOutIn(problem.message);
        for (Fix &fix : problem.fixes)
            fix.title = secrets.blackedOutIn(fix.title);
    }
}

void finish(QList<Problem> &problems, const SkillText &skill, const Agent &agent)
{
    for (Problem &problem : problems) {
        const FieldKeys *const keys = problem.field ? agent.keysFor(*problem.field) : nullptr;
        if (keys && problem.range == Range()) {
            if (const QList<const YamlNode *> nodes = nodesOf(skill.header().root, *keys); !nodes.isEmpty())
                problem.range = nodes.first()->range;
        }
        // Editing text that was not decoded whole would save replacement characters.
        if (!skill.file().isIntact())
            problem.fixes.removeIf([](const Fix &fix) { return !fix.edits.isEmpty(); });
    }
    blackOutSecrets(problems, skill.text());
    numberLines(problems, skill.text());
    std::ranges::stable_sort(problems, {}, [](const Problem &problem) {
        return std::tuple(problem.level, problem.isForOtherAgents, problem.line);
    });
}

enum class Scope { Everything, NoTips, ReadingOnly };

Warnings examine(const Setup &setup, const SkillText &text, const Library *library, const Skill *skill, Scope scope)
{
    const Reader reader = skill ? skill->file->reader : setup.agent->reader;
    const Reading reading = reader(text);
    Subject subject{setup, text, reader, reading, text.flaws()};
    for (Problem &problem : subject.problems) {
        if (problem.rule == Rule::ByteOrderMark || problem.rule == Rule::Utf16 || problem.rule == Rule::NotUtf8)
            problem.fixes = conversionsOf(text.file());
    }
    if (scope != Scope::ReadingOnly)
        checkFile(subject);
    if (!text.header().hasFlaw(Rule::HeaderPastLimit)) {
        checkHeaderValues(subject);
        checkIdentity(subject);
        checkKeywords(subject);
        checkNeeds(subject);
        checkAgentReading(subject);
        if (scope != Scope::ReadingOnly)
            checkBody(subject, scope == Scope::NoTips ? Level::Warning : Level::Tip);
        subject.problems += setup.ownChecks(text, reading);
    }
    if (reading.refusal)
        applyRefusal(subject, *reading.refusal);
    if (library && skill)
        checkPlace(subject, *library, *skill);
    markWhatConcernsOthers(subject);
    if (scope == Scope::NoTips)
        subject.problems.removeIf([](const Problem &problem) { return problem.level == Level::Tip; });
    finish(subject.problems, text, *setup.agent);
    return {subject.problems, subject.missingFiles};
}

CheckedFile checkedFile(const Setup &setup, const QString &path, const Result<QByteArray> &bytes,
                        const Library *library, const Skill *skill)
{
    if (!bytes)
        return {path, nameFromPath(path), {}, {Problem{Rule::FileUnreadable, bytes.error().message}}};
    const SkillText text(path, *bytes);
    const FieldValues written =
        readFields(text.header().root, text.text(), {keysOf(Field::Name), keysOf(Field::Description)});
    return {path, written.text(Field::Name), written.text(Field::Description),
            examine(setup, text, library, skill, Scope::Everything).problems};
}

} // namespace

CheckedFile checkedEmptyFolder(const QString &folder)
{
    return {folder,
            fileNameOf(folder),
            {},
            {Problem{Rule::NoSkillFile, Tr::tr("This folder has no SKILL.md, so it is not a skill.")}}};
}

QList<Problem> checkSkill(const Setup &setup, const QString &path, const Result<QByteArray> &bytes,
                          const Library *library)
{
    const Skill *const skill = library ? library->at(path) : nullptr;
    QList<Problem> problems = checkedFile(setup, path, bytes, library, skill).problems;
    for (const Clash &clash : skill ? clashesOf(*library, *skill) : QList<Clash>())
        problems += Problem{Rule::Clash, clash.sentence()};
    return problems;
}

CheckedFile checkInLibrary(const Setup &setup, const Library &library, const Skill &skill)
{
    return checkedFile(setup, skill.path(), library.bytesOf(skill.path()), &library, &skill);
}

Warnings warningsInLibrary(const Setup &setup, const Library &library, const Skill &skill)
{
    const Result<QByteArray> bytes = library.bytesOf(skill.path());
    return bytes ? examine(setup, SkillText(skill.path(), *bytes), &library, &skill, Scope::NoTips)
                 : Warnings{checkedFile(setup, skill.path(), bytes, &library, &skill).problems, {}};
}

QList<Problem> checkReading(const Setup &setup, const SkillText &text)
{
    return examine(setup, text, nullptr, nullptr, Scope::ReadingOnly).problems;
}

bool isMendableHeaderFlaw(const Problem &problem)
{
    return !problem.fixes.isEmpty() && (problem.rule <= Rule::RepeatedKey || problem.rule == Rule::AgentMisreads);
}

QList<Problem> checkPlainText(const QString &path, const QByteArray &bytes, const Result<Turn> &turn)
{
    const TextFile file(bytes);
    if (!file.isIntact())
        return {Problem{Rule::NotUtf8,
                        Tr::tr("The file is not saved as UTF-8, so some of its letters cannot be read."),
                        {},
                        conversionsOf(file)}};
    for (const Message &message : turn ? turn->messages : QList<Message>()) {
        for (const Segment &segment : message.segments) {
            const QString dropped = segment.path == path ? withLineFeeds(segment.dropped).trimmed() : QString();
            const qsizetype start = dropped.isEmpty() ? -1 : file.text().lastIndexOf(dropped);
            if (start >= 0)
                return {Problem{.rule = Rule::WorkspaceCut,
                                .message =
                                    Tr::tr("The file is too long, so the agent never sees the marked text, from %1 on.")
                                        .arg(inQuotes(KnownSecrets(file.text()).blackedOutIn(dropped.left(400)))),
                                .range = {start, start + dropped.size()},
                                .line = lineNumberAt(file.text(), start)}};
        }
    }
    return {};
}

QList<CheckedFile> checkLibrary(const Setup &setup, const Library &library)
{
    QList<CheckedFile> files(std::ssize(library.skills()));
    inParallel(files.size(), [&, results = files.data()](std::size_t index) {
        results[index] = checkInLibrary(setup, library, library.skills()[index]);
    });
    for (const QString &folder : library.emptyFolders())
        files += checkedEmptyFolder(folder);
    return files;
}

QList<CheckedFile> checkPaths(const Setup &setup, const QStringList &paths)
{
    constexpr Layout anywhere{.depth = 64, .flatDepth = 1, .rootItself = true, .dotFolders = true, .anyCase = true};
    QStringList found;
    QStringList emptyFolders;
    for (const QString &path : paths) {
        if (stampOf(path).kind != FileKind::Folder) {
            found += path;
            continue;
        }
        const Discovery discovery = discover(path, anywhere);
        const qsizetype before = found.size();
        for (const FoundFile &file : discovery.files) {
            // Further down, markdown with a header is as likely to be a blog post as a stray skill.
            const bool isFlatSkill = file.needsHeader && file.placement != Placement::Loose
                                     && readHeader(TextFile(readFile(file.path).valueOr("---\n")).text()).isPresent;
            if (!file.needsHeader || isFlatSkill)
                found += file.path;
        }
        emptyFolders += found.size() == before ? QStringList{path} : discovery.emptyFolders;
    }
    found.removeDuplicates();

    QList<CheckedFile> files(found.size());
    inParallel(files.size(), [&, results = files.data()](std::size_t index) {
        results[index] = checkedFile(setup, found.at(index), readFile(found.at(index)), nullptr, nullptr);
    });
    QHash<QString, QString> firstWithName;
    for (CheckedFile &file : files) {
        const QString name = file.name.trimmed();
        if (firstWithName.contains(name))
            file.problems += sameNameProblem(file.path, firstWithName[name], setup.environment);
        else if (!name.isEmpty())
            firstWithName.insert(name, file.path);
    }
    for (const QString &folder : std::as_const(emptyFolders))
        files += checkedEmptyFolder(folder);
    return files;
}

} // namespace skillwright
