#include "core/agents/copilot/CopilotTurn.h"

#include "core/agents/Descriptions.h"
#include "core/agents/copilot/CopilotInstructions.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright::copilot {
namespace {

/// The lengths of the agent's own words.
namespace wording {
constexpr qsizetype NamesOnly = 46;
constexpr qsizetype BeforeFiles = 38;
constexpr qsizetype MoreFiles = 37;
constexpr qsizetype BeforeCommand = 32;
constexpr qsizetype AfterCommand = 36;
} // namespace wording

constexpr XmlLayout Entries{.skillIndent = {}, .fieldIndent = "  "_L1, .apostrophe = "&apos;"_L1, .escapesText = true};
/// Whole entries.
constexpr std::array ShippedSkills{ShippedSkill{"customize-cloud-agent"_L1, 444},
                                   ShippedSkill{"github-pr-media"_L1, 325}};
constexpr qsizetype MaxFilesNamed = 100;

const QRegularExpression &blanks()
{
    static const QRegularExpression pattern(
        uR"((?<slashes>\\?)\$(?:ARGUMENTS\[(?<index>\d+)\]|ARGUMENTS(?!\w)|(?<number>\d+)))"_s);
    return pattern;
}

/// Second names and experimental commands, from the documentation. Whether one beats a skill is not known.
const BuiltInCommands &doubtfulCommands()
{
    static const BuiltInCommands commands(
        u"after agents autopilot branch bug caffeinate cd config continue every export extension find footer fork "
        "memory models move plugins release-notes reset sandbox search sessions upgrade worktree"_s);
    return commands;
}

QString locationOf(const Root &root)
{
    if (root.owner == Owner::Project)
        return u"project"_s;
    return root.tier == u"shared" ? u"user"_s : root.tier;
}

/// From the first entry that does not fit, all are sent as names only.
Segments listingOf(const Settings &settings, const Library &library, Turn &turn)
{
    Segments entries;
    QStringList namesOnly;
    turn.budget = {0, settings.maxCharacters, Budget::Unit::Characters};
    const auto add = [&](const QString &name, const Segment &entry) {
        const bool fits = namesOnly.isEmpty() && turn.budget.used + entry.length() <= settings.maxCharacters;
        if (fits) {
            entries += entry;
            turn.budget.used += entry.length();
        } else {
            namesOnly += name;
        }
        return fits;
    };
    const auto addOwn = [&](const Skill &skill) {
        Verdict &verdict = turn.verdictOf(library, skill);
        if (isOnlyOnRequest(skill)) {
            verdict = onRequestVerdict();
            return;
        }
        verdict.isCut = !add(skill.name(), namesOnly.isEmpty() ? Entries.entryOf(skill, skill.file->description,
                                                                                 locationOf(library.rootOf(skill)))
                                                               : Segment::frame({}));
        if (verdict.isCut)
            verdict.reason = cutReason(0);
        else
            verdict.shown = skill.file->description;
    };
    const auto isCommandFile = [](const Skill &skill) { return !ownsItsFolder(skill.path()); };
    std::ranges::for_each(library.listing() | std::views::filter(std::not_fn(isCommandFile)), addOwn);
    for (const auto &[name, length] : ShippedSkills) {
        if (!settings.disabled.contains(name) && std::ranges::count(library.listing(), QString(name), &Skill::name) == 0
            && add(name, Segment::slot(length)))
            turn.budget.shipped += length;
    }
    std::ranges::for_each(library.listing() | std::views::filter(isCommandFile), addOwn);

    if (!namesOnly.isEmpty())
        entries << Segment::slot(wording::NamesOnly) << Segment::frame(namesOnly.join(u", ") + u'\n');
    if (entries.isEmpty())
        return {};
    return underLabel(Tr::tr("List of skills"), Segments{Segment::frame(u"<skill>\n"_s)}
                                                    << availableSkills(entries) << Segment::frame(u"\n</skill>"_s));
}

void collectFiles(const QString &folder, QStringList &paths)
{
    for (const FolderEntry &entry : entriesOf(folder)) {
        if (entry.kind == FileKind::File)
            paths += folder + u'/' + entry.name;
        else if (entry.kind == FileKind::Folder && !entry.isLink && entry.name != u"node_modules"
                 && paths.size() <= MaxFilesNamed + 1)
            collectFiles(folder + u'/' + entry.name, paths);
    }
}

Segments contextOf(const Skill &skill, const Segment &body, Turn &turn)
{
    const QString folder = folderOf(skill.path());
    QStringList files;
    if (ownsItsFolder(skill.path()))
        collectFiles(folder, files);
    else
        turn.caveats += unrecordedCaveat(fileNameOf(skill.path()));
    files.removeOne(skill.path());
    std::ranges::sort(files, codePointLess);
    Segments all{Segment::frame(u"<skill-context name=\"" + skill.name() + u"\">\nBase directory for this skill: "
                                + folder + u"\n\n")};
    if (!files.isEmpty())
        all << Segment::slot(wording::BeforeFiles)
            << Segment::frame(u"\n  - " + files.mid(0, MaxFilesNamed).join(u"\n  - ") + u'\n');
    if (files.size() > MaxFilesNamed) {
        turn.caveats += unsortedFilesCaveat(MaxFilesNamed);
        all << Segment::frame(u"  "_s) << Segment::slot(wording::MoreFiles) << Segment::frame(u"\n"_s);
    }
    if (!files.isEmpty())
        all += Segment::frame(u"\n"_s);
    return all << body << Segment::frame(u"\n</skill-context>"_s);
}

/// Quotes group and vanish, even one without a partner. A backslash is a letter like any other.
QStringList wordsOf(const QString &arguments)
{
    static const QRegularExpression word(uR"((?:"[^"]*"?|'[^']*'?|[^\s"'])+)"_s);
    static const QRegularExpression quoted(uR"re("([^"]*)"?|'([^']*)'?)re"_s);
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(arguments))
        words += match.captured().replace(quoted, uR"(\1\2)"_s);
    return words;
}

Segments callOf(const Library &library, const Skill &skill, const QString &arguments, Turn &turn)
{
    const QStringList words = wordsOf(arguments);
    bool hasBlanks = false;
    Segment body = filledIn(skill, library.bodyOf(skill), blanks(), [&](const QRegularExpressionMatch &match) {
        if (match.capturedLength(u"slashes") > 0)
            return match.captured().sliced(1);
        hasBlanks = true;
        const QString position = match.captured(u"index") + match.captured(u"number");
        return position.isEmpty() ? arguments : words.value(position.size() > 9 ? -1 : position.toInt());
    });
    if (!hasBlanks && !arguments.isEmpty())
        body.text += u"\n\nARGUMENTS: " + arguments;
    noteAttachedFiles(turn, body.text, {library.environment().project});
    return Segments{Segment::slot(wording::BeforeCommand), Segment::frame(u"\"/" + skill.name() + u'"'),
                    Segment::slot(wording::AfterCommand), Segment::frame(u"\n\n"_s)}
           << contextOf(skill, body, turn);
}

/// The skills that the message asks for, each once, with where it does so.
QList<std::pair<const Skill *, Range>> mentionsIn(const Library &library, const QString &message)
{
    static const QRegularExpression mention(uR"((?<!\S)/([A-Za-z0-9](?:[\w.:-]*[\w-])?)(?![\w/-]))"_s);
    QList<std::pair<const Skill *, Range>> found;
    for (const QRegularExpressionMatch &match : mention.globalMatch(message)) {
        const Skill *const skill = library.named(match.captured(1));
        if (skill && skill->isLoaded() && isUserInvocable(*skill)
            && !builtInCommands().contains(match.captured(1).toLower())
            && std::ranges::count(found, skill, &std::pair<const Skill *, Range>::first) == 0)
            found.emplace_back(skill, Range{match.capturedStart(), match.capturedEnd()});
    }
    return found;
}

/// Empty if the agent sends nothing.
Segments interactiveText(const Library &library, const QString &message, Turn &turn)
{
    const QList<std::pair<const Skill *, Range>> mentions = mentionsIn(library, message);
    const std::optional<SlashCommand> command = leadingCommand(message);
    if (command && doubtfulCommands().contains(command->name.toLower()))
        turn.caveats += builtInCommandCaveat(command->name);
    if (command && (mentions.isEmpty() || mentions.first().second.start > 0)) {
        const Skill *const known = library.named(command->name);
        if (known && !builtInCommands().contains(command->name.toLower()))
            turn.notes += notInvocableNote(known->name());
        else if (builtInCommands().contains(command->name.toLower())
                 || std::ranges::count(ShippedSkills, command->name, &ShippedSkill::name) > 0)
            turn.caveats += builtInCommandCaveat(command->name);
        else
            turn.notes += Tr::tr("Nothing is sent: there is no skill called %1.").arg(inQuotes(command->name));
        return {};
    }
    const bool standsAlone = command && mentions.size() == 1;
    QList<Segments> parts;
    for (const auto &[skill, range] : mentions) {
        parts += callOf(library, *skill, standsAlone ? command->arguments : QString(), turn);
        noteInvoked(turn, library, *skill, message, range, lengthOf(parts.last()));
    }
    if (!standsAlone)
        parts += userMessage(message).segments;
    return joinedGroups(parts, u"\n\n"_s);
}

} // namespace

const BuiltInCommands &builtInCommands()
{
    static const BuiltInCommands commands(
        u"add-dir agent allow-all app ask changelog chronicle clear compact context copy cwd delegate diff env exit "
        "experimental extensions feedback fleet help ide init instructions keep-alive limits list-dirs login logout lsp "
        "mcp model new permissions plan plugin pr quit refine remote rename research reset-allowed-tools restart resume "
        "review rewind rubber-duck security-review session settings share skills statusline subagents tasks "
        "terminal-setup theme undo update usage user version voice yolo"_s);
    return commands;
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    Turn prepared = startListingTurn(library);
    const bool isInteractive = settings.session.in(options) == u"interactive";
    if (!isInteractive && settings.isDisabledByProject)
        prepared.caveats += Tr::tr("Started this way, the agent also lists the skills that the project switches off.");
    const Segments listing = listingOf(settings, library, prepared);
    return [=, &library](const Request &request) {
        Turn turn = prepared;
        const Segments own =
            isInteractive ? interactiveText(library, request.message, turn) : userMessage(request.message).segments;
        if (own.isEmpty())
            return turn;
        noteAttachedFiles(turn, request.message, {library.environment().project});
        if (const Segments system =
                joinedGroups({listing, instructionsOf(settings.configFolder, library, turn)}, u"\n\n"_s);
            !system.isEmpty())
            turn.messages += Message{u"system"_s, system};
        turn.messages += Message{u"user"_s, Segments{Segment::frame(u"<current_datetime>"_s), Segment::slot(),
                                                     Segment::frame(u"</current_datetime>\n\n"_s)}
                                                << own};
        return turn;
    };
}

Segments loadedText(const Library &library, const Skill &skill, Turn &turn)
{
    return contextOf(skill, Segment::of(skill, library.bodyOf(skill)), turn);
}

QList<Problem> amountProblems(const SkillText &skill, const Reading &)
{
    return dollarProblems(skill, description().title, blanks());
}

} // namespace skillwright::copilot
