#include "core/agents/gemini_cli/GeminiContext.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

namespace skillwright::gemini_cli {
namespace {

constexpr qsizetype IntroductionLength = 831;

QStringList filesIn(const QStringList &folders, const QStringList &names)
{
    QStringList paths;
    for (const QString &folder : folders) {
        for (const QString &name : names)
            paths += pathIn(folder, name);
    }
    return paths;
}

QStringList projectFilesOf(const Settings &settings)
{
    QStringList paths = filesIn(foldersUpToRepository(settings.environment, Ascent::None), settings.contextNames);
    paths.removeIf([&](const QString &path) { return folderOf(path) == settings.configFolder; });
    paths.sort();
    return paths;
}

QString memoryFileOf(const Settings &settings)
{
    static const QRegularExpression gaps(u"[^a-z0-9]+"_s);
    const QString &project = settings.environment.project;
    const QString id = jsonObjectAt(settings.configFolder + u"/projects.json")
                           .value(u"projects")[project]
                           .toString(fileNameOf(project).toLower().replace(gaps, u"-"_s));
    return settings.configFolder + u"/tmp/" + id + u"/memory/MEMORY.md";
}

class ContextReader
{
public:
    ContextReader(const Library &library, Turn &turn)
        : m_library(library)
        , m_turn(turn)
    {
    }

    Segments blocksOf(const QStringList &paths)
    {
        QList<Segments> blocks;
        for (const QString &path : paths) {
            const QString text = instructionsAt(m_library, path, m_turn).value_or(QString()).trimmed();
            // The settings of a project can give any name to its context files.
            if (text.isEmpty() || (!path.endsWith(u".md") && !mayBeShown(path, path, m_library.environment(), m_turn)))
                continue;
            const std::optional<QString> repository = m_library.environment().repositoryRoot();
            m_boundary = repository && isWithin(path, *repository) ? *repository : folderOf(path);
            ImportChain chain(path);
            blocks +=
                underLabel(fileNameOf(path), Segments{Segment::frame(u"--- Context from: " + path + u" ---\n")}
                                                 << expanded(text, chain)
                                                 << Segment::frame(u"\n--- End of Context from: " + path + u" ---"));
        }
        return joinedGroups(blocks, u"\n\n"_s);
    }

private:
    Segments expanded(const QString &text, ImportChain &chain)
    {
        return withInlinedImports(QString(chain.current()), text, [&](const QString &written, bool isInCode) {
            return isInCode ? Segments() : imported(written, chain);
        });
    }

    Segments imported(const QString &written, ImportChain &chain)
    {
        const QString path = pathIn(folderOf(chain.current()), written);
        if (!willExist(m_library, path) || !isWithin(path, m_boundary)) {
            m_turn.caveats +=
                Tr::tr("The agent takes %1 for a file that it cannot import, and puts an error in its place.")
                    .arg(inQuotes(u'@' + written));
            return {Segment::frame(u"<!-- Import failed: " + written + u" - "), Segment::slot(),
                    Segment::frame(u" -->"_s)};
        }
        if (!chain.enter(path, m_library.environment(), m_turn))
            return {};
        const Segments content = expanded(instructionsAt(m_library, path, m_turn).value_or(QString()), chain);
        chain.leave();
        return Segments{Segment::frame(u"<!-- Imported from: " + written + u" -->\n")}
               << content << Segment::frame(u"\n<!-- End of import from: " + written + u" -->");
    }

    const Library &m_library;
    Turn &m_turn;
    QString m_boundary;
};

Segments tagged(const QString &tag, const Segments &content)
{
    return content.isEmpty()
               ? content
               : Segments{Segment::frame(u'<' + tag + u">\n")} << content << Segment::frame(u"\n</" + tag + u'>');
}

} // namespace

QList<WorkspaceFile> workspaceOf(const Settings &settings)
{
    return workspaceFilesAmong(filesIn({settings.configFolder}, settings.contextNames) + projectFilesOf(settings),
                               filesIn({settings.configFolder, settings.environment.project}, {u"GEMINI.md"_s}),
                               settings.configFolder);
}

Segments homeContext(const Settings &settings, const Library &library, Turn &turn)
{
    const Segments files =
        ContextReader(library, turn).blocksOf(filesIn({settings.configFolder}, settings.contextNames));
    const QString memoryFile = memoryFileOf(settings);
    if (const Segments memory = ContextReader(library, turn).blocksOf({memoryFile}); !memory.isEmpty()) {
        turn.caveats += unrecordedCaveat(settings.environment.displayed(memoryFile));
        return Segments{Segment::frame(u"---\n\n"_s)}
               << tagged(u"loaded_context"_s,
                         joinedGroups({tagged(u"global_context"_s, files), tagged(u"user_project_memory"_s, memory)},
                                      u"\n"_s));
    }
    if (files.isEmpty())
        return {};
    return Segments{Segment::frame(u"# Contextual Instructions (" + settings.contextNames.join(u", ") + u")\n"),
                    Segment::slot(IntroductionLength), Segment::frame(u"\n\n"_s)}
           << tagged(u"loaded_context"_s, files);
}

Segments projectContext(const Settings &settings, const Library &library, Turn &turn)
{
    QStringList ofExtensions;
    for (const Extension &extension : settings.extensions) {
        if (extension.isOn)
            ofExtensions += extension.contextFiles;
    }
    ContextReader reader(library, turn);
    return tagged(u"loaded_context"_s,
                  joinedGroups({tagged(u"extension_context"_s, reader.blocksOf(ofExtensions)),
                                tagged(u"project_context"_s,
                                       reader.blocksOf(settings.isTrusted ? projectFilesOf(settings) : QStringList()))},
                               u"\n"_s));
}

} // namespace skillwright::gemini_cli
