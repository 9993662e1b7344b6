#include "core/skill/HeaderEdit.h"

#include "core/base/Strings.h"
#include "core/skill/Header.h"
#include "core/skill/Respelling.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

/// Everything but the value at `path`. Maps that hold nothing else count as absent.
QJsonObject allBut(QJsonObject map, const KeyPath &path)
{
    const QJsonValue member = map.take(path.first());
    if (path.size() == 1 || member.isUndefined() || member.isNull())
        return map;
    if (!member.isObject())
        map[path.first()] = member;
    else if (const QJsonObject rest = allBut(member.toObject(), path.sliced(1)); !rest.isEmpty())
        map[path.first()] = rest;
    return map;
}

bool holds(const YamlNode *node, const HeaderValue &value)
{
    if (!node || std::holds_alternative<Absent>(value))
        return !node && std::holds_alternative<Absent>(value);
    if (node->style == YamlNode::Style::Recovered)
        return false;
    if (const auto *items = std::get_if<QStringList>(&value))
        return node->kind != YamlNode::Kind::Map && node->kind != YamlNode::Kind::Empty && listOf(*node) == *items
               && (node->isScalar() || std::ssize(node->children) == items->size());
    if (const auto *bare = std::get_if<Bare>(&value))
        return node->kind == YamlNode::Kind::Text && node->text == bare->text && node->style == YamlNode::Style::Plain;
    return node->kind == YamlNode::Kind::Text && node->text == std::get<QString>(value);
}

bool changesOnlyTheValue(const QString &before, const Header &old, const QString &after, const KeyPath &path,
                         const HeaderValue &value)
{
    const Header now = readHeader(after);
    const auto isOldFlaw = [&](const Problem &flaw) { return old.hasFlaw(flaw.rule); };
    // The values do not show the loss of a key that a later one overrides.
    const auto countOthers = [&](const Header &header) {
        return std::ranges::count_if(header.root.children,
                                     [&](const YamlNode &other) { return other.key != path.first(); });
    };
    return holds(now.root.find(path), value) && countOthers(now) == countOthers(old)
           && now.flaws.size() <= old.flaws.size() && std::ranges::all_of(now.flaws, isOldFlaw)
           && QStringView(after).sliced(now.bodyStart()) == QStringView(before).sliced(old.bodyStart())
           && allBut(now.root.toJson().toObject(), path) == allBut(old.root.toJson().toObject(), path);
}

/// The key that a new value goes under: one that is in use, or else the one beside its nearest relatives.
KeyPath pathFor(const YamlNode &root, const FieldKeys &keys)
{
    const auto kinship = [&](const KeyPath &path) {
        qsizetype present = 0;
        while (present < path.size() && root.find(path.first(present + 1)))
            ++present;
        if (present == path.size())
            return std::numeric_limits<qsizetype>::max();
        // `metadata` alone says nothing about whose corner of it is meant.
        return path.first() == u"metadata" && present == 1 ? 0 : present;
    };
    return *std::ranges::max_element(keys.paths, {}, kinship);
}

/// Each item stays under the key that it has; new ones go to the first.
Result<TextEdit> editJoinedList(const QString &text, const FieldKeys &keys, const QStringList &items, Spelling spelling)
{
    const Header header = readHeader(text);
    const QStringList present = readFields(header.root, text, {keys}).list(keys.field);
    const KeyPath home = pathFor(header.root, keys);
    QString edited = text;
    for (const KeyPath &path : keys.paths) {
        const YamlNode *const node = header.root.find(path);
        const QStringList had = node ? listOf(*node) : QStringList();
        QStringList kept = had;
        kept.removeIf([&](const QString &item) { return !items.contains(item); });
        if (path == home)
            std::ranges::copy_if(items, std::back_inserter(kept),
                                 [&](const QString &item) { return !present.contains(item); });
        if (kept == had)
            continue;
        const Result<TextEdit> edit = editHeader(edited, path, kept.isEmpty() ? HeaderValue(Absent{}) : kept, spelling);
        if (!edit)
            return edit;
        edited = applied(edited, {*edit});
    }
    return TextEdit::between(text, edited);
}

} // namespace

Result<TextEdit> editHeader(const QString &text, const KeyPath &path, const HeaderValue &value, Spelling spelling)
{
    const Header header = readHeader(text);
    const Error unsafe{ErrorCode::Refused,
                       Tr::tr("%1 cannot be changed here without touching other parts of the header. "
                              "Change it in the file's source.")
                           .arg(inQuotes(path.join(u'.')))};
    if (header.hasFlaw(Rule::HeaderUnreadable) || header.hasFlaw(Rule::HeaderPastLimit))
        return unsafe;
    const YamlNode *const node = header.root.find(path);
    if (holds(node, value) && !(node && needsRespelling(*node, text, value, spelling)))
        return TextEdit{};

    if (!header.isPresent) {
        const QString framed = u"---\n---\n" + (text.isEmpty() || text.startsWith(u'\n') ? text : u'\n' + text);
        const Result<TextEdit> edit = editHeader(framed, path, value, spelling);
        return edit ? TextEdit::between(text, applied(framed, {*edit})) : edit;
    }
    for (const QString &candidate : respellings(text, header, path, value, spelling)) {
        if (changesOnlyTheValue(text, header, candidate, path, value))
            return TextEdit::between(text, candidate);
    }
    return unsafe;
}

Result<TextEdit> editField(const QString &text, const FieldKeys &keys, const HeaderValue &value, Spelling spelling)
{
    if (specOf(keys.field).type == FieldType::JoinedList && !std::holds_alternative<QString>(value)) {
        const auto *const items = std::get_if<QStringList>(&value);
        return editJoinedList(text, keys, items ? *items : QStringList(), spelling);
    }
    return editHeader(text, pathFor(readHeader(text).root, keys), value, spelling);
}

Result<HeaderValue> valueFromWords(FieldType type, const QStringList &words)
{
    if (words.size() != 1 || type == FieldType::List || type == FieldType::JoinedList)
        return HeaderValue(words == QStringList{QString()} ? QStringList() : words);
    const QString word = words.first().trimmed();
    if (type == FieldType::Number) {
        static const QRegularExpression number(uR"(^-?(0|[1-9]\d*)(\.\d+)?\z)"_s);
        if (!word.contains(number))
            return Error{ErrorCode::Invalid, Tr::tr("%1 is not a number such as 5 or 0.8.").arg(inQuotes(word))};
        return HeaderValue(Bare{word});
    }
    if (type == FieldType::Flag) {
        const std::optional<bool> flag = truthOf(word);
        if (!flag)
            return Error{ErrorCode::Invalid, Tr::tr("%1 is neither true nor false.").arg(inQuotes(word))};
        return HeaderValue(Bare{*flag ? u"true"_s : u"false"_s});
    }
    return HeaderValue(words.first());
}

} // namespace skillwright
