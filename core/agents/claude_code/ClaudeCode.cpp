#include "core/agents/Descriptions.h"
#include "core/agents/claude_code/ClaudeArguments.h"
#include "core/agents/claude_code/ClaudeMemory.h"
#include "core/agents/claude_code/ClaudeTurn.h"
#include "core/agents/kit/Config.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright::claude_code {
namespace {

/// Whether the header is beyond Claude Code's repairs, which put quotes around a value on one line.
std::optional<Problem> ruinOf(const SkillText &block)
{
    for (const Problem &flaw : block.header().flaws) {
        const bool isRepaired = flaw.rule == Rule::TabIndentation
                                || (flaw.rule == Rule::UnclosedBracket && !flaw.range.in(block.text()).contains(u'\n'));
        if ((invalidYamlRules().contains(flaw.rule) || flaw.level == Level::Error) && !isRepaired)
            return flaw;
    }
    return std::nullopt;
}

QString firstLineOf(const QString &body)
{
    static const QRegularExpression headingMarks(uR"(^#+\s+)"_s);
    const QString text = trimmedAtStart(body);
    const QString line = text.first(lineAround(text, 0).end).trimmed().remove(headingMarks);
    if (line.isEmpty())
        return u"Skill"_s;
    return line.size() > 100 ? line.first(97) + u"..." : line;
}

/// No file is refused. What cannot be read is replaced by the first line of the instructions.
Reading read(const SkillText &skill)
{
    const SplitFile split = splitAtDashes(skill.file());
    Reading reading{{}, split.body};
    FieldValues &fields = reading.fields;
    if (split.yaml) {
        const SkillText block = withHeaderOnly(skill, *split.yaml);
        const YamlNode *const written = block.header().root.member(u"description");
        if (!ruinOf(block))
            fields = readFields(block.header().root, block.text(), description().fields);
        if (written && !written->isScalar())
            fields.remove(Field::Description);
    }
    if (fields.text(Field::Description).trimmed().isEmpty())
        fields.set(Field::Description, firstLineOf(split.body));
    if (fields.list(Field::Paths).isEmpty())
        fields.remove(Field::Paths);

    const QString &path = skill.path();
    const qsizetype commands = path.lastIndexOf(u"/commands/");
    const bool isCommand = commands >= 0 && !ownsItsFolder(path);
    const QString name = isCommand ? path.sliced(commands + 10).chopped(3).replace(u'/', u':') : nameFromPath(path);
    if (const QString label = fields.text(Field::Name).trimmed(); label != name && !isCommand)
        fields.set(Field::Label, label);
    fields.set(Field::Name, name);
    reading.terms = {listingTextOf(fields)};
    if (!isCommand && (name == u"synced" || name.contains(u'<') || name.contains(u'>')))
        reading.refusal =
            Refusal{Rule::AgentRefuses, Tr::tr("This agent passes over a folder called %1.").arg(inQuotes(name))};
    return reading;
}

QList<Problem> check(const Settings &settings, const SkillText &skill, const Reading &reading)
{
    QList<Problem> problems = dollarProblems(skill);
    if (reading.terms.value(0).size() > settings.longestEntry)
        problems += descriptionCutProblem(description(), settings.longestEntry);
    if (reading.fields.flag(Field::OnlyOnRequest).value_or(false)
        && !reading.fields.flag(Field::UserInvocable).value_or(true))
        problems += Problem{.rule = Rule::NeverTriggers,
                            .message = Tr::tr("Nothing can start this skill: neither the model nor a command."),
                            .field = Field::UserInvocable};
    return problems;
}

QList<Root> rootsFor(const Environment &environment, const QString &homeFolder)
{
    QList<std::pair<QString, bool>> folders{{homeFolder, true}};
    for (const QString &folder : environment.projectAndParents()) {
        const QString own = QDir::cleanPath(folder + u"/.claude");
        if (own != homeFolder && (folder == environment.project || isTaken(own)))
            folders.emplace_back(own, false);
        if (folder == environment.repositoryRoot())
            break;
    }
    QList<Root> skills;
    QList<Root> commands;
    for (const auto &[folder, isHome] : std::as_const(folders)) {
        const QString title = isHome ? Tr::tr("My skills") : Tr::tr("This project");
        skills += Root{isHome ? u"user"_s : u"project"_s,
                       title,
                       folder + u"/skills",
                       {.dotFolders = true, .nodeModules = true},
                       read};
        if (isTaken(folder + u"/commands"))
            commands += Root{u"commands"_s,
                             Tr::tr("Command files"),
                             folder + u"/commands",
                             {.depth = 0, .flatDepth = 16, .flatNeedsHeader = false, .dotFolders = true},
                             read};
    }
    return skills + commands;
}

/// The user's settings, then the project's, then the project's local ones; a later value wins.
QJsonObject mergedSettings(Setup &setup)
{
    QJsonObject merged;
    for (const QString &path : std::as_const(setup.configFiles)) {
        const Config config = Config::fromJson(path, setup.environment);
        setup.noteFaultIn(config);
        for (const QString &key : config.value({}).toObject().keys()) {
            const QJsonValue value = config.value({})[key];
            QVariantMap both = merged[key].toObject().toVariantMap();
            both.insert(value.toObject().toVariantMap());
            merged[key] = value.isObject() ? QJsonObject::fromVariantMap(both) : value;
        }
    }
    return merged;
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const QString homeFolder = environment.home + u"/.claude";
    setup.configFiles = {homeFolder + u"/settings.json", environment.project + u"/.claude/settings.json",
                         environment.project + u"/.claude/settings.local.json"};
    const QJsonObject config = mergedSettings(setup);
    const auto variable = [&](const QString &name) {
        return config[u"env"][name].toString(environment.variable(name));
    };

    Settings settings{homeFolder,
                      config[u"skillOverrides"].toObject(),
                      config[u"skillListingMaxDescChars"].toInteger(1536),
                      std::clamp(config[u"skillListingBudgetFraction"].toDouble(0.01), 0.0, 1e6),
                      std::nullopt,
                      6451,
                      {u"model"_s, Tr::tr("Model"), u"claude-opus-5-6"_s}};
    if (const qint64 budget = variable(u"SLASH_COMMAND_TOOL_CHAR_BUDGET"_s).toLongLong(); budget > 0)
        settings.fixedBudget = budget;
    if (config[u"disableBundledSkills"].toBool()
        || truthOf(variable(u"CLAUDE_CODE_DISABLE_BUNDLED_SKILLS"_s)).value_or(false))
        settings.shippedLength = settings.overrides[u"plugin-authoring"] == u"off"_s ? 0 : 276;
    const QString configured =
        variable(u"ANTHROPIC_MODEL"_s).isEmpty() ? config[u"model"].toString() : variable(u"ANTHROPIC_MODEL"_s);
    for (const QString &model :
         u"claude-opus-5-6 claude-sonnet-5-6 claude-haiku-5-5 claude-opus-4-6 claude-sonnet-4-5"_s.split(u' ')) {
        settings.model.values += TurnOption::Value{model, model};
        if (configured.startsWith(model))
            settings.model.defaultValue = model;
    }

    setup.homeTier = u"user"_s;
    setup.rules.roots = rootsFor(environment, homeFolder);
    setup.rules.whyOff = [settings](const Skill &skill) {
        if (settings.overrideFor(skill) == u"off")
            return Tr::tr("It is switched off in the configuration");
        if (skill.fields().has(Field::Paths))
            return Tr::tr("It waits until the agent touches a file such as %1").arg(skill.fields().text(Field::Paths));
        const bool hasCommand = skill.fields().flag(Field::UserInvocable).value_or(true);
        return settings.isListed(skill) || hasCommand ? QString()
                                                      : Tr::tr("Neither the model nor a command can start it");
    };
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) {
        return a.root != b.root ? a.root < b.root : collatesBefore(a.name(), b.name());
    };
    setup.workspace = memoryFiles(environment, homeFolder);
    setup.options = {settings.model};
    setup.prepare = std::bind_front(prepare, settings);
    setup.commandFor = [](const Skill &skill) {
        return skill.fields().flag(Field::UserInvocable).value_or(true) ? u'/' + skill.name() : QString();
    };
    const QStringList &files = setup.configFiles;
    setup.configSwitch =
        switchIn(JsonEntries{.layers = {{files[0]}, {files[1], Owner::Project}, {files[2], Owner::Project}},
                             .path = {u"skillOverrides"_s},
                             .off = u"off"_s,
                             .on = u"on"_s});
    setup.ownChecks = std::bind_front(check, settings);
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"claude-code"_s,
        .title = u"Claude Code"_s,
        .checkedAgainst = u"2.1.358"_s,
        .installMarkers = {u"~/.claude"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), keysOf(Field::WhenToUse),
                   keysOf(Field::ArgumentHint), keysOf(Field::Arguments), keysOf(Field::Tools, {u"allowed-tools"_s}),
                   keysOf(Field::OnlyOnRequest), keysOf(Field::UserInvocable), keysOf(Field::Paths)},
        .spelling = {.noTripleDashes = true},
        .fatalRules = {},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::claude_code
