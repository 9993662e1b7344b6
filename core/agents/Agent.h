#pragma once

#include "core/agents/ConfigField.h"
#include "core/agents/kit/ConfigSwitch.h"
#include "core/prompt/Turn.h"
#include "core/skill/HeaderEdit.h"
#include "core/skill/Templates.h"

#include <QUuid>

namespace skillwright {

class Config;
struct Agent;
struct AgentProgram;
struct LogFormat;

/// Something outside the files that changes a turn, such as the model.
struct TurnOption
{
    struct Value
    {
        QString id;
        QString title;

        bool operator==(const Value &) const = default;
    };

    QString id;
    QString label;
    QString defaultValue;
    QList<Value> values{}; ///< Empty for one that is typed.

    bool operator==(const TurnOption &) const = default;

    QString in(const Request::Options &options) const { return options.value(id, defaultValue); }

    /// Adds a value that is its own title, unless it is there.
    void offer(const QString &value);

    /// The chosen one need not be among the known.
    static TurnOption model(const QStringList &known, const QString &chosen);

    /// `interactive`, or `headless` for one message given on the command line in this way.
    static TurnOption session(const QString &headlessCommand);
};

/// A setting of the agent that holds all of its skills back, with the way to change it.
struct SettingAdvice
{
    QString problem;
    QString title;  ///< Of a button.
    QString byHand; ///< What to write where.
    std::function<Result<>(ConfigEdits &)> edit;
};

/// Makes the turn for a request, in the library and with the options that it was prepared for.
using TurnMaker = std::function<Turn(const Request &)>;

/// For a class whose constructor does the work that all messages share, and whose `turnFor` adds to that.
template <typename Composer>
TurnMaker fromCopiesOf(Composer prepared)
{
    return [prepared = std::move(prepared)](const Request &request) { return Composer(prepared).turnFor(request); };
}

/// An agent as it is configured on this machine. Any thread may use it.
struct Setup
{
    /// A sketch leaves out what takes a look into every skill's folder. It does for the window until the first scan.
    enum class Depth { Whole, Sketch };

    const Agent *agent = nullptr;
    Environment environment;
    Depth depth = Depth::Whole;

    QStringList configFiles{};
    QList<ConfigField> configFields{}; ///< Of the first of those.
    /// With this, the rest holds the agent's defaults, so that the skills can still be seen; none of them loads.
    std::optional<Error> configError{};
    QString faultyConfigFile{};
    bool skillsEnabled = true;

    LibraryRules rules{};
    QString homeTier{};             ///< Where new skills go.
    QString whyNoHome{};            ///< If no root takes them, and the configuration is not to blame.
    QStringList preferredFolders{}; ///< These take them rather than the first root of their tier.
    QList<WorkspaceFile> workspace{};
    QStringList profiles{}; ///< Those that are set up here; empty if the agent has no such thing.

    QList<TurnOption> options{};
    /// Does the work that depends on no message, such as the list of skills. The library keeps the result, which
    /// may therefore refer to the library, but not to the setup.
    std::function<TurnMaker(const Library &, const Request::Options &)> prepare{};
    QUuid identity = QUuid::createUuid();

    /// What is set up here that makes every preview an estimate.
    QStringList caveats{};
    std::optional<SettingAdvice> advice{};

    /// What the model gets when it loads a skill; nothing if it has no way to. The turn takes notes and caveats.
    std::function<Segments(const Library &, const Skill &, Turn &)> loadedText{};

    /// What to type to ask for a skill; empty if there is no way to.
    std::function<QString(const Skill &)> commandFor = [](const Skill &) { return QString(); };

    /// What else the agent has on record about a skill, such as how often it was used.
    std::function<QStringList(const Skill &)> remarksOn = [](const Skill &) { return QStringList(); };

    /// Nothing if skills cannot be switched in its configuration.
    std::optional<ConfigSwitch> configSwitch{};

    /// Problems that only this agent has with a skill.
    std::function<QList<Problem>(const SkillText &, const Reading &)> ownChecks =
        [](const SkillText &, const Reading &) { return QList<Problem>(); };

    /// Of several faulty files, the first counts.
    void noteFaultIn(const Config &config);

    Library scan(const Library *previous = nullptr) const;
    Result<Turn> turnFor(const Library &library, const Request &request) const;

    /// The folder that takes new skills for a tier, or for the usual one.
    Result<Root> writableRoot(const QString &tier = {}) const;
};

/// All that Skillwright knows about one agent. Only this folder knows them by name.
struct Agent
{
    QString id;
    QString title;
    QString checkedAgainst; ///< The version that these rules hold for; empty if only its folders are known.
    QStringList
        installMarkers;      ///< Paths of which one exists where the agent is installed, as `expandedPath` takes them.
    QList<FieldKeys> fields; ///< What it reads, in the order of the form.
    Spelling spelling;
    QSet<Rule> fatalRules; ///< Flaws for which it skips a file.
    Reader reader;
    void (*configure)(Setup &setup);
    QList<std::pair<Field, QString>> startingValues{}; ///< Without which it would not use a new skill.
    const LogFormat *logs = nullptr;                   ///< Nothing if they cannot be read.
    const AgentProgram *program = nullptr; ///< Nothing unless it can be asked as a model, with no tool running.

    Setup setUp(const Environment &environment, Setup::Depth depth = Setup::Depth::Whole) const;
    bool isInstalled(const Environment &environment) const;
    bool isRecorded() const { return !checkedAgainst.isEmpty(); }

    /// Nothing if the agent does not read the field.
    const FieldKeys *keysFor(Field field) const;
};

/// Which agent to look at, and where.
struct Choice
{
    const Agent *agent;
    Environment environment;
};

/// The default one comes first.
const QList<const Agent *> &allAgents();

/// The recorded ones, and of the others those that are installed.
QList<const Agent *> agentsInUse(const Environment &environment);
const Agent *agentWithId(const QString &id);

/// The Agent Skills standard, which destinations outside this machine go by.
const Agent &standardAgent();

} // namespace skillwright
