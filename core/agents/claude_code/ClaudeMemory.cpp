#include "core/agents/claude_code/ClaudeMemory.h"

#include "core/agents/claude_code/ClaudeReader.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright::claude_code {
namespace {

/// The lengths of the agent's own words.
namespace wording {
constexpr qsizetype Introduction = 193;
constexpr qsizetype ManagedKind = 40;
constexpr qsizetype UserKind = 51;
constexpr qsizetype ProjectKind = 47;
constexpr qsizetype LocalKind = 51;
constexpr qsizetype MemoryIntroduction = 27;
constexpr qsizetype MemoryKind = 49;
constexpr qsizetype MemoryRemark = 75;
} // namespace wording

constexpr qsizetype MaxMemoryLines = 200;
constexpr qsizetype MaxMemoryCharacters = 25'000;

struct InstructionFile
{
    QString path;
    qsizetype kindLength;
    bool isRule = false;
};

QList<InstructionFile> candidates(const Settings &settings, const std::function<bool(const QString &)> &exists)
{
    QList<InstructionFile> files{{settings.managedFolder + u"/CLAUDE.md", wording::ManagedKind},
                                 {settings.configFolder + u"/CLAUDE.md", wording::UserKind}};
    const auto addRules = [&](const QString &folder, qsizetype kind) {
        for (const QString &path : filesEndingIn(folder + u"/rules", u".md"))
            files += InstructionFile{path, kind, true};
    };
    addRules(settings.configFolder, wording::UserKind);

    QStringList folders = settings.environment.projectAndParents();
    std::ranges::reverse(folders);
    const bool hasOwn = std::ranges::any_of(std::as_const(folders), [&](const QString &folder) {
        return exists(pathIn(folder, u"CLAUDE.md"_s)) || exists(pathIn(folder, u"CLAUDE.local.md"_s))
               || (pathIn(folder, u".claude"_s) != settings.configFolder
                   && exists(pathIn(folder, u".claude/CLAUDE.md"_s)));
    });
    for (const QString &folder : std::as_const(folders)) {
        files << InstructionFile{pathIn(folder, hasOwn ? u"CLAUDE.md"_s : u"AGENTS.md"_s), wording::ProjectKind}
              << InstructionFile{pathIn(folder, u".claude/CLAUDE.md"_s), wording::ProjectKind};
        addRules(pathIn(folder, u".claude"_s), wording::ProjectKind);
        files += InstructionFile{pathIn(folder, u"CLAUDE.local.md"_s), wording::LocalKind};
    }
    return files;
}

/// Trimmed, and without its header and the comments that have lines to themselves outside code.
QString sentTextOf(const TextFile &file)
{
    static const QRegularExpression commentLines(uR"((^```.*?^```)|^[ \t]*<!--(?:(?!-->).)*+-->[ \t]*(?:\r?\n|\z))"_s,
                                                 QRegularExpression::MultilineOption
                                                     | QRegularExpression::DotMatchesEverythingOption);
    return splitAtDashes(file).body.replace(commentLines, uR"(\1)"_s).trimmed();
}

Segments contentsLine(const QString &path, qsizetype kindLength)
{
    return {Segment::frame(u"Contents of " + path + u" ("), Segment::slot(kindLength), Segment::frame(u"):\n\n"_s)};
}

class InstructionReader
{
public:
    InstructionReader(const Library &library, Turn &turn)
        : m_library(library)
        , m_turn(turn)
    {
    }

    const QList<Segments> &blocks() const { return m_blocks; }

    void add(const InstructionFile &file, int depth)
    {
        static const QRegularExpression pathsKey(u"^paths:"_s, QRegularExpression::MultilineOption);
        if (m_seen.contains(file.path) || depth > MaxImportDepth || !willExist(m_library, file.path))
            return;
        if (depth == MaxImportDepth)
            m_turn.caveats += unrecordedCaveat(m_library.environment().displayed(file.path));
        m_seen += file.path;
        const TextFile content = readWorkspaceFile(m_library, file.path, m_turn).value_or(TextFile());
        if (depth > 0 && !content.isIntact()) {
            m_turn.caveats += unrecordedCaveat(m_library.environment().displayed(file.path));
            return;
        }
        const QString text = sentTextOf(content);
        if (text.isEmpty() || (file.isRule && splitAtDashes(content).yaml.contains(pathsKey)))
            return;
        if (file.isRule && fileNameOf(folderOf(file.path)) != u"rules")
            m_turn.caveats += unrecordedCaveat(m_library.environment().displayed(folderOf(file.path)));
        m_blocks += underLabel(fileNameOf(file.path), contentsLine(file.path, file.kindLength)
                                                          << workspaceSegment(file.path, text));
        addImports(file, text, depth);
    }

private:
    void addImports(const InstructionFile &file, QString text, int depth)
    {
        static const QRegularExpression code(uR"(```.*?(```|\z)|`[^`\n]*`)"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression import(uR"((?:^|\s)@([^\s#]+))"_s);
        const Environment &environment = m_library.environment();
        for (const QRegularExpressionMatch &match : import.globalMatch(text.remove(code))) {
            const QString path = importedPath(match.captured(1), file.path, environment);
            if (stampOf(path).kind != FileKind::File || !mayBeShown(path, file.path, environment, m_turn))
                continue;
            if (file.kindLength == wording::ProjectKind && !isWithin(path, environment.project)
                && !m_seen.contains(path))
                m_turn.caveats += Tr::tr("%1 lies outside the project, so the agent may ask before it imports it.")
                                      .arg(environment.displayed(path));
            add({path, file.kindLength}, depth + 1);
        }
    }

    const Library &m_library;
    Turn &m_turn;
    QSet<QString> m_seen;
    QList<Segments> m_blocks;
};

} // namespace

QString defaultMemoryFolder(const Settings &settings)
{
    QString key = settings.environment.repositoryRoot().value_or(settings.environment.project);
    std::ranges::replace_if(key, [](QChar c) { return c.unicode() > 0x7F || !c.isLetterOrNumber(); }, QChar(u'-'));
    return settings.configFolder + u"/projects/" + key + u"/memory";
}

QList<OutputStyle> outputStylesOf(const Settings &settings)
{
    QList<OutputStyle> styles;
    for (const QString &folder : {pathIn(settings.environment.project, u".claude"_s), settings.configFolder}) {
        for (const QString &path : markdownFilesIn(folder + u"/output-styles")) {
            const YamlNode header = repairedHeaderOf(TextFile(readFile(path).valueOr({})));
            const YamlNode *const name = header.member(u"name");
            if (std::ranges::count(styles, path, &OutputStyle::path) == 0)
                styles += OutputStyle{name && !name->text.isEmpty() ? name->text : fileNameOf(path).chopped(3), path};
        }
    }
    return styles;
}

QList<WorkspaceFile> workspaceOf(const Settings &settings)
{
    QStringList paths;
    for (const InstructionFile &file : candidates(settings, isTaken))
        paths += file.path;
    QList<WorkspaceFile> files = workspaceFilesAmong(
        paths, {settings.configFolder + u"/CLAUDE.md", pathIn(settings.environment.project, u"CLAUDE.md"_s)},
        settings.configFolder);
    if (!settings.memoryFile.isEmpty() && isTaken(settings.memoryFile))
        files += WorkspaceFile(settings.memoryFile);
    for (const OutputStyle &style : settings.styles)
        files += WorkspaceFile::outputStyle(style.path);
    return files;
}

Segments instructionFilesOf(const Settings &settings, const Library &library, Turn &turn)
{
    InstructionReader reader(library, turn);
    for (const InstructionFile &file : candidates(settings, std::bind_front(willExist, std::cref(library))))
        reader.add(file, 0);
    if (reader.blocks().isEmpty())
        return {};
    return Segments{Segment::slot(wording::Introduction), Segment::frame(u"\n\n"_s)}
           << joinedGroups(reader.blocks(), u"\n\n"_s);
}

Segments autoMemoryOf(const Settings &settings, const Library &library, Turn &turn)
{
    const QString &path = settings.memoryFile;
    if (path.isEmpty() || !willExist(library, path))
        return {};
    const QString text = withLineFeeds(sentTextOf(readWorkspaceFile(library, path, turn).value_or(TextFile())));
    if (text.isEmpty())
        return {};
    QString kept = text.section(u'\n', 0, MaxMemoryLines - 1);
    if (kept.size() > MaxMemoryCharacters) {
        const qsizetype lineEnd = kept.lastIndexOf(u'\n', MaxMemoryCharacters);
        kept.truncate(lineEnd > 0 ? lineEnd : MaxMemoryCharacters);
        if (lineEnd <= 0)
            turn.caveats += cutCaveat(path);
    }
    const QString dropped = text.sliced(kept.size());
    Segments block = Segments{Segment::slot(wording::MemoryIntroduction), Segment::frame(u"\n\n"_s)}
                     << contentsLine(path, wording::MemoryKind) << Segment::slot(wording::MemoryRemark)
                     << Segment::frame(u"\n\n"_s)
                     << workspaceSegment(path, u"> " + kept.replace(u'\n', "\n> "_L1), dropped);
    if (!dropped.isEmpty())
        block << Segment::frame(u"\n> \n> "_s) << Segment::slot();
    return underLabel(fileNameOf(path), block);
}

Segments outputStyleOf(const Settings &settings, const QString &name, const Library &library, Turn &turn)
{
    const auto style = std::ranges::find(settings.styles, name, &OutputStyle::name);
    if (style == settings.styles.end()) {
        if (!name.isEmpty())
            turn.caveats +=
                Tr::tr("The output style %1 is not among your files, so its text is not shown.").arg(inQuotes(name));
        return {};
    }
    const QString body = splitAtDashes(readWorkspaceFile(library, style->path, turn).value_or(TextFile())).body;
    return {workspaceSegment(style->path, u"# Output Style: " + name + u'\n' + body.trimmed())};
}

} // namespace skillwright::claude_code
