#include "core/checks/Subject.h"

#include <algorithm>

namespace skillwright {

QStringList Subject::written(Field field) const
{
    const FieldKeys *const keys = agent().keysFor(field);
    return keys ? readFields(skill.header().root, skill.text(), {*keys}).list(field) : QStringList();
}

void Subject::report(Rule rule, Field field, const QString &message, const QList<Fix> &fixes, const QString &item)
{
    Range range;
    const FieldKeys *const keys = agent().keysFor(field);
    for (const YamlNode *node : nodesOf(skill.header().root, keys ? *keys : keysOf(field))) {
        const auto child = std::ranges::find(node->children, item, &YamlNode::text);
        if (!item.isEmpty() && child != node->children.end())
            range = child->range;
        else if (range.isEmpty())
            range = node->range;
    }
    problems += Problem{rule, message, range, fixes, field};
}

QList<Fix> Subject::fixBySetting(Field field, const HeaderValue &value, const QString &title, bool needsConsent) const
{
    const FieldKeys *const keys = agent().keysFor(field);
    const Result<TextEdit> edit = editField(skill.text(), keys ? *keys : keysOf(field), value, agent().spelling);
    if (!edit || edit->changesNothing() || !skill.file().isIntact())
        return {};
    return {Fix{.title = title, .edits = {*edit}, .needsConsent = needsConsent}};
}

} // namespace skillwright
