#include "core/agents/Descriptions.h"
#include "core/agents/copilot/CopilotInstructions.h"
#include "core/agents/copilot/CopilotTurn.h"
#include "core/agents/kit/Caveats.h"
#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/InstructionFiles.h"
#include "core/agents/kit/Listing.h"
#include "core/agents/kit/Plugins.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"

#include <QJsonArray>

#include <algorithm>

namespace skillwright::copilot {
namespace {

constexpr auto ConfigFolder = "${COPILOT_HOME:-~/.copilot}"_L1;

QString descriptionFrom(const QString &body)
{
    QStringList lines;
    for (const QStringView line : QStringView(body).tokenize(u'\n')) {
        if (lines.size() < 3 && !line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#'))
            lines += line.trimmed().toString();
    }
    return lines.join(u' ').left(LongestDescription);
}

std::optional<Refusal> refusalOf(const SkillText &block, const FieldValues &fields)
{
    static const QRegularExpression nameForm(uR"(^[A-Za-z0-9][\w.: -]{0,63}\z)"_s);
    if (std::optional<Refusal> fault = block.refusalFor(description().fatalRules))
        return fault;
    if (std::optional<Refusal> fault = refusalUnlessText(block, {u"name"_s, u"description"_s, u"argument-hint"_s}))
        return fault;
    for (const YamlNode &member : block.header().root.children) {
        if ((member.key == u"disable-model-invocation" || member.key == u"user-invocable")
            && typeOf(member) != YamlType::Flag)
            return refusalAt(block, member, Rule::WrongType,
                             Tr::tr("This agent wants true or false in %1, without quotes.").arg(inQuotes(member.key)));
        if (member.key == u"allowed-tools" && (typeOf(member) == YamlType::Number || typeOf(member) == YamlType::Flag))
            return refusalUnlessText(block, {member.key});
    }
    if (!fields.text(Field::Name).contains(nameForm))
        return Refusal{Rule::NameForm,
                       Tr::tr("This agent wants a name of up to 64 plain letters, digits, hyphens and dots.")};
    if (fields.text(Field::Description).size() > LongestDescription)
        return Refusal{Rule::DescriptionTooLong,
                       Tr::tr("This agent skips a skill whose description has more than %1 characters.")
                           .arg(grouped(LongestDescription))};
    return std::nullopt;
}

/// Nothing is repaired. Only a command file may do without a header.
Reading read(const SkillText &skill)
{
    static const QRegularExpression leadingBlankLines(uR"(\A(\h*\n)+)"_s);
    static const QRegularExpression spaces(u" +"_s);
    const bool isCommand = !ownsItsFolder(skill.path());
    const QString text = asUtf8WithoutMark(skill.file()).replace("\r\n"_L1, "\n"_L1);
    std::optional<FramedText> split = splitHeader(text, fenceLines());
    if (!split && !isCommand)
        return {{}, {}, headerNotFound(skill)};
    if (!split)
        split = {{}, text};
    const SkillText block = withHeaderOnly(skill, split->yaml);
    const YamlNode &root = block.header().root;
    Reading reading{readFields(root, block.text(), description().fields), split->body.remove(leadingBlankLines)};
    FieldValues &fields = reading.fields;
    if (isCommand || !fields.has(Field::Name))
        fields.set(Field::Name, nameFromPath(skill.path()));
    if (!fields.has(Field::Description))
        fields.set(Field::Description, descriptionFrom(reading.body));
    // The header is parsed without its last line break, which a block of text at its end then lacks too.
    const YamlNode *const written = root.member(u"description");
    if (written && written == &root.children.back() && written->style != YamlNode::Style::DoubleQuoted
        && written->text.endsWith(u'\n') && !split->yaml.endsWith(u"\n\n"))
        fields.set(Field::Description, written->text.chopped(1));
    reading.refusal = refusalOf(block, fields);
    fields.set(Field::Name, fields.text(Field::Name).replace(spaces, u"-"_s));
    return reading;
}

constexpr RootMaker MakeRoot{{.depth = 32, .rootItself = true, .nodeModules = true}, read};

QList<Root> pluginRootsOf(Setup &setup, const Config &state)
{
    const Environment &environment = setup.environment;
    QList<Root> roots;
    for (const QJsonValue plugin : state.value(u"installedPlugins"_s).toArray()) {
        if (plugin[u"cache_path"].toString().isEmpty())
            continue;
        const QString folder = environment.resolved(plugin[u"cache_path"].toString());
        const QString name = plugin[u"name"].toString(fileNameOf(folder));
        const bool isOn = plugin[u"enabled"].toBool(true);
        roots += MakeRoot.plugin(name, folder + u"/skills", isOn ? QString() : pluginOffReason(name));
        if (isOn && !plugin[u"marketplace"].toString().isEmpty())
            setup.caveats += unrecordedCaveat(environment.displayed(folder));
        for (const QString &file : isOn ? QStringList{u"/hooks.json"_s, u"/hooks/hooks.json"_s} : QStringList())
            setup.caveats += caveatsForHookFile(folder + file, environment);
    }
    return roots;
}

/// The roots in groups, within each of which skills are listed by name.
QList<QList<Root>> rootGroupsOf(Setup &setup, const QString &configFolder, ConfigStack &config, const Config &state,
                                Trust trust)
{
    const Environment &environment = setup.environment;
    QList<QList<Root>> groups;
    for (const QString &name : {u".github/skills"_s, u".agents/skills"_s, u".claude/skills"_s}) {
        groups << QList<Root>() << QList<Root>();
        for (const QString &folder : foldersUpToRepository(environment, Ascent::ToHome)) {
            const QString path = pathIn(folder, name);
            if (folder != environment.project && folder == environment.home && !name.startsWith(u".github")) {
                if (isTaken(path))
                    setup.caveats += unrecordedCaveat(environment.displayed(path));
            } else if (folder == environment.project || isTaken(path)) {
                groups[groups.size() - (folder == environment.project ? 2 : 1)] += MakeRoot.project(path, trust);
            }
        }
    }
    groups += QList{MakeRoot.user(configFolder + u"/skills")};
    if (environment.variable(u"COPILOT_HOME"_s).isEmpty())
        groups += QList{MakeRoot.shared(environment.home + u"/.agents/skills")};

    groups += pluginRootsOf(setup, state);

    groups.emplace_back();
    for (const QString &path : environment.variable(u"COPILOT_SKILLS_DIRS"_s).split(u',', Qt::SkipEmptyParts)
                                   + config.joinedList(u"skillDirectories"_s))
        groups.last() += MakeRoot.custom(environment.resolved(path.trimmed()), environment);

    if (const QString path = pathIn(environment.project, u".claude/commands"_s); isTaken(path)) {
        groups += QList{
            RootMaker{{.depth = 0, .flatDepth = 1, .flatNeedsHeader = false}, read}.commands(path, Owner::Project)};
        groups.last().last().trust = trust;
    }
    return groups;
}

void setRoots(Setup &setup, const QList<QList<Root>> &groups, const QStringList &ignored)
{
    QList<Root> roots;
    QHash<QString, qsizetype> groupOfPath;
    for (qsizetype group = 0; group < groups.size(); ++group) {
        for (Root root : groups[group]) {
            if (std::ranges::any_of(ignored,
                                    [&](const QString &path) { return setup.environment.resolved(path) == root.path; }))
                root.whyIgnored = Tr::tr("The configuration tells the agent to ignore this folder");
            groupOfPath.insert(root.path, groupOfPath.value(root.path, group));
            roots += root;
        }
    }
    setup.rules.roots = withoutRepeats(roots);
    QList<qsizetype> groupOfRoot;
    for (const Root &root : std::as_const(setup.rules.roots))
        groupOfRoot += groupOfPath[root.path];
    setup.rules.listsBefore = [groupOfRoot](const Skill &a, const Skill &b) {
        const qsizetype left = groupOfRoot.value(a.root);
        const qsizetype right = groupOfRoot.value(b.root);
        return left != right ? left < right : codePointLess(a.name(), b.name());
    };
    setup.rules.beatsInRoot = [](const Skill &a, const Skill &b) {
        return codePointLess(folderOf(a.path()), folderOf(b.path()));
    };
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const QString configFolder = expandedPath(ConfigFolder, environment);
    const QString repository = environment.repositoryRoot().value_or(environment.project);
    const QString projectFile = pathIn(repository, u".github/copilot/settings.json"_s);
    setup.configFiles = {configFolder + u"/settings.json", configFolder + u"/config.json", projectFile};
    const Config state = Config::fromJson5(setup.configFiles[1], environment);
    const bool isTrusted = std::ranges::any_of(textsOf(state.value(u"trustedFolders"_s)), [&](const QString &folder) {
        return isWithin(environment.project, environment.resolved(folder));
    });

    ConfigStack config(Config::fromJson5, setup.configFiles.first(1), environment);
    QList<ConfigLayer> layers{{setup.configFiles.first()}};
    const QStringList ofProject = textsOf(Config::fromJson5(projectFile, environment).value(u"disabledSkills"_s));
    if (isTrusted)
        layers += ConfigLayer{projectFile, Owner::Project};
    else if (!ofProject.isEmpty())
        setup.caveats += unrecordedCaveat(environment.displayed(projectFile));
    const qint64 budget = environment.variable(u"SKILL_CHAR_BUDGET"_s).toLongLong();
    const Settings settings{configFolder,
                            config.joinedList(u"disabledSkills"_s) + (isTrusted ? ofProject : QStringList()),
                            isTrusted && !ofProject.isEmpty(), budget > 0 ? budget : 15'000};

    setup.caveats += caveatsForSettings(config.value({}), u"dynamicRetrieval.skills enabledPlugins"_s)
                     + caveatsForHooks(config.value(u"hooks"_s), u"settings.json"_s)
                     + caveatsForVariables(environment, u"COPILOT_CUSTOM_INSTRUCTIONS_DIRS"_s);
    for (const QString &file : filesEndingIn(configFolder + u"/hooks", u".json")
                                   + filesEndingIn(pathIn(repository, u".github/hooks"_s), u".json"))
        setup.caveats += caveatsForHookFile(file, environment);

    setup.homeTier = u"user"_s;
    setRoots(setup, rootGroupsOf(setup, configFolder, config, state, isTrusted ? Trust::Given : Trust::Pending),
             config.joinedList(u"ignoredSkillsLocations"_s));
    setup.rules.whyOff = [disabled = QSet(settings.disabled.begin(), settings.disabled.end())](const Skill &skill) {
        if (disabled.contains(skill.name()))
            return switchedOffReason();
        return isOnlyOnRequest(skill) && !isUserInvocable(skill) ? unreachableReason() : QString();
    };
    setup.rules.whyNameIsTaken = [](const QString &name) { return builtInCommands().collisionWith(name.toLower()); };
    setup.workspace = workspaceOf(configFolder, environment);
    setup.options = {settings.session};
    setup.prepare = std::bind_front(prepare, settings);
    setup.loadedText = loadedText;
    setup.commandFor = [](const Skill &skill) {
        return isUserInvocable(skill) && !builtInCommands().contains(skill.name().toLower()) ? u'/' + skill.name()
                                                                                             : QString();
    };
    setup.configSwitch = switchIn(JsonNameList{layers, {u"disabledSkills"_s}});
    setup.ownChecks = amountProblems;
    config.reportFaultsTo(setup);
    setup.noteFaultIn(state);
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"copilot"_s,
        .title = u"GitHub Copilot CLI"_s,
        .checkedAgainst = u"1.0.102"_s,
        .installMarkers = {ConfigFolder},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), keysOf(Field::ArgumentHint),
                   keysOf(Field::OnlyOnRequest), keysOf(Field::UserInvocable)},
        .spelling = {},
        .fatalRules = strictYamlRules(),
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::copilot
