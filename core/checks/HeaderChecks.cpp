#include "core/base/Strings.h"
#include "core/checks/Subject.h"
#include "core/skill/HeaderRecovery.h"
#include "core/skill/Scalars.h"

#include <QRegularExpression>

// Headers that are valid YAML, but do not say what their author meant.

namespace skillwright {
namespace {

Fix quoting(Range range, const QString &text)
{
    return {Tr::tr("Add the quotes"),
            {{range,
              spellScalar(text, canStandUnquoted(text, Surroundings::Block) ? Quoting::Double : Quoting::AsNeeded)}}};
}

void checkLostText(Subject &subject, const YamlNode &node, Field field)
{
    const QString &text = subject.skill.text();
    if (node.style != YamlNode::Style::Plain || !node.isScalar())
        return;
    const Range line = lineAround(text, node.range.end);
    const QStringView after = Range{node.range.end, line.end}.in(text);
    const QStringView before = Range{node.afterMarker, node.range.start}.in(text).trimmed();

    // A real comment has a space after its `#`, or stands apart from a finished sentence.
    const bool isTag = after.startsWith(u" #") && after.size() > 2 && !after[2].isSpace();
    const bool cutsSentence = field == Field::Description && after.startsWith(u" # ") && !node.text.isEmpty()
                              && node.text.back().isLetterOrNumber();
    if (isTag || cutsSentence) {
        const Range whole{node.range.start + (node.text.isEmpty() ? 1 : 0), line.end};
        Fix fix = quoting(whole, (node.text + after.toString()).trimmed());
        fix.needsConsent = !isTag;
        subject.problems +=
            Problem{Rule::TextLost,
                    Tr::tr("Agents stop reading a line at a #, so they never see %1.").arg(inQuotes(after.toString())),
                    {node.range.end + 1, line.end},
                    {fix},
                    field};
    } else if (field == Field::Description && before.startsWith(u'!') && !before.startsWith(u"!!")
               && !before.contains(u'\n')) {
        const Range whole{before.begin() - text.constData(), node.range.end};
        subject.problems += Problem{
            Rule::TextLost,
            Tr::tr("A ! at the start has a special meaning, so agents never see %1.").arg(inQuotes(before.toString())),
            whole,
            {quoting(whole, before.toString() + u' ' + node.text)},
            field};
    }
}

void checkAccidentalEscape(Subject &subject, const YamlNode &node, Field field)
{
    static const QRegularExpression drivePath(uR"(\b[A-Za-z]:\\[^\\"\s])"_s);
    const QString source = node.range.in(subject.skill.text()).toString();
    // "Do:\n" is no path; a drive is a single letter.
    if (node.style != YamlNode::Style::DoubleQuoted || !source.contains(drivePath) || source.contains(u'\n'))
        return;
    const QString asTyped = unquoted(source).replace("\\\""_L1, "\""_L1);
    subject.problems +=
        Problem{Rule::AccidentalEscape,
                Tr::tr("Inside double quotes, the backslashes of this path turn into line breaks or tabs."),
                node.range,
                {Fix{Tr::tr("Keep the backslashes as typed"), {{node.range, spellScalar(asTyped)}}}},
                field};
}

void checkCurlyQuotes(Subject &subject, const YamlNode &node, Field field, bool inBrackets)
{
    if (node.style != YamlNode::Style::Plain)
        return;
    if (std::optional<Problem> problem = curlyQuotesProblem(node.text, node.range, inBrackets)) {
        problem->field = field;
        subject.problems += *problem;
    }
}

void checkType(Subject &subject, const YamlNode &node, const FieldSpec &spec)
{
    const Field field = spec.keys.field;
    const QString key = inQuotes(node.key);
    const auto report = [&](const QString &message, const QList<Fix> &fixes = {}) {
        subject.problems += Problem{Rule::WrongType, message, node.range, fixes, field};
    };
    if (node.kind == YamlNode::Kind::Empty || node.style == YamlNode::Style::Recovered)
        return;
    if (spec.isList()) {
        const auto isNested = [](const YamlNode &item) { return !item.isScalar(); };
        if (node.kind == YamlNode::Kind::Map || std::ranges::any_of(node.children, isNested))
            report(Tr::tr("%1 must be a plain list of words; an entry with a colon or brackets is ignored.").arg(key));
    } else if (!node.isScalar()) {
        const std::optional<QString> typed = textOf(node, subject.skill.text());
        if (typed)
            report(Tr::tr("The brackets make %1 a list, which an agent that expects text refuses.").arg(key),
                   {quoting(node.range, *typed)});
        else
            report(Tr::tr("%1 must be text, but its dashes or colons make it a list.").arg(key));
    } else if (spec.type == FieldType::Text) {
        // A version such as 1.2 survives being a number; 1.10 does not.
        const bool survives = field == Field::Version
                              && !(node.text.endsWith(u'0') && !node.text.endsWith(u".0") && node.text.contains(u'.'));
        if (node.style == YamlNode::Style::Plain && looksTyped(node.text) && !survives)
            report(Tr::tr("Some agents read %1 as a number, date or yes/no, not as text.").arg(inQuotes(node.text)),
                   {quoting(node.range, node.text)});
    } else if (spec.type == FieldType::Flag ? !truthOf(node.text)
                                            : !subject.reading.fields.number(field) && subject.agent().keysFor(field)) {
        report(spec.type == FieldType::Flag ? Tr::tr("%1 must be true or false, so it is ignored.").arg(key)
                                            : Tr::tr("%1 must be a number, so it is ignored.").arg(key));
    }
}

void checkKeySpelling(Subject &subject, const YamlNode &map, const KeyPath &path)
{
    const QStringList known = knownKeysBelow(path);
    QStringList unused;
    for (const FieldKeys &keys : subject.agent().fields) {
        for (const KeyPath &candidate : keys.paths) {
            if (candidate.size() > path.size() && candidate.first(path.size()) == path
                && !map.member(candidate[path.size()]))
                unused += candidate[path.size()];
        }
    }
    for (const YamlNode &member : map.children) {
        if (known.contains(member.key)) {
            if (member.kind == YamlNode::Kind::Map && member.style != YamlNode::Style::Alias)
                checkKeySpelling(subject, member, path + KeyPath{member.key});
            continue;
        }
        const QString meant = nearestSpelling(member.key, unused);
        if (meant.isEmpty())
            continue;
        const bool isQuoted = member.keyRange.length() != member.key.size();
        Fix fix{Tr::tr("Change it to %1").arg(meant), {{member.keyRange, isQuoted ? u'"' + meant + u'"' : meant}}};
        // Any other key might switch the skill off once it is understood.
        fix.needsConsent = meant != u"name" && meant != u"description" && meant != u"keywords";
        subject.problems +=
            Problem{Rule::KeyNearMiss,
                    Tr::tr("%1 is ignored. Did you mean %2?").arg(inQuotes(member.key), inQuotes(meant)),
                    member.keyRange,
                    {fix}};
    }
}

} // namespace

void checkHeaderValues(Subject &subject)
{
    const YamlNode &root = subject.skill.header().root;
    checkKeySpelling(subject, root, {});
    for (const FieldSpec &spec : allFields()) {
        const Field field = spec.keys.field;
        // Other fields are this agent's business only if it reads them; the hint breaks agents that do.
        if (!subject.agent().keysFor(field) && field != Field::ArgumentHint)
            continue;
        for (const YamlNode *node : nodesOf(root, spec.keys)) {
            checkType(subject, *node, spec);
            checkLostText(subject, *node, field);
            checkAccidentalEscape(subject, *node, field);
            checkCurlyQuotes(subject, *node, field, false);
            for (const YamlNode &item : node->children)
                checkCurlyQuotes(subject, item, field, node->style == YamlNode::Style::Flow);
        }
    }
}

} // namespace skillwright
