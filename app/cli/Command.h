#pragma once

#include "app/Options.h"
#include "app/cli/CommandLine.h"
#include "core/base/Strings.h"
#include "core/changes/Apply.h"
#include "core/checks/Review.h"
#include "core/files/Disk.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

namespace skillwright::cli {

/// What a command has to say, in both forms.
struct Reply
{
    Reply(QJsonObject asJson, QString asText)
        : json(std::move(asJson))
        , text(std::move(asText))
    {
    }
    Reply(const Error &failure)
        : error(failure.message)
    {
    }

    QJsonObject json;
    /// More members: lists so long that their items were written out on all cores.
    QMap<QByteArray, QByteArrayList> writtenLists;
    QString text;
    QString error;        ///< Not empty when the answer is no.
    QStringList remarks;  ///< For standard error, when the text is all that may go to standard output.
    bool isExact = false; ///< The text is to be piped: not a byte is added or changed.
};

/// One run of a command.
class Call
{
public:
    Call(Setup agentSetup, const QCommandLineParser &parser, const Console &streams);

    const Setup setup;
    QStringList arguments; ///< After the command's name.
    const Console &console;

    /// False, too, for an option that this command does not have.
    bool isSet(const QString &option) const { return m_parser.optionNames().contains(option); }
    QString option(const QString &name) const { return options(name).value(0); }
    QStringList options(const QString &name) const;

    /// Fails if the agent's configuration cannot be read.
    Result<Library> library() const;

    /// For a change. It reads again only the files that have changed since `fileMeantBy` looked.
    const Inventory &inventory() const;
    Result<Receipt> apply(const Result<Plan> &plan) const { return applyPlan(inventory(), plan); }

    /// The file that an argument means: a path, a skill's folder, a skill's name or a workspace file's name.
    Result<QString> fileMeantBy(const QString &argument) const;

    Result<const Skill *> skillMeantBy(const QString &argument, const Library &library) const;

    /// The text of a file, or of standard input for `-`, with the line ends that it has.
    Result<QString> textIn(const QString &file, qint64 limit = MaxTextFileBytes) const;

    /// The message, or standard input for `-`, with the turn's options.
    Result<Request> request(const QString &argument) const;

    /// Writes a line to standard error at once.
    void remark(const QString &sentence) const;

    QString displayed(const QString &path) const { return setup.environment.displayed(path); }

private:
    const QCommandLineParser &m_parser;
    mutable std::shared_ptr<const Library> m_library;
    mutable std::optional<Inventory> m_inventory;
};

struct Command
{
    static constexpr qsizetype Any = std::numeric_limits<qsizetype>::max();

    QString name;
    QString syntax; ///< Of its arguments.
    QString summary;
    qsizetype fewestArguments;
    qsizetype maxArguments;
    Reply (*run)(const Call &);
    QList<QCommandLineOption> options{};
    QHash<QString, QStringList> choices{}; ///< For the options that take only certain values.
    QStringList requiredOptions{};
    QString optionInPlaceOfArguments{};
};

QList<Command> libraryCommands();
QList<Command> agentCommands();
QList<Command> checkCommands();
QList<Command> editCommands();
QList<Command> historyCommands();
QList<Command> installCommands();
QList<Command> modelCommands();
QList<Command> promptCommands();
QList<Command> searchCommands();
QList<Command> switchCommands();
QList<Command> trialCommands();
Command exportCommand();
Command overviewCommand();
Command findCommand();
Command serveCommand();
Command syncCommand();
Command usageCommand();

/// Keeps an argument such as `-5` or `- a list item` from being taken for an option. Call takes the guard off.
QString guardedArgument(const QString &argument);

void writeNow(QIODevice &stream, const QByteArray &bytes);

QList<QCommandLineOption> turnOptions();
QCommandLineOption tierOption();
QCommandLineOption dryRunOption();
QCommandLineOption allowHttpOption();

/// Where new skills go, for the `dir` of a reply.
QString homeFolderOf(const Setup &setup);

Error noSuchSkill(const Library &library, const QString &name);
QJsonObject toJson(const Problem &problem);
QJsonArray toJson(const QList<Problem> &problems);
QJsonArray toJson(const QList<Observation> &observations);
QJsonArray toJson(const QStringList &texts);

/// What was seen in a skill, as one line.
QString findingAsText(const QString &skill, const Observation &seen);

/// Rows of cells as lines, in columns.
QString asTable(const QList<QStringList> &rows);

} // namespace skillwright::cli
