#include "core/agents/claude_code/ClaudeTurn.h"

#include "core/agents/claude_code/ClaudeArguments.h"
#include "core/agents/claude_code/ClaudeListing.h"
#include "core/agents/claude_code/ClaudeMemory.h"
#include "core/agents/claude_code/ClaudeReader.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright::claude_code {
namespace {

constexpr qsizetype StyleReminderLength = 83;

/// The fields that matter only once a skill is called.
struct CallFields
{
    CallFields(const Library &library, const Skill &skill)
    {
        const YamlNode header = repairedHeaderOf(TextFile(library.bytesOf(skill.path()).valueOr({})));
        const auto textAt = [&](QStringView key) {
            return header.member(key) ? header.member(key)->text.trimmed() : QString();
        };
        forks = textAt(u"context") == u"fork";
        agent = textAt(u"agent");
        model = textAt(u"model").remove(u"inherit"_s);
    }

    bool forks;
    QString agent;
    QString model;
};

QString forkNote()
{
    return Tr::tr("The skill runs in a sub-agent, which gets its text and not your conversation.");
}

class Composer
{
public:
    Composer(const Settings &settings, const Library &library, const Request::Options &options)
        : m_settings(settings)
        , m_library(library)
        , m_model(traitsOf(settings.model.in(options), settings.environment))
        , m_style(settings.style.in(options))
        , m_turn(startListingTurn(library))
        , m_labels(labelsOf(settings, library, m_turn))
        , m_listing(underLabel(Tr::tr("List of skills"), listingOf(settings, m_model, library, m_labels, m_turn)))
    {
        if (!m_model.isRecorded)
            m_turn.caveats += unknownModelCaveat(settings.model.in(options));
    }

    Turn turnFor(const Request &request)
    {
        const QList<Message> own = ownMessages(request.message);
        if (own.isEmpty())
            return std::move(m_turn);
        QList<Segments> reminders{instructionFilesOf(m_settings, m_library, m_turn),
                                  autoMemoryOf(m_settings, m_library, m_turn)};
        Segments style = outputStyleOf(m_settings, m_style, m_library, m_turn);
        if (m_forks && !(style + reminders.last()).isEmpty()) {
            m_turn.caveats += unrecordedCaveat(u"context: fork"_s);
            style.clear();
        }
        const Segments styleReminder =
            style.isEmpty() ? Segments() : Segments{Segment::frame(m_style), Segment::slot(StyleReminderLength)};
        if (!m_model.takesSystemMessages)
            reminders = QList<Segments>{style, m_listing, styleReminder} + reminders;
        for (const Segments &reminder : std::as_const(reminders))
            addReminder(reminder);
        m_turn.messages += own;
        if (m_model.takesSystemMessages)
            addParagraphs({style, m_listing, styleReminder});
        return std::move(m_turn);
    }

private:
    /// The listing's last entry brings its own line break.
    bool endsItsLine(const Segments &segments) const
    {
        return !m_listing.isEmpty() && segments.last().text.endsWith(u'\n');
    }

    void addReminder(const Segments &segments)
    {
        if (!segments.isEmpty())
            m_turn.messages +=
                Message{u"user"_s, Segments{Segment::frame(u"<system-reminder>\n"_s)}
                                       << segments
                                       << Segment::frame(endsItsLine(segments) ? u"</system-reminder>"_s
                                                                               : u"\n</system-reminder>"_s)};
    }

    void addParagraphs(const QList<Segments> &paragraphs)
    {
        Segments all;
        for (const Segments &paragraph : paragraphs) {
            if (!all.isEmpty() && !paragraph.isEmpty())
                all += Segment::frame(endsItsLine(all) ? u"\n"_s : u"\n\n"_s);
            all += paragraph;
        }
        if (!all.isEmpty())
            m_turn.messages += Message{u"system"_s, all};
    }

    bool isOwnCommand(const QString &name) const
    {
        return recordedCommands().contains(name) || documentedCommands().contains(name) || isShipped(m_settings, name);
    }

    /// A plugin's skill also answers without its prefix, if nothing else does.
    const Skill *calledBy(const QString &command) const
    {
        const auto answersTo = [&](const Skill &skill, const QString &name) {
            return skill.name() == name || m_labels.value(&skill) == name;
        };
        for (const Skill &skill : m_library.listing()) {
            if (answersTo(skill, command))
                return &skill;
        }
        for (const Skill &skill : m_library.skills()) {
            const bool isTurnedDown = m_settings.overrideFor(skill) == u"off" || !isUserInvocable(skill);
            if (skill.status == Status::Off && isTurnedDown && skill.name() == command
                && m_library.rootOf(skill).asideFrom.isEmpty())
                return &skill;
        }
        for (const Skill &skill : m_library.listing()) {
            if (!skill.prefix.isEmpty() && answersTo(skill, skill.prefix + u':' + command) && !isOwnCommand(command))
                return &skill;
        }
        return nullptr;
    }

    /// Empty if the agent sends nothing.
    QList<Message> ownMessages(const QString &message)
    {
        const std::optional<SlashCommand> command = leadingCommand(message);
        const Skill *const skill = command ? calledBy(command->name) : nullptr;
        if (command && isDoubtfulName(command->name))
            m_turn.caveats += unrecordedCaveat(u'/' + command->name);
        if (skill && skill->isLoaded() && isUserInvocable(*skill))
            return invocationOf(*skill, *command, message);
        if (skill) {
            m_turn.notes += notInvocableNote(skill->name());
            return {};
        }
        if (command && isOwnCommand(command->name)) {
            m_turn.caveats += builtInCommandCaveat(command->name);
        } else if (command) {
            m_turn.notes += Tr::tr("There is no skill called %1.").arg(inQuotes(command->name));
            m_turn.caveats += Tr::tr("The agent puts a notice of its own before an unknown command.");
        }
        noteAttachedFiles(m_turn, message, {m_settings.environment.project});
        return {userMessage(message)};
    }

    QList<Message> invocationOf(const Skill &skill, const SlashCommand &command, const QString &message)
    {
        const Message instructions{u"user"_s, instructionsOf(m_settings, m_library, skill, command.arguments, m_turn)};
        noteInvoked(m_turn, m_library, skill, message, command.range, lengthOf(instructions.segments));
        if (isOwnCommand(command.name) && !isShipped(m_settings, command.name))
            m_turn.caveats += builtInCommandCaveat(command.name);
        if (skill.fields().has(Field::Tools))
            m_turn.notes += Tr::tr("The skill lets the agent use %1 without asking. Other tools stay available.")
                                .arg(allOf(skill.fields().list(Field::Tools)));

        const CallFields fields(m_library, skill);
        if (!fields.model.isEmpty()) {
            m_turn.notes += Tr::tr("The skill sends this request to the model %1.").arg(inQuotes(fields.model));
            if (traitsOf(fields.model, m_settings.environment) != m_model)
                m_turn.caveats += unrecordedCaveat(u"model: " + fields.model);
        }
        m_forks = fields.forks;
        if (m_forks) {
            m_turn.notes += forkNote();
            if (!fields.agent.isEmpty() && fields.agent != u"general-purpose")
                m_turn.caveats += unrecordedCaveat(u"agent: " + fields.agent);
            return {instructions};
        }
        const QString tags =
            u"<command-message>%1</command-message>\n<command-name>/%1</command-name>\n"_s.arg(skill.name())
            + (command.arguments.isEmpty() ? QString() : u"<command-args>" + command.arguments + u"</command-args>\n");
        return {{u"user"_s, {{Segment::Source::Frame, tags, Tr::tr("Your command")}}}, instructions};
    }

    Settings m_settings;
    const Library &m_library;
    ModelTraits m_model;
    QString m_style;
    Turn m_turn;
    Labels m_labels;
    Segments m_listing;
    bool m_forks = false;
};

} // namespace

const BuiltInCommands &recordedCommands()
{
    static const BuiltInCommands commands(u"config model init security-review"_s);
    return commands;
}

const BuiltInCommands &documentedCommands()
{
    static const BuiltInCommands commands(
        u"add-dir agents clear compact context cost doctor exit export help hooks login logout mcp memory permissions "
        "plugin resume rewind skills status statusline theme usage"_s);
    return commands;
}

bool isDoubtfulName(const QString &name)
{
    static const BuiltInCommands commands(
        u"batch branch btw bug chrome color copy desktop diff effort fast feedback fork ide insights new plan quit recap "
        "release-notes rename reset review sandbox schedule settings stats tasks todos upgrade verify vim voice"_s);
    const auto isUsual = [](QChar c) {
        return c.isLetterOrNumber() || c.isMark() || QStringView(u"-_.: ").contains(c);
    };
    return commands.contains(name) || !std::ranges::all_of(name, isUsual);
}

TurnMaker prepare(const Settings &settings, const Library &library, const Request::Options &options)
{
    return fromCopiesOf(Composer(settings, library, options));
}

Segments loadedText(const Settings &settings, const Library &library, const Skill &skill, Turn &turn)
{
    if (CallFields(library, skill).forks)
        turn.notes += forkNote();
    return instructionsOf(settings, library, skill, {}, turn);
}

} // namespace skillwright::claude_code
