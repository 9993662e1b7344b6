#include "core/skill/Header.h"

#include "core/base/Strings.h"
#include "core/skill/HeaderFrame.h"
#include "core/skill/HeaderRecovery.h"

#include <QHash>

#include <algorithm>

namespace skillwright {
namespace {

Fix keepingOnly(const YamlNode &kept, const YamlNode &dropped, const YamlNode &map, const QString &text)
{
    Fix fix{Tr::tr("Keep %1").arg(inQuotes(kept.range.in(text).toString()))};
    if (map.style == YamlNode::Style::Block) {
        fix.edits +=
            TextEdit::remove({lineAround(text, dropped.keyRange.start).start, nextLineStart(text, dropped.range.end)});
    } else {
        const qsizetype next = skipBlanksAndComments(text, dropped.range.end);
        fix.edits += TextEdit::remove({dropped.keyRange.start, text[next] == u',' ? next + 1 : dropped.range.end});
    }
    return fix;
}

void findRepeatedKeys(const YamlNode &node, const QString &text, QList<Problem> &flaws)
{
    constexpr qsizetype maxReported = 100;
    if (node.style == YamlNode::Style::Alias)
        return;
    QHash<QStringView, const YamlNode *> seen;
    for (const YamlNode &child : node.children) {
        findRepeatedKeys(child, text, flaws);
        if (node.kind != YamlNode::Kind::Map || flaws.size() >= maxReported)
            continue;
        const YamlNode *const earlier = std::exchange(seen[child.key], &child);
        if (!earlier)
            continue;
        Problem flaw{Rule::RepeatedKey,
                     Tr::tr("%1 is set twice, on lines %2 and %3. Some agents take the last, others skip the skill.")
                         .arg(inQuotes(child.key), QString::number(lineNumberAt(text, earlier->keyRange.start)),
                              QString::number(lineNumberAt(text, child.keyRange.start))),
                     child.keyRange,
                     {keepingOnly(*earlier, child, node, text)}};
        if (earlier->toJson() != child.toJson())
            flaw.fixes += keepingOnly(child, *earlier, node, text);
        flaws += flaw;
    }
}

Header readWithin(const HeaderFrame &frame, const QString &text)
{
    Header header{true, frame.block, frame.yaml, {}, frame.flaws};
    const QStringView yaml = frame.yaml.in(text);
    // A unit of UTF-16 takes three bytes at most, so the usual header is not encoded just to be measured.
    if (3 * yaml.size() > LargestHeaderBytes && yaml.toUtf8().size() > LargestHeaderBytes) {
        header.flaws += Problem{Rule::HeaderPastLimit, Tr::tr("The header is larger than the limit of 256 KiB."),
                                lineAround(text, frame.block.start)};
        return header;
    }
    RecoveredYaml recovered = readYamlTolerantly(text, frame.yaml);
    header.root = std::move(recovered.root);
    header.flaws += recovered.flaws;
    findRepeatedKeys(header.root, text, header.flaws);
    // Any repair would fold the marks into the values, and hide that there is a choice to make.
    if (const std::optional<Range> mark = conflictMarkIn(text, frame.yaml)) {
        header.flaws = frame.flaws;
        header.flaws += Problem{Rule::HeaderUnreadable, conflictMarkMessage(), *mark};
    }
    return header;
}

} // namespace

bool Header::hasFlaw(Rule rule) const
{
    return std::ranges::count(flaws, rule, &Problem::rule) > 0;
}

std::optional<Range> conflictMarkIn(QStringView text, Range part)
{
    const QStringView before = text.first(part.end);
    const qsizetype start = before.indexOf(u"\n<<<<<<< ", std::max<qsizetype>(part.start - 1, 0));
    const bool isClosed = start >= 0 && text.indexOf(u"\n>>>>>>> ", start) >= 0;
    return isClosed ? std::optional(lineAround(text, start + 1)) : std::nullopt;
}

QString conflictMarkMessage()
{
    return Tr::tr(
        "Two versions of the text were left here, between the lines <<<<<<< and >>>>>>>. Keep one, and delete the other and those marks.");
}

Header readHeader(const QString &text)
{
    const std::optional<HeaderFrame> frame = findHeaderFrame(text);
    if (!frame) {
        Header none;
        none.flaws +=
            Problem{Rule::HeaderMissing, Tr::tr("The skill has no name and description yet."), lineAround(text, 0)};
        return none;
    }
    Header header = readWithin(*frame, text);
    // When the closing dashes are missing, a rule further down in the text is taken for them.
    const bool swallowsText = header.hasFlaw(Rule::HeaderUnreadable) || header.hasFlaw(Rule::WrappedValue)
                              || header.hasFlaw(Rule::HeaderPastLimit);
    if (const std::optional<HeaderFrame> shorter =
            swallowsText && !conflictMarkIn(text, frame->yaml) ? frameEndingEarlier(*frame, text) : std::nullopt)
        return readWithin(*shorter, text);
    return header;
}

std::optional<QString> textOf(const YamlNode &node, QStringView file)
{
    if (node.isScalar())
        return node.text;
    if (node.style == YamlNode::Style::Flow && !node.range.in(file).contains(u'\n'))
        return node.range.in(file).toString();
    return std::nullopt;
}

QStringList listOf(const YamlNode &node)
{
    if (node.isScalar()) {
        const bool isNull =
            node.style == YamlNode::Style::Plain && (node.text == u'~' || node.text.toLower() == u"null");
        return isNull ? QStringList() : splitAtCommas(node.text);
    }
    QStringList items;
    for (const YamlNode &child : node.children) {
        if (node.kind == YamlNode::Kind::List && child.kind == YamlNode::Kind::Text)
            items += child.text;
    }
    return items;
}

QList<const YamlNode *> nodesOf(const YamlNode &root, const FieldKeys &keys)
{
    QList<const YamlNode *> nodes;
    for (const KeyPath &path : keys.paths) {
        if (const YamlNode *node = root.find(path)) {
            nodes += node;
            if (specOf(keys.field).type != FieldType::JoinedList)
                break;
        }
    }
    return nodes;
}

FieldValues readFields(const YamlNode &root, QStringView file, const QList<FieldKeys> &fields)
{
    FieldValues values;
    for (const FieldKeys &keys : fields) {
        for (const YamlNode *node : nodesOf(root, keys)) {
            if (specOf(keys.field).isList())
                values.set(keys.field, values.list(keys.field) + listOf(*node));
            else if (const std::optional<QString> text = textOf(*node, file))
                values.set(keys.field, *text);
        }
    }
    return values;
}

} // namespace skillwright
