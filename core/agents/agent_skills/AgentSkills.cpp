#include "core/agents/Descriptions.h"
#include "core/agents/kit/Folders.h"
#include "core/agents/kit/Framing.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Strings.h"
#include "core/skill/Portability.h"

namespace skillwright::agent_skills {
namespace {

/// The reference parser takes only a part of YAML: no brackets, anchors, aliases or tags.
const YamlNode *firstRefusedNode(const YamlNode &node, const QString &text)
{
    for (const YamlNode &child : node.children) {
        const QStringView lead =
            Range{child.afterMarker, std::max(child.afterMarker, child.range.start)}.in(text).trimmed();
        if (child.style == YamlNode::Style::Flow || child.style == YamlNode::Style::Alias || lead.startsWith(u'&')
            || lead.startsWith(u'!'))
            return &child;
        if (const YamlNode *const inner = firstRefusedNode(child, text))
            return inner;
    }
    return node.style == YamlNode::Style::Flow ? &node : nullptr;
}

Reading read(const SkillText &skill)
{
    // The header ends at the next three dashes, even inside a value.
    static const Framing framing{QRegularExpression(uR"(\A---(?:(?!---).)*\n?)"_s), QRegularExpression(u"---"_s)};
    const std::optional<FramedText> split = splitHeader(withLineFeeds(asUtf8(skill.file())), framing);
    if (!split)
        return {{}, {}, headerNotFound(skill)};
    const SkillText block = withHeaderOnly(skill, split->yaml);

    Reading reading{readFields(block.header().root, block.text(), description().fields), split->body.trimmed(),
                    skill.refusalFor({Rule::NotUtf8})};
    if (!reading.refusal)
        reading.refusal = block.refusalFor(description().fatalRules);
    if (const YamlNode *const node = reading.refusal ? nullptr : firstRefusedNode(block.header().root, block.text()))
        reading.refusal = refusalAt(
            block, *node, Rule::AgentRefuses,
            Tr::tr("The standard's own checker refuses brackets, and values that start with &, * or !, in a header."));
    for (const Field field : {Field::Name, Field::Description})
        reading.fields.set(field, reading.fields.text(field).trimmed());
    return reading;
}

QList<Problem> check(const SkillText &skill, const Reading &reading)
{
    QList<Problem> problems = uploadProblems(skill);
    const YamlNode *const node = firstRefusedNode(skill.header().root, skill.text());
    if (node && reading.refusal && reading.refusal->rule == Rule::AgentRefuses) {
        Problem problem{Rule::AgentRefuses, reading.refusal->message, node->range};
        if (const std::optional<TextEdit> edit = withoutBrackets(skill))
            problem.fixes += Fix{Tr::tr("Write it as lines"), {*edit}};
        problems += problem;
    }
    return problems;
}

void configure(Setup &setup)
{
    constexpr RootMaker make{{.dotFolders = true, .anyCase = true}, read};
    const Environment &environment = setup.environment;
    setup.rules.roots = withoutRepeats({make.project(environment.resolved(u".agents/skills"_s)),
                                        make.project(environment.resolved(u".claude/skills"_s)),
                                        make.user(environment.home + u"/.agents/skills"),
                                        make.user(environment.home + u"/.claude/skills")});
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) { return codePointLess(a.name(), b.name()); };
    setup.homeTier = u"user"_s;
    setup.prepare = prepare;
    setup.loadedText = wholeFileOf;
    setup.ownChecks = check;
}

} // namespace

TurnMaker prepare(const Library &library, const Request::Options &)
{
    constexpr XmlLayout layout{
        .skillIndent = {}, .fieldIndent = {}, .padding = "\n"_L1, .apostrophe = "&#x27;"_L1, .escapesText = true};
    Turn turn = startListingTurn(library);
    Segments entries;
    for (const Skill &skill : library.listing()) {
        entries += layout.entryOf(skill, skill.file->description, skill.file->realPath());
        turn.verdictOf(library, skill).shown = skill.file->description;
    }
    if (!entries.isEmpty()) {
        turn.messages += Message{u"system"_s, underLabel(Tr::tr("List of skills"), availableSkills(entries))};
        turn.budget.used = tokensFor(lengthOf(turn.messages.first().segments));
    }
    return [prepared = std::move(turn)](const Request &request) {
        Turn whole = prepared;
        whole.messages += userMessage(request.message);
        return whole;
    };
}

const Agent &description()
{
    static const Agent agent{
        .id = u"agent-skills"_s,
        .title = u"Agent Skills"_s,
        .checkedAgainst = u"skills-ref 0.1.0"_s,
        .installMarkers = {u"~/.agents/skills"_s, u".agents/skills"_s},
        .fields = {keysOf(Field::Name), keysOf(Field::Description), keysOf(Field::Version, {u"metadata.version"_s}),
                   keysOf(Field::Tools, {u"allowed-tools"_s}), keysOf(Field::License), keysOf(Field::Compatibility)},
        .spelling = {.noBrackets = true, .noTripleDashes = true},
        .fatalRules = invalidYamlRules()
                      + QSet{Rule::UnquotedValue, Rule::RepeatedKey, Rule::NameMissing, Rule::DescriptionMissing},
        .reader = read,
        .configure = configure,
    };
    return agent;
}

} // namespace skillwright::agent_skills
