#include "core/agents/maven/MavenWorkspace.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/secrets/PrivateFiles.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright::maven {
namespace {

constexpr qsizetype MaxMemoryCharacters = 12'288;
constexpr qsizetype JournalDays = 7;
constexpr int DeepestInclude = 8;
constexpr qsizetype LargestInclude = qsizetype(1024) * 1024;

QStringList ruleFiles(const QString &workspace)
{
    static const QRegularExpression number(uR"(^\d+)"_s);
    QStringList paths = markdownFilesIn(workspace + u"/.agents/rules");
    std::ranges::stable_sort(paths, {}, [](const QString &path) {
        const QString digits = number.match(fileNameOf(path)).captured();
        return digits.isEmpty() ? std::numeric_limits<qint64>::max() : digits.toLongLong();
    });
    return paths;
}

class PromptBuilder
{
public:
    PromptBuilder(const Library &library, QString workspace, Turn &turn)
        : m_library(library)
        , m_workspace(std::move(workspace))
        , m_turn(turn)
    {
    }

    Segments identity(bool inTerminal)
    {
        Segments part;
        for (const QString &path : {m_workspace + u"/AGENTS.md", m_workspace + u"/SOUL.md"}) {
            if (const std::optional<QString> text = textOf(path))
                part << workspaceSegment(path, *text) << Segment::frame(u"\n\n"_s);
        }
        if (const Segments remembered = inTerminal ? memoryWithJournal() : memory(); !remembered.isEmpty())
            part << Segment::frame(u"\n\n"_s) << remembered;
        return trimmed(part);
    }

    Segments rules()
    {
        Segments files;
        for (const QString &path : ruleFiles(m_workspace)) {
            if (const QString text = textOf(path).value_or(QString()).trimmed(); !text.isEmpty())
                files += workspaceSegment(path, text);
        }
        return files.isEmpty() ? files
                               : Segments{Segment::frame(u"## Project Rules\n\n"_s)} << joined(files, u"\n\n"_s);
    }

    Segments agentsFileAgain()
    {
        const QString path = m_workspace + u"/AGENTS.md";
        Segments expanded;
        if (!isTakenOrUnsaved(path))
            return {};
        if (!expand(path, 0, expanded)) {
            m_turn.notes += Tr::tr(
                "A line of AGENTS.md that starts with @ names a file that cannot be included, so the agent leaves out its Memory section.");
            return {};
        }
        expanded = trimmed(expanded);
        return expanded.isEmpty() ? expanded : Segments{Segment::frame(u"## Memory\n\n"_s)} << expanded;
    }

private:
    bool isTakenOrUnsaved(const QString &path) const { return bool(m_library.bytesOf(path)); }

    std::optional<QString> textOf(const QString &path)
    {
        const std::optional<TextFile> file = readWorkspaceFile(m_library, path, m_turn);
        return file ? std::optional(asUtf8(*file)) : std::nullopt;
    }

    Segments memory()
    {
        const QString path = m_workspace + u"/memory/MEMORY.md";
        const QString text = textOf(path).value_or(QString()).trimmed();
        const QString kept = leftCodePoints(text, MaxMemoryCharacters);
        if (text.isEmpty())
            return {};
        return {Segment::frame(u"# Long-term Memory\n"_s),
                workspaceSegment(path, kept.size() < text.size() ? kept + u'…' : kept, text.sliced(kept.size()))};
    }

    Segments memoryWithJournal()
    {
        const QString path = m_workspace + u"/memory/MEMORY.md";
        Segments part;
        if (const QString text = textOf(path).value_or(QString()); !text.trimmed().isEmpty())
            part << Segment::frame(u"# Long-term Memory\n"_s) << workspaceSegment(path, text)
                 << Segment::frame(u"\n\n"_s);
        QStringList days = markdownFilesIn(folderOf(path));
        days.removeAll(path);
        std::ranges::reverse(days);
        if (!days.isEmpty())
            part += Segment::frame(u"# Recent Journal\n"_s);
        for (const QString &day : days.mid(0, JournalDays))
            part += workspaceSegment(day, u"## " + fileNameOf(day).chopped(3) + u'\n'
                                              + textOf(day).value_or(QString()).trimmed() + u"\n\n");
        return part;
    }

    /// Replaces each line that starts with `@` by the file that it names. False if any of them fails.
    bool expand(const QString &path, int depth, Segments &into)
    {
        // Links are resolved first, so that nothing outside the workspace is ever shown.
        const QString real = canonicalPathOf(path);
        const bool isInside = depth == 0 || isWithin(real, canonicalPathOf(m_workspace));
        const std::optional<QString> text = isInside && depth <= DeepestInclude ? textOf(path) : std::nullopt;
        m_included += text ? text->toUtf8().size() : 0;
        if (!text || text->toUtf8().size() > LargestInclude || m_included > 4 * LargestInclude)
            return false;

        bool isInFence = false;
        qsizetype done = 0;
        for (qsizetype at = 0; at < text->size(); at = nextLineStart(*text, at)) {
            const Range range = lineAround(*text, at);
            const QStringView line = range.in(*text).trimmed();
            isInFence = isInFence != line.startsWith(u"```");
            if (isInFence || !line.startsWith(u'@') || line.size() == 1)
                continue;
            const QString included = pathIn(folderOf(path), line.sliced(1).trimmed().toString());
            if (const QString &importer = path; isTakenOrUnsaved(included) && isPrivateFile(included, importer)) {
                m_turn.caveats += privateImportCaveat(included, importer, m_library.environment());
                continue;
            }
            into += workspaceSegment(path, Range{done, at}.in(*text).toString());
            Segments inner;
            if (!expand(included, depth + 1, inner))
                return false;
            into += inner;
            done =
                range.end + (!inner.isEmpty() && inner.last().text.endsWith(u'\n') && range.end < text->size() ? 1 : 0);
        }
        into += workspaceSegment(path, text->sliced(done));
        into.removeIf([](const Segment &segment) { return segment.text.isEmpty(); });
        return true;
    }

    const Library &m_library;
    QString m_workspace;
    Turn &m_turn;
    qsizetype m_included = 0;
};

} // namespace

QList<WorkspaceFile> workspaceFiles(const QString &workspace)
{
    QList<WorkspaceFile> files;
    for (const QString &path :
         QStringList{workspace + u"/AGENTS.md", workspace + u"/SOUL.md", workspace + u"/memory/MEMORY.md"}
             + ruleFiles(workspace))
        files += WorkspaceFile(path);
    return files;
}

Segments systemPrompt(const Library &library, const QString &workspace, bool inTerminal, Turn &turn)
{
    PromptBuilder builder(library, workspace, turn);
    return joinedGroups({builder.identity(inTerminal), builder.rules(), builder.agentsFileAgain()}, u"\n\n"_s);
}

} // namespace skillwright::maven
