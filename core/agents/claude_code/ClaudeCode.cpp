#include "core/agents/Descriptions.h"
#include "core/agents/claude_code/ClaudeArguments.h"
#include "core/agents/claude_code/ClaudeListing.h"
#include "core/agents/claude_code/ClaudeLogs.h"
#include "core/agents/claude_code/ClaudeMemory.h"
#include "core/agents/claude_code/ClaudeProgram.h"
#include "core/agents/claude_code/ClaudeReader.h"
#include "core/agents/claude_code/ClaudeTurn.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Listing.h"
#include "core/agents/kit/Plugins.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright::claude_code {
namespace {

constexpr auto ConfigFolder = "${CLAUDE_CONFIG_DIR:-~/.claude}"_L1;
constexpr Layout SkillLayout{.dotFolders = true, .nodeModules = true};
constexpr Layout CommandLayout{.depth = 0, .flatDepth = 16, .flatNeedsHeader = false, .dotFolders = true};

bool isSet(const Settings &settings, const QString &variable)
{
    return truthOf(settings.environment.variable(variable)).value_or(false);
}

void takeFrom(const ConfigStack &config, Settings &settings)
{
    const QJsonObject variables = config.value(u"env"_s).toObject();
    for (const QString &name : variables.keys())
        settings.environment.variables.insert(name, variables[name].toVariant().toString());

    settings.overrides = config.value(u"skillOverrides"_s).toObject();
    settings.longestEntry = config.value(u"skillListingMaxDescChars"_s).toInteger(1536);
    settings.budgetFraction = std::clamp(config.value(u"skillListingBudgetFraction"_s).toDouble(0.01), 0.0, 1e6);
    settings.hasShippedSkills =
        !config.value(u"disableBundledSkills"_s).toBool() && !isSet(settings, u"CLAUDE_CODE_DISABLE_BUNDLED_SKILLS"_s);
    settings.runsShellCommands = !config.value(u"disableSkillShellExecution"_s).toBool();
    if (config.value(u"autoMemoryEnabled"_s).toBool(true) && !isSet(settings, u"CLAUDE_CODE_DISABLE_AUTO_MEMORY"_s))
        settings.memoryFile = settings.environment.resolved(
                                  config.value(u"autoMemoryDirectory"_s).toString(defaultMemoryFolder(settings)))
                              + u"/MEMORY.md";

    const QString model = settings.environment.variable(u"ANTHROPIC_MODEL"_s);
    settings.model = modelOption(model.isEmpty() ? config.value(u"model"_s).toString() : model);

    settings.styles = outputStylesOf(settings);
    const QString style = config.value(u"outputStyle"_s).toString();
    settings.style = {
        u"output-style"_s, Tr::tr("Output style"), style == u"default" ? QString() : style, {{{}, Tr::tr("None")}}};
    for (const OutputStyle &known : std::as_const(settings.styles))
        settings.style.offer(known.name);
    settings.style.offer(settings.style.defaultValue);
}

void noteWhatIsNotModelled(Setup &setup, const ConfigStack &config, const Settings &settings)
{
    const Environment &environment = settings.environment;
    for (const Config &layer : config.value(u"disableAllHooks"_s).toBool() ? QList<Config>() : config.layers())
        setup.caveats += caveatsForHooks(layer.value(u"hooks"_s), environment.displayed(layer.path()));
    setup.caveats +=
        caveatsForSettings(config.value({}), u"agent claudeMd claudeMdExcludes availableModels modelOverrides"_s);
    setup.caveats += caveatsForVariables(
        environment,
        u"CLAUDE_CODE_SIMPLE CLAUDE_CODE_DISABLE_CLAUDE_MDS CLAUDE_CODE_DISABLE_ATTACHMENTS CLAUDE_CODE_MAX_CONTEXT_TOKENS "
        "CLAUDE_CODE_PLUGIN_CACHE_DIR CLAUDE_CODE_PLUGIN_SEED_DIR CLAUDE_CODE_SYNC_SKILLS "
        "CLAUDE_CODE_USE_BEDROCK CLAUDE_CODE_USE_VERTEX CLAUDE_CODE_USE_FOUNDRY"_s);
    if (std::ranges::any_of(config.layers(), [](const Config &layer) {
            return textsOf(layer.value(u"permissions.deny"_s)).contains(u"Skill");
        }))
        setup.caveats += unrecordedCaveat(u"permissions.deny: Skill"_s);
    if (const QString more = settings.managedFolder + u"/managed-settings.d"; isTaken(more))
        setup.caveats += unrecordedCaveat(more);

    constexpr qsizetype longestKey = 200;
    const QString repository = environment.repositoryRoot().value_or(environment.project);
    const bool hasOtherKey = repository.size() > longestKey || stampOf(repository + u"/.git").kind == FileKind::File;
    if (hasOtherKey && isWithin(settings.memoryFile, settings.configFolder + u"/projects")
        && isTaken(settings.configFolder + u"/projects"))
        setup.caveats += Tr::tr("Where the agent keeps its memory of this project has not been recorded.");
}

/// The managed, the user's and the project's skills, then their command files.
QList<Root> ownRootsOf(const Settings &settings, const ConfigStack &config, Setup &setup)
{
    const Environment &environment = settings.environment;
    const RootMaker make{SkillLayout, read};
    QList<Root> roots{make.user(settings.configFolder + u"/skills")};
    for (const QString &folder : foldersUpToRepository(environment, Ascent::ToTop)) {
        const QString own = pathIn(folder, u".claude"_s);
        if (folder != environment.home && (folder == environment.project || isTaken(own)))
            roots += make.project(own + u"/skills");
    }
    for (const Root &skills : withoutRepeats(roots)) {
        if (const QString path = folderOf(skills.path) + u"/commands"; isTaken(path))
            roots += RootMaker{CommandLayout, read}.commands(path, skills.owner);
    }

    const QJsonValue strict = config.layers().last().value(u"strictPluginOnlyCustomization"_s);
    if (isWithin(config.layers().last().path(), settings.managedFolder)
        && (strict.toBool() || textsOf(strict).contains(u"skills"))) {
        for (Root &root : roots) {
            root.whyIgnored = Tr::tr("This computer's administrator allows only skills from plugins");
            if (root.tier != u"user" && isTaken(root.path))
                setup.caveats += unrecordedCaveat(u"strictPluginOnlyCustomization"_s);
        }
    }
    if (const QString managed = settings.managedFolder + u"/.claude/skills"; isTaken(managed))
        roots.prepend(make.system(managed));
    return withoutRepeats(roots);
}

/// The skills of a claude.ai account. The agent lists only what it has downloaded itself.
Root syncedRootOf(const Settings &settings, const QString &path, Setup &setup)
{
    Root root = RootMaker{{.depth = 2}, read}.synced(path);
    const bool isDownloaded = std::ranges::any_of(subfoldersOf(path) << u"."_s, [&](const QString &account) {
        return isTaken(pathIn(path, account) + u"/manifest.json");
    });
    if (isDownloaded)
        setup.caveats += unrecordedCaveat(settings.environment.displayed(path));
    if (!isDownloaded || !isSet(settings, u"CLAUDE_CODE_SYNC_SKILLS"_s))
        root.whyIgnored = Tr::tr("The agent uses this folder only while it fetches the skills of an account");
    return root;
}

QString whyOff(const Settings &settings, const Skill &skill)
{
    if (settings.overrideFor(skill) == u"off")
        return switchedOffReason();
    if (skill.fields().has(Field::Paths))
        return Tr::tr("It waits until the agent touches a file such as %1").arg(skill.fields().text(Field::Paths));
    return isListed(settings, skill) || isUserInvocable(skill) ? QString() : unreachableReason();
}

/// The plugin that a skill belongs to, or whose folder is the skill's own.
const Plugin *pluginOf(const Settings &settings, const QList<Plugin> &plugins, const Skill &skill)
{
    if (const auto plugin = settings.pluginOfRoot.constFind(skill.root); plugin != settings.pluginOfRoot.constEnd())
        return &*plugin;
    const auto found = std::ranges::find_if(plugins, [&](const Plugin &plugin) {
        return isWithin(skill.path(), plugin.folder) && folderOf(skill.path()) == plugin.folder;
    });
    return found == plugins.end() ? nullptr : &*found;
}

/// What the agent never reads, so that it takes no other skill's name.
void screen(const Settings &settings, const QList<Plugin> &plugins, const QList<Root> &roots,
            std::vector<Skill> &skills)
{
    for (Skill &skill : skills) {
        if (!skill.isLoaded())
            continue;
        const Plugin *const plugin = pluginOf(settings, plugins, skill);
        const auto names = [&](const QString &declared) { return isWithin(skill.path(), declared); };
        if (plugin && !plugin->isOn)
            skill.settle(Status::Off, plugin->whyIgnored);
        else if (plugin && !ownsItsFolder(skill.path()) && std::ranges::none_of(plugin->commands, names))
            skill.settle(Status::Off, Tr::tr("Its plugin does not list it"));
        else if (skill.name() == u"claude-api" && skill.root < roots.size() && roots[skill.root].tier == u"project")
            skill.settle(Status::Broken,
                         Tr::tr("This agent passes over a folder called %1.").arg(inQuotes(skill.name())));
    }
}

QList<Problem> check(const Settings &settings, const SkillText &skill, const Reading &reading)
{
    QList<Problem> problems = amountProblems(skill);
    if (reading.terms.value(0).size() > settings.longestEntry)
        problems += descriptionCutProblem(description().title, settings.longestEntry);
    if (reading.fields.flag(Field::OnlyOnRequest).value_or(false)
        && !reading.fields.flag(Field::UserInvocable).value_or(true))
        problems += Problem{.rule = Rule::NeverTriggers,
                            .message = Tr::tr("Nothing can start this skill: neither the model nor a command."),
                            .field = Field::UserInvocable};
    return problems;
}

/// A plugin's skill has no switch of its own.
ConfigSwitch switchOf(const Settings &settings, const QList<Plugin> &plugins, const QStringList &files)
{
    const JsonEntries overrides{.layers = {{files[0]}, {files[1], Owner::Project}, {files[2], Owner::Project}},
                                .path = {u"skillOverrides"_s},
                                .off = u"off"_s,
                                .on = u"on"_s};
    const auto pluginFor = [=](const Skill &skill, bool isOn) {
        const Plugin *const plugin = pluginOf(settings, plugins, skill);
        return plugin && plugin->isOn != isOn && (isOn || !skill.prefix.isEmpty()) ? plugin->id : QString();
    };
    return withPlugins(switchIn(overrides), {pluginFor, [files](ConfigEdits &edits, const QString &id, bool isOn) {
                                                 return setInDecidingFile(edits, files.first(3),
                                                                          {u"enabledPlugins"_s, id}, isOn);
                                             }});
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    Settings settings{environment, expandedPath(ConfigFolder, environment),
                      systemFolder(environment, u"/etc/claude-code"_s, u"/Library/Application Support/ClaudeCode"_s,
                                   u"${ProgramFiles:-C:/Program Files}/ClaudeCode"_s),
                      expandedPath(u"${CLAUDE_CONFIG_DIR:-~}/.claude.json"_s, environment)};
    setup.configFiles = {settings.configFolder + u"/settings.json",
                         pathIn(environment.project, u".claude/settings.json"_s),
                         pathIn(environment.project, u".claude/settings.local.json"_s)};
    if (const QString managed = settings.managedFolder + u"/managed-settings.json"; isTaken(managed))
        setup.configFiles += managed;
    const ConfigStack config(Config::fromJson, setup.configFiles, environment);
    config.reportFaultsTo(setup);
    takeFrom(config, settings);
    noteWhatIsNotModelled(setup, config, settings);

    QList<Root> roots = ownRootsOf(settings, config, setup);
    const QList<Plugin> plugins = pluginsOf(setup, config, settings.configFolder, settings.recordFile, roots);
    for (const auto rootsOf : {commandRootsOf, skillRootsOf}) {
        for (const Plugin &plugin : plugins) {
            for (const Root &root : rootsOf(plugin)) {
                settings.pluginOfRoot.insert(roots.size(), plugin);
                roots += root;
            }
        }
    }
    if (const QString synced = settings.configFolder + u"/skills/synced"; isTaken(synced))
        roots += syncedRootOf(settings, synced, setup);

    setup.homeTier = u"user"_s;
    setup.rules.roots = roots;
    setup.rules.qualifiedNameOf = qualifiedNameOf;
    setup.rules.screen = std::bind_front(screen, settings, plugins, roots);
    setup.rules.whyOff = std::bind_front(whyOff, settings);
    setup.rules.whyNameIsTaken = [settings](const QString &name) {
        const bool isTakenName =
            isShipped(settings, name) || recordedCommands().contains(name) || documentedCommands().contains(name);
        return isTakenName ? commandCollision(name) : QString();
    };
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) {
        return a.root != b.root ? a.root < b.root : collatesBefore(a.file->name, b.file->name);
    };
    setup.workspace = workspaceOf(settings);
    setup.options = {settings.model};
    if (settings.style.values.size() > 1)
        setup.options += settings.style;
    setup.prepare = std::bind_front(prepare, settings);
    setup.loadedText = std::bind_front(loadedText, settings);
    setup.commandFor = [](const Skill &skill) { return isUserInvocable(skill) ? u'/' + skill.name() : QString(); };
    setup.configSwitch = switchOf(settings, plugins, setup.configFiles);
    setup.ownChecks = std::bind_front(check, settings);
}

} // namespace

const Agent &description()
{
    static const LogFormat logs = logFormat(ConfigFolder);
    static const Agent agent{
        .id = u"claude-code"_s,
        .title = u"Claude Code"_s,
        .checkedAgainst = u"2.1.358"_s,
        .installMarkers = {ConfigFolder},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), keysOf(Field::WhenToUse),
                   keysOf(Field::ArgumentHint), keysOf(Field::Arguments), keysOf(Field::Tools, {u"allowed-tools"_s}),
                   keysOf(Field::OnlyOnRequest), keysOf(Field::UserInvocable), keysOf(Field::Paths)},
        .spelling = {.noTripleDashes = true},
        .fatalRules = {},
        .reader = read,
        .configure = configure,
        .logs = &logs,
        .program = &program(),
    };
    return agent;
}

} // namespace skillwright::claude_code
