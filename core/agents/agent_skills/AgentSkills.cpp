#include "core/agents/Descriptions.h"
#include "core/base/Strings.h"
#include "core/skill/Portability.h"

#include <QFileInfo>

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
    const QString text = withLineFeeds(asUtf8(skill.file()));
    // The header ends at the next three dashes, even inside a value.
    const qsizetype end = text.startsWith(u"---") ? text.indexOf(u"---", 3) : -1;
    if (end < 0)
        return {{}, {}, headerNotFound(skill)};
    const qsizetype start =
        std::min(end, QStringView(text).sliced(3, end - 3).trimmed().isEmpty() ? end : nextLineStart(text, 0));
    const SkillText block = withHeaderOnly(skill, text.sliced(start, end - start));

    Reading reading{readFields(block.header().root, block.text(), description().fields), text.sliced(end + 3).trimmed(),
                    skill.refusalFor({Rule::NotUtf8})};
    if (!reading.refusal)
        reading.refusal = block.refusalFor(description().fatalRules);
    if (const YamlNode *const node = reading.refusal ? nullptr : firstRefusedNode(block.header().root, block.text()))
        reading.refusal = refusalAt(block, *node, Rule::AgentRefuses,
                                    Tr::tr("The reference reader refuses brackets, anchors and tags in a header."));
    for (const Field field : {Field::Name, Field::Description})
        reading.fields.set(field, reading.fields.text(field).trimmed());
    return reading;
}

TurnMaker prepare(const Library &library, const Request::Options &)
{
    const auto escaped = [](const QString &text) { return escapedForXml(text, "&#x27;"_L1); };
    Turn turn = startTurn(library, listedVerdict());
    turn.modelChooses = true;
    Segments catalogue;
    for (const Skill &skill : library.listing()) {
        catalogue += Segment::of(skill, u"<skill>\n<name>\n" + escaped(skill.name()) + u"\n</name>\n<description>\n"
                                            + escaped(skill.file->description) + u"\n</description>\n<location>\n"
                                            + skill.file->realPath() + u"\n</location>\n</skill>\n");
        turn.verdictOf(library, skill).shown = skill.file->description;
    }
    if (!catalogue.isEmpty()) {
        catalogue.prepend(Segment::frame(u"<available_skills>\n"_s));
        catalogue += Segment::frame(u"</available_skills>"_s);
        turn.messages += Message{u"system"_s, underLabel(Tr::tr("List of skills"), catalogue)};
    }
    turn.budget.used = tokensFor(lengthOf(catalogue));
    return [prepared = std::move(turn)](const Request &request) {
        Turn whole = prepared;
        whole.messages += userMessage(request.message);
        return whole;
    };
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
    const auto root = [&](const QString &tier, const QString &title, const QString &path) {
        return Root{tier, title, setup.environment.resolved(path), {.dotFolders = true, .anyCase = true}, read};
    };
    setup.rules.roots = {root(u"project"_s, Tr::tr("This project"), u".agents/skills"_s),
                         root(u"project"_s, Tr::tr("This project"), u".claude/skills"_s),
                         root(u"user"_s, Tr::tr("My skills"), u"~/.agents/skills"_s),
                         root(u"user"_s, Tr::tr("My skills"), u"~/.claude/skills"_s)};
    setup.rules.listsBefore = [](const Skill &a, const Skill &b) { return codePointLess(a.name(), b.name()); };
    setup.homeTier = u"user"_s;
    setup.prepare = prepare;
    setup.ownChecks = check;
}

} // namespace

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
