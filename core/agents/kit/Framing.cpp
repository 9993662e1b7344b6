#include "core/agents/kit/Framing.h"

#include "core/base/Strings.h"

namespace skillwright {

const Framing &fenceLines()
{
    static const Framing framing{QRegularExpression(uR"(\A---[ \t]*\r?\n)"_s),
                                 QRegularExpression(uR"((?<=\n)---[ \t]*(\r?\n|\z))"_s)};
    return framing;
}

std::optional<FramedText> splitHeader(const QString &text, const Framing &framing)
{
    const QRegularExpressionMatch opening = framing.opening.match(text);
    if (!opening.hasMatch())
        return std::nullopt;
    const qsizetype start = opening.capturedEnd();
    // The first match has checked the encoding.
    const QRegularExpressionMatch closing = framing.closing.match(
        text, start, QRegularExpression::NormalMatch, QRegularExpression::DontCheckSubjectStringMatchOption);
    if (!closing.hasMatch())
        return std::nullopt;
    return FramedText{text.sliced(start, closing.capturedStart() - start), text.sliced(closing.capturedEnd())};
}

QString asUtf8(const TextFile &file)
{
    if (!file.isUtf8())
        return QString::fromUtf8(file.bytes());
    return file.hasByteOrderMark() ? QChar(QChar::ByteOrderMark) + file.textAsStored() : file.textAsStored();
}

QString asUtf8WithoutMark(const TextFile &file)
{
    return file.isUtf8() ? file.textAsStored() : asUtf8(file);
}

SkillText withHeaderOnly(const SkillText &skill, const QString &yaml)
{
    QString lines = withLineFeeds(yaml);
    if (!lines.isEmpty() && !lines.endsWith(u'\n'))
        lines += u'\n';
    const Header &header = skill.header();
    const bool isReadAlready = skill.file().isIntact() && header.block.start == 0
                               && header.yaml.in(skill.text()) == lines && !header.hasFlaw(Rule::HeaderDashes)
                               && !header.hasFlaw(Rule::HeaderUnclosed) && header.isPresent;
    return isReadAlready ? skill : SkillText(skill.path(), QString(u"---\n" + lines + u"---\n").toUtf8());
}

QSet<Rule> invalidYamlRules()
{
    return {Rule::HeaderMissing,   Rule::HeaderUnclosed,   Rule::HeaderNotFirst, Rule::WrappedInFence,
            Rule::HeaderDashes,    Rule::HeaderUnreadable, Rule::WrappedValue,   Rule::UnclosedQuote,
            Rule::UnclosedBracket, Rule::TabIndentation,   Rule::BadIndentation, Rule::MissingSpace,
            Rule::BadEscape,       Rule::NotUtf8};
}

QSet<Rule> strictYamlRules()
{
    return invalidYamlRules() - QSet{Rule::NotUtf8}
           + QSet{Rule::UnquotedValue, Rule::RepeatedKey, Rule::Utf16, Rule::BlankBeforeHeader};
}

QString leadOf(const Problem &flaw, const SkillText &skill)
{
    return Range{lineAround(skill.text(), flaw.range.start).start, flaw.range.start}.in(skill.text()).toString();
}

YamlType typeOf(const YamlNode &node)
{
    static const QRegularExpression typed(
        uR"(^(?:(?<null>~|null|Null|NULL)|(?<flag>true|True|TRUE|false|False|FALSE)|0o[0-7]+|0x[0-9a-fA-F]+)"
        uR"(|[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))\z)"_s);
    if (node.kind != YamlNode::Kind::Text)
        return node.isScalar() ? YamlType::Null : YamlType::Collection;
    if (node.style != YamlNode::Style::Plain)
        return YamlType::Text;
    const QRegularExpressionMatch match = typed.match(node.text);
    if (!match.hasMatch())
        return YamlType::Text;
    if (match.hasCaptured(u"null"))
        return YamlType::Null;
    return match.hasCaptured(u"flag") ? YamlType::Flag : YamlType::Number;
}

Refusal headerNotFound(const SkillText &skill)
{
    QSet<Rule> causes{Rule::Utf16,          Rule::HeaderMissing,     Rule::HeaderUnclosed,
                      Rule::HeaderNotFirst, Rule::BlankBeforeHeader, Rule::WrappedInFence,
                      Rule::HeaderDashes};
    std::optional<Refusal> refusal = skill.refusalFor(causes);
    if (!refusal)
        refusal = skill.refusalFor({Rule::ByteOrderMark});
    return refusal.value_or(
        Refusal{Rule::HeaderDashes,
                Tr::tr("This agent needs each line of dashes to be just three hyphens and a line break."), 1});
}

Refusal refusalAt(const SkillText &skill, const YamlNode &node, Rule rule, const QString &message)
{
    return {rule, message, lineNumberAt(skill.text(), node.range.start)};
}

std::optional<Refusal> refusalUnlessText(const SkillText &skill, const QStringList &keys)
{
    for (const QString &key : keys) {
        if (const YamlNode *const node = skill.header().root.member(key); node && typeOf(*node) != YamlType::Text)
            return refusalAt(skill, *node, Rule::WrongType,
                             Tr::tr("This agent wants text in %1. Put the value in quotes.").arg(inQuotes(key)));
    }
    return std::nullopt;
}

} // namespace skillwright
