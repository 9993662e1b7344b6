#include "app/cli/CommandLine.h"

#include "app/Options.h"
#include "app/cli/Command.h"
#include "core/secrets/Secrets.h"
#include "core/store/Ledger.h"

#include <QJsonDocument>

#include <algorithm>

namespace skillwright::cli {
namespace {

enum ExitStatus { Success = 0, AnswerIsNo = 1, WrongUsage = 2 };

constexpr int SchemaVersion = 1;

/// A skill is a stranger's text, and a terminal obeys escape sequences.
QByteArray forTerminal(QString text)
{
    for (QChar &c : text) {
        const bool reordersText = (c >= u'\u202A' && c <= u'\u202E') || (c >= u'\u2066' && c <= u'\u2069');
        if (reordersText || (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t'))
            c = c == u'\r' ? QChar::Space : QChar::ReplacementCharacter;
    }
    return (text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n').toUtf8();
}

class Runner
{
public:
    Runner(QStringList arguments, const Console &console)
        : m_arguments(std::move(arguments))
        , m_console(console)
        , m_commands(libraryCommands() + QList{overviewCommand()} + checkCommands() + promptCommands()
                     + searchCommands() + trialCommands() + modelCommands() + editCommands() + switchCommands()
                     + historyCommands() + installCommands() + QList{findCommand(), syncCommand(), exportCommand()}
                     + agentCommands() + QList{usageCommand(), serveCommand()})
    {
        std::ranges::transform(m_arguments, m_arguments.begin(), guardedArgument);
        m_parser.addOptions(commonOptions());
    }

    int run(const Environment &process)
    {
        m_name = commandName();
        const auto command = std::ranges::find(std::as_const(m_commands), m_name, &Command::name);
        const bool isKnown = command != m_commands.cend();
        if (isKnown)
            m_parser.addOptions(command->options);
        const bool isUnderstood = m_parser.parse(m_arguments);

        if (m_parser.isSet(u"help"_s))
            return print(isKnown ? helpFor(*command) : overview());
        if (m_parser.isSet(u"version"_s))
            return print(u"Skillwright " + QCoreApplication::applicationVersion());
        if (!isKnown)
            return refuse(m_name.isEmpty() ? Tr::tr("Name a command.")
                                           : Tr::tr("There is no command called %1.").arg(inQuotes(m_name)));
        if (const QString fault = isUnderstood ? faultInUseOf(*command) : m_parser.errorText(); !fault.isEmpty())
            return refuse(fault);
        const Result<Choice> choice = chosenBy(m_parser, {allAgents().first(), process});
        if (!choice)
            return refuse(choice.error().message);

        Ledger::recover(choice->environment);
        const Reply reply = command->run(Call(choice->agent->setUp(choice->environment), m_parser, m_console));
        write(reply);
        return reply.error.isEmpty() ? Success : AnswerIsNo;
    }

private:
    static QList<QCommandLineOption> commonOptions()
    {
        return choiceOptions()
               + QList<QCommandLineOption>{{u"json"_s, Tr::tr("Print one JSON object.")},
                                           {{u"h"_s, u"help"_s}, Tr::tr("Show this help.")},
                                           {u"version"_s, Tr::tr("Show the version.")}};
    }

    /// Options may come first, so telling the command from an option's value takes knowing them all.
    QString commandName() const
    {
        QCommandLineParser probe;
        probe.addOptions(commonOptions());
        QSet<QString> known;
        for (const Command &command : m_commands) {
            for (const QCommandLineOption &option : command.options) {
                if (!known.contains(option.names().first()))
                    probe.addOption(option);
                known += option.names().first();
            }
        }
        probe.parse(m_arguments);
        return probe.positionalArguments().value(0);
    }

    QString faultInUseOf(const Command &command) const
    {
        const qsizetype count = m_parser.positionalArguments().size() - 1;
        const bool takesNone = m_parser.optionNames().contains(command.optionInPlaceOfArguments);
        if ((takesNone ? count > 0 : count < command.fewestArguments || count > command.maxArguments)
            || !std::ranges::all_of(command.requiredOptions,
                                    [this](const QString &option) { return m_parser.isSet(option); }))
            return Tr::tr("Usage: skillwright-cli %1 %2").arg(command.name, command.syntax);
        for (const auto &[option, values] : command.choices.asKeyValueRange()) {
            if (m_parser.isSet(option) && !values.contains(m_parser.value(option)))
                return Tr::tr("--%1 takes %2.").arg(option, anyOf(values));
        }
        return {};
    }

    static QString optionTable(const QList<QCommandLineOption> &options)
    {
        QList<QStringList> rows;
        for (const QCommandLineOption &option : options)
            rows += QStringList{{}, u"--" + option.names().last() + u' ' + option.valueName(), option.description()};
        return asTable(rows);
    }

    QString overview() const
    {
        QList<QStringList> rows;
        for (const Command &command : m_commands)
            rows += QStringList{{}, command.name + u' ' + command.syntax, command.summary};
        return Tr::tr("Usage: skillwright-cli %1 %2").arg(u"[OPTION…]", u"COMMAND …") + u"\n\n" + asTable(rows)
               + u"\n\n" + optionTable(commonOptions());
    }

    static QString helpFor(const Command &command)
    {
        return Tr::tr("Usage: skillwright-cli %1 %2").arg(command.name, command.syntax) + u'\n' + command.summary
               + u"\n\n" + optionTable(command.options + commonOptions());
    }

    int print(const QString &text) const
    {
        m_console.output.write(forTerminal(text));
        return Success;
    }

    int refuse(const QString &fault) const
    {
        write(Error{ErrorCode::Invalid, fault + u'\n' + Tr::tr("skillwright-cli --help lists the commands.")});
        return WrongUsage;
    }

    void write(const Reply &reply) const
    {
        // These end up in logs, and may repeat an address or a line of a file.
        const QString error = withoutSecrets(reply.error);
        const QString remarks = withoutSecrets(reply.remarks.join(u'\n'));
        if (!m_parser.isSet(u"json"_s)) {
            writeNow(m_console.output,
                     reply.isExact && !m_console.outputIsTerminal ? reply.text.toUtf8() : forTerminal(reply.text));
            m_console.errors.write(forTerminal(remarks) + forTerminal(error));
            return;
        }
        QJsonObject json = reply.json;
        json[u"schemaVersion"] = SchemaVersion;
        json[u"command"] = QString(u"skills." + m_name);
        json[u"ok"] = reply.error.isEmpty();
        if (!reply.error.isEmpty())
            json[u"error"] = error;
        QByteArrayList pieces{QJsonDocument(json).toJson(QJsonDocument::Compact).chopped(1)};
        for (const auto &[key, items] : reply.writtenLists.asKeyValueRange())
            pieces << ",\"" + key + "\":[" << items.join(',') << "]";
        pieces += "}\n";
        if (m_console.outputIsTerminal)
            pieces = {QJsonDocument::fromJson(pieces.join()).toJson(QJsonDocument::Indented)};
        for (const QByteArray &piece : std::as_const(pieces))
            m_console.output.write(piece);
    }

    QStringList m_arguments;
    const Console &m_console;
    QList<Command> m_commands;
    QCommandLineParser m_parser;
    QString m_name;
};

} // namespace

int run(const QStringList &arguments, const Environment &environment, const Console &console)
{
    return Runner(arguments, console).run(environment);
}

} // namespace skillwright::cli
