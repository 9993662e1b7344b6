#include "core/agents/codex/CodexReader.h"

#include "core/agents/Descriptions.h"
#include "core/agents/kit/Framing.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/skill/Names.h"

namespace skillwright::codex {
namespace {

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

/// The repair puts quotes around some values of keys, at any depth, but never around an item of a list.
bool isRepaired(const Problem &flaw, const SkillText &skill)
{
    const QStringView value = flaw.range.in(skill.text());
    return leadOf(flaw, skill).contains(u':') && !value.startsWith(u'"') && !value.startsWith(u'\'')
           && (value.contains(u": ") || value.endsWith(u':') || QStringView(u"[{@`").contains(value.front()));
}

std::optional<Refusal> refusalOf(const SkillText &skill, const FieldValues &fields)
{
    if (std::optional<Refusal> refusal = skill.refusalFor(description().fatalRules))
        return refusal;
    for (const Problem &flaw : skill.flaws()) {
        if (flaw.rule == Rule::UnquotedValue && !isRepaired(flaw, skill))
            return Refusal{flaw.rule, flaw.message, lineNumberAt(skill.text(), flaw.range.start)};
    }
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

} // namespace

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

} // namespace skillwright::codex
