#include "core/agents/Descriptions.h"
#include "core/agents/gemini_cli/GeminiContext.h"
#include "core/agents/gemini_cli/GeminiReader.h"
#include "core/agents/gemini_cli/GeminiTurn.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Plugins.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright::gemini_cli {
namespace {

constexpr auto ConfigFolder = "${GEMINI_CLI_HOME:-~}/.gemini"_L1;
constexpr RootMaker MakeRoot{{.rootItself = true, .rootHidesRest = false}, read};

bool isTrusted(Setup &setup, const QString &configFolder)
{
    const Environment &environment = setup.environment;
    if (const QString forced = environment.variable(u"GEMINI_CLI_TRUST_WORKSPACE"_s);
        forced == u"true" || forced == u"false")
        return forced == u"true";
    if (!Config::fromJson5(setup.configFiles.first(), environment).flag(u"security.folderTrust.enabled"_s, true))
        return true;
    const Config file = Config::fromJson5(configFolder + u"/trustedFolders.json", environment);
    setup.configFiles += file.path();
    const QJsonObject rules = file.value({}).toObject();
    QString longest;
    for (const QString &written : rules.keys()) {
        const QString folder = environment.resolved(written);
        if (written.size() > longest.size()
            && isWithin(environment.project, rules[written] == u"TRUST_PARENT"_s ? folderOf(folder) : folder))
            longest = written;
    }
    return rules[longest].toString().startsWith(u"TRUST_");
}

/// The last rule that covers the project decides; `!` turns the extension off.
bool isEnabledBy(const QStringList &rules, const Environment &environment)
{
    bool isOn = true;
    for (const QString &rule : rules) {
        const QString folder = environment.resolved(rule.sliced(rule.startsWith(u'!') ? 1 : 0).remove(u'*'));
        if (rule.endsWith(u'*') ? isWithin(environment.project, folder) : environment.project == folder)
            isOn = !rule.startsWith(u'!');
    }
    return isOn;
}

QList<Extension> extensionsOf(Setup &setup, const QString &store)
{
    setup.configFiles += store + u"/extension-enablement.json";
    const QJsonObject enablement = jsonObjectAt(setup.configFiles.last());
    QList<Extension> extensions;
    QSet<QString> contributions;
    for (const QString &name : subfoldersOf(store)) {
        QString folder = store + u'/' + name;
        if (const QJsonObject install = jsonObjectAt(folder + u"/.gemini-extension-install.json");
            install[u"type"] == u"link"_s)
            folder = setup.environment.resolved(install[u"source"].toString());
        const QJsonObject manifest = jsonObjectAt(folder + u"/gemini-extension.json");
        const QString id = manifest[u"name"].toString();
        if (id.isEmpty() || !manifest.contains(u"version"))
            continue;
        const QJsonValue context =
            manifest.contains(u"contextFileName") ? manifest[u"contextFileName"] : u"GEMINI.md"_s;
        extensions += Extension{id, folder, isEnabledBy(textsOf(enablement[id][u"overrides"]), setup.environment),
                                pathsInPlugin(folder, context)};
        if (!extensions.last().isOn)
            continue;
        setup.caveats += caveatsForHookFile(folder + u"/hooks/hooks.json", setup.environment);
        for (const QString &path : QStringList{folder + u"/skills"} + extensions.last().contextFiles.mid(0, 1)) {
            const QString kind = path.endsWith(u"/skills") ? u"skills"_s : u"context"_s;
            if (isTaken(path) && contributions.contains(kind))
                setup.caveats += Tr::tr("The order among several extensions has not been recorded.");
            else if (isTaken(path))
                contributions += kind;
        }
    }
    return extensions;
}

/// The reverse of the order in which the agent reads them, since the last of a name wins.
QList<Root> rootsOf(const Settings &settings)
{
    const Trust trust = settings.isTrusted ? Trust::Given : Trust::Missing;
    const QString &project = settings.environment.project;
    QList<Root> roots{MakeRoot.project(pathIn(project, u".agents/skills"_s), trust),
                      MakeRoot.project(pathIn(project, u".gemini/skills"_s), trust),
                      MakeRoot.shared(folderOf(settings.configFolder) + u"/.agents/skills"),
                      MakeRoot.user(settings.configFolder + u"/skills")};
    for (const Extension &extension : settings.extensions | std::views::reverse)
        roots += MakeRoot.plugin(extension.name, extension.folder + u"/skills",
                                 extension.isOn ? QString() : pluginOffReason(extension.name));
    return withoutRepeats(roots);
}

/// Two variables can take the list out of the system text.
bool hasListingSection(const Environment &environment)
{
    const QString own = environment.variable(u"GEMINI_SYSTEM_MD"_s);
    if (!truthOf(environment.variable(u"GEMINI_PROMPT_AGENTSKILLS"_s)).value_or(true))
        return false;
    return own.isEmpty() || !truthOf(own).value_or(true)
           || readText(environment.resolved(truthOf(own) ? u".gemini/system.md"_s : own)).contains(u"${AgentSkills}");
}

/// The agent takes variables from a `.env` file too, by rules that have not been recorded.
QStringList caveatsForVariableFiles(const Settings &settings)
{
    static const QStringList bearing =
        u"GEMINI_MODEL GEMINI_SYSTEM_MD GEMINI_PROMPT_AGENTSKILLS GEMINI_CLI_TRUST_WORKSPACE"_s.split(u' ');
    QStringList caveats;
    for (const QString &folder :
         settings.environment.projectAndParents() + QStringList{folderOf(settings.configFolder)}) {
        for (const QString &path : {pathIn(folder, u".gemini/.env"_s), pathIn(folder, u".env"_s)}) {
            const QHash<QString, QString> variables = variablesInFile(path);
            if (std::ranges::any_of(bearing, [&](const QString &name) { return variables.contains(name); }))
                caveats += unrecordedCaveat(settings.environment.displayed(path));
        }
    }
    return caveats;
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const QString configFolder = expandedPath(ConfigFolder, environment);
    setup.configFiles = {configFolder + u"/settings.json"};
    Settings settings{environment, configFolder, isTrusted(setup, configFolder)};

    QList<ConfigLayer> layers{{setup.configFiles.first()}};
    if (const QString own = pathIn(environment.project, u".gemini/settings.json"_s);
        settings.isTrusted && own != layers.first().path)
        layers += ConfigLayer{own, Owner::Project};
    const QString system = systemFolder(environment, u"/etc/gemini-cli"_s, u"/Library/Application Support/GeminiCli"_s,
                                        u"${ProgramData:-C:/ProgramData}/gemini-cli"_s)
                           + u"/settings.json";
    QStringList files{layers.first().path, layers.last().path, system};
    files.removeDuplicates();
    setup.configFiles += layers.last().path;
    ConfigStack config(Config::fromJson5, files, environment);

    setup.skillsEnabled = config.flag(u"skills.enabled"_s, true);
    settings.listsSkills = setup.skillsEnabled && hasListingSection(environment);
    settings.disabled = config.joinedList(u"skills.disabled"_s);
    settings.contextNames = textsOf(config.value(u"context.fileName"_s));
    settings.contextNames.removeAll(u"GEMINI.md"_s);
    settings.contextNames += u"GEMINI.md"_s;
    settings.extensions = extensionsOf(setup, configFolder + u"/extensions");
    const QString model = environment.variable(u"GEMINI_MODEL"_s);
    settings.model = modelOption(model.isEmpty() ? config.value(u"model.name"_s).toString() : model);

    setup.caveats +=
        caveatsForHooks(config.value(u"hooks"_s), u"settings.json"_s)
        + caveatsForSettings(config.value({}),
                             u"context.includeDirectories context.importFormat context.memoryBoundaryMarkers admin"_s)
        + caveatsForVariables(environment,
                              u"GEMINI_SYSTEM_MD GEMINI_CLI_SYSTEM_SETTINGS_PATH GEMINI_CLI_TRUSTED_FOLDERS_PATH"_s)
        + caveatsForVariableFiles(settings);
    if (isTaken(system))
        setup.caveats += unrecordedCaveat(system);

    setup.homeTier = u"user"_s;
    setup.preferredFolders = {pathIn(environment.project, u".gemini/skills"_s)};
    setup.rules.roots = rootsOf(settings);
    setup.rules.mergesLinks = false;
    setup.rules.beatsInRoot = [roots = setup.rules.roots](const Skill &a, const Skill &b) {
        // The root's own file is read first, and the folders from last to first.
        const auto placeOf = [&](const Skill &skill) {
            return std::pair(folderOf(skill.path()) == roots.value(skill.root).path, folderOf(skill.path()));
        };
        return placeOf(a) < placeOf(b);
    };
    QSet<QString> disabled;
    for (const QString &name : std::as_const(settings.disabled))
        disabled += name.toLower();
    setup.rules.whyOff = [disabled, listsSkills = settings.listsSkills](const Skill &skill) {
        if (!listsSkills)
            return allSwitchedOffReason();
        return disabled.contains(skill.name().toLower()) ? switchedOffReason() : QString();
    };
    setup.rules.whyNameIsTaken = std::bind_front(&BuiltInCommands::collisionWith, &builtInCommands());
    setup.workspace = workspaceOf(settings);
    setup.options = {settings.model, settings.session};
    setup.prepare = std::bind_front(prepare, settings);
    setup.loadedText = std::bind_front(loadedText, settings);
    setup.commandFor = [settings](const Skill &skill) { return QString(u'/' + commandOf(settings, skill)); };
    setup.configSwitch = switchIn(JsonNameList{layers, {u"skills"_s, u"disabled"_s}, Qt::CaseInsensitive});
    config.reportFaultsTo(setup);
}

} // namespace

const Extension *Settings::extensionOf(const Skill &skill) const
{
    const auto found = std::ranges::find_if(
        extensions, [&](const Extension &extension) { return isWithin(skill.path(), extension.folder); });
    return found == extensions.end() ? nullptr : &*found;
}

const BuiltInCommands &builtInCommands()
{
    static const BuiltInCommands commands(
        u"about agents auth bug chat clear commands compress copy directory docs editor extensions help hooks ide init "
        "mcp memory model permissions plan policies privacy quit restore resume rewind settings skills stats theme tools vim"_s);
    return commands;
}

QString commandOf(const Settings &settings, const Skill &skill)
{
    const QString name = QString(skill.name()).replace(u' ', u'-');
    if (const Extension *const extension = settings.extensionOf(skill))
        return extension->name + u':' + name;
    return builtInCommands().contains(name) ? name + u'1' : name;
}

const Agent &description()
{
    static const Agent agent{
        .id = u"gemini-cli"_s,
        .title = u"Gemini CLI"_s,
        .checkedAgainst = u"0.72.0"_s,
        .installMarkers = {ConfigFolder},
        .fields = {keysOf(Field::Name), keysOf(Field::Description)},
        .spelling = {},
        .fatalRules = {Rule::HeaderMissing, Rule::HeaderUnclosed, Rule::HeaderNotFirst, Rule::BlankBeforeHeader,
                       Rule::WrappedInFence, Rule::NameMissing},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::gemini_cli
