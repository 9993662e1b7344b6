#include "core/skill/Portability.h"

#include "core/base/Strings.h"
#include "core/skill/HeaderEdit.h"
#include "core/skill/Names.h"
#include "core/skill/Scalars.h"
#include "core/skill/YamlSplices.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

constexpr qsizetype LongestCompatibility = 500;

/// Moves a value under `metadata`, where the standard allows any text.
QList<Fix> moveUnderMetadata(const SkillText &skill, const YamlNode &member)
{
    const std::optional<QString> single = member.isScalar() ? std::optional(member.text) : std::nullopt;
    const bool isPlainList =
        member.kind == YamlNode::Kind::List && std::ranges::all_of(member.children, &YamlNode::isScalar);
    const KeyPath target{u"metadata"_s, member.key};
    if ((!single && !isPlainList) || skill.header().root.find(target))
        return {};
    const Result<TextEdit> added =
        editHeader(skill.text(), target, single.value_or(listOf(member).join(u", ")), {.noBrackets = true});
    const QString both = added ? applied(skill.text(), {*added}) : QString();
    const Result<TextEdit> removed = added ? editHeader(both, {member.key}, Absent{}) : added;
    if (!removed)
        return {};
    return {Fix{.title = Tr::tr("Move it under metadata"),
                .edits = {TextEdit::between(skill.text(), applied(both, {*removed}))},
                .needsConsent = true,
                .adapts = true}};
}

QString spelledAsBefore(const YamlNode &node)
{
    return node.style == YamlNode::Style::Plain && looksTyped(node.text) ? node.text : spellScalar(node.text);
}

/// Nothing if a part of it is empty, which only brackets can say.
std::optional<QStringList> asLines(const YamlNode &node)
{
    QStringList lines;
    for (const YamlNode &child : node.children) {
        const QString lead = node.kind == YamlNode::Kind::Map ? spellScalar(child.key) + u':' : u"-"_s;
        const std::optional<QStringList> inner = child.isScalar() ? QStringList() : asLines(child);
        if (!inner)
            return std::nullopt;
        lines += child.kind == YamlNode::Kind::Text ? lead + u' ' + spelledAsBefore(child) : lead;
        lines += indented(*inner, 2);
    }
    return lines.isEmpty() ? std::nullopt : std::optional(lines);
}

const YamlNode *firstInBrackets(const YamlNode &map)
{
    for (const YamlNode &member : map.children) {
        if (member.style == YamlNode::Style::Flow)
            return &member;
        if (const YamlNode *const inner = member.kind == YamlNode::Kind::Map ? firstInBrackets(member) : nullptr)
            return inner;
    }
    return nullptr;
}

} // namespace

QList<Problem> uploadProblems(const SkillText &skill)
{
    static const QStringList standardKeys =
        u"name description license compatibility metadata allowed-tools"_s.split(u' ');
    const YamlNode &root = skill.header().root;
    // Each fix is tried out on the whole header, so a huge one gets them one by one.
    const qsizetype maxFixes = std::clamp<qsizetype>(32'000 / (1 + skill.header().yaml.length()), 1, 20);
    QList<Problem> problems;
    for (const YamlNode &member : root.children) {
        if (!standardKeys.contains(member.key))
            problems +=
                Problem{Rule::FieldRefused,
                        Tr::tr("%1 is not part of the standard, so claude.ai and strict checkers refuse the skill.")
                            .arg(inQuotes(member.key)),
                        member.keyRange, problems.size() < maxFixes ? moveUnderMetadata(skill, member) : QList<Fix>()};
    }
    const auto report = [&](Field field, const QString &message) {
        problems += Problem{.rule = Rule::FieldRefused, .message = message, .field = field};
    };

    static const QRegularExpression beyondAscii(u"[^\\x00-\\x7f]"_s);
    const QString name = skill.valueOf(Field::Name);
    if (name.contains(beyondAscii)) {
        report(Field::Name, Tr::tr("claude.ai accepts only a to z, digits and hyphens in a name."));
        const QString plain = nameFromTitle(name);
        if (const Result<TextEdit> edit = editField(skill.text(), keysOf(Field::Name), plain);
            edit && !plain.isEmpty() && !plain.contains(beyondAscii))
            problems.last().fixes +=
                Fix{.title = Tr::tr("Call it %1").arg(plain), .edits = {*edit}, .needsConsent = true, .adapts = true};
    }
    if (name.contains(u"claude") || name.contains(u"anthropic"))
        report(Field::Name, Tr::tr("claude.ai refuses a name with “claude” or “anthropic” in it."));
    if (const QString description = skill.valueOf(Field::Description);
        description.contains(u'<') || description.contains(u'>'))
        report(Field::Description, Tr::tr("claude.ai refuses a description with < or > in it."));
    if (codePointCount(skill.valueOf(Field::Compatibility)) > LongestCompatibility)
        report(Field::Compatibility, Tr::tr("The standard allows %1 characters here.").arg(LongestCompatibility));
    if (const YamlNode *const metadata = root.member(u"metadata");
        metadata && !std::ranges::all_of(metadata->children, &YamlNode::isScalar))
        problems += Problem{
            .rule = Rule::FieldRefused,
            .message = Tr::tr(
                "The standard wants only plain text under metadata; a strict client may refuse groups or lists there."),
            .range = metadata->keyRange,
            .level = Level::Tip};
    return problems;
}

std::optional<TextEdit> withoutBrackets(const SkillText &skill)
{
    const YamlNode *const node = firstInBrackets(skill.header().root);
    const std::optional<QStringList> lines = node ? asLines(*node) : std::nullopt;
    if (!lines)
        return std::nullopt;
    const QString edited = applied(skill.text(), replaceValue(skill.text(), *node, {{}, *lines}));
    if (readHeader(edited).root.toJson() != skill.header().root.toJson())
        return std::nullopt;
    return TextEdit::between(skill.text(), edited);
}

} // namespace skillwright
