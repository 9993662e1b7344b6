#include "core/agents/Descriptions.h"
#include "core/agents/agenc/AgencTurn.h"
#include "core/agents/kit/Config.h"
#include "core/agents/kit/Framing.h"
#include "core/base/Strings.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright::agenc {
namespace {

constexpr qint64 DefaultTokenBudget = 4000;
constexpr auto BuiltInFolder = ":/bundled-skills"_L1;
constexpr auto DefaultWorkspace = "~/.agenc/workspace"_L1;

QStringList defaultWorkspaceFiles()
{
    return {u"AGENT.md"_s, u"SOUL.md"_s, u"USER.md"_s, u"MEMORY.md"_s};
}

Reading read(const SkillText &skill)
{
    Reading reading{readFields(skill.header().root, skill.text(), description().fields),
                    skill.body().trimmed().toString(), skill.refusalFor(description().fatalRules)};
    FieldValues &fields = reading.fields;
    fields.set(Field::Name, fields.text(Field::Name).trimmed());
    fields.set(Field::Description, fields.text(Field::Description).trimmed());
    if (fields.has(Field::Keywords))
        fields.set(Field::Keywords, tidiedKeywords(fields.list(Field::Keywords)));

    // A body must not be able to close its own block.
    QString &body = reading.body;
    QList<TextEdit> escapes;
    for (qsizetype at = body.indexOf(u'<'); at >= 0; at = body.indexOf(u'<', at + 1)) {
        if (QStringView(body).sliced(at).startsWith(u"</skill", Qt::CaseInsensitive))
            escapes += TextEdit{{at, at + 1}, u"&lt;"_s};
    }
    if (!escapes.isEmpty())
        body = applied(body, escapes);
    return reading;
}

QList<Problem> check(const Settings &settings, const SkillText &skill, const Reading &reading)
{
    QList<Problem> problems;
    const qint64 tokens = tokensFor(blockOf(reading.fields.text(Field::Name), reading.body).size());
    if (tokens > settings.tokenBudget)
        problems += Problem{Rule::OverBudget,
                            Tr::tr("The skill takes %1 tokens, but the whole budget is %2, so it is never sent. "
                                   "Move the details into a file of their own and link to it.")
                                .arg(grouped(tokens), grouped(settings.tokenBudget)),
                            lineAround(skill.text(), skill.header().bodyStart())};

    QStringList lacking = missingCapabilities(reading.fields, settings);
    lacking.removeIf([](const QString &name) { return !capabilityNames().contains(name, Qt::CaseInsensitive); });
    if (!lacking.isEmpty())
        problems += Problem{
            Rule::NeverTriggers,
            Tr::tr("Nothing can start this skill, because the agent lacks the capability %1.").arg(allOf(lacking)),
            {},
            {},
            Field::Capabilities};
    else if (reading.fields.has(Field::Keywords) && reading.fields.list(Field::Keywords).isEmpty())
        problems += Problem{Rule::NeverTriggers,
                            Tr::tr("Without trigger words, only /skill starts this skill."),
                            {},
                            {},
                            Field::Keywords,
                            Level::Tip};
    return problems;
}

QList<Root> rootsFor(Config &config, const Environment &environment)
{
    const Layout layout{.depth = 6, .flatDepth = 1, .anyCase = true};
    const auto expanded = [&](QString path) {
        return environment.resolved(path.replace("{agent-id}"_L1, environment.profile));
    };
    const QList<Root> tiers{
        {u"agent"_s, Tr::tr("This agent"), expanded(u"~/.agenc/agents/{agent-id}/skills"_s), layout, read},
        {u"user"_s, Tr::tr("My skills"), expanded(u"~/.agenc/skills"_s), layout, read},
        {u"project"_s, Tr::tr("This project"), expanded(u"skills"_s), layout, read},
        {u"built-in"_s, Tr::tr("Built in"), BuiltInFolder, layout, read, Owner::Bundled},
    };
    const QString key = u"skills.discoveryPaths"_s;
    const QStringList configured = config.list(key);
    QList<Root> roots;
    if (!config.value(key).isArray()) {
        roots = tiers;
        if (!environment.repositoryRoot())
            roots.removeIf([](const Root &root) { return root.tier == u"project"; });
    }
    for (const QString &entry : configured) {
        const QString path = QDir::cleanPath(entry) == u"gateway/bundled-skills" ? BuiltInFolder : expanded(entry);
        const auto known = std::ranges::find(tiers, path, &Root::path);
        roots += known != tiers.end() ? *known : Root{u"custom"_s, environment.displayed(path), path, layout, read};
    }
    return roots;
}

QStringList capabilitiesFrom(Config &config)
{
    const QString key = u"agent.capabilities"_s;
    QStringList names;
    if (config.value(key).isDouble()) {
        const qint64 bits = config.count(key, 0);
        for (qsizetype bit = 0; bit < capabilityNames().size(); ++bit) {
            if (bits >> bit & 1)
                names += capabilityNames()[bit];
        }
        return names;
    }
    names = config.list(key, capabilityNames());
    if (!std::ranges::all_of(std::as_const(names),
                             [](const QString &name) { return capabilityNames().contains(name, Qt::CaseInsensitive); }))
        config.reject(key, Tr::tr("a list of names out of %1").arg(allOf(capabilityNames())));
    return names;
}

QList<ConfigField> configFields()
{
    return {{u"skills.enabled"_s, Tr::tr("Use skills"), true},
            {u"skills.autoValidate"_s, Tr::tr("Leave out skills whose needs are not met"), true},
            {u"skills.tokenBudget"_s, Tr::tr("Budget in tokens"), DefaultTokenBudget},
            {u"skills.discoveryPaths"_s, Tr::tr("Folders, in place of the usual ones"), QJsonArray()},
            {u"skills.disabled"_s, Tr::tr("Skills that are off"), QJsonArray()},
            {u"workspace.directory"_s, Tr::tr("Workspace folder"), DefaultWorkspace},
            {u"workspace.files"_s, Tr::tr("Workspace files"), QJsonArray::fromStringList(defaultWorkspaceFiles())},
            {u"agent.capabilities"_s, Tr::tr("The agent's capabilities"), QJsonArray::fromStringList(capabilityNames()),
             capabilityNames()}};
}

void configure(Setup &setup)
{
    setup.configFields = configFields();
    const Environment &environment = setup.environment;
    setup.configFiles = {environment.home + u"/.agenc/config.json"};
    Config config = Config::fromJson(setup.configFiles.first(), environment);

    setup.skillsEnabled = config.flag(u"skills.enabled"_s, true);
    setup.profiles = QStringList{u"default"_s}
                     + QDir(environment.home + u"/.agenc/agents").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    setup.profiles.removeDuplicates();
    setup.homeTier = u"user"_s;
    setup.rules.roots = rootsFor(config, environment);
    setup.rules.enforcesNeeds = config.flag(u"skills.autoValidate"_s, true);
    setup.rules.needsOf = [](const Skill &skill, Machine &machine) { return machineNeeds(skill.fields(), machine); };
    const QStringList names = config.list(u"skills.disabled"_s);
    setup.rules.whyOff = [enabled = setup.skillsEnabled,
                          disabled = QSet(names.begin(), names.end())](const Skill &skill) {
        if (!enabled)
            return Tr::tr("All skills are switched off in the configuration");
        if (disabled.contains(skill.name()))
            return Tr::tr("It is switched off in the configuration");
        const bool isDraft = skill.fields().text(Field::Status).trimmed().compare(u"draft", Qt::CaseInsensitive) == 0;
        return isDraft ? Tr::tr("It is marked as a draft") : QString();
    };

    QString folder = config.text(u"workspace.directory"_s, DefaultWorkspace);
    const QDir workspace(environment.resolved(folder.replace("{agent-id}"_L1, environment.profile)));
    for (const QString &name : config.list(u"workspace.files"_s, defaultWorkspaceFiles()))
        setup.workspace += WorkspaceFile(QDir::cleanPath(workspace.filePath(name)));

    const Settings settings{config.count(u"skills.tokenBudget"_s, DefaultTokenBudget), capabilitiesFrom(config),
                            setup.workspace};
    setup.prepare = std::bind_front(prepare, settings);
    setup.commandFor = [](const Skill &skill) { return u"/skill " + skill.name(); };
    setup.configSwitch = switchIn(JsonNameList{{{setup.configFiles.first()}}, {u"skills"_s, u"disabled"_s}});
    setup.ownChecks = std::bind_front(check, settings);
    setup.noteFaultIn(config);
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"agenc"_s,
        .title = u"AgenC"_s,
        .checkedAgainst = u"Phase 3 design"_s,
        .installMarkers = {u"~/.agenc"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), keysOf(Field::Keywords), keysOf(Field::Programs),
                   keysOf(Field::AnyPrograms), keysOf(Field::Variables), keysOf(Field::Systems), keysOf(Field::Version),
                   keysOf(Field::Priority), keysOf(Field::Capabilities), keysOf(Field::Tools), keysOf(Field::Status)},
        .spelling = {},
        .fatalRules = invalidYamlRules() + QSet{Rule::NameMissing, Rule::DescriptionMissing},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::agenc
