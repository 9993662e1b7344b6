#include "core/agents/openclaw/OpenClawReader.h"

#include "core/agents/Descriptions.h"
#include "core/base/Strings.h"
#include "core/files/Json5.h"
#include "core/skill/Scalars.h"
#include "core/skill/YamlSplices.h"

#include <QJsonArray>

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

bool losesItsNeeds(const YamlNode &metadata, const QString &text)
{
    return ownCornerOf(metadataMeant(metadata)) != ownCornerOf(metadataRead(metadata, text));
}

} // namespace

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
    if (const YamlNode *const metadata = root.member(u"metadata")) {
        readGating(ownCornerOf(metadataRead(*metadata, skill.text())), reading.fields);
        if (losesItsNeeds(*metadata, skill.text()))
            reading.misreading = Tr::tr("The agent misreads its needs, and loads it whether or not they are met");
    }
    return reading;
}

QList<Problem> metadataProblems(const SkillText &skill, const Reading &)
{
    const YamlNode *const metadata = skill.header().root.member(u"metadata");
    if (!metadata || !losesItsNeeds(*metadata, skill.text()))
        return {};
    return {Problem{
        Rule::AgentMisreads,
        Tr::tr("A second colon on this line makes OpenClaw lose all of the skill's needs, and load it regardless."),
        lineAround(skill.text(), metadata->keyRange.start),
        {Fix{Tr::tr("Write it as JSON"),
             replaceValue(skill.text(), *metadata, {compactJson(metadataMeant(*metadata)), {}, true})}}}};
}

} // namespace skillwright::openclaw
