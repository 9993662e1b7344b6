#include "core/files/JsonEdit.h"

#include "core/base/Strings.h"
#include "core/files/Json5.h"

#include <QJsonArray>
#include <QMap>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace skillwright {
namespace {

/// From the root down, as far as the path exists.
QList<const JsonNode *> lineageOf(const JsonNode &root, const QStringList &path)
{
    QList<const JsonNode *> lineage{&root};
    for (const QString &key : path) {
        const auto members = lineage.last()->children | std::views::reverse;
        const auto found = std::ranges::find(members, key, &JsonNode::key);
        if (!lineage.last()->value.isObject() || found == members.end())
            break;
        lineage += &*found;
    }
    return lineage;
}

/// With its line, if it has one to itself, and with the comma that follows it.
QList<TextEdit> removalOf(const QString &json, const JsonNode &child)
{
    Range range{child.start, child.range.end};
    qsizetype lineStart = range.start;
    while (lineStart > 0 && (json[lineStart - 1] == u' ' || json[lineStart - 1] == u'\t'))
        --lineStart;
    const qsizetype next = skipJsonBlanks(json, range.end);
    const qsizetype lineEnd = json[next] == u',' ? next + 1 : range.end;
    if (lineStart > 0 && json[lineStart - 1] == u'\n' && json[lineEnd] == u'\n')
        range.start = lineStart - 1;
    QList<TextEdit> edits{TextEdit::remove(range)};
    if (json[next] == u',')
        edits += TextEdit::remove({next, next + 1});
    return edits;
}

/// What happens to the members of one object, or the items of one list.
struct ChildChanges
{
    QSet<const JsonNode *> dropped{};
    QStringList added{};
    QList<TextEdit> inside{};

    bool empties(const JsonNode &parent) const
    {
        return added.isEmpty() && !dropped.isEmpty() && dropped.size() == std::ssize(parent.children);
    }

    QList<TextEdit> editsOf(const QString &json, const JsonNode &parent) const
    {
        QList<TextEdit> edits = inside;
        const JsonNode *lastKept = nullptr;
        for (const JsonNode &child : parent.children) {
            if (dropped.contains(&child))
                edits += removalOf(json, child);
            else
                lastKept = &child;
        }
        const auto afterValue = [&](const JsonNode &child) { return skipJsonBlanks(json, child.range.end); };
        if (lastKept && lastKept != &parent.children.back() && json[afterValue(parent.children.back())] != u',')
            edits += TextEdit::remove({afterValue(*lastKept), afterValue(*lastKept) + 1});
        if (added.isEmpty())
            return edits;

        // At the front, where no comment and no trailing comma can be in the way.
        const qsizetype front = parent.range.start + 1;
        QString lead;
        if (!parent.children.empty() && json[front] == u'\n') {
            const qsizetype first = parent.children.front().start;
            const QStringView indentation = Range{lineAround(json, first).start, first}.in(json);
            if (indentation.trimmed().isEmpty())
                lead = u'\n' + indentation.toString();
        }
        edits.prepend(TextEdit::insert(front, lead + added.join(u',' + lead) + (lastKept ? u"," : u"")));
        return edits;
    }
};

/// Changes, grouped by the key at one depth of their paths.
QMap<QString, QList<JsonChange>> byKeyAt(const QList<JsonChange> &changes, qsizetype depth)
{
    QMap<QString, QList<JsonChange>> groups;
    for (const JsonChange &change : changes)
        groups[change.path[depth]] += change;
    return groups;
}

/// `"key": value` for a member that is not there yet; empty if all changes are removals.
QString newMember(const QList<JsonChange> &changes, qsizetype depth)
{
    const JsonChange &last = changes.last();
    const QString key = compactJson(last.path[depth]) + u": ";
    if (last.path.size() == depth + 1)
        return last.value.isUndefined() ? QString() : key + compactJson(last.value);
    QStringList members;
    for (const QList<JsonChange> &group : byKeyAt(changes, depth + 1))
        members += newMember(group, depth + 1);
    members.removeAll(QString());
    return members.isEmpty() ? QString() : key + u'{' + members.join(u',') + u'}';
}

Result<ChildChanges> changesToObject(const QString &json, const JsonNode &object, const QList<JsonChange> &changes,
                                     qsizetype depth)
{
    QHash<QString, QList<const JsonNode *>> members;
    for (const JsonNode &child : object.children)
        members[child.key] += &child;
    ChildChanges result;
    for (const QList<JsonChange> &group : byKeyAt(changes, depth)) {
        const JsonChange &last = group.last();
        const QList<const JsonNode *> namesakes =
            object.value.isObject() ? members.value(last.path[depth]) : QList<const JsonNode *>();
        if (namesakes.isEmpty()) {
            result.added += newMember(group, depth);
        } else if (last.path.size() > depth + 1) {
            const JsonNode &member = *namesakes.last();
            const Result<ChildChanges> inner = changesToObject(json, member, group, depth + 1);
            if (!inner)
                return inner;
            // An object stays, though empty, if it hides an earlier one of its name.
            if (inner->empties(member) && namesakes.size() == 1)
                result.dropped += &member;
            else
                result.inside += inner->editsOf(json, member);
        } else if (last.value.isUndefined()) {
            result.dropped += QSet(namesakes.begin(), namesakes.end());
        } else {
            result.inside += TextEdit{namesakes.last()->range, compactJson(last.value)};
        }
    }
    result.added.removeAll(QString());
    if (!object.value.isObject() && !result.added.isEmpty())
        return configNotEditable();
    return result;
}

} // namespace

Error configNotEditable()
{
    return {ErrorCode::Refused, Tr::tr("The agent's configuration is not laid out as expected, so it was left alone.")};
}

QList<TextEdit> dropChild(const QString &json, const JsonNode &parent, const JsonNode &child)
{
    return ChildChanges{.dropped = {&child}}.editsOf(json, parent);
}

Result<QString> withJsonValues(const QString &json, const QList<JsonChange> &changes)
{
    const auto isRemoval = [](const JsonChange &change) { return change.value.isUndefined(); };
    if (changes.isEmpty() || json.trimmed().isEmpty())
        return std::ranges::all_of(changes, isRemoval) ? json : withJsonValues(u"{}\n"_s, changes);
    const JsonParse parse = parseJson5(json);
    const Result<ChildChanges> result =
        parse.failure ? configNotEditable() : changesToObject(json, parse.root, changes, 0);
    return result ? Result<QString>(applied(json, result->editsOf(json, parse.root))) : result.error();
}

Result<QString> withJsonItems(const QString &json, const QStringList &path, const QStringList &items, bool isListed)
{
    QStringList missing = items;
    missing.removeDuplicates();
    const JsonParse parse = parseJson5(json);
    const QList<const JsonNode *> lineage = lineageOf(parse.root, path);
    if (parse.failure || lineage.size() <= path.size() || lineage.last()->value.isNull())
        return isListed && !items.isEmpty() ? withJsonValues(json, {{path, QJsonArray::fromStringList(missing)}})
                                            : json;

    const JsonNode &list = *lineage.last();
    if (!list.value.isArray())
        return isListed && !items.isEmpty() ? Result<QString>(configNotEditable()) : json;
    const QSet wanted(items.begin(), items.end());
    QSet<QString> present;
    ChildChanges changes;
    for (const JsonNode &child : list.children) {
        present += child.value.toString();
        if (!isListed && child.value.isString() && wanted.contains(child.value.toString()))
            changes.dropped += &child;
    }
    for (const QString &item : std::as_const(missing)) {
        if (isListed && !present.contains(item))
            changes.added += compactJson(item);
    }
    return changes.empties(list) ? withJsonValues(json, {{path, QJsonValue::Undefined}})
                                 : applied(json, changes.editsOf(json, list));
}

Result<QString> withJsonKey(const QString &json, const QStringList &path, const QString &key)
{
    const JsonParse parse = parseJson5(json);
    const QList<const JsonNode *> lineage = lineageOf(parse.root, path);
    if (parse.failure || lineage.size() <= path.size())
        return configNotEditable();
    return applied(json, {{{lineage.last()->start, lineage.last()->range.start}, compactJson(key) + u": "}});
}

} // namespace skillwright
