#include "core/agents/gemini_cli/GeminiReader.h"

#include "core/agents/kit/Framing.h"
#include "core/base/Strings.h"

namespace skillwright::gemini_cli {
namespace {

/// Nothing unless the YAML is valid, and both fields are text.
std::optional<FieldValues> readAsYaml(const SkillText &block)
{
    static const QSet<Rule> faults = strictYamlRules();
    const YamlNode &root = block.header().root;
    if (block.refusalFor(faults) || !root.member(u"name") || !root.member(u"description")
        || refusalUnlessText(block, {u"name"_s, u"description"_s}))
        return std::nullopt;
    FieldValues fields;
    fields.set(Field::Name, root.member(u"name")->text);
    fields.set(Field::Description, root.member(u"description")->text);
    return fields;
}

/// The last line with each key counts, in any case and at any depth.
FieldValues readByLine(const QString &yaml)
{
    static const QRegularExpression field(uR"(^\s*(name|description)\s*:(.*))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression anyKey(uR"(^\s*[\w-]+\s*:(\s|\z))"_s);
    static const QRegularExpression blockMark(uR"(^[>|][+-]?\z)"_s);
    const QStringList lines = withLineFeeds(yaml).split(u'\n');
    FieldValues fields;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QRegularExpressionMatch match = field.match(lines[i]);
        if (!match.hasMatch())
            continue;
        QString value = match.captured(2).trimmed();
        const bool isName = match.capturedLength(1) == 4;
        const auto continues = [&, depth = indentationOf(lines[i])](const QString &line) {
            return !line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#') && !line.contains(field)
                   && !(line.contains(anyKey) && indentationOf(line) <= depth);
        };
        if (!isName)
            value.remove(blockMark);
        while (!isName && i + 1 < lines.size() && continues(lines[i + 1]))
            value += u' ' + lines[++i].trimmed();
        fields.set(isName ? Field::Name : Field::Description, unquoted(value.trimmed()));
    }
    return fields;
}

} // namespace

Reading read(const SkillText &skill)
{
    static const QRegularExpression unsafe(uR"([:\\/<>*?"|])"_s);
    const std::optional<FramedText> split = splitHeader(skill.file().textAsStored(), fenceLines());
    if (!split)
        return {{},
                {},
                skill
                    .refusalFor({Rule::HeaderMissing, Rule::HeaderUnclosed, Rule::HeaderNotFirst,
                                 Rule::BlankBeforeHeader, Rule::WrappedInFence})
                    .value_or(headerNotFound(skill))};
    const std::optional<FieldValues> strict = readAsYaml(withHeaderOnly(skill, split->yaml));
    Reading reading{strict ? *strict : readByLine(split->yaml), split->body.trimmed()};
    for (const auto &[field, rule] :
         {std::pair(Field::Description, Rule::DescriptionMissing), std::pair(Field::Name, Rule::NameMissing)}) {
        if (!reading.fields.has(field))
            reading.refusal = skill.refusalFor({rule}).value_or(
                Refusal{Rule::AgentMisreads, Tr::tr("This agent reads %1 only from the line that it starts on.")
                                                 .arg(inQuotes(specOf(field).keys.paths.first().first()))});
    }
    QString name = reading.fields.text(Field::Name);
    if (const QString written = skill.valueOf(Field::Name); name.trimmed() != written || written.isEmpty())
        reading.misreading = Tr::tr("The agent reads its name as %1").arg(inQuotes(name));
    reading.fields.set(Field::Name, name.replace(unsafe, u"-"_s));
    return reading;
}

} // namespace skillwright::gemini_cli
