#include "core/agents/openclaw/OpenClawTurn.h"

#include "core/agents/Descriptions.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright::openclaw {
namespace {

constexpr qsizetype Whole = -1; ///< In place of a length for descriptions.
constexpr qsizetype LongestShortened = 220;
constexpr qsizetype MaxReferences = 8;
constexpr qint64 MaxOfUserFile = 4000;

bool isHidden(const Skill &skill)
{
    return skill.fields().flag(Field::OnlyOnRequest).value_or(false);
}

/// The list of skills in one of its forms.
class Catalogue
{
public:
    Catalogue(const Library &library, std::vector<const Skill *> skills)
        : m_library(library)
        , m_skills(std::move(skills))
    {
    }

    /// Settles on the fullest form that fits.
    void fit(qsizetype maxSkills, qsizetype limit)
    {
        m_count = std::min<qsizetype>(maxSkills, std::ssize(m_skills));
        const qsizetype offered = m_count;
        if (fits(limit))
            return;
        m_length = 0;
        for (const bool withNote : {true, false}) {
            m_hasNote = withNote;
            if (keepLargest(m_count, 1, offered, limit))
                break;
            m_count = 0;
        }
        if (!keepLargest(m_length, 4, LongestShortened, limit))
            m_length = 0;
    }

    /// A second pass, for a small context window.
    void shortenTo(qsizetype limit)
    {
        const qsizetype before = m_length == Whole ? LongestShortened : m_length;
        if (lengthOf(trimmed(segments())) > limit && before > 64 && !keepLargest(m_length, 64, before, limit))
            m_length = 64;
    }

    Segments segments() const
    {
        Segments all;
        if (const qsizetype note = noteLength(); note > 0)
            all << Segment::slot(note) << Segment::frame(u"\n"_s);
        const qsizetype shortenedHint = m_length == 0 ? 74 : 89;
        all << Segment::frame(u"\n\n"_s) << Segment::slot(73) << Segment::frame(u"\n"_s)
            << Segment::slot(m_length == Whole ? 81 : shortenedHint) << Segment::frame(u"\n"_s) << Segment::slot(172)
            << Segment::frame(u"\n\n<available_skills>\n"_s);
        for (qsizetype i = 0; i < m_count; ++i)
            all += entryOf(*m_skills[i]);
        return all << Segment::frame(u"</available_skills>"_s);
    }

    void judge(Turn &turn) const
    {
        const Verdict unlisted{.outcome = Outcome::NotTriggered,
                               .reason = Tr::tr("The list of skills is full, so the model is not told about it"),
                               .obstacle = Verdict::Obstacle::Budget,
                               .isCut = true};
        for (qsizetype i = 0; i < std::ssize(m_skills); ++i) {
            Verdict &verdict = turn.verdictOf(m_library, *m_skills[i]);
            if (i >= m_count) {
                verdict = unlisted;
                continue;
            }
            const auto [shown, dropped] = descriptionOf(*m_skills[i]);
            verdict.shown = shown;
            verdict.isCut = !dropped.isEmpty();
            if (verdict.isCut)
                verdict.reason = cutReason(shown.size());
        }
    }

private:
    bool fits(qsizetype limit) const { return lengthOf(segments()) <= limit; }

    /// Sets `value` to the largest in its range with which the list fits. False if there is none.
    bool keepLargest(qsizetype &value, qsizetype low, qsizetype high, qsizetype limit)
    {
        qsizetype best = -1;
        while (low <= high) {
            value = (low + high) / 2;
            if (fits(limit)) {
                best = value;
                low = value + 1;
            } else {
                high = value - 1;
            }
        }
        value = best;
        return best >= 0;
    }

    qsizetype noteLength() const
    {
        const bool isPartial = m_count < std::ssize(m_skills);
        if (!m_hasNote || (m_length == Whole && !isPartial))
            return 0;
        const qsizetype digits = QString::number(m_count).size() + QString::number(m_skills.size()).size();
        if (m_length == Whole)
            return 73 + digits;
        return (m_length == 0 ? 100 : 102) + (isPartial ? 12 + digits : 0);
    }

    /// What is shown, and what is not.
    std::pair<QString, QString> descriptionOf(const Skill &skill) const
    {
        if (m_length == Whole)
            return {skill.file->description, {}};
        const QString text = skill.file->description.simplified();
        if (text.size() <= m_length)
            return {text, {}};
        if (m_length == 0)
            return {{}, text};
        const qsizetype kept = m_length - (text[m_length - 4].isHighSurrogate() ? 4 : 3);
        return {trimmedAtEnd(text.first(kept)) + u"...", text.sliced(kept)};
    }

    Segment entryOf(const Skill &skill) const
    {
        const auto escaped = [](const QString &text) { return escapedForXml(text, "&apos;"_L1); };
        const QString &home = m_library.environment().home;
        const auto [shown, dropped] = descriptionOf(skill);
        Segment entry = Segment::of(
            skill, u"  <skill>\n    <name>" + escaped(skill.name()) + u"</name>\n"
                       + (m_length == 0 ? QString() : u"    <description>" + escaped(shown) + u"</description>\n")
                       + u"    <location>"
                       + escaped(isWithin(skill.path(), home) ? u'~' + skill.path().sliced(home.size()) : skill.path())
                       + u"</location>\n  </skill>\n");
        entry.dropped = dropped;
        return entry;
    }

    const Library &m_library;
    std::vector<const Skill *> m_skills;
    qsizetype m_count = 0;
    qsizetype m_length = Whole;
    bool m_hasNote = true;
};

Segments skillsSection(const Settings &settings, const Library &library, const Request::Options &options, Turn &turn)
{
    std::vector<const Skill *> visible;
    for (const Skill &skill : library.listing()) {
        if (isHidden(skill))
            turn.verdictOf(library, skill) = onRequestVerdict();
        else
            visible.push_back(&skill);
    }
    turn.budget = {0, settings.maxCharacters, Budget::Unit::Characters};
    if (visible.empty())
        return {};
    Catalogue catalogue(library, std::move(visible));
    catalogue.fit(settings.maxSkills, settings.maxCharacters);
    if (const qint64 tokens = settings.contextTokens.in(options).toLongLong(); tokens > 0) {
        catalogue.shortenTo(tokens / 5);
        turn.caveats += Tr::tr("The shortening for a small context was read in the agent's source, not seen.");
    }
    catalogue.judge(turn);
    turn.budget.used = lengthOf(catalogue.segments());
    return underLabel(Tr::tr("List of skills"),
                      Segments{Segment::frame(u"## Skills\n"_s), Segment::slot(227), Segment::frame(u"\n"_s)}
                          << trimmed(catalogue.segments()));
}

/// A file that is too long keeps its head and its tail.
Segment withinRoom(const QString &path, const QString &text, qsizetype room, Turn &turn)
{
    if (text.size() <= room)
        return workspaceSegment(path, text);
    const bool hasDigest = fileNameOf(path) == u"AGENTS.md";
    const qsizetype head = room * (hasDigest ? 45 : 75) / 100;
    const qsizetype tail = room * (hasDigest ? 15 : 25) / 100;
    turn.caveats += Tr::tr("%1 is too long; the agent cuts it near the marked place.").arg(fileNameOf(path));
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
    qint64 room = settings.maxInAllFiles;
    for (const WorkspaceFile &file : settings.workspace) {
        const QString name = fileNameOf(file.path);
        if ((session == u"sub-agent" && name != u"AGENTS.md") || (session == u"set-up" && name == u"BOOTSTRAP.md"))
            continue;
        const std::optional<TextFile> content = readWorkspaceFile(library, file.path, turn);
        const QString text = content ? trimmedAtEnd(content->textAsStored()) : u"[MISSING] Expected at: " + file.path;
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

/// The skills that have a command, by its name and by their own.
using Commands = QHash<QString, const Skill *>;

Commands commandsOf(const Library &library)
{
    Commands commands{{u"help"_s, nullptr}, {u"status"_s, nullptr}, {u"model"_s, nullptr}, {u"skill"_s, nullptr}};
    QHash<QString, int> numbersUsed;
    const auto hasCommand = [](const Skill &skill) { return skill.fields().flag(Field::UserInvocable).value_or(true); };
    for (const Skill &skill : library.listing() | std::views::filter(hasCommand)) {
        const QString wanted = commandNameOf(skill.name());
        QString name = wanted;
        while (commands.contains(name))
            name = wanted + u'_' + QString::number(2 + numbersUsed[wanted]++);
        commands.insert(name, &skill);
    }
    for (const Skill &skill : library.listing() | std::views::filter(hasCommand)) {
        if (!commands.contains(foldedName(skill.name())))
            commands.insert(foldedName(skill.name()), &skill);
    }
    return commands;
}

std::optional<Message> ownMessage(const Library &library, const Commands &commands, const QString &message, Turn &turn)
{
    static const QRegularExpression slash(uR"(^/(?:skill\s+)?(\S+))"_s);
    static const QRegularExpression dollar(uR"((?<!\\)\$(?=[-A-Z0-9_:]*[a-z])([-A-Za-z0-9_:]+))"_s);
    if (!message.startsWith(u'/') && !message.contains(u'$'))
        return userMessage(message);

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
        references += Segment::of(
            *skill, u"\n- " + skill->name() + (isHidden(*skill) ? u" (SKILL.md: " + skill->path() + u')' : QString()));
        turn.trigger(library, *skill, Tr::tr("Asked for by name; the model is told to read it"),
                     references.last().length());
    }
    return Message{u"user"_s, underLabel(Tr::tr("Skills asked for"), references)
                                  << Segment::frame(u"\n\nUser request:\n"_s) << userMessage(message).segments};
}

} // namespace

QString commandNameOf(const QString &name)
{
    static const QRegularExpression gaps(u"[^a-z0-9]+"_s);
    static const QRegularExpression outer(uR"(^_|_\z)"_s);
    return name.toLower().replace(gaps, u"_"_s).remove(outer).left(32);
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    Turn prepared = startTurn(library, listedVerdict());
    prepared.modelChooses = true;
    const Segments skills = skillsSection(settings, library, options, prepared);
    return
        [=, &library, commands = commandsOf(library), session = settings.session.in(options)](const Request &request) {
            Turn turn = prepared;
            const Segments system = joinedGroups({skills, projectContext(settings, library, session, turn)}, u"\n"_s);
            if (const std::optional<Message> own = ownMessage(library, commands, request.message, turn))
                turn.messages << Message{u"system"_s, system} << *own;
            return turn;
        };
}

} // namespace skillwright::openclaw
