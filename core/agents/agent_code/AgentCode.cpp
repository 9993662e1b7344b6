#include "core/agents/Descriptions.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/prompt/ShellWords.h"

#include <algorithm>

namespace skillwright::agent_code {
namespace {

constexpr qsizetype MaxRuleBytes = 51'200;
constexpr qsizetype MaxMemoryBytes = 25'600;
constexpr qsizetype MaxMemoryLines = 200;

struct Settings
{
    QString rules;
    QString memory;
    QStringList styles;
    TurnOption style;
};

struct LineHeader
{
    QHash<QString, QString> values;
    QString body;
};

/// Not YAML: each line is split at its first colon, however it is indented, and the last value wins.
std::optional<LineHeader> lineHeaderOf(const TextFile &file)
{
    static const Framing framing{QRegularExpression(uR"(\A---\n)"_s), QRegularExpression(uR"(\n---\n)"_s)};
    const std::optional<FramedText> split = splitHeader(withLineFeeds(asUtf8(file)), framing);
    if (!split)
        return std::nullopt;
    LineHeader header{{}, split->body.trimmed()};
    for (const QStringView line : QStringView(split->yaml).tokenize(u'\n')) {
        if (const qsizetype colon = line.indexOf(u':'); colon >= 0 && !line.trimmed().startsWith(u'#'))
            header.values.insert(line.first(colon).trimmed().toString(), line.sliced(colon + 1).trimmed().toString());
    }
    return header;
}

QStringList toolsFrom(const QString &value)
{
    if (!value.startsWith(u'[') || !value.endsWith(u']'))
        return {unquoted(value)};
    QStringList tools;
    for (const QString &item : value.sliced(1, value.size() - 2).split(u',')) {
        if (const QString tool = unquoted(item.trimmed()); !tool.isEmpty())
            tools += tool;
    }
    return tools;
}

Reading read(const SkillText &skill)
{
    if (std::optional<Refusal> undecodable = skill.refusalFor({Rule::NotUtf8, Rule::Utf16});
        undecodable && (!skill.file().isIntact() || !skill.file().isUtf8())) {
        undecodable->reach = Refusal::Reach::Everything;
        return {{}, {}, undecodable};
    }
    const std::optional<LineHeader> header = lineHeaderOf(skill.file());
    if (!header)
        return {{}, {}, headerNotFound(skill)};

    Reading reading{{}, header->body};
    for (const auto &[field, rule] :
         {std::pair(Field::Description, Rule::DescriptionMissing), std::pair(Field::Name, Rule::NameMissing)}) {
        const QString &key = specOf(field).keys.paths.first().first();
        reading.fields.set(field, unquoted(header->values.value(key)).trimmed());
        if (reading.fields.text(field).isEmpty())
            reading.refusal = skill.refusalFor({rule}).value_or(
                Refusal{Rule::AgentMisreads,
                        Tr::tr("This agent reads %1 only from the line that it starts on.").arg(inQuotes(key))});
    }
    if (header->values.contains(u"allowed_tools"_s))
        reading.fields.set(Field::Tools, toolsFrom(header->values[u"allowed_tools"_s]));
    return reading;
}

Segments tagged(const QString &opening, const Segment &content, const QString &closing)
{
    return underLabel(content.label, {Segment::frame(opening + u'\n'), content, Segment::frame(u'\n' + closing)});
}

Segments rulesPart(const Library &library, const QString &path, Turn &turn)
{
    const std::optional<TextFile> file = readWorkspaceFile(library, path, turn);
    const auto [kept, dropped] = splitAtBytes(file ? withLineFeeds(asUtf8(*file)).trimmed() : QString(), MaxRuleBytes);
    if (kept.isEmpty())
        return {};
    const QString marker = dropped.isEmpty() ? QString() : u"\n\n[... AGENT.md truncated at 50 KB ...]"_s;
    return tagged(u"<project-rules>"_s, workspaceSegment(path, kept + marker, dropped), u"</project-rules>"_s);
}

Segments memoryPart(const Library &library, const QString &path, Turn &turn)
{
    const std::optional<TextFile> file = readWorkspaceFile(library, path, turn);
    QStringList lines = (file ? withLineFeeds(asUtf8(*file)).trimmed() : QString()).split(u'\n');
    QString dropped;
    if (lines.size() > MaxMemoryLines) {
        const qsizetype head = lines.first().startsWith(u'#') ? 2 : 0;
        dropped = lines.sliced(head, lines.size() - MaxMemoryLines).join(u'\n');
        lines.remove(head, lines.size() - MaxMemoryLines);
    }
    const QString whole = lines.join(u'\n');
    auto [kept, rest] = splitAtBytes(whole, MaxMemoryBytes);
    if (!rest.isEmpty()) {
        if (kept.contains(u'\n'))
            kept.truncate(kept.lastIndexOf(u'\n'));
        dropped = whole.sliced(kept.size());
    }
    return kept.isEmpty()
               ? Segments()
               : tagged(u"<project-memory>"_s, workspaceSegment(path, kept, dropped), u"</project-memory>"_s);
}

struct Style
{
    QString name;
    QString body;
};

Style styleFrom(const QString &path, const TextFile &file)
{
    const std::optional<LineHeader> header = lineHeaderOf(file);
    const QString name = header ? unquoted(header->values.value(u"name"_s)).trimmed() : QString();
    return {name.isEmpty() ? fileNameOf(path).chopped(3) : name, header ? header->body : withLineFeeds(asUtf8(file))};
}

Segments stylePart(const Settings &settings, const Library &library, const QString &wanted, Turn &turn)
{
    if (wanted.isEmpty())
        return {};
    for (const QString &path : settings.styles) {
        const std::optional<TextFile> file = readWorkspaceFile(library, path, turn);
        if (const Style style = styleFrom(path, file.value_or(TextFile())); file && style.name == wanted)
            return tagged(u"<output-style name=\"" + style.name + u"\">", workspaceSegment(path, style.body),
                          u"</output-style>"_s);
    }
    turn.notes += Tr::tr("There is no output style called %1.").arg(inQuotes(wanted));
    return {};
}

Segments cataloguePart(const Library &library, Turn &turn)
{
    Segments entries;
    for (const Skill &skill : library.listing()) {
        entries += Segment::of(skill, u"- " + skill.name() + u": " + skill.file->description + u'\n');
        turn.verdictOf(library, skill).shown = skill.file->description;
    }
    if (entries.isEmpty())
        return {};
    turn.budget.used = tokensFor(lengthOf(entries));
    return underLabel(Tr::tr("List of skills"), Segments{Segment::frame(u"<available-skills>\n"_s)}
                                                    << entries << Segment::frame(u"</available-skills>"_s));
}

const Skill *firstNamed(const Library &library, const QString &name)
{
    for (const Skill &skill : library.listing()) {
        if (skill.name() == name)
            return &skill;
    }
    return nullptr;
}

void addUserMessage(const Library &library, const QString &message, Turn &turn)
{
    const ShellWords command =
        message.startsWith(u'/') ? splitLikeAShell(QStringView(message).sliced(1)) : ShellWords{{}, true};
    const QString verb = command.words.value(0);
    const Skill *const skill = verb == u"skill" ? firstNamed(library, command.words.value(1)) : nullptr;
    if (!command.isBalanced) {
        turn.notes +=
            Tr::tr("Nothing is sent: this agent takes a lone quote or apostrophe in a command for a mistake.");
    } else if (skill) {
        const QString task = command.words.mid(2).join(u' ');
        const Segment block =
            Segment::of(*skill, u"<skill name=\"" + skill->name() + u"\">\n" + library.bodyOf(*skill) + u"\n</skill>");
        turn.messages += Message{u"user"_s,
                                 {Segment::slot(33), Segment::frame(u"\n\n"_s), block, Segment::frame(u"\n\nTask: "_s),
                                  task.isEmpty() ? Segment::slot(20) : Segment{Segment::Source::User, task}}};
        turn.trigger(library, *skill, Tr::tr("Asked for with /skill"), block.length());
        if (skill->fields().has(Field::Tools))
            turn.allowedTools = skill->fields().list(Field::Tools);
    } else if (verb == u"skill") {
        turn.notes += Tr::tr("Nothing is sent: there is no skill called %1.").arg(inQuotes(command.words.value(1)));
    } else if (verb == u"skills" || verb == u"output-style") {
        turn.notes += Tr::tr("Nothing is sent: the agent answers this command itself.");
    } else {
        if (firstNamed(library, verb))
            turn.notes += Tr::tr("This agent does not know that command. Type /skill %1.").arg(verb);
        turn.messages += userMessage(message);
    }
}

void addSkillList(const Library &library, Turn &turn)
{
    Segments lines;
    for (const Skill &skill : library.listing())
        lines += Segment::of(skill, skill.name() + u"  " + skill.file->description);
    turn.references +=
        Message{Tr::tr("What skill_list returns"), lines.isEmpty() ? Segments{Segment::frame(u"(no skills found)"_s)}
                                                                   : underLabel({}, joined(lines, u"\n"_s))};
}

/// What `skill_load` returns, which goes by the name.
Segments loadedText(const Library &library, const Skill &skill, Turn &)
{
    const Skill &found = *firstNamed(library, skill.name());
    return {Segment::of(found, library.bodyOf(found))};
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    Turn prepared = startListingTurn(library);
    for (const Skill &skill : library.skills()) {
        if (reachOf(skill, library.rootOf(skill)) == Refusal::Reach::Everything) {
            prepared.notes += Tr::tr("Nothing is sent: this agent stops at %1, which is not UTF-8.")
                                  .arg(library.environment().displayed(skill.path()));
            return [prepared](const Request &) { return prepared; };
        }
    }
    const Segments catalogue = cataloguePart(library, prepared);
    addSkillList(library, prepared);
    return [=, &library, style = settings.style.in(options)](const Request &request) {
        Turn turn = prepared;
        turn.messages += Message{u"system"_s, joinedGroups({{Segment::slot(391)},
                                                            rulesPart(library, settings.rules, turn),
                                                            memoryPart(library, settings.memory, turn),
                                                            catalogue,
                                                            stylePart(settings, library, style, turn)},
                                                           u"\n\n"_s)};
        addUserMessage(library, request.message, turn);
        return turn;
    };
}

void configure(Setup &setup)
{
    const QString project = setup.environment.project;
    setup.rules.roots = {
        RootMaker{{.dotFolders = true, .nodeModules = true}, read}.project(project + u"/.agent/skills")};
    setup.rules.rivalry = Rivalry::AllLoad;
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) {
        return codePointLess(folderOf(a.path()), folderOf(b.path()));
    };

    const QString styleFolder = project + u"/.agent/output-styles";
    Settings settings{project + u"/AGENT.md",
                      project + u"/.agent/memory/MEMORY.md",
                      markdownFilesIn(styleFolder),
                      {u"output-style"_s, Tr::tr("Output style"), {}, {{{}, Tr::tr("None")}}}};
    for (const QString &path : std::as_const(settings.styles)) {
        const QString name = styleFrom(path, TextFile(readFile(path).valueOr({}))).name;
        settings.style.values += TurnOption::Value{name, name};
    }
    // One more than there are, to be created.
    QString fresh = styleFolder + u"/my-style.md";
    for (int number = 2; settings.styles.contains(fresh); ++number)
        fresh = styleFolder + u"/my-style-%1.md"_s.arg(number);
    setup.workspace = {WorkspaceFile(settings.rules), WorkspaceFile(settings.memory)};
    for (const QString &path : settings.styles + QStringList{fresh})
        setup.workspace += WorkspaceFile::outputStyle(path);

    setup.options = {settings.style};
    setup.prepare = std::bind_front(prepare, settings);
    setup.loadedText = loadedText;
    setup.commandFor = [](const Skill &skill) {
        return u"/skill " + (skill.name().contains(u' ') ? u'"' + skill.name() + u'"' : skill.name());
    };
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"agent-code"_s,
        .title = u"agent-code"_s,
        .checkedAgainst = u"day 9, 15a4b741"_s,
        .installMarkers = {u".agent"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), keysOf(Field::Tools, {u"allowed_tools"_s})},
        .spelling = {.oneLine = true, .noCommaLists = true},
        .fatalRules = {Rule::ByteOrderMark, Rule::Utf16, Rule::NotUtf8, Rule::BlankBeforeHeader},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::agent_code
