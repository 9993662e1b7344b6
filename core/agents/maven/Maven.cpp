#include "core/agents/Descriptions.h"
#include "core/agents/kit/Config.h"
#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/maven/MavenTurn.h"
#include "core/agents/maven/MavenWorkspace.h"
#include "core/base/Strings.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright::maven {
namespace {

std::optional<Refusal> typeFault(const SkillText &block)
{
    const YamlNode &root = block.header().root;
    QHash<QStringView, int> uses;
    for (const YamlNode &member : root.children)
        ++uses[member.key];
    for (const YamlNode &member : root.children) {
        if (uses.value(member.key) > 1)
            return block.refusalFor({Rule::RepeatedKey});
        const bool isNull = member.kind == YamlNode::Kind::Empty
                            || (member.style == YamlNode::Style::Plain && listOf(member).isEmpty());
        if ((member.key == u"name" || member.key == u"description") && !member.isScalar())
            return refusalAt(
                block, member, Rule::WrongType,
                Tr::tr("%1 must be text, but its dashes or colons make it a list.").arg(inQuotes(member.key)));
        if (member.key == u"keywords" && !isNull
            && (member.kind != YamlNode::Kind::List || !std::ranges::all_of(member.children, &YamlNode::isScalar)))
            return refusalAt(block, member, Rule::AgentMisreads,
                             Tr::tr("This agent wants trigger words as a list, not as text with commas."));
    }
    return std::nullopt;
}

Reading readHeaderAndBody(const SkillText &skill)
{
    static const Framing framing{QRegularExpression(uR"(\A\h*---[\h\r]*\n)"_s),
                                 QRegularExpression(uR"((?<=\n)\h*---[\h\r]*(\n|\z))"_s)};
    const std::optional<FramedText> split = splitHeader(asUtf8WithoutMark(skill.file()), framing);
    if (!split) {
        Refusal refusal = headerNotFound(skill);
        refusal.reach = Refusal::Reach::Folder;
        return {{}, {}, refusal};
    }
    const SkillText block = withHeaderOnly(skill, split->yaml);
    Reading reading{readFields(block.header().root, block.text(), description().fields + QList{keysOf(Field::Paths)}),
                    split->body.trimmed(), block.refusalFor(description().fatalRules)};
    if (!reading.refusal && !skill.file().isIntact()
        && block.text().first(block.header().bodyStart()).contains(QChar::ReplacementCharacter))
        reading.refusal = skill.refusalFor({Rule::NotUtf8});
    if (!reading.refusal)
        reading.refusal = typeFault(block);
    for (const Field field : {Field::Name, Field::Description})
        reading.fields.set(field, reading.fields.text(field).trimmed());
    return reading;
}

std::optional<Refusal> nameFault(const SkillText &skill, const QString &name)
{
    static const QRegularExpression form(uR"(^[a-z0-9]([a-z0-9-]{0,62}[a-z0-9])?\z)"_s);
    if (name.isEmpty())
        return Refusal{Rule::NameMissing, Tr::tr("The skill needs a name, or agents cannot tell it from others."), 1,
                       Refusal::Reach::Folder};
    if (name.contains(form))
        return std::nullopt;
    const YamlNode *const node = skill.header().root.member(u"name");
    return Refusal{Rule::NameForm,
                   Tr::tr("This agent never uses a skill whose name has anything but a to z, digits and hyphens."),
                   node ? lineNumberAt(skill.text(), node->range.start) : 0};
}

Reading read(const SkillText &skill)
{
    Reading reading = readHeaderAndBody(skill);
    if (!reading.refusal)
        reading.refusal = nameFault(skill, reading.fields.text(Field::Name));
    QStringList keywords = reading.fields.list(Field::Keywords);
    std::ranges::transform(keywords, keywords.begin(), simplyLowered);
    reading.fields.set(Field::Keywords, tidiedKeywords(keywords));
    reading.fields.remove(Field::Paths);
    return reading;
}

/// The second root, which Maven's SDK reads by rules of its own.
Reading readForSdk(const SkillText &skill)
{
    Reading reading = readHeaderAndBody(skill);
    const QString name = reading.fields.text(Field::Name);
    if (!reading.refusal)
        reading.refusal = nameFault(skill, name);
    if (!reading.refusal && name != nameFromPath(skill.path()))
        reading.refusal = Refusal{Rule::NameUnlikeFolder, Tr::tr("Here the name must be that of the folder.")};
    if (!reading.refusal)
        reading.refusal = skill.refusalFor({Rule::DescriptionMissing});
    if (reading.refusal)
        reading.refusal->reach = Refusal::Reach::File;
    reading.fields.remove(Field::Keywords);
    reading.body = u"map[body:" + reading.body + u']';
    return reading;
}

QList<Problem> check(const SkillText &skill, const Reading &reading)
{
    if (reading.refusal || !reading.fields.list(Field::Keywords).isEmpty() || !reading.fields.has(Field::Keywords)
        || skill.body().trimmed().isEmpty())
        return {};
    return {Problem{.rule = Rule::AlwaysTriggers,
                    .message = Tr::tr("Without trigger words, this agent sends the skill with every message."),
                    .field = Field::Keywords}};
}

void configure(Setup &setup)
{
    const Environment &environment = setup.environment;
    // Maven does not expand `~`.
    const auto absolute = [&](const QString &path, const QString &otherwise) {
        return path.trimmed().isEmpty() ? otherwise : QDir::cleanPath(QDir(environment.project).filePath(path));
    };
    setup.configFiles = {absolute(environment.variable(u"MAVEN_CONFIG"_s), environment.home + u"/.maven/config.json")};
    Config config = Config::fromJson(setup.configFiles.first(), environment);
    const Settings settings{absolute(config.text(u"agent.workspace"_s), environment.home + u"/.maven/workspace"),
                            {u"mode"_s,
                             Tr::tr("Sent through"),
                             u"gateway"_s,
                             {{u"gateway"_s, Tr::tr("The gateway")},
                              {u"attachments"_s, Tr::tr("The gateway, with an attachment")},
                              {u"terminal"_s, u"maven agent"_s}}}};

    setup.skillsEnabled = config.flag(u"skills.enabled"_s, true);
    setup.rules.roots = {
        {.tier = u"user"_s,
         .title = Tr::tr("My skills"),
         .path = absolute(config.text(u"skills.dir"_s), settings.workspace + u"/skills"),
         .layout = {.dotFolders = true, .nodeModules = true, .linkedFolders = false},
         .reader = read,
         .isAllOrNothing = true},
        {u"shared"_s,
         Tr::tr("Shared with other agents"),
         settings.workspace + u"/.agents/skills",
         {.depth = 32, .insideSkills = true, .dotFolders = true, .nodeModules = true, .linkedFolders = false},
         readForSdk},
    };
    // Switched off, the first root is not even read, so it replaces nothing in the second.
    setup.rules.screen = [isEnabled = setup.skillsEnabled](std::vector<Skill> &skills) {
        for (Skill &skill : skills) {
            if (!isEnabled && skill.root == 0)
                skill.settle(Status::Off, allSwitchedOffReason());
        }
    };
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) { return a.name() < b.name(); };
    setup.workspace = workspaceFiles(settings.workspace);
    setup.options = {settings.mode};
    setup.prepare = std::bind_front(prepare, settings);
    setup.ownChecks = check;
    setup.noteFaultIn(config);
}

} // namespace

const Agent &description()
{
    static const Agent agent{
        .id = u"maven"_s,
        .title = u"Maven"_s,
        .checkedAgainst = u"6f87543b"_s,
        .installMarkers = {u"~/.maven"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), keysOf(Field::Keywords, {u"keywords"_s})},
        .spelling = {.noCommaLists = true},
        .fatalRules = invalidYamlRules() - QSet{Rule::NotUtf8} + QSet{Rule::UnquotedValue},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::maven
