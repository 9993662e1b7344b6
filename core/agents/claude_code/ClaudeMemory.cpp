#include "core/agents/claude_code/ClaudeMemory.h"

#include "core/agents/Descriptions.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright::claude_code {
namespace {

constexpr int DeepestImport = 5;

struct MemoryFile
{
    QString path;
    qsizetype kindLength; ///< Of the agent's words for where the file is from.
    bool isRule = false;
};

QList<MemoryFile> candidates(const Environment &environment, const QString &homeFolder,
                             const std::function<bool(const QString &)> &exists)
{
    QList<MemoryFile> files{{homeFolder + u"/CLAUDE.md", 51}};
    const auto addRules = [&](const QString &folder, qsizetype kind) {
        for (const QString &path : markdownFilesIn(folder + u"/rules"))
            files += MemoryFile{path, kind, true};
    };
    addRules(homeFolder, 51);

    QStringList folders = environment.projectAndParents();
    std::ranges::reverse(folders);
    const auto within = [](const QString &folder, const char16_t *name) { return QDir::cleanPath(folder + name); };
    const bool hasOwn = std::ranges::any_of(std::as_const(folders), [&](const QString &folder) {
        return exists(within(folder, u"/CLAUDE.md")) || exists(within(folder, u"/CLAUDE.local.md"))
               || (within(folder, u"/.claude") != homeFolder && exists(within(folder, u"/.claude/CLAUDE.md")));
    });
    for (const QString &folder : std::as_const(folders)) {
        files << MemoryFile{within(folder, hasOwn ? u"/CLAUDE.md" : u"/AGENTS.md"), 47}
              << MemoryFile{within(folder, u"/.claude/CLAUDE.md"), 47};
        addRules(within(folder, u"/.claude"), 47);
        files += MemoryFile{within(folder, u"/CLAUDE.local.md"), 51};
    }
    return files;
}

class MemoryReader
{
public:
    MemoryReader(const Library &library, Turn &turn)
        : m_library(library)
        , m_turn(turn)
    {
    }

    const QList<Segments> &blocks() const { return m_blocks; }

    void add(const MemoryFile &file, int depth)
    {
        static const QRegularExpression commentLines(uR"(^[ \t]*<!--.*?-->[ \t]*(\r?\n|\z))"_s,
                                                     QRegularExpression::MultilineOption
                                                         | QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression pathsKey(u"^paths:"_s, QRegularExpression::MultilineOption);
        if (m_seen.contains(file.path) || depth > DeepestImport || stampOf(file.path).kind == FileKind::Folder)
            return;
        m_seen += file.path;
        const std::optional<TextFile> content = readWorkspaceFile(m_library, file.path, m_turn);
        SplitFile split = splitAtDashes(content.value_or(TextFile()));
        const QString text = split.body.remove(commentLines).trimmed();
        if (text.isEmpty() || (file.isRule && split.yaml.value_or(QString()).contains(pathsKey)))
            return;
        m_blocks += underLabel(fileNameOf(file.path),
                               {Segment::frame(u"Contents of " + file.path + u" ("), Segment::slot(file.kindLength),
                                Segment::frame(u"):\n\n"_s), workspaceSegment(file.path, text)});
        addImports(file, text, depth);
    }

private:
    void addImports(const MemoryFile &file, QString text, int depth)
    {
        static const QRegularExpression code(uR"(```.*?(```|\z)|`[^`\n]*`)"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression import(uR"((?:^|\s)@(\S+))"_s);
        const Environment &environment = m_library.environment();
        for (const QRegularExpressionMatch &match : import.globalMatch(text.remove(code))) {
            const QString written = match.captured(1);
            const QString path = written.startsWith(u"~/")
                                     ? environment.resolved(written)
                                     : QDir::cleanPath(QDir(folderOf(file.path)).filePath(written));
            if (stampOf(path).kind != FileKind::File)
                continue;
            // A project's file is a stranger's text, and must not put the user's keys on the screen.
            const QString real = QFileInfo(path).canonicalFilePath();
            const QString boundary =
                QFileInfo(environment.repositoryRoot().value_or(environment.project)).canonicalFilePath();
            if (real.endsWith(u".md") || (isWithin(real, boundary) && !fileNameOf(real).startsWith(u'.')))
                add({path, file.kindLength}, depth + 1);
            else
                m_turn.caveats += Tr::tr("%1 imports %2, which may be private and is not shown.")
                                      .arg(fileNameOf(file.path), environment.displayed(path));
        }
    }

    const Library &m_library;
    Turn &m_turn;
    QSet<QString> m_seen;
    QList<Segments> m_blocks;
};

} // namespace

QList<WorkspaceFile> memoryFiles(const Environment &environment, const QString &homeFolder)
{
    QStringList paths{homeFolder + u"/CLAUDE.md", environment.project + u"/CLAUDE.md"};
    for (const MemoryFile &file : candidates(environment, homeFolder, isTaken)) {
        if (isTaken(file.path))
            paths += file.path;
    }
    paths.removeDuplicates();
    QList<WorkspaceFile> files;
    for (const QString &path : std::as_const(paths)) {
        files += WorkspaceFile(path);
        files.last().role = isWithin(path, homeFolder) ? Tr::tr("Everywhere") : Tr::tr("This project");
    }
    return files;
}

Segments memoryBlock(const Library &library, const QString &homeFolder, Turn &turn)
{
    MemoryReader reader(library, turn);
    const auto exists = [&](const QString &path) { return library.isUnsaved(path) || isTaken(path); };
    for (const MemoryFile &file : candidates(library.environment(), homeFolder, exists))
        reader.add(file, 0);
    if (reader.blocks().isEmpty())
        return {};
    return Segments{Segment::frame(u"<system-reminder>\n"_s), Segment::slot(193), Segment::frame(u"\n\n"_s)}
           << joinedGroups(reader.blocks(), u"\n\n"_s) << Segment::frame(u"\n</system-reminder>"_s);
}

SplitFile splitAtDashes(const TextFile &file)
{
    const QString text = file.isUtf8() ? file.textAsStored() : asUtf8(file);
    const qsizetype start = nextLineStart(text, 0);
    const bool opens = text.startsWith(u"---") && QStringView(text).first(start).trimmed().size() == 3;
    const qsizetype end = opens ? text.indexOf(u"---", start) : -1;
    if (end < 0)
        return {std::nullopt, text};
    return {text.sliced(start, end - start), trimmedAtStart(text.sliced(end + 3))};
}

} // namespace skillwright::claude_code
