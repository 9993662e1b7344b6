#include "core/agents/openclaw/OpenClawTurn.h"

#include "core/agents/kit/Caveats.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright::openclaw {
namespace {

constexpr qsizetype MaxReferences = 8;
constexpr qint64 MaxOfUserFile = 4000;
constexpr qsizetype TimeStampLength = 27;
constexpr qsizetype LongestUncutRead = 16'000;

/// A file that is too long keeps its head and its tail.
Segment withinRoom(const QString &path, const QString &text, qsizetype room, Turn &turn)
{
    if (text.size() <= room)
        return workspaceSegment(path, text);
    const bool hasDigest = fileNameOf(path) == u"AGENTS.md";
    const qsizetype head = room * (hasDigest ? 45 : 75) / 100;
    const qsizetype tail = room * (hasDigest ? 15 : 25) / 100;
    turn.caveats += cutCaveat(path);
    return workspaceSegment(path, text.first(head) + u"\n⟦built-in text⟧\n" + text.last(tail),
                            text.sliced(head, text.size() - head - tail));
}

Segments projectContext(const Settings &settings, const Library &library, const QString &session, Turn &turn)
{
    static const QRegularExpression blankLines(u"\n{3,}"_s);
    static const QHash<QString, qsizetype> introductions{
        {u"SOUL.md"_s, 78}, {u"MEMORY.md"_s, 115}, {u"USER.md"_s, 110}};
    QMap<qsizetype, Segment> lines;
    Segments files;
    QStringList unwritten;
    qint64 room = settings.maxInAllFiles;
    for (const WorkspaceFile &file : settings.workspace) {
        const QString name = fileNameOf(file.path);
        if ((session == u"sub-agent" && name != u"AGENTS.md") || (session == u"set-up" && name == u"BOOTSTRAP.md"))
            continue;
        const std::optional<TextFile> content = readWorkspaceFile(library, file.path, turn);
        const QString text = content ? trimmedAtEnd(content->textAsStored()) : u"[MISSING] Expected at: " + file.path;
        if (!content && settings.writesMissingFiles
            && (name == u"AGENTS.md" || name == u"IDENTITY.md" || name == u"USER.md"))
            unwritten += name;
        if (text.isEmpty() || (!content && (name == u"USER.md" || name == u"MEMORY.md")))
            continue;
        Segment segment = withinRoom(
            file.path, text, std::min({room, settings.maxPerFile, name == u"USER.md" ? MaxOfUserFile : room}), turn);
        room = std::max<qint64>(room - segment.text.size(), 0);
        segment.text = u"## " + file.path + u'\n' + segment.text.replace(blankLines, u"\n\n"_s);
        files += segment;
        if (introductions.contains(name))
            lines.insert(QStringView(u"SMU").indexOf(name[0]), Segment::slot(introductions[name]));
    }
    if (!unwritten.isEmpty())
        turn.caveats +=
            Tr::tr("When it first starts, the agent writes its own %1, and sends that text.").arg(allOf(unwritten));
    if (files.isEmpty())
        return {};
    return joined(Segments{Segment::frame(u"# Project Context\nLoaded project context:"_s)} + lines.values() + files,
                  u"\n"_s)
           << Segment::frame(u"\n"_s);
}

QString foldedName(const QString &name)
{
    return name.toLower().replace(u'-', u'_');
}

QString commandNameOf(const QString &name)
{
    static const QRegularExpression gaps(u"[^a-z0-9]+"_s);
    static const QRegularExpression outer(uR"(^_|_\z)"_s);
    return name.toLower().replace(gaps, u"_"_s).remove(outer).left(32);
}

/// The skills that have a command, by its name and by their own.
using Commands = QHash<QString, const Skill *>;

Commands commandsOf(const Library &library)
{
    Commands commands;
    QHash<QString, int> numbersUsed;
    for (const Skill &skill : library.listing() | std::views::filter(isUserInvocable)) {
        const QString wanted = commandNameOf(skill.name());
        QString name = wanted;
        while (commands.contains(name) || builtInCommands().contains(name))
            name = wanted + u'_' + QString::number(2 + numbersUsed[wanted]++);
        commands.insert(name, &skill);
    }
    for (const Skill &skill : library.listing() | std::views::filter(isUserInvocable)) {
        if (!commands.contains(foldedName(skill.name())))
            commands.insert(foldedName(skill.name()), &skill);
    }
    return commands;
}

std::optional<Message> ownMessage(const Settings &settings, const Library &library, const Commands &commands,
                                  const QString &message, Turn &turn)
{
    static const QRegularExpression slash(uR"(^/(?:skill\s+)?(\S+))"_s);
    static const QRegularExpression dollar(uR"((?<!\\)\$(?=[-A-Z0-9_:]*[a-z])([-A-Za-z0-9_:]+))"_s);
    if (!message.startsWith(u'/') && !message.contains(u'$'))
        return userMessage(message);

    if (const std::optional<SlashCommand> command = leadingCommand(message);
        command && command->name != u"skill" && builtInCommands().contains(command->name.toLower())) {
        turn.caveats += builtInCommandCaveat(command->name);
        return userMessage(message);
    }
    const Skill *const commanded = commands.value(foldedName(slash.match(message).captured(1)));
    if (commanded && commanded->fields().text(Field::Dispatch).trimmed() == u"tool"
        && commanded->fields().has(Field::DispatchTool)) {
        turn.notes += Tr::tr("Nothing is sent to a model: this command calls the tool %1.")
                          .arg(inQuotes(commanded->fields().text(Field::DispatchTool)));
        return std::nullopt;
    }
    QList<const Skill *> named;
    for (const QRegularExpressionMatch &match : (commanded ? slash : dollar).globalMatch(message)) {
        const Skill *const skill = commands.value(foldedName(match.captured(1)));
        if (skill)
            turn.verdictOf(library, *skill).matches += Range{match.capturedStart(), match.capturedEnd()};
        if (skill && !named.contains(skill))
            named += skill;
    }
    if (named.size() > MaxReferences) {
        turn.notes += Tr::tr("Nothing is sent: a message may name %1 skills at most.").arg(MaxReferences);
        return std::nullopt;
    }
    if (named.isEmpty())
        return userMessage(message);

    Segments references{Segment::slot(106)};
    for (const Skill *skill : std::as_const(named)) {
        references += Segment::of(*skill, u"\n- " + skill->name()
                                              + (isOnlyOnRequest(*skill)
                                                     ? u" (SKILL.md: " + locationOf(settings, library, *skill) + u')'
                                                     : QString()));
        turn.trigger(library, *skill, Tr::tr("Asked for by name; the model is told to read it"),
                     references.last().length());
    }
    return Message{u"user"_s, underLabel(Tr::tr("Skills asked for"), references)
                                  << Segment::frame(u"\n\nUser request:\n"_s) << userMessage(message).segments};
}

} // namespace

const BuiltInCommands &builtInCommands()
{
    static const BuiltInCommands commands(
        u"help status model skill commands new reset stop compact config context think verbose usage whoami "
        "activation allowlist approve bash debug elevated exec export kill models queue reasoning restart send steer "
        "subagents tts"_s);
    return commands;
}

QString commandFor(const Skill &skill)
{
    const QString name = commandNameOf(skill.name());
    return isUserInvocable(skill) ? u'$' + name + (builtInCommands().contains(name) ? u"_2" : u"") : QString();
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    Turn prepared = startListingTurn(library);
    const Segments skills = skillsSection(settings, library, options, prepared);
    return
        [=, &library, commands = commandsOf(library), session = settings.session.in(options)](const Request &request) {
            Turn turn = prepared;
            const Segments system = joinedGroups({skills, projectContext(settings, library, session, turn)}, u"\n"_s);
            if (std::optional<Message> own = ownMessage(settings, library, commands, request.message, turn)) {
                own->segments.prepend(Segment::slot(TimeStampLength));
                turn.messages << Message{u"system"_s, system} << *own;
            }
            return turn;
        };
}

Segments loadedText(const Library &library, const Skill &skill, Turn &turn)
{
    const Segments file = wholeFileOf(library, skill, turn);
    if (lengthOf(file) > LongestUncutRead)
        turn.caveats += Tr::tr("The agent may cut a result as long as this.");
    return file;
}

} // namespace skillwright::openclaw
