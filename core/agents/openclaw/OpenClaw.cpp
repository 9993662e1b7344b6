#include "core/agents/Descriptions.h"
#include "core/agents/kit/Config.h"
#include "core/agents/openclaw/OpenClawTurn.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Json5.h"
#include "core/skill/Scalars.h"
#include "core/skill/YamlSplices.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

namespace skillwright::openclaw {
namespace {

/// As YAML 1.2 types it.
QJsonValue typedJson(const YamlNode &node)
{
    if (node.kind == YamlNode::Kind::Text) {
        const bool isBare = node.style == YamlNode::Style::Plain;
        const JsonParse literal = parseJson5(isBare && looksTyped(node.text) ? node.text.toLower() : QString());
        return literal.failure ? QJsonValue(node.text) : literal.root.value;
    }
    QJsonObject members;
    QJsonArray items;
    for (const YamlNode &child : node.children) {
        if (node.kind == YamlNode::Kind::Map)
            members[child.key] = typedJson(child);
        else
            items += typedJson(child);
    }
    if (node.kind == YamlNode::Kind::Empty)
        return {};
    return node.kind == YamlNode::Kind::Map ? QJsonValue(members) : QJsonValue(items);
}

QJsonObject metadataMeant(const YamlNode &metadata)
{
    return (metadata.kind == YamlNode::Kind::Text ? parseJson5(metadata.text).root.value : typedJson(metadata))
        .toObject();
}

/// With a second colon on its line, `metadata` is not read as YAML at all: the rest of that line is taken for JSON5.
QJsonObject metadataRead(const YamlNode &metadata, const QString &text)
{
    const QStringView rest = Range{metadata.afterMarker, lineAround(text, metadata.afterMarker).end}.in(text).trimmed();
    return rest.contains(u':') ? parseJson5(unquoted(rest.toString())).root.value.toObject() : metadataMeant(metadata);
}

QJsonObject ownCornerOf(const QJsonObject &metadata)
{
    return metadata[metadata[u"openclaw"].isObject() ? u"openclaw" : u"clawdbot"].toObject();
}

void readGating(const QJsonObject &corner, FieldValues &fields)
{
    const QJsonObject needs = corner[u"requires"].toObject();
    const QList<std::pair<Field, QJsonValue>> lists{{Field::Systems, corner[u"os"]},
                                                    {Field::Programs, needs[u"bins"]},
                                                    {Field::AnyPrograms, needs[u"anyBins"]},
                                                    {Field::Variables, needs[u"env"]},
                                                    {Field::Settings, needs[u"config"]}};
    for (const auto &[field, value] : lists) {
        if (value.isArray() || value.isString())
            fields.set(field, value.isString() ? splitAtCommas(value.toString()) : value.toVariant().toStringList());
    }
    if (corner[u"always"].toBool())
        fields.set(Field::Always, u"true"_s);
    fields.set(Field::SettingsKey, corner[u"skillKey"].toString());
    fields.set(Field::MainVariable, corner[u"primaryEnv"].toString());
}

std::optional<Refusal> refusalOf(const SkillText &skill)
{
    for (const Problem &flaw : skill.flaws()) {
        // A description that breaks YAML is tried again as quoted text, if it is on one line.
        const bool isRetried = flaw.field == Field::Description && flaw.rule != Rule::DescriptionMissing
                               && flaw.rule != Rule::MissingSpace && !flaw.range.in(skill.text()).contains(u'\n');
        const bool isFatal = description().fatalRules.contains(flaw.rule) || flaw.rule == Rule::UnquotedValue
                             || flaw.level == Level::Error;
        const YamlNode *const written = skill.header().root.member(u"description");
        const bool becomesJson = flaw.rule == Rule::DescriptionMissing && written && !written->isScalar();
        if (isFatal && !isRetried && !becomesJson)
            return Refusal{flaw.rule, flaw.message, lineNumberAt(skill.text(), flaw.range.start)};
    }
    return std::nullopt;
}

Reading read(const SkillText &skill)
{
    const YamlNode &root = skill.header().root;
    Reading reading{{}, skill.body().trimmed().toString(), refusalOf(skill)};
    for (const Field field : {Field::Name, Field::Description, Field::OnlyOnRequest, Field::UserInvocable,
                              Field::Dispatch, Field::DispatchTool}) {
        if (const YamlNode *const node = root.find(specOf(field).keys.paths.first()))
            reading.fields.set(field, node->isScalar() ? node->text.trimmed() : compactJson(typedJson(*node)));
    }
    if (reading.fields.text(Field::Name).isEmpty())
        reading.fields.set(Field::Name, nameFromPath(skill.path()));
    if (const YamlNode *const metadata = root.member(u"metadata"))
        readGating(ownCornerOf(metadataRead(*metadata, skill.text())), reading.fields);
    return reading;
}

QList<Problem> check(const SkillText &skill, const Reading &)
{
    const YamlNode *const metadata = skill.header().root.member(u"metadata");
    if (!metadata || ownCornerOf(metadataMeant(*metadata)) == ownCornerOf(metadataRead(*metadata, skill.text())))
        return {};
    return {Problem{
        Rule::AgentMisreads,
        Tr::tr("A second colon on this line makes OpenClaw lose all of the skill's needs, and load it regardless."),
        lineAround(skill.text(), metadata->keyRange.start),
        {Fix{Tr::tr("Write it as JSON"),
             replaceValue(skill.text(), *metadata, {compactJson(metadataMeant(*metadata)), {}, true})}}}};
}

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

QList<Need> needsOf(const Config &config, const Skill &skill, Machine &machine)
{
    const FieldValues &fields = skill.fields();
    QList<Need> needs = machineNeeds(fields, machine);
    for (Need &need : needs) {
        const QString &name = need.names.first();
        if (need.kind == Field::Systems) {
            need.isMet = need.names.contains(idOf(machine.environment().system));
        } else if (need.kind == Field::Variables) {
            const QJsonValue entry = config.value(u"skills.entries"_s)[settingsKeyOf(skill)];
            const bool hasKey = entry[u"apiKey"].isObject() || !entry[u"apiKey"].toString().trimmed().isEmpty();
            need.isMet = !machine.environment().variable(name).trimmed().isEmpty()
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
            return isWithin(skill.file->realPath(), QFileInfo(folder).canonicalFilePath()) && QFileInfo::exists(folder);
        };
        const bool isAllowed = skill.file->realPath() == skill.path() || holdsIt(root.path)
                               || std::ranges::any_of(allowedTargets, holdsIt);
        return isAllowed ? QString() : Tr::tr("The skill is behind a link, which the agent does not follow.");
    }

    void operator()(std::vector<Skill> &skills) const
    {
        QHash<qsizetype, qint64> counts;
        const QString tooMany = Tr::tr("This agent loads only %1 skills from one folder").arg(grouped(maxPerRoot));
        for (Skill &skill : skills) {
            if (!skill.isLoaded() || skill.root >= roots.size())
                continue;
            if (counts[skill.root] >= maxPerRoot)
                skill.settle(Status::Off, tooMany);
            else if (const QString fault = faultOf(skill); !fault.isEmpty())
                skill.settle(Status::Broken, fault);
            else
                ++counts[skill.root];
        }
    }
};

QList<Root> rootsFor(Config &config, const Environment &environment, const QString &state, const QString &workspace,
                     const QString &id)
{
    const Layout layout{.depth = 6, .rootItself = true};
    QList<Root> roots{{u"project"_s, Tr::tr("Workspace skills"), workspace + u"/skills", layout, read},
                      {u"project"_s, Tr::tr("Workspace skills"), workspace + u"/.agents/skills", layout, read}};
    if (state == environment.home + u"/.openclaw")
        roots +=
            Root{u"shared"_s, Tr::tr("Shared with other agents"), environment.home + u"/.agents/skills", layout, read};
    roots += Root{u"user"_s, Tr::tr("My skills"), state + u"/skills", layout, read};
    roots += Root{u"agent"_s, Tr::tr("This agent"), state + u"/agents/" + id + u"/agent/workshop-skills", layout, read};
    // Later folders win, as later paths do within one.
    const qsizetype firstExtra = roots.size();
    for (const QString &entry : config.list(u"skills.load.extraDirs"_s)) {
        QString path = environment.resolved(entry);
        const std::vector<FoundFile> found = discover(path, {.depth = 7, .rootItself = true}).files;
        const auto isUnderSkills = [&](const FoundFile &file) {
            return file.needsHeader || isWithin(file.path, path + u"/skills");
        };
        if (!found.empty() && std::ranges::all_of(found, isUnderSkills))
            path += u"/skills";
        roots.insert(firstExtra, {u"custom"_s,
                                  environment.displayed(path),
                                  path,
                                  {.depth = fileNameOf(path) == u"skills" ? 6 : 2, .rootItself = true},
                                  read});
    }
    return roots;
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const auto firstOf = [&](const QStringList &paths) {
        return environment.resolved(*std::ranges::find_if_not(paths, &QString::isEmpty));
    };
    const QString state = firstOf({environment.variable(u"OPENCLAW_STATE_DIR"_s), u"~/.openclaw"_s});
    setup.configFiles = {firstOf({environment.variable(u"OPENCLAW_CONFIG_PATH"_s), state + u"/openclaw.json"})};
    Config config = Config::fromJson5(setup.configFiles.first(), environment);

    const QString id = environment.profile == u"default" ? u"main"_s : environment.profile;
    const QJsonObject agents = config.value(u"agents.entries"_s).toObject();
    const QJsonValue own = agents[agents.contains(environment.profile) ? environment.profile : id];
    const QString workspace = firstOf({own[u"workspace"].toString(), config.text(u"agents.defaults.workspace"_s),
                                       environment.variable(u"OPENCLAW_WORKSPACE_DIR"_s), state + u"/workspace"});
    setup.profiles = QStringList{u"default"_s} + agents.keys();
    setup.homeTier = u"project"_s;
    setup.rules.roots = rootsFor(config, environment, state, workspace, id);
    setup.rules.beatsInRoot = [](const Skill &a, const Skill &b) {
        return collatesBefore(folderOf(b.path()), folderOf(a.path()));
    };

    QStringList targets = config.list(u"skills.load.allowSymlinkTargets"_s);
    std::ranges::transform(targets, targets.begin(), [&](const QString &path) { return environment.resolved(path); });
    setup.rules.screen = Screen{setup.rules.roots, targets, config.count(u"skills.limits.maxSkillFileBytes"_s, 256'000),
                                std::min(config.count(u"skills.limits.maxCandidatesPerRoot"_s, 300),
                                         config.count(u"skills.limits.maxSkillsLoadedPerSource"_s, 200))};
    setup.rules.needsOf = std::bind_front(needsOf, config);
    const QJsonValue allowed = own[u"skills"].isArray() ? own[u"skills"] : config.value(u"agents.defaults.skills"_s);
    setup.rules.whyOff = [entries = config.value(u"skills.entries"_s), allowed](const Skill &skill) {
        if (entries[settingsKeyOf(skill)][u"enabled"] == QJsonValue(false))
            return Tr::tr("It is switched off in the configuration");
        return allowed.isArray() && !allowed.toArray().contains(skill.name())
                   ? Tr::tr("It is not on the configuration's list of allowed skills")
                   : QString();
    };
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) { return collatesBefore(a.name(), b.name()); };

    for (const QString &name : u"AGENTS SOUL IDENTITY USER BOOTSTRAP MEMORY"_s.split(u' '))
        setup.workspace += WorkspaceFile(workspace + u'/' + name + u".md");
    const Settings settings{setup.workspace,
                            config.count(u"skills.limits.maxSkillsInPrompt"_s, 150),
                            config.count(u"skills.limits.maxSkillsPromptChars"_s, 18'000),
                            config.count(u"agents.defaults.bootstrapMaxChars"_s, 20'000),
                            config.count(u"agents.defaults.bootstrapTotalMaxChars"_s, 60'000),
                            {u"session"_s,
                             Tr::tr("Session"),
                             u"first"_s,
                             {{u"first"_s, Tr::tr("Before set-up is complete")},
                              {u"set-up"_s, Tr::tr("After set-up")},
                              {u"sub-agent"_s, Tr::tr("A sub-agent")}}},
                            {u"context"_s, Tr::tr("Context in tokens, if known"), {}}};
    setup.options = {settings.session, settings.contextTokens};
    setup.prepare = std::bind_front(prepare, settings);
    setup.commandFor = [](const Skill &skill) {
        return skill.fields().flag(Field::UserInvocable).value_or(true) ? u'$' + commandNameOf(skill.name())
                                                                        : QString();
    };
    setup.configSwitch = switchIn(JsonEntries{.layers = {{setup.configFiles.first()}},
                                              .path = {u"skills"_s, u"entries"_s},
                                              .member = {u"enabled"_s},
                                              .off = false,
                                              .on = true,
                                              .keyOf = settingsKeyOf});
    setup.ownChecks = check;
    setup.noteFaultIn(config);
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
        .installMarkers = {u"~/.openclaw"_s},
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
