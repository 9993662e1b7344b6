#include "core/agents/copilot/CopilotInstructions.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QDir>

#include <algorithm>

namespace skillwright::copilot {
namespace {

constexpr qsizetype TableIntroductionLength = 422;
constexpr auto OwnFile = ".github/copilot-instructions.md"_L1;

/// The repository's root and the project; one folder if they are the same.
QStringList endFoldersOf(const Environment &environment)
{
    QStringList folders{environment.repositoryRoot().value_or(environment.project), environment.project};
    folders.removeDuplicates();
    return folders;
}

QStringList wrappedFilesOf(const QString &configFolder, const Environment &environment)
{
    QStringList paths{configFolder + u"/copilot-instructions.md"};
    const auto add = [&](const QStringList &folders, const QString &spacedNames) {
        for (const QString &folder : folders) {
            for (const QString &name : spacedNames.split(u' '))
                paths += pathIn(folder, name);
        }
    };
    const QStringList upwards = foldersUpToRepository(environment, Ascent::None);
    add(endFoldersOf(environment), OwnFile);
    add(endFoldersOf(environment), u"AGENTS.md CLAUDE.md GEMINI.md gemini.md"_s);
    add(upwards.mid(1, std::max<qsizetype>(upwards.size() - 2, 0)),
        OwnFile + u" AGENTS.md CLAUDE.md .claude/CLAUDE.md GEMINI.md gemini.md"_s);
    return paths;
}

QStringList ruleFilesOf(const QString &configFolder, const Environment &environment)
{
    constexpr QStringView ending = u".instructions.md";
    QStringList paths = filesEndingIn(configFolder + u"/instructions", ending);
    for (const QString &folder : endFoldersOf(environment))
        paths << filesEndingIn(pathIn(folder, u".github/instructions"_s), ending)
              << markdownFilesIn(pathIn(folder, u".claude/rules"_s));
    for (const QString &folder :
         environment.variable(u"COPILOT_CUSTOM_INSTRUCTIONS_DIRS"_s).split(u',', Qt::SkipEmptyParts))
        paths += filesEndingIn(environment.resolved(folder.trimmed()), ending);
    paths.removeDuplicates();
    return paths;
}

Segments withImports(const Library &library, const QString &text, ImportChain &chain, Turn &turn)
{
    const QString importer = chain.current();
    return withInlinedImports(importer, text, [&](const QString &written, bool isInCode) {
        const QString path = pathIn(folderOf(importer), written);
        const bool exists = willExist(library, path);
        if (exists ? isInCode : !written.back().isLetterOrNumber() && willExist(library, path.chopped(1)))
            turn.caveats += unrecordedCaveat(u'@' + written);
        if (!exists || isInCode || !chain.enter(path, library.environment(), turn))
            return Segments();
        const Segments content =
            withImports(library, trimmedAtEnd(instructionsAt(library, path, turn).value_or(QString())), chain, turn);
        chain.leave();
        return Segments{workspaceSegment(importer, u'@' + written),
                        Segment::frame(u"\n\n<imported_custom_instruction source=\"" + path + u"\">\n")}
               << content << Segment::frame(u"\n</imported_custom_instruction>"_s);
    });
}

/// Empty for a file that applies everywhere.
QString tableRowOf(const QString &path, const QString &text, const Environment &environment)
{
    const SkillText file(path, text.toUtf8());
    const YamlNode &header = file.header().root;
    const YamlNode *const patterns = header.member(path.endsWith(u".instructions.md") ? u"applyTo" : u"paths");
    const QStringList globs = patterns ? listOf(*patterns) : QStringList();
    if (globs.isEmpty() || (globs.size() == 1 && (globs[0] == u"*" || globs[0] == u"**" || globs[0] == u"**/*")))
        return {};
    const QString root = endFoldersOf(environment).first();
    const bool isInProject = isWithin(path, root) && (path.contains(u"/.github/") || path.contains(u"/.claude/"));
    return u"| %1 | '%2' | %3 |\n"_s.arg(globs.join(u", "), isInProject ? QDir(root).relativeFilePath(path) : path,
                                         file.valueOf(Field::Description).replace(u'|', "\\|"_L1));
}

} // namespace

QList<WorkspaceFile> workspaceOf(const QString &configFolder, const Environment &environment)
{
    const QStringList wrapped = wrappedFilesOf(configFolder, environment);
    return workspaceFilesAmong(wrapped + ruleFilesOf(configFolder, environment),
                               {wrapped.first(), pathIn(environment.project, OwnFile)}, configFolder);
}

Segments instructionsOf(const QString &configFolder, const Library &library, Turn &turn)
{
    const Environment &environment = library.environment();
    QList<Segments> parts;
    QSet<QString> sent;
    for (const QString &path : wrappedFilesOf(configFolder, environment)) {
        const std::optional<QString> text = instructionsAt(library, path, turn);
        if (!text || sent.contains(*text))
            continue;
        sent += *text;
        ImportChain chain(path);
        const bool hasImports = fileNameOf(path).toUpper() != u"GEMINI.MD";
        parts += underLabel(fileNameOf(path), Segments{Segment::frame(u"<custom_instruction>\n"_s)}
                                                  << (hasImports ? withImports(library, *text, chain, turn)
                                                                 : Segments{workspaceSegment(path, *text)})
                                                  << Segment::frame(u"\n</custom_instruction>"_s));
    }
    Segments rows;
    for (const QString &path : ruleFilesOf(configFolder, environment)) {
        const QString text = instructionsAt(library, path, turn).value_or(QString());
        if (const QString row = tableRowOf(path, text, environment); !row.isEmpty()) {
            rows += workspaceSegment(path, row);
            continue;
        }
        parts += withInlinedImports(path, text, [&](const QString &written, bool) {
            if (willExist(library, pathIn(folderOf(path), written)))
                turn.caveats += unrecordedCaveat(u'@' + written);
            return Segments();
        });
        if (text.isEmpty() || text.contains(u"\nexcludeAgent:"))
            turn.caveats += unrecordedCaveat(environment.displayed(path));
    }
    if (!rows.isEmpty())
        parts += Segments{Segment::slot(TableIntroductionLength),
                          Segment::frame(
                              u"\n| Pattern | File Path | Description |\n| ------- | --------- | ----------- |\n"_s)}
                 << rows;
    return parts.isEmpty() ? Segments() : joinedGroups(parts, u"\n\n"_s) << Segment::frame(u"\n"_s);
}

} // namespace skillwright::copilot
