#include "core/agents/Descriptions.h"
#include "core/agents/codex/CodexFlags.h"
#include "core/agents/codex/CodexLogs.h"
#include "core/agents/codex/CodexReader.h"
#include "core/agents/codex/CodexSwitches.h"
#include "core/agents/codex/CodexTurn.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/agents/kit/Listing.h"
#include "core/agents/kit/Plugins.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDir>

#include <algorithm>

namespace skillwright::codex {
namespace {

constexpr auto ConfigFolder = "${CODEX_HOME:-~/.codex}"_L1;
constexpr auto OmitsDescriptions = "omit_skill_descriptions"_L1;
constexpr RootMaker MakeRoot{
    {.depth = 6, .rootItself = true, .insideSkills = true, .nodeModules = true, .linkedFiles = false}, read};

QList<Problem> check(const SkillText &, const Reading &reading)
{
    if (codePointCount(reading.fields.text(Field::Description)) > LongestEntry)
        return {descriptionCutProblem(description().title, LongestEntry)};
    return {};
}

/// In the order of their aliases. `folders` go from the repository's root down.
QList<Root> rootsFor(const Environment &environment, const QString &configFolder, const QString &adminFolder,
                     const QStringList &folders, const QList<Plugin> &plugins)
{
    QList<Root> roots;
    // Skills for Codex alone are the exception, so that folder is shown only when it exists.
    if (const QString path = pathIn(environment.project, u".codex/skills"_s); isTaken(path))
        roots += MakeRoot.project(path);
    roots << MakeRoot.user(configFolder + u"/skills") << MakeRoot.user(environment.home + u"/.agents/skills")
          << Root{u"built-in"_s, Tr::tr("Built in"), configFolder + u"/skills/.system", MakeRoot.layout,
                  read,          Owner::System};
    if (isTaken(adminFolder + u"/skills"))
        roots += MakeRoot.system(adminFolder + u"/skills");
    const qsizetype firstPlugin = roots.size();
    for (const Plugin &plugin : plugins)
        roots += plugin.roots;
    // Folder by folder, so that `tea` comes before `tea-v2`.
    std::ranges::sort(roots.begin() + firstPlugin, roots.end(), codePointLess,
                      [](const Root &root) { return QString(root.path).replace(u'/', QChar(1)); });
    for (const QString &folder : folders)
        roots += MakeRoot.project(pathIn(folder, u".agents/skills"_s));
    for (Root &root : roots)
        root.companion = PolicyFile;
    return withoutRepeats(roots);
}

void setRules(Setup &setup, const Config &userConfig, bool hasShippedSkills)
{
    QList<int> groups;
    for (const Root &root : std::as_const(setup.rules.roots)) {
        static const QStringList first{u"built-in"_s, u"system"_s, u"project"_s};
        groups += int(first.contains(root.tier) ? first.indexOf(root.tier) : first.size());
    }
    setup.rules.rivalry = Rivalry::AllLoad;
    setup.rules.findPrefixes = findPrefixes;
    setup.rules.whyOff = [=, entries = SwitchEntries(userConfig.value(u"skills.config"_s).toArray(), userConfig.path(),
                                                     setup.environment)](const Skill &skill) {
        return entries.isOff(skill) || (!hasShippedSkills && groups.value(skill.root, -1) == 0) ? switchedOffReason()
                                                                                                : QString();
    };
    setup.rules.whyNameIsTaken = [](const QString &name) {
        return isCommonVariable(name)
                   ? Tr::tr("The agent takes $%1 for a variable, so the skill cannot be asked for by name").arg(name)
                   : QString();
    };
    setup.rules.listsBefore = [groups](const Skill &a, const Skill &b) {
        if (const int left = groups.value(a.root, 3), right = groups.value(b.root, 3); left != right)
            return left < right;
        return a.name() == b.name() ? codePointLess(a.path(), b.path()) : codePointLess(a.name(), b.name());
    };
}

Settings settingsFrom(ConfigStack &config, const QString &configFolder)
{
    const auto countIfSet = [&](const QString &key) {
        return config.value(key).isUndefined() ? std::nullopt : std::optional(config.count(key, 0));
    };
    const bool omits = config.flag(u"features." + OmitsDescriptions, true);
    return {.configFolder = configFolder,
            .maxProjectBytes = config.count(u"project_doc_max_bytes"_s, 32'768),
            .windowTokens = countIfSet(u"model_context_window"_s),
            .tokenLimit = countIfSet(u"skills.max_context_tokens"_s),
            .listsSkills = config.flag(u"skills.include_instructions"_s, true),
            .hasMemories = config.flag(u"features.memories"_s, false),
            .model = modelOption(config.text(u"model"_s)),
            .descriptions = {u"descriptions"_s,
                             Tr::tr("Descriptions"),
                             omits ? u"off"_s : u"on"_s,
                             {{u"off"_s, Tr::tr("Not sent")}, {u"on"_s, Tr::tr("Sent")}}}};
}

QList<WorkspaceFile> workspaceOf(const Settings &settings, const QStringList &folders)
{
    QStringList paths;
    for (const QString &folder : QStringList{settings.configFolder} + folders) {
        const QString preferred = pathIn(folder, u"AGENTS.override.md"_s);
        paths += isTaken(preferred) ? preferred : pathIn(folder, u"AGENTS.md"_s);
    }
    const QStringList offered{paths.first(), paths.last()};
    if (settings.hasMemories)
        paths += settings.memoryFile();
    return workspaceFilesAmong(paths, offered, settings.configFolder);
}

/// `files` are the user's and the project's.
void setSwitches(Setup &setup, const Settings &settings, const QStringList &files)
{
    const auto pluginFor = [plugins = settings.pluginOfRoot](const Skill &skill, bool isOn) {
        return isOn && plugins.contains(skill.root) && !plugins[skill.root].isOn ? plugins[skill.root].id : QString();
    };
    setup.configSwitch = withPlugins(switchInToml(files.first(), setup.environment),
                                     {pluginFor, [files](ConfigEdits &edits, const QString &id, bool isOn) {
                                          return setFlag(edits, files, {u"plugins"_s, id}, u"enabled"_s, isOn);
                                      }});
    if (settings.listsSkills && settings.descriptions.defaultValue == u"off")
        setup.advice = SettingAdvice{
            Tr::tr("Codex sends its model no descriptions, so skills are chosen by their names alone."),
            Tr::tr("Send descriptions"),
            Tr::tr("Set %1 under %2 in %3.")
                .arg(OmitsDescriptions + u" = false"_s, u"[features]"_s, setup.environment.displayed(files.first())),
            [files](ConfigEdits &edits) { return setFlag(edits, files, {u"features"_s}, OmitsDescriptions, false); }};
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const QString configFolder = expandedPath(ConfigFolder, environment);
    const QString adminFolder =
        systemFolder(environment, u"/etc/codex"_s, u"/etc/codex"_s, u"${ProgramData:-C:/ProgramData}/OpenAI/Codex"_s);
    const Config userConfig = Config::fromToml(configFolder + u"/config.toml", environment);

    QStringList folders = foldersUpToRepository(environment, Ascent::None);
    std::ranges::reverse(folders);
    const auto trustIn = [&](const QString &folder, const QString &otherwise) {
        return userConfig.value(u"projects"_s)[QDir::toNativeSeparators(folder)][u"trust_level"].toString(otherwise);
    };
    const QString trust = trustIn(environment.project, trustIn(folders.first(), {}));
    QStringList files{userConfig.path()};
    for (const QString &folder : trust == u"trusted" ? folders : QStringList())
        files += pathIn(folder, u".codex/config.toml"_s);
    ConfigStack config(Config::fromToml, QStringList{adminFolder + u"/config.toml"} + files, environment);
    setup.configFiles = files;

    Settings settings = settingsFrom(config, configFolder);
    settings.projectFolders = trust == u"untrusted" ? QStringList() : folders;
    const bool hasShippedSkills = config.flag(u"skills.bundled.enabled"_s, true);
    settings.hasUnseenShippedSkills = hasShippedSkills && subfoldersOf(configFolder + u"/skills/.system").isEmpty();

    const QList<Plugin> plugins = pluginsOf(setup, config, configFolder, MakeRoot);
    setup.rules.roots = rootsFor(environment, configFolder, adminFolder, folders, plugins);
    for (const Plugin &plugin : plugins) {
        settings.hasPlugins = settings.hasPlugins || (plugin.isOn && config.flag(u"features.plugins"_s, true));
        for (const Root &root : plugin.roots)
            settings.pluginOfRoot.insert(
                std::ranges::find(setup.rules.roots, root.path, &Root::path) - setup.rules.roots.begin(), plugin);
    }
    setRules(setup, userConfig, hasShippedSkills);
    setSwitches(setup, settings, files);

    setup.caveats += caveatsForSettings(
        config.value({}),
        u"profile developer_instructions model_catalog_json project_doc_fallback_filenames project_root_markers"_s);
    for (const QString &folder : folders.first(folders.size() - 1)) {
        if (const QString path = pathIn(folder, u".codex/skills"_s); folderOf(path) != configFolder && isTaken(path))
            setup.caveats += unrecordedCaveat(environment.displayed(path));
    }
    setup.caveats += caveatsForHooks(config.value(u"hooks"_s), u"config.toml"_s);
    for (const QString &file : std::as_const(files))
        setup.caveats += caveatsForHookFile(folderOf(file) + u"/hooks.json", environment);

    setup.homeTier = u"user"_s;
    setup.workspace = workspaceOf(settings, folders);
    setup.options = {settings.model, settings.descriptions};
    setup.prepare = std::bind_front(prepare, settings);
    setup.loadedText = loadedText;
    setup.commandFor = [](const Skill &skill) { return isCallable(skill.name()) ? u'$' + skill.name() : QString(); };
    setup.ownChecks = check;
    config.reportFaultsTo(setup);
}

} // namespace

const Agent &description()
{
    static const LogFormat logs = logFormat(ConfigFolder);
    static const Agent agent{
        .id = u"codex"_s,
        .title = u"Codex"_s,
        .checkedAgainst = u"0.177.4"_s,
        .installMarkers = {ConfigFolder},
        .fields = {keysOf(Field::Name), keysOf(Field::Description)},
        .spelling = {},
        .fatalRules = invalidYamlRules()
                      + QSet{Rule::ByteOrderMark, Rule::Utf16, Rule::BlankBeforeHeader, Rule::DescriptionMissing},
        .reader = read,
        .configure = configure,
        .logs = &logs,
    };
    return agent;
}

} // namespace skillwright::codex
