#include "core/agents/opencode/OpenCodeTurn.h"

#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/agents/kit/Invocation.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QDir>

#include <algorithm>

namespace skillwright::opencode {
namespace {

/// The lengths of the agent's own words.
namespace wording {
constexpr qsizetype Introduction = 145;
constexpr qsizetype NoSkills = 34;
constexpr qsizetype AfterLoading = 122;
constexpr qsizetype AfterCommand = 95;
} // namespace wording

constexpr XmlLayout Entries{.apostrophe = "&#39;"_L1, .escapesLocation = true};
constexpr ShippedSkill Shipped{"customize-opencode"_L1, 386};
constexpr qsizetype MaxResultBytes = qsizetype(50) * 1024;
constexpr qsizetype MaxFilesNamed = 10;

/// Which of two links to one skill is listed varies too, though nothing but the path differs.
void noteRaces(const Library &library, Turn &turn)
{
    for (const Skill &skill : library.skills()) {
        if (!skill.replacedBy.isEmpty()) {
            turn.caveats += Tr::tr("Two skills are called %1, and chance decides which of them the agent takes.")
                                .arg(inQuotes(skill.name()));
            return;
        }
    }
}

Segments listingOf(const Settings &settings, const Library &library, Turn &turn)
{
    if (settings.permissions.deniesTool())
        return {};
    bool awaitsShipped = !settings.permissions.denies(Shipped.name)
                         && std::ranges::count(library.listing(), QString(Shipped.name), &Skill::name) == 0;
    Segments entries;
    const auto addShipped = [&] {
        const Segments entry = Entries.entryOf(Shipped, u"<built-in>"_s);
        turn.budget.shipped = tokensFor(lengthOf(entry));
        entries += entry;
        awaitsShipped = false;
    };
    for (const Skill &skill : library.listing()) {
        if (awaitsShipped && collatesBefore(QString(Shipped.name), skill.name()))
            addShipped();
        if (!skill.fields().has(Field::Description)) {
            turn.verdictOf(library, skill) = onRequestVerdict();
            continue;
        }
        entries +=
            Segment::of(skill, Entries.entry(skill.fields().text(Field::Name), skill.file->description, skill.path()));
        turn.verdictOf(library, skill).shown = skill.file->description;
    }
    if (awaitsShipped)
        addShipped();
    turn.budget.used = tokensFor(lengthOf(entries));
    return underLabel(Tr::tr("List of skills"), Segments{Segment::slot(wording::Introduction), Segment::frame(u"\n"_s)}
                                                    << (entries.isEmpty() ? Segments{Segment::slot(wording::NoSkills)}
                                                                          : availableSkills(entries)));
}

/// The files that the `instructions` setting names. A relative one is looked for in the project and upwards.
QStringList configuredFilesOf(const Settings &settings, const Environment &environment, Turn &turn)
{
    QStringList paths;
    for (const QString &written : settings.instructions) {
        const bool isAbsolute = written.startsWith(u"~/") || QDir::isAbsolutePath(written);
        QStringList found;
        for (const QString &folder : isAbsolute ? QStringList{environment.project} : settings.projectFolders)
            found += filesMatching(written.startsWith(u"~/") ? environment.resolved(written) : pathIn(folder, written));
        const bool isUnsorted = found.size() > 1 && written.contains(u'*');
        if (isUnsorted || written.contains(u"://") || written.contains(u'{'))
            turn.caveats += unrecordedCaveat(u"instructions"_s);
        for (const QString &path : std::as_const(found)) {
            if (mayBeShown(path, pathIn(environment.project, u"opencode.json"_s), environment, turn))
                paths += path;
        }
    }
    return paths;
}

QStringList wordsOf(const QString &arguments)
{
    static const QRegularExpression word(uR"("[^"]*"|'[^']*'|[^\s"']+)"_s);
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(arguments))
        words += unquoted(match.captured());
    return words;
}

Segments commandTextOf(const Library &library, const Skill &skill, const QString &arguments, Turn &turn)
{
    static const QRegularExpression blanks(uR"(\$(?:ARGUMENTS|(\d+)))"_s);
    const QString body = library.bodyOf(skill);
    const QStringList words = wordsOf(arguments);
    double highest = 0;
    for (const QRegularExpressionMatch &match : blanks.globalMatch(body))
        highest = std::max(highest, match.captured(1).toDouble());
    const Segment text =
        filledIn(skill, body, blanks, [&](const QRegularExpressionMatch &match) -> std::optional<QString> {
            const double number = match.captured(1).toDouble();
            if (!match.hasCaptured(1))
                return arguments;
            if (number > double(words.size()))
                return QString();
            if (number == 0)
                return highest > 0 ? u"undefined"_s : words.value(words.size() - 1);
            return number == highest ? words.mid(qsizetype(number) - 1).join(u' ') : words[qsizetype(number) - 1];
        });
    if (text.text.contains(u"!`"))
        turn.caveats += shellCommandCaveat();
    const Environment &environment = library.environment();
    noteAttachedFiles(turn, text.text + u' ' + arguments, {environment.repositoryRoot().value_or(environment.project)});

    Segments all{text, Segment::frame(u"\n\nBase directory for this skill: " + folderOf(skill.path()) + u'\n'),
                 Segment::slot(wording::AfterCommand)};
    if (text.substitutions.isEmpty() && !arguments.trimmed().isEmpty())
        all << Segment::frame(u"\n\n"_s) << userMessage(arguments).segments;
    return trimmed(all);
}

Message ownMessage(const Settings &settings, const Library &library, const QString &message, Turn &turn)
{
    const std::optional<SlashCommand> command = leadingCommand(message);
    if (command && !settings.commands.contains(command->name)) {
        for (const Skill &skill : library.skills()) {
            if (!library.counts(skill) || skill.name() != command->name)
                continue;
            const Segments text = commandTextOf(library, skill, command->tail, turn);
            noteInvoked(turn, library, skill, message, command->range, lengthOf(text));
            return {u"user"_s, text};
        }
    }
    if (command && (settings.commands.contains(command->name) || command->name == Shipped.name))
        turn.caveats += builtInCommandCaveat(command->name);
    noteAttachedFiles(turn, message, {library.environment().project});
    return userMessage(message);
}

} // namespace

QStringList ruleFilesOf(const Settings &settings, const std::function<bool(const QString &)> &exists)
{
    QStringList paths;
    for (const QString &name : settings.projectNames) {
        for (const QString &folder : paths.isEmpty() ? settings.projectFolders : QStringList()) {
            if (exists(pathIn(folder, name)))
                paths += pathIn(folder, name);
        }
    }
    if (const auto home = std::ranges::find_if(settings.homeFiles, exists); home != settings.homeFiles.end())
        paths.prepend(*home);
    return paths;
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    const bool isInteractive = settings.session.in(options) == u"interactive";
    Turn prepared = startListingTurn(library);
    noteRaces(library, prepared);
    const Segments listing = listingOf(settings, library, prepared);
    const QStringList configured = configuredFilesOf(settings, library.environment(), prepared);
    return [=, &library](const Request &request) {
        Turn turn = prepared;
        QStringList paths = ruleFilesOf(settings, std::bind_front(willExist, std::cref(library))) + configured;
        paths.removeDuplicates();
        Segments system;
        for (const QString &path : std::as_const(paths)) {
            if (const QString text = instructionsAt(library, path, turn).value_or(QString()); !text.isEmpty())
                system += workspaceSegment(path, u"Instructions from: " + path + u'\n' + text + u'\n');
        }
        system += listing;
        if (!system.isEmpty())
            turn.messages += Message{settings.role, system};
        turn.messages +=
            isInteractive ? ownMessage(settings, library, request.message, turn) : userMessage(request.message);
        return turn;
    };
}

Segments loadedText(const Library &library, const Skill &skill, Turn &turn)
{
    const QString folder = folderOf(skill.path());
    QStringList files = attachmentsOf(skill.path());
    files.removeIf([](const QString &file) { return file.endsWith(MainFileName); });
    if (files.size() > 1)
        turn.caveats += unsortedFilesCaveat(MaxFilesNamed);
    files = files.mid(0, MaxFilesNamed);
    for (QString &file : files)
        file = u"<file>" + folder + u'/' + file + u"</file>";

    const Segment opening = Segment::frame(u"<skill_content name=\"%1\">\n# Skill: %1\n\n"_s.arg(skill.name()));
    Segment body = Segment::of(skill, library.bodyOf(skill).trimmed());
    std::tie(body.text, body.dropped) = splitAtBytes(body.text, MaxResultBytes);
    if (!body.dropped.isEmpty()) {
        turn.caveats += cutCaveat(skill.path());
        return {opening, body, Segment::slot()};
    }
    return {opening, body, Segment::frame(u"\n\nBase directory for this skill: " + folder + u'\n'),
            Segment::slot(wording::AfterLoading),
            Segment::frame(u"\n\n<skill_files>\n" + files.join(u'\n') + u"\n</skill_files>\n</skill_content>")};
}

} // namespace skillwright::opencode
