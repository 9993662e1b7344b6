#include "core/agents/Descriptions.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/Plugins.h"
#include "core/agents/openclaw/OpenClawReader.h"
#include "core/agents/openclaw/OpenClawTurn.h"
#include "core/base/Paths.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

namespace skillwright::openclaw {
namespace {

constexpr RootMaker MakeRoot{{.depth = 6, .rootItself = true}, read};

QString settingsKeyOf(const Skill &skill)
{
    const QString key = skill.fields().text(Field::SettingsKey);
    return key.isEmpty() ? skill.name() : key;
}

bool isTruthy(const Config &config, const QString &path)
{
    const QJsonValue value = config.value(path);
    if (value.isUndefined())
        return path == u"browser.enabled" || path == u"browser.evaluateEnabled";
    if (value.isString())
        return !value.toString().trimmed().isEmpty();
    return !value.isNull() && value != QJsonValue(false) && value != QJsonValue(0);
}

QList<Need> needsOf(const Installation &installation, const Skill &skill, Machine &machine)
{
    const Config &config = installation.config;
    const FieldValues &fields = skill.fields();
    QList<Need> needs = machineNeeds(fields, machine);
    for (Need &need : needs) {
        const QString &name = need.names.first();
        if (need.kind == Field::Systems) {
            need.isMet = need.names.contains(idOf(machine.environment().system));
        } else if (need.kind == Field::Variables) {
            const QJsonValue entry = config.value(u"skills.entries"_s)[settingsKeyOf(skill)];
            const bool hasKey = entry[u"apiKey"].isObject() || !entry[u"apiKey"].toString().trimmed().isEmpty();
            need.isMet = !installation.environment.variable(name).trimmed().isEmpty()
                         || !entry[u"env"][name].toString().trimmed().isEmpty()
                         || (hasKey && fields.text(Field::MainVariable) == name);
        }
    }
    for (const QString &path : fields.list(Field::Settings))
        needs += Need{Field::Settings, {path}, isTruthy(config, path)};
    if (fields.has(Field::Always))
        needs.removeIf([](const Need &need) { return need.kind != Field::Systems; });
    return needs;
}

bool folderSortsBefore(const Skill &a, const Skill &b)
{
    return collatesBefore(folderOf(a.path()), folderOf(b.path()));
}

/// The limits that OpenClaw puts on each root.
struct Screen
{
    QList<Root> roots;
    QStringList allowedTargets;
    qint64 largestFile;
    qint64 maxPerRoot;

    QString faultOf(const Skill &skill) const
    {
        const Root &root = roots.at(skill.root);
        if (skill.file->stamp.size > largestFile)
            return Tr::tr("The file is larger than this agent's limit of %1 bytes").arg(grouped(largestFile));
        if (skill.file->stamp.isHardLinked)
            return Tr::tr("The file is a hard link, which this agent refuses");
        if (root.tier == u"user" || root.tier == u"shared" || skill.isUnsaved)
            return {};
        const auto holdsIt = [&](const QString &folder) {
            return isWithin(skill.file->realPath(), canonicalPathOf(folder)) && QFileInfo::exists(folder);
        };
        const bool isAllowed = skill.file->realPath() == skill.path() || holdsIt(root.path)
                               || std::ranges::any_of(allowedTargets, holdsIt);
        return isAllowed ? QString() : Tr::tr("The skill is behind a link, which the agent does not follow.");
    }

    void operator()(std::vector<Skill> &skills) const
    {
        std::vector<std::vector<Skill *>> byRoot(roots.size());
        for (Skill &skill : skills) {
            if (!skill.isLoaded() || skill.root >= roots.size())
                continue;
            const bool ranksBelowShipped = roots[skill.root].tier == u"plugin" || roots[skill.root].tier == u"custom";
            if (const QString fault = faultOf(skill); !fault.isEmpty())
                skill.settle(Status::Broken, fault);
            else if (ranksBelowShipped && isInPackage(skill.name()))
                skill.settle(Status::Replaced, Tr::tr("The agent's own skill of this name comes first"));
            else
                byRoot[skill.root].push_back(&skill);
        }
        const QString tooMany = Tr::tr("This agent loads only %1 skills from one folder").arg(grouped(maxPerRoot));
        for (std::vector<Skill *> &found : byRoot) {
            if (std::ssize(found) <= maxPerRoot)
                continue;
            std::ranges::nth_element(found, found.begin() + maxPerRoot,
                                     [](const Skill *a, const Skill *b) { return folderSortsBefore(*a, *b); });
            for (auto skill = found.begin() + maxPerRoot; skill != found.end(); ++skill)
                (*skill)->settle(Status::Off, tooMany);
        }
    }
};

/// An extra folder whose only skills are under `skills` stands for that.
Root extraRoot(QString path, const Setup &setup)
{
    const auto isSkill = [&](const QString &name) { return isTaken(mainFileIn(pathIn(path, name))); };
    if (isTaken(path + u"/skills")
        && (setup.depth == Setup::Depth::Sketch || std::ranges::none_of(subfoldersOf(path) << u"."_s, isSkill)))
        path += u"/skills";
    Root root = MakeRoot.custom(path, setup.environment);
    root.layout.depth = fileNameOf(path) == u"skills" ? 6 : 2;
    return root;
}

/// Returns the plugins' ids by root.
QHash<qsizetype, QString> addPluginRoots(const Installation &installation, Setup &setup)
{
    QHash<qsizetype, QString> ids;
    const QString extensions = installation.stateFolder + u"/extensions";
    for (const QString &id : subfoldersOf(extensions)) {
        const QString folder = extensions + u'/' + id;
        const QJsonObject own = jsonObjectAt(folder + u"/openclaw.plugin.json");
        const QJsonObject foreign = jsonObjectAt(folder + u"/.claude-plugin/plugin.json");
        const bool isOn = installation.allowsPlugin(id);
        QStringList paths = own.isEmpty() ? QStringList{folder + u"/skills"} + pathsInPlugin(folder, foreign[u"skills"])
                                          : pathsInPlugin(folder, own[u"skills"]);
        paths.removeDuplicates();
        paths.removeIf(std::not_fn(isTaken));
        const bool isRecorded = !foreign.isEmpty() && own.isEmpty() && !foreign.contains(u"skills")
                                && installation.config.value(u"plugins.entries"_s)[id].isObject();
        if (isOn && !isRecorded)
            setup.caveats += unrecordedCaveat(setup.environment.displayed(folder));
        for (const QString &path : std::as_const(paths)) {
            ids.insert(setup.rules.roots.size(), id);
            setup.rules.roots +=
                RootMaker{{.rootItself = true}, read}.plugin(id, path, isOn ? QString() : pluginOffReason(id));
        }
    }
    return ids;
}

QHash<qsizetype, QString> setRoots(Installation &installation, Setup &setup)
{
    const QString &state = installation.stateFolder;
    QList<Root> &roots = setup.rules.roots;
    roots = {MakeRoot.project(installation.workspace + u"/skills"),
             MakeRoot.project(installation.workspace + u"/.agents/skills")};
    for (Root &root : roots)
        root.title = Tr::tr("Workspace skills");
    if (state == installation.environment.home + u"/.openclaw")
        roots += MakeRoot.shared(setup.environment.home + u"/.agents/skills");
    roots += MakeRoot.user(state + u"/skills");
    roots += Root{u"agent"_s, Tr::tr("This agent"), state + u"/agents/" + installation.id + u"/agent/workshop-skills",
                  MakeRoot.layout, read};
    const QHash<qsizetype, QString> plugins = addPluginRoots(installation, setup);
    // Later folders win, as later paths do within one.
    const qsizetype firstExtra = roots.size();
    for (const QString &entry : installation.config.list(u"skills.load.extraDirs"_s))
        roots.insert(firstExtra, extraRoot(installation.resolved(entry), setup));
    return plugins;
}

void setRules(Installation &installation, Setup &setup)
{
    Config &config = installation.config;
    LibraryRules &rules = setup.rules;
    QStringList targets = config.list(u"skills.load.allowSymlinkTargets"_s);
    std::ranges::transform(targets, targets.begin(), [&](const QString &path) { return installation.resolved(path); });
    rules.screen = Screen{rules.roots, targets, config.count(u"skills.limits.maxSkillFileBytes"_s, 256'000),
                          std::min(config.count(u"skills.limits.maxCandidatesPerRoot"_s, 300),
                                   config.count(u"skills.limits.maxSkillsLoadedPerSource"_s, 200))};
    rules.beatsInRoot = [](const Skill &a, const Skill &b) { return folderSortsBefore(b, a); };
    rules.needsOf = std::bind_front(needsOf, installation);
    rules.programFolders = {setup.environment.home + u"/.local/bin"};
    for (const QString &folder : u"/usr/local/bin /usr/bin /bin"_s.split(u' '))
        rules.programFolders += setup.environment.systemRoot + folder;
    rules.whyOff = [entries = config.value(u"skills.entries"_s),
                    allowed = installation.agentValue(u"skills"_s)](const Skill &skill) {
        if (entries[settingsKeyOf(skill)][u"enabled"] == QJsonValue(false))
            return switchedOffReason();
        return allowed.isArray() && !allowed.toArray().contains(skill.name())
                   ? Tr::tr("It is not on the configuration's list of allowed skills")
                   : QString();
    };
    rules.whyNameIsTaken = [](const QString &name) { return builtInCommands().collisionWith(name.toLower()); };
    rules.listsBefore = [](const Skill &a, const Skill &b) { return collatesBefore(a.name(), b.name()); };
}

/// The context window of the agent's model, if the configuration gives it.
QString contextTokensOf(const Installation &installation)
{
    const QJsonValue chosen = installation.agentValue(u"model"_s);
    const QString name = chosen.toString(chosen[u"primary"].toString());
    for (const QJsonValue model :
         installation.config.value(u"models.providers"_s)[name.section(u'/', 0, 0)][u"models"].toArray()) {
        if (model[u"id"] == name.section(u'/', 1) && model[u"contextWindow"].isDouble())
            return QString::number(model[u"contextWindow"].toInteger());
    }
    return {};
}

Settings settingsOf(Installation &installation, const QList<WorkspaceFile> &workspace)
{
    Config &config = installation.config;
    const auto agentCount = [&](const QString &key, qint64 otherwise) {
        return std::max<qint64>(installation.agentValue(key).toInteger(otherwise), 0);
    };
    return {.workspace =
                installation.agentValue(u"contextInjection"_s) == u"never"_s ? QList<WorkspaceFile>() : workspace,
            .writesMissingFiles = !installation.agentValue(u"skipBootstrap"_s).toBool(),
            .pluginLinkFolder = installation.stateFolder + u"/plugin-skills",
            .shipped = shippedSkillsOf(installation),
            .maxSkills = config.count(u"skills.limits.maxSkillsInPrompt"_s, 150),
            .maxCharacters = agentCount(u"skillsLimits.maxSkillsPromptChars"_s,
                                        config.count(u"skills.limits.maxSkillsPromptChars"_s, 18'000)),
            .maxPerFile = agentCount(u"bootstrapMaxChars"_s, 20'000),
            .maxInAllFiles = agentCount(u"bootstrapTotalMaxChars"_s, 60'000),
            .session = {u"session"_s,
                        Tr::tr("Session"),
                        u"first"_s,
                        {{u"first"_s, Tr::tr("Before set-up is complete")},
                         {u"set-up"_s, Tr::tr("After set-up")},
                         {u"sub-agent"_s, Tr::tr("A sub-agent")}}},
            .contextTokens = {u"context"_s, Tr::tr("Context in tokens, if known"), contextTokensOf(installation)}};
}

void noteWhatIsNotModelled(const Installation &installation, Setup &setup)
{
    const Config &config = installation.config;
    setup.caveats += caveatsForSettings(
        config.value({}),
        u"agents.list agents.defaults.contextTokens hooks.internal.enabled plugins.load.paths env.shellEnv.enabled"_s);
    if (installation.agentValue(u"sandbox.mode"_s).toString(u"off"_s) != u"off")
        setup.caveats += unrecordedCaveat(u"sandbox.mode"_s);
    if (std::ranges::any_of(textsOf(config.value(u"skills.allowBundled"_s)),
                            [](const QString &name) { return name != u"none" && !isInPackage(name); }))
        setup.caveats += unrecordedCaveat(u"skills.allowBundled"_s);
    // The recordings set the folders directly, so these two are known only from the documentation.
    setup.caveats += caveatsForVariables(setup.environment, u"OPENCLAW_HOME"_s);
    if (setup.environment.variable(u"OPENCLAW_PROFILE"_s) != u"default")
        setup.caveats += caveatsForVariables(setup.environment, u"OPENCLAW_PROFILE"_s);
}

ConfigSwitch switchOf(const Installation &installation, const QHash<qsizetype, QString> &plugins)
{
    const auto [file, path] = installation.fileHolding({u"skills"_s, u"entries"_s});
    const JsonEntries entries{
        .layers = {{file}}, .path = path, .member = {u"enabled"_s}, .off = false, .on = true, .keyOf = settingsKeyOf};
    const auto pluginFor = [=](const Skill &skill, bool isOn) {
        return isOn && plugins.contains(skill.root) && !installation.allowsPlugin(plugins[skill.root])
                   ? plugins[skill.root]
                   : QString();
    };
    return withPlugins(switchIn(entries), {pluginFor, [installation](ConfigEdits &edits, const QString &id, bool isOn) {
                                               const auto [holder, place] = installation.fileHolding(
                                                   {u"plugins"_s, u"entries"_s, id, u"enabled"_s});
                                               return setInDecidingFile(edits, {holder}, place, isOn);
                                           }});
}

void configure(Setup &setup)
{
    Installation installation(setup);
    setup.profiles = QStringList{u"default"_s} + installation.ids;
    setup.homeTier = u"project"_s;
    const QHash<qsizetype, QString> plugins = setRoots(installation, setup);
    setRules(installation, setup);
    noteWhatIsNotModelled(installation, setup);

    for (const QString &name : u"AGENTS SOUL IDENTITY USER BOOTSTRAP MEMORY"_s.split(u' '))
        setup.workspace += WorkspaceFile(installation.workspace + u'/' + name + u".md");
    const Settings settings = settingsOf(installation, setup.workspace);
    setup.options = {settings.session, settings.contextTokens};
    setup.prepare = std::bind_front(prepare, settings);
    setup.loadedText = loadedText;
    setup.commandFor = commandFor;
    setup.configSwitch = switchOf(installation, plugins);
    setup.ownChecks = metadataProblems;
    setup.noteFaultIn(installation.config);
}

FieldKeys inOwnCorner(Field field, const QString &path)
{
    return keysOf(field, {u"metadata.openclaw." + path, u"metadata.clawdbot." + path});
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"openclaw"_s,
        .title = u"OpenClaw"_s,
        .checkedAgainst = u"2026.9.6"_s,
        .installMarkers = {u"${OPENCLAW_STATE_DIR}"_s, u"${OPENCLAW_CONFIG_PATH}"_s,
                           u"${OPENCLAW_HOME:-~}/.openclaw"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), inOwnCorner(Field::Programs, u"requires.bins"_s),
                   inOwnCorner(Field::AnyPrograms, u"requires.anyBins"_s),
                   inOwnCorner(Field::Variables, u"requires.env"_s), inOwnCorner(Field::Settings, u"requires.config"_s),
                   inOwnCorner(Field::Systems, u"os"_s), keysOf(Field::OnlyOnRequest), keysOf(Field::UserInvocable),
                   inOwnCorner(Field::Always, u"always"_s), inOwnCorner(Field::MainVariable, u"primaryEnv"_s)},
        .spelling = {},
        .fatalRules = invalidYamlRules() - QSet{Rule::NotUtf8}
                      + QSet{Rule::Utf16, Rule::BlankBeforeHeader, Rule::RepeatedKey, Rule::DescriptionMissing},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::openclaw
