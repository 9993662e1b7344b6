#include "core/files/JsonEdit.h"

#include "core/base/Strings.h"
#include "core/files/Json5.h"

#include <algorithm>
#include <ranges>

namespace skillwright {
namespace {

Error configNotEditable()
{
    return {ErrorCode::Refused, Tr::tr("The agent's configuration is not laid out as expected, so it was left alone.")};
}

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

/// At the front, where no comment and no trailing comma can be in the way.
TextEdit prependChild(const QString &json, const JsonNode &parent, const QString &entry)
{
    const qsizetype inside = parent.range.start + 1;
    if (parent.children.empty())
        return TextEdit::insert(inside, entry);
    const qsizetype first = parent.children.front().start;
    const Range lead{lineAround(json, first).start, first};
    if (lead.start > inside && lead.in(json).trimmed().isEmpty()
        && Range{inside, lead.start}.in(json).startsWith(u'\n'))
        return TextEdit::insert(inside, u'\n' + lead.in(json).toString() + entry + u',');
    return TextEdit::insert(inside, entry + u',');
}

QString withoutLast(const QString &json, QList<const JsonNode *> lineage)
{
    // An object stays, though empty, if it hides an earlier one of its name.
    const auto canGoWithIt = [](const JsonNode &parent, const JsonNode &object) {
        return object.children.size() == 1 && std::ranges::count(parent.children, object.key, &JsonNode::key) == 1;
    };
    while (lineage.size() > 2 && canGoWithIt(*lineage[lineage.size() - 3], *lineage[lineage.size() - 2]))
        lineage.removeLast();
    return applied(json, dropChild(json, *lineage[lineage.size() - 2], *lineage.last()));
}

Result<QString> withEntry(const QString &json, const QList<const JsonNode *> &lineage, const QStringList &path,
                          const QString &value)
{
    if (!lineage.last()->value.isObject())
        return configNotEditable();
    QString entry = compactJson(path.last()) + u": " + value;
    for (qsizetype depth = path.size() - 2; depth >= lineage.size() - 1; --depth)
        entry = compactJson(path[depth]) + u": {" + entry + u'}';
    return applied(json, {prependChild(json, *lineage.last(), entry)});
}

} // namespace

QList<TextEdit> dropChild(const QString &json, const JsonNode &parent, const JsonNode &child)
{
    Range range{child.start, child.range.end};
    const qsizetype lineStart = lineAround(json, range.start).start;
    const qsizetype next = skipJsonBlanks(json, range.end);
    const qsizetype lineEnd = json[next] == u',' ? next + 1 : range.end;
    if (lineStart > 0 && Range{lineStart, range.start}.in(json).trimmed().isEmpty() && json[lineEnd] == u'\n')
        range.start = lineStart - 1;
    QList<TextEdit> edits{TextEdit::remove(range)};
    if (json[next] == u',') {
        edits += TextEdit::remove({next, next + 1});
    } else if (&child != parent.children.data()) {
        const qsizetype comma = skipJsonBlanks(json, (&child - 1)->range.end);
        edits += TextEdit::remove({comma, comma + 1});
    }
    return edits;
}

Result<QString> withJsonValue(const QString &json, const QStringList &path, const QJsonValue &value)
{
    if (json.trimmed().isEmpty())
        return value.isUndefined() ? json : withJsonValue(u"{}\n"_s, path, value);
    const JsonParse parse = parseJson5(json);
    if (parse.failure)
        return configNotEditable();
    const QList<const JsonNode *> lineage = lineageOf(parse.root, path);
    if (lineage.size() <= path.size())
        return value.isUndefined() ? json : withEntry(json, lineage, path, compactJson(value));
    // Again, in case the key was there twice.
    return value.isUndefined() ? withJsonValue(withoutLast(json, lineage), path, value)
                               : applied(json, {{lineage.last()->range, compactJson(value)}});
}

Result<QString> withJsonItem(const QString &json, const QStringList &path, const QString &item, bool isListed)
{
    if (json.trimmed().isEmpty())
        return isListed ? withJsonItem(u"{}\n"_s, path, item, true) : json;
    const JsonParse parse = parseJson5(json);
    if (parse.failure)
        return configNotEditable();
    QList<const JsonNode *> lineage = lineageOf(parse.root, path);
    if (lineage.size() <= path.size())
        return isListed ? withEntry(json, lineage, path, u'[' + compactJson(item) + u']') : json;

    const JsonNode &list = *lineage.last();
    const auto found = std::ranges::find(list.children, QJsonValue(item), &JsonNode::value);
    if ((found != list.children.end()) == isListed)
        return json;
    if (!list.value.isArray())
        return list.value.isNull() ? applied(json, {{list.range, u'[' + compactJson(item) + u']'}})
                                   : Result<QString>(configNotEditable());
    if (isListed)
        return applied(json, {prependChild(json, list, compactJson(item))});
    // Again, in case it was listed twice.
    return withJsonItem(withoutLast(json, lineage << &*found), path, item, false);
}

} // namespace skillwright
