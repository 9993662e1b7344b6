#include "core/agents/claude_code/ClaudeReader.h"

#include "core/agents/Descriptions.h"
#include "core/agents/kit/Listing.h"
#include "core/base/Strings.h"

namespace skillwright::claude_code {
namespace {

/// The repair puts quotes around a value on one line, at the top level and under a simple key.
bool isRepaired(const Problem &flaw, const SkillText &block)
{
    static const QRegularExpression simpleKey(uR"(^[A-Za-z_-]+:\s+\z)"_s);
    if (flaw.rule != Rule::UnquotedValue && flaw.rule != Rule::UnclosedBracket)
        return flaw.rule == Rule::TabIndentation;
    return leadOf(flaw, block).contains(simpleKey) && !flaw.range.in(block.text()).contains(u'\n');
}

std::optional<Refusal> ruinOf(const SkillText &block)
{
    static const QSet<Rule> faults = invalidYamlRules() + QSet{Rule::UnquotedValue};
    for (const Problem &flaw : block.header().flaws) {
        if ((faults.contains(flaw.rule) || flaw.level == Level::Error) && !isRepaired(flaw, block))
            return Refusal{flaw.rule, flaw.message, lineNumberAt(block.text(), flaw.range.start)};
    }
    return std::nullopt;
}

QString firstLineOf(const QString &body)
{
    static const QRegularExpression headingMarks(uR"(^#+\s+)"_s);
    const QString text = trimmedAtStart(body.startsWith(QChar::ByteOrderMark) ? body.sliced(1) : body);
    const QString line = text.first(lineAround(text, 0).end).trimmed().remove(headingMarks);
    if (line.isEmpty())
        return u"Skill"_s;
    return line.size() > 100 ? line.first(97) + u"..." : line;
}

QString listingTextOf(const FieldValues &fields)
{
    static const QRegularExpression breaks(uR"([\r\n\t\x{200b}\x{2028}\x{2029}]+)"_s);
    const QString when = fields.text(Field::WhenToUse).trimmed();
    QString text = fields.text(Field::Description).trimmed() + (when.isEmpty() ? QString() : u" - " + when);
    return text.replace(breaks, u" "_s).replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
}

/// The folder or file gives the name, and the header's own becomes a label.
void nameByPlace(FieldValues &fields, const QString &path)
{
    const bool isCommand = !ownsItsFolder(path);
    const qsizetype commands = isCommand ? path.lastIndexOf(u"/commands/") : -1;
    const QString name = commands >= 0 ? path.sliced(commands + 10).chopped(3).replace(u'/', u':') : nameFromPath(path);
    if (const QString label = fields.text(Field::Name).trimmed(); label != name && !isCommand)
        fields.set(Field::Label, label);
    fields.set(Field::Name, name);
}

struct LenientReading
{
    Reading reading;
    std::optional<Refusal> ruin{}; ///< Why every field is lost.
    bool describesItself = false;
};

/// What cannot be read is replaced by the first line of the instructions.
LenientReading readLeniently(const SkillText &skill)
{
    const FramedText split = splitAtDashes(skill.file());
    LenientReading result{{{}, split.body}};
    FieldValues &fields = result.reading.fields;
    if (!split.yaml.isNull()) {
        const SkillText block = withHeaderOnly(skill, split.yaml);
        result.ruin = ruinOf(block);
        if (!result.ruin)
            fields = readFields(block.header().root, block.text(), description().fields);
        if (const YamlNode *const written = block.header().root.member(u"description");
            written && (typeOf(*written) == YamlType::Collection || typeOf(*written) == YamlType::Null))
            fields.remove(Field::Description);
    }
    result.describesItself = !(fields.text(Field::Description) + fields.text(Field::WhenToUse)).trimmed().isEmpty();
    if (fields.text(Field::Description).trimmed().isEmpty())
        fields.set(Field::Description, firstLineOf(split.body));
    if (fields.list(Field::Paths).isEmpty())
        fields.remove(Field::Paths);
    if (result.ruin || (split.yaml.isNull() && skill.header().isPresent))
        result.reading.misreading = Tr::tr("The agent loses its whole header, and takes %1 for its description")
                                        .arg(inQuotes(fields.text(Field::Description)));
    nameByPlace(fields, skill.path());
    result.reading.terms = {listingTextOf(fields)};
    return result;
}

} // namespace

FramedText splitAtDashes(const TextFile &file)
{
    static const Framing framing{fenceLines().opening, QRegularExpression(u"---"_s)};
    const QString text = asUtf8WithoutMark(file);
    const std::optional<FramedText> split = splitHeader(text, framing);
    return split ? FramedText{split->yaml.isEmpty() ? u""_s : split->yaml, trimmedAtStart(split->body)}
                 : FramedText{{}, text};
}

YamlNode repairedHeaderOf(const TextFile &file)
{
    const SkillText block = withHeaderOnly(SkillText({}, {}), splitAtDashes(file).yaml);
    return ruinOf(block) ? YamlNode() : block.header().root;
}

Reading read(const SkillText &skill)
{
    Reading reading = readLeniently(skill).reading;
    const QString name = reading.fields.text(Field::Name);
    if (ownsItsFolder(skill.path()) && (name == u"synced" || name.contains(u'<') || name.contains(u'>')))
        reading.refusal =
            Refusal{Rule::AgentRefuses, Tr::tr("This agent passes over a folder called %1.").arg(inQuotes(name))};
    return reading;
}

Reading readInPlugin(const SkillText &skill)
{
    auto [reading, ruin, describesItself] = readLeniently(skill);
    reading.refusal = ruin;
    reading.fields.remove(Field::Paths);
    if (!describesItself)
        reading.terms.clear();
    if (!describesItself && ownsItsFolder(skill.path()))
        reading.misreading = undescribedReason();
    return reading;
}

} // namespace skillwright::claude_code
