#include "core/agents/codex/CodexTurn.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/agents/kit/Invocation.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright::codex {
namespace {

constexpr qsizetype PluginGuidanceLength = 1014;
constexpr qsizetype MaxToolOutputBytes = 40'000;
constexpr qsizetype LongestRecordedMemory = 10'000;

class Composer
{
public:
    Composer(const Settings &settings, const Library &library, const Request::Options &options)
        : m_settings(settings)
        , m_library(library)
        , m_turn(startListingTurn(library))
    {
        if (const Segments skills = listingOf(settings, library, options, m_turn); !skills.isEmpty())
            m_turn.messages += Message{u"developer"_s, underLabel(Tr::tr("List of skills"), skills)};
        if (settings.hasPlugins && getsGuidance(settings.model.in(options)))
            m_turn.messages += Message{u"developer"_s, {Segment::slot(PluginGuidanceLength)}};
    }

    Turn turnFor(const Request &request)
    {
        if (m_settings.hasMemories)
            addMemory();
        if (const Segments rules = instructions(); !rules.isEmpty())
            m_turn.messages += Message{u"user"_s, rules};
        m_turn.messages += userMessage(request.message);
        addNamedSkills(request.message);
        if (m_settings.hasPlugins && request.message.contains(u"](plugin://"))
            m_turn.messages += Message{u"developer"_s, {Segment::slot()}};
        return std::move(m_turn);
    }

private:
    void addMemory()
    {
        const QString path = m_settings.memoryFile();
        const QString text = instructionsAt(m_library, path, m_turn).value_or(QString()).trimmed();
        if (text.isEmpty())
            return;
        if (text.toUtf8().size() > LongestRecordedMemory)
            m_turn.caveats += unrecordedCaveat(fileNameOf(path));
        m_turn.messages.prepend(
            {u"developer"_s, joined({Segment::slot(), workspaceSegment(path, text), Segment::slot()}, u"\n"_s)});
    }

    /// The folder's AGENTS.md, or the file that overrides it.
    std::pair<QString, QString> instructionsIn(const QString &folder)
    {
        for (const QString &path : {folder + u"/AGENTS.override.md", folder + u"/AGENTS.md"}) {
            if (const std::optional<TextFile> file = readWorkspaceFile(m_library, path, m_turn))
                return {path, asUtf8(*file)};
        }
        return {};
    }

    Segments instructions()
    {
        Segments home;
        if (const auto [path, text] = instructionsIn(m_settings.configFolder); !text.trimmed().isEmpty())
            home += workspaceSegment(path, text.trimmed());
        Segments project;
        qint64 room = m_settings.maxProjectBytes;
        for (const QString &folder : m_settings.projectFolders) {
            const auto [path, text] = instructionsIn(folder);
            const auto [kept, dropped] = splitAtBytes(text, room);
            if (kept.trimmed().isEmpty())
                continue;
            room = std::max<qint64>(room - text.toUtf8().size(), 0);
            project += workspaceSegment(path, kept, dropped);
        }
        if (home.isEmpty() && project.isEmpty())
            return {};
        return Segments{Segment::frame(u"# AGENTS.md instructions"
                                       + (project.isEmpty() ? QString() : u" for " + m_library.environment().project)
                                       + u"\n\n<INSTRUCTIONS>\n")}
               << joinedGroups({home, joined(project, u"\n\n"_s)}, u"\n\n--- project-doc ---\n\n"_s)
               << Segment::frame(u"\n</INSTRUCTIONS>"_s);
    }

    void addNamedSkills(const QString &message)
    {
        static const QRegularExpression mention(uR"(\[\$([\w:-]+)\]\s*\(([^)]+)\)|\$([\w:-]+))"_s);
        QHash<QString, Range> byPath;
        QHash<QString, Range> byName;
        for (const QRegularExpressionMatch &match : mention.globalMatch(message)) {
            const Range range{match.capturedStart(), match.capturedEnd()};
            if (match.hasCaptured(2))
                byPath.insert(match.captured(2).trimmed(), {range.start + 1, match.capturedEnd(1)});
            else if (isCallable(match.captured(3)))
                byName.insert(match.captured(3), range);
        }
        if (byPath.isEmpty() && byName.isEmpty())
            return;
        for (const Skill &skill : m_library.listing()) {
            const bool isLinked =
                byPath.contains(skill.path()) || (!byPath.isEmpty() && byPath.contains(skill.file->realPath()));
            if (!isLinked && !byName.contains(skill.name()))
                continue;
            if (!isLinked && std::ranges::count(m_library.listing(), skill.name(), &Skill::name) > 1) {
                m_turn.notes = {
                    Tr::tr("Two skills are called %1, so the agent takes neither.").arg(inQuotes(skill.name()))};
                continue;
            }
            const Segment file =
                Segment::of(skill, u"<skill>\n<name>" + skill.name() + u"</name>\n<path>" + skill.file->realPath()
                                       + u"</path>\n" + m_library.bodyOf(skill) + u"\n</skill>");
            m_turn.messages += Message{u"user"_s, {file}};
            const Range typed =
                byPath.value(skill.path(), byPath.value(skill.file->realPath(), byName.value(skill.name())));
            noteInvoked(m_turn, m_library, skill, message, typed, file.length());
        }
    }

    Settings m_settings;
    const Library &m_library;
    Turn m_turn;
};

} // namespace

bool isCallable(const QString &name)
{
    static const QRegularExpression form(uR"(^[\w:-]+\z)"_s);
    return name.contains(form) && !isCommonVariable(name);
}

bool isCommonVariable(const QString &name)
{
    static const QStringList names = u"home user shell path term lang tmp pwd"_s.split(u' ');
    return names.contains(name, Qt::CaseInsensitive);
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    return fromCopiesOf(Composer(settings, library, options));
}

Segments loadedText(const Library &library, const Skill &skill, Turn &turn)
{
    const QString text = library.bodyOf(skill);
    const qsizetype bytes = text.toUtf8().size();
    if (bytes <= MaxToolOutputBytes)
        return {Segment::slot(), Segment::frame(u"\n"_s), Segment::of(skill, text)};
    turn.caveats += cutCaveat(skill.path());
    const auto [head, rest] = splitAtBytes(text, MaxToolOutputBytes / 2);
    const auto [middle, tail] = splitAtBytes(rest, bytes - MaxToolOutputBytes);
    Segment start = Segment::of(skill, head);
    start.dropped = middle;
    return {Segment::slot(), Segment::frame(u"\n"_s), start, Segment::slot(), Segment::of(skill, tail)};
}

} // namespace skillwright::codex
