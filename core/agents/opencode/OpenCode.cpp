#include "core/agents/Descriptions.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/agents/kit/Invocation.h"
#include "core/agents/kit/Listing.h"
#include "core/agents/opencode/OpenCodeTurn.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <algorithm>

namespace skillwright::opencode {
namespace {

constexpr auto ConfigFolder = "${XDG_CONFIG_HOME:-~/.config}/opencode"_L1;

/// Each unindented, unquoted value with a colon in it becomes a block of text.
QString repaired(const QString &yaml)
{
    static const QRegularExpression withColon(uR"(^([\w-]+)\h*:\h*+((?!["'])[^\n]*:[^\n]*?)\h*$)"_s,
                                              QRegularExpression::MultilineOption);
    return withLineFeeds(yaml).replace(withColon, u"\\1: |-\n  \\2"_s);
}

Reading read(const SkillText &skill)
{
    // Without its closing line, the header is the rest of the file.
    static const Framing framing{fenceLines().opening, QRegularExpression(fenceLines().closing.pattern() + uR"(|\z)")};
    static const QSet<Rule> faults = strictYamlRules() - QSet{Rule::TabIndentation};
    const std::optional<FramedText> split = splitHeader(asUtf8WithoutMark(skill.file()), framing);
    if (!split)
        return {{}, {}, headerNotFound(skill)};
    SkillText block = withHeaderOnly(skill, split->yaml);
    if (block.refusalFor(faults) && !skill.file().hasByteOrderMark())
        block = withHeaderOnly(skill, repaired(split->yaml));

    Reading reading{readFields(block.header().root, block.text(), description().fields), split->body};
    if (const std::optional<Refusal> fault = block.refusalFor(faults))
        reading.refusal = skill.refusalFor(faults).value_or(*fault);
    else if (!block.header().root.member(u"name"))
        reading.refusal = block.refusalFor({Rule::NameMissing});
    else
        reading.refusal = refusalUnlessText(block, {u"name"_s, u"description"_s});
    if (!reading.fields.has(Field::Description))
        reading.misreading = undescribedReason();
    return reading;
}

QList<Problem> check(const SkillText &skill, const Reading &)
{
    static const QRegularExpression amounts(uR"(\$(?<number>\d+))"_s);
    return dollarProblems(skill, description().title, amounts);
}

bool isDisabled(const Environment &environment, const QString &what)
{
    const QString value = environment.variable(u"OPENCODE_DISABLE_" + what).toLower();
    return value == u"1" || value == u"true";
}

/// Where the agent looks, in the order in which it reads.
struct Places
{
    explicit Places(const Environment &environment)
        : config(expandedPath(ConfigFolder, environment))
        , extra(expandedPath(u"${OPENCODE_CONFIG_DIR}"_s, environment))
        , upwards(foldersUpToRepository(environment, Ascent::ToTop))
        , projects(isDisabled(environment, u"PROJECT_CONFIG"_s) ? QStringList() : upwards)
    {
        ownFolders += ConfigLayer{config};
        for (const QString &folder : std::as_const(projects)) {
            if (const QString path = pathIn(folder, u".opencode"_s);
                folder != environment.home && (folder == environment.project || isTaken(path)))
                ownFolders += ConfigLayer{path, Owner::Project};
        }
        for (const QString &path : {environment.home + u"/.opencode", extra}) {
            if (!path.isEmpty() && isTaken(path))
                ownFolders += ConfigLayer{path};
        }
    }

    QString config;
    QString extra;
    QStringList upwards;
    QStringList projects;
    QList<ConfigLayer> ownFolders;
};

QList<ConfigLayer> layersOf(const Places &places, const Environment &environment)
{
    QList<ConfigLayer> layers;
    const auto add = [&](const QString &folder, Owner scope, bool isOffered) {
        const QString plain = pathIn(folder, u"opencode.json"_s);
        for (const QString &path : {plain, QString(plain + u'c')}) {
            if (isTaken(path) || (isOffered && path == plain && !isTaken(plain + u'c')))
                layers += ConfigLayer{path, scope};
        }
    };
    add(places.config, Owner::User, true);
    if (const QString file = expandedPath(u"${OPENCODE_CONFIG}"_s, environment); !file.isEmpty())
        layers += ConfigLayer{file};
    for (const QString &folder : places.projects | std::views::reverse)
        add(folder, Owner::Project, folder == environment.project);
    for (const ConfigLayer &folder : places.ownFolders.sliced(1))
        add(folder.path, folder.scope, false);
    return layers;
}

/// The reverse of the order in which the agent reads them, since the last of a name usually wins.
QList<Root> rootsOf(const Places &places, const Environment &environment, const QStringList &extraPaths)
{
    constexpr RootMaker own{{.depth = 32, .rootItself = true, .insideSkills = true, .nodeModules = true}, read};
    RootMaker foreign = own;
    foreign.layout.dotFolders = true;
    QStringList others;
    if (!isDisabled(environment, u"EXTERNAL_SKILLS"_s)) {
        if (!isDisabled(environment, u"CLAUDE_CODE"_s) && !isDisabled(environment, u"CLAUDE_CODE_SKILLS"_s))
            others += u".claude/skills"_s;
        others += u".agents/skills"_s;
    }
    QList<Root> roots;
    for (const QString &name : std::as_const(others))
        roots += foreign.shared(pathIn(environment.home, name));
    for (const QString &folder : places.upwards) {
        for (const QString &name : std::as_const(others)) {
            if (folder == environment.project || isTaken(pathIn(folder, name)))
                roots += foreign.project(pathIn(folder, name));
        }
    }
    for (const auto &[folder, scope] : places.ownFolders) {
        for (const QString &path : {folder + u"/skill", folder + u"/skills"}) {
            if (path.endsWith(u's') || isTaken(path))
                roots += scope == Owner::Project ? own.project(path) : own.user(path);
        }
    }
    for (const QString &path : extraPaths)
        roots += own.custom(environment.resolved(path), environment);
    roots = withoutRepeats(roots);
    std::ranges::reverse(roots);
    return roots;
}

Settings settingsOf(const Places &places, ConfigStack &config, const Environment &environment)
{
    Settings settings{Permissions(config),
                      config.text(u"model"_s).startsWith(u"openai/gpt-5") ? u"developer"_s : u"system"_s,
                      {(places.extra.isEmpty() ? places.config : places.extra) + u"/AGENTS.md"},
                      {u"AGENTS.md"_s, u"CONTEXT.md"_s},
                      places.projects,
                      config.joinedList(u"instructions"_s),
                      {u"init"_s, u"review"_s}};
    if (!isDisabled(environment, u"CLAUDE_CODE"_s) && !isDisabled(environment, u"CLAUDE_CODE_PROMPT"_s)) {
        settings.homeFiles += environment.home + u"/.claude/CLAUDE.md";
        settings.projectNames.insert(1, u"CLAUDE.md"_s);
    }
    for (const QString &name : config.value(u"command"_s).toObject().keys())
        settings.commands += name;
    for (const ConfigLayer &folder : places.ownFolders) {
        for (const QString &path :
             markdownFilesIn(folder.path + u"/command") + markdownFilesIn(folder.path + u"/commands"))
            settings.commands += fileNameOf(path).chopped(3);
    }
    return settings;
}

QStringList caveatsOf(const Places &places, const ConfigStack &config, const Environment &environment)
{
    QStringList caveats =
        caveatsForSettings(config.value({}), u"plugin skills.urls default_agent agent.build.disable"_s)
        + caveatsForVariables(environment, u"OPENCODE_CONFIG_CONTENT OPENCODE_PERMISSION OPENCODE_EXPERIMENTAL"_s);
    // OpenAI's other models, and these from another provider, may take the text in another role.
    if (const QString model = config.value(u"model"_s).toString();
        model != u"openai/gpt-5" && (model.startsWith(u"openai/") || model.contains(u"gpt-5")))
        caveats += unknownModelCaveat(model);
    for (const QString &key : {u"instructions"_s, u"skills.paths"_s}) {
        if (std::ranges::count_if(config.layers(), [&](const Config &layer) { return layer.value(key).isArray(); }) > 1)
            caveats += unrecordedCaveat(key);
    }
    QStringList paths{systemFolder(environment, u"/etc/opencode"_s, u"/Library/Application Support/opencode"_s,
                                   u"${ProgramData:-C:/ProgramData}/opencode"_s),
                      places.config + u"/config.json"};
    for (const ConfigLayer &folder : places.ownFolders) {
        for (const QString &name : u"plugin plugins agent/build.md agents/build.md"_s.split(u' '))
            paths += folder.path + u'/' + name;
    }
    for (const QString &path : std::as_const(paths)) {
        if (stampOf(path).kind == FileKind::File || !entriesOf(path).empty())
            caveats += unrecordedCaveat(environment.displayed(path));
    }
    return caveats;
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const Places places(environment);
    const QList<ConfigLayer> layers = layersOf(places, environment);
    std::ranges::transform(layers, std::back_inserter(setup.configFiles), &ConfigLayer::path);
    ConfigStack config(Config::fromJson5, setup.configFiles, environment);
    const Settings settings = settingsOf(places, config, environment);

    setup.caveats = caveatsOf(places, config, environment);
    setup.skillsEnabled = !settings.permissions.deniesTool();
    setup.homeTier = u"user"_s;
    setup.preferredFolders = {places.config + u"/skills", pathIn(environment.project, u".opencode/skills"_s)};
    setup.rules.roots = rootsOf(places, environment, textsOf(config.value(u"skills.paths"_s)));
    setup.rules.rivalry = Rivalry::Race;
    setup.rules.mergesLinks = false;
    // A denied skill is still a command.
    setup.rules.loadsWhatIsOff = true;
    setup.rules.whyOff = [permissions = settings.permissions](const Skill &skill) {
        if (permissions.deniesTool())
            return allSwitchedOffReason();
        return permissions.denies(skill.name()) ? switchedOffReason() : QString();
    };
    setup.rules.whyNameIsTaken = [commands = settings.commands](const QString &name) {
        return commands.contains(name) ? commandCollision(name) : QString();
    };
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) { return collatesBefore(a.name(), b.name()); };
    const QStringList offered{settings.homeFiles.first(), pathIn(environment.project, u"AGENTS.md"_s)};
    setup.workspace = workspaceFilesAmong(ruleFilesOf(settings, isTaken), offered, folderOf(offered.first()));
    setup.options = {settings.session};
    setup.prepare = std::bind_front(prepare, settings);
    setup.loadedText = loadedText;
    setup.commandFor = [commands = settings.commands](const Skill &skill) {
        return commands.contains(skill.name()) || skill.name().contains(u' ') ? QString() : u'/' + skill.name();
    };
    setup.configSwitch = switchByRules(layers, environment);
    setup.ownChecks = check;
    config.reportFaultsTo(setup);
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"opencode"_s,
        .title = u"OpenCode"_s,
        .checkedAgainst = u"1.19.5"_s,
        .installMarkers = {ConfigFolder, u"~/.opencode"_s, u".opencode"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description)},
        .spelling = {},
        .fatalRules = strictYamlRules() - QSet{Rule::TabIndentation} + QSet{Rule::NameMissing},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::opencode
