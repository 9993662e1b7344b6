#include "core/agents/Descriptions.h"
#include "core/agents/codex/CodexSwitches.h"
#include "core/agents/codex/CodexTurn.h"
#include "core/agents/kit/Config.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "core/skill/Names.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace skillwright::codex {
namespace {

constexpr auto PolicyFile = "agents/openai.yaml"_L1;

bool allowsImplicitUse(const QString &path)
{
    const Result<QByteArray> bytes = readFile(folderOf(path) + u'/' + PolicyFile, LargestHeaderBytes);
    if (!bytes)
        return true;
    const YamlParse parse = parseYaml(TextFile(*bytes).text());
    const YamlNode *const policy = parse.root.find({u"policy"_s, u"allow_implicit_invocation"_s});
    return !policy || policy->style != YamlNode::Style::Plain || policy->text.toLower() != u"false";
}

QString valueOf(const SkillText &skill, QStringView key)
{
    const YamlNode *const node = skill.header().root.member(key);
    if (!node || node->kind == YamlNode::Kind::List)
        return {};
    // A value that had to be repaired loses its comment.
    const QString text = textOf(*node, skill.text()).value_or(QString());
    return (node->style == YamlNode::Style::Recovered ? text.section(u" #"_s, 0, 0) : text).simplified();
}

std::optional<Refusal> refusalOf(const SkillText &skill, const FieldValues &fields)
{
    if (std::optional<Refusal> refusal = skill.refusalFor(description().fatalRules))
        return refusal;
    const YamlNode &root = skill.header().root;
    for (const YamlNode &member : root.children) {
        if (member.key != u"name" && member.key != u"description")
            continue;
        if (root.member(member.key) != &member)
            return skill.refusalFor({Rule::RepeatedKey});
        if (member.kind == YamlNode::Kind::List)
            return refusalAt(skill, member, Rule::WrongType,
                             Tr::tr("The brackets make %1 a list, which an agent that expects text refuses.")
                                 .arg(inQuotes(member.key)));
    }
    if (codePointCount(fields.text(Field::Name)) > LongestName)
        return Refusal{Rule::NameForm,
                       Tr::tr("Several agents refuse a name of more than %1 characters.").arg(LongestName)};
    return std::nullopt;
}

Reading read(const SkillText &skill)
{
    // Asked for by name, a skill is sent whole, header and all.
    Reading reading{{}, skill.file().textAsStored()};
    const QString name = valueOf(skill, u"name");
    const QString text = valueOf(skill, u"description");
    reading.fields.set(Field::Name, name.isEmpty() ? nameFromPath(skill.path()) : name);
    reading.fields.set(Field::Description, text);
    if (!allowsImplicitUse(skill.path()))
        reading.fields.set(Field::OnlyOnRequest, u"true"_s);
    reading.terms = {codePointCount(text) > LongestEntry ? leftCodePoints(text, LongestEntry - 3) + u"..." : text};
    reading.refusal = refusalOf(skill, reading.fields);
    return reading;
}

QList<Problem> check(const SkillText &, const Reading &reading)
{
    if (codePointCount(reading.fields.text(Field::Description)) > LongestEntry)
        return {descriptionCutProblem(description(), LongestEntry)};
    return {};
}

QList<Root> rootsFor(const Environment &environment, const QString &homeFolder, const QStringList &projectFolders)
{
    const auto root = [](const QString &tier, const QString &title, const QString &path) {
        return Root{
            .tier = tier,
            .title = title,
            .path = QDir::cleanPath(path),
            .layout = {.depth = 6, .rootItself = true, .insideSkills = true, .nodeModules = true, .linkedFiles = false},
            .reader = read,
            .owner = tier == u"built-in" || tier == u"system" ? Owner::System
                     : tier == u"project"                     ? Owner::Project
                                                              : Owner::User,
            .companion = PolicyFile};
    };
    QList<Root> roots;
    // Skills for Codex alone are the exception, so those two folders are shown only when they exist.
    if (const QString path = environment.project + u"/.codex/skills"; isTaken(path) && path != homeFolder + u"/skills")
        roots += root(u"project"_s, Tr::tr("This project"), path);
    roots << root(u"user"_s, Tr::tr("My skills"), homeFolder + u"/skills")
          << root(u"user"_s, Tr::tr("My skills"), environment.home + u"/.agents/skills")
          << root(u"built-in"_s, Tr::tr("Built in"), homeFolder + u"/skills/.system");
    for (const QString &folder : projectFolders) {
        if (folder != environment.home)
            roots += root(u"project"_s, Tr::tr("This project"), folder + u"/.agents/skills");
    }
    if (environment.system != OperatingSystem::Windows && isTaken(u"/etc/codex/skills"_s))
        roots += root(u"system"_s, Tr::tr("This computer"), u"/etc/codex/skills"_s);
    return roots;
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    const QString homeFolder = environment.home + u"/.codex";
    setup.configFiles = {homeFolder + u"/config.toml", environment.project + u"/.codex/config.toml"};
    Config config = Config::fromToml(setup.configFiles.first(), environment);

    QStringList folders = environment.projectAndParents();
    folders.resize(folders.indexOf(environment.repositoryRoot().value_or(environment.project)) + 1);
    std::ranges::reverse(folders);
    const auto trustIn = [&](const QString &folder, const QString &otherwise) {
        return config.value(u"projects"_s)[QDir::toNativeSeparators(folder)][u"trust_level"].toString(otherwise);
    };
    const QString trust = trustIn(environment.project, trustIn(folders.first(), {}));
    const QString omitKey = u"features.omit_skill_descriptions"_s;
    bool omits = config.flag(omitKey, true);
    if (trust == u"trusted") {
        Config own = Config::fromToml(setup.configFiles.last(), environment);
        omits = own.flag(omitKey, omits);
        setup.noteFaultIn(own);
    }

    const bool hasShipped = config.flag(u"skills.bundled.enabled"_s, true);
    const qint64 window = config.count(u"model_context_window"_s, 272'000);
    const QString limitKey = u"skills.max_context_tokens"_s;
    const Settings settings{
        homeFolder,
        trust == u"untrusted" ? QStringList() : folders,
        config.count(u"project_doc_max_bytes"_s, 32'768),
        config.value(limitKey).isUndefined() ? window / 50 : std::min<qint64>(config.count(limitKey, 0), 10'000),
        config.flag(u"skills.include_instructions"_s, true),
        hasShipped && discover(homeFolder + u"/skills/.system", {}).files.empty(),
        {u"model"_s,
         Tr::tr("Model"),
         config.text(u"model"_s) == u"gpt-5.5" ? u"gpt-5.5"_s : u"gpt-6.3-astra"_s,
         {{u"gpt-6.3-astra"_s, Tr::tr("gpt-6.3-astra, or any other")}, {u"gpt-5.5"_s, u"gpt-5.5"_s}}},
        {u"descriptions"_s,
         Tr::tr("Descriptions"),
         omits ? u"off"_s : u"on"_s,
         {{u"off"_s, Tr::tr("Not sent")}, {u"on"_s, Tr::tr("Sent")}}},
    };

    setup.homeTier = u"user"_s;
    setup.rules.roots = rootsFor(environment, homeFolder, folders);
    setup.rules.rivalry = Rivalry::AllLoad;
    const auto groupOf = [roots = setup.rules.roots](const Skill &skill) {
        static const QStringList order{u"system"_s, u"user"_s, u"project"_s, u"built-in"_s};
        return -order.indexOf(roots.value(skill.root).tier);
    };
    setup.rules.whyOff = [entries =
                              SwitchEntries(config.value(u"skills.config"_s).toArray(), config.path(), environment),
                          hasShipped, shipped = homeFolder + u"/skills/.system"](const Skill &skill) {
        const bool isOff = entries.isOff(skill) || (!hasShipped && isWithin(skill.path(), shipped));
        return isOff ? Tr::tr("It is switched off in the configuration") : QString();
    };
    setup.rules.listsBefore = [groupOf](const Skill &a, const Skill &b) {
        if (a.root != b.root && groupOf(a) != groupOf(b))
            return groupOf(a) < groupOf(b);
        return a.name() == b.name() ? codePointLess(a.path(), b.path()) : codePointLess(a.name(), b.name());
    };

    for (const QString &folder : QStringList{homeFolder} + folders) {
        const QString path =
            folder + (isTaken(folder + u"/AGENTS.override.md") ? u"/AGENTS.override.md" : u"/AGENTS.md");
        if (folder == homeFolder || folder == environment.project || isTaken(path)) {
            setup.workspace += WorkspaceFile(path);
            setup.workspace.last().role = folder == homeFolder ? Tr::tr("Everywhere") : Tr::tr("This project");
        }
    }
    setup.options = {settings.model, settings.descriptions};
    setup.prepare = std::bind_front(prepare, settings);
    setup.commandFor = [](const Skill &skill) { return isCallable(skill.name()) ? u'$' + skill.name() : QString(); };
    setup.configSwitch = switchInToml(config.path(), environment);
    setup.ownChecks = check;
    setup.noteFaultIn(config);
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"codex"_s,
        .title = u"Codex"_s,
        .checkedAgainst = u"0.177.4"_s,
        .installMarkers = {u"~/.codex"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description)},
        .spelling = {},
        .fatalRules = invalidYamlRules()
                      + QSet{Rule::ByteOrderMark, Rule::Utf16, Rule::BlankBeforeHeader, Rule::DescriptionMissing},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::codex
