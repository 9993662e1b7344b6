#include "core/agents/opencode/OpenCodePermissions.h"

#include "core/base/Strings.h"
#include "core/files/JsonEdit.h"

#include <algorithm>
#include <ranges>

namespace skillwright::opencode {
namespace {

constexpr auto Deny = "deny"_L1;
constexpr auto Allow = "allow"_L1;

QRegularExpression wildcard(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(pattern).replace("\\*"_L1, ".*"_L1).replace("\\?"_L1, "."_L1)));
}

/// Makes the entries the last members of the object at `path`, where a plain value becomes the rule for `*`.
Result<QString> withLastMembers(const QString &json, const QStringList &path,
                                const QList<std::pair<QString, QString>> &entries)
{
    if (entries.isEmpty())
        return json;
    const JsonParse parse = parseJson5(json);
    const JsonNode *node = &parse.root;
    qsizetype depth = 0;
    for (; depth < path.size() && node->value.isObject(); ++depth) {
        const auto member = std::ranges::find(node->children, path[depth], &JsonNode::key);
        if (member == node->children.end())
            break;
        node = &*member;
    }
    if (node->value.isString() && depth > 0) {
        const QString wrapped = u"{\"*\": " + node->range.in(json).toString() + u'}';
        return withLastMembers(applied(json, {{node->range, wrapped}}), path, entries);
    }
    if (node->children.empty()) {
        QList<JsonChange> changes;
        for (const auto &[key, value] : entries)
            changes += JsonChange{path + QStringList{key}, value};
        return withJsonValues(json, changes);
    }

    const JsonNode &last = node->children.back();
    const QStringView before = Range{lineAround(json, last.start).start, last.start}.in(json);
    const QString separator = before.trimmed().isEmpty() ? u",\n" + before.toString() : u","_s;
    QStringList members;
    for (const auto &[key, value] : entries)
        members += compactJson(key) + u": " + compactJson(value);
    QString added = members.join(depth == path.size() ? separator : u","_s);
    for (const QString &key : path.sliced(depth) | std::views::reverse)
        added = compactJson(key) + u": {" + added + u'}';
    return applied(json, {TextEdit::insert(last.range.end, separator + added)});
}

class RuleChanges
{
public:
    RuleChanges(const QList<ConfigLayer> &layers, const Environment &environment, ConfigEdits &edits)
        : m_layers(layers)
        , m_environment(environment)
        , m_edits(edits)
    {
    }

    Result<> set(const QList<SwitchTarget> &targets, bool isOn)
    {
        // A rule that only this name has is taken back first, since that may be all that it takes.
        const Result<> step = takeBackOwnRules(targets, isOn);
        return step ? appendRules(targets, isOn) : step;
    }

    ConfigStack current() const
    {
        QList<Config> files;
        for (const ConfigLayer &layer : m_layers)
            files += Config::fromJson5Text(layer.path, m_edits.textOf(layer.path).valueOr({}), m_environment);
        return ConfigStack(files);
    }

private:
    static qsizetype layerWith(const ConfigStack &config, const QStringList &path)
    {
        qsizetype layer = path.isEmpty() ? -1 : config.layers().size() - 1;
        while (layer >= 0 && valueAt(config.layers()[layer].value({}), path).isUndefined())
            --layer;
        return layer;
    }

    /// The last file of the skill's scope that exists, or else the first.
    qsizetype ownLayerOf(const ConfigStack &config, const SwitchTarget &target) const
    {
        const Owner scope =
            target.owner == Owner::Project && std::ranges::count(m_layers, Owner::Project, &ConfigLayer::scope) > 0
                ? Owner::Project
                : Owner::User;
        qsizetype own = -1;
        for (qsizetype layer = 0; layer < m_layers.size(); ++layer) {
            if (m_layers[layer].scope == scope && (own < 0 || !config.layers()[layer].value({}).toObject().isEmpty()))
                own = layer;
        }
        return own;
    }

    Result<> takeBackOwnRules(const QList<SwitchTarget> &targets, bool isOn)
    {
        const ConfigStack config = current();
        const Permissions permissions(config);
        std::map<QString, QList<JsonChange>> changes;
        for (const SwitchTarget &target : targets) {
            const QString &name = target.skill.name();
            const QStringList path = permissions.decidingPathFor(name);
            const qsizetype layer = layerWith(config, path);
            const bool reachesOtherProjects = layer >= 0 && m_layers[layer].scope != Owner::Project
                                              && m_layers[ownLayerOf(config, target)].scope == Owner::Project;
            if (permissions.denies(name) != isOn || layer < 0 || path.size() < 3 || path.last() != name
                || reachesOtherProjects)
                continue;
            const QString &file = m_layers[layer].path;
            if (!isOn)
                m_edits.keepDisplaced(file, name, valueAt(config.layers()[layer].value({}), path));
            changes[file] += JsonChange{path, isOn ? m_edits.takeDisplaced(file, name) : QJsonValue(Deny)};
        }
        Result<> step = Done{};
        for (auto file = changes.begin(); step && file != changes.end(); ++file)
            step = m_edits.edit(file->first, [&](const QString &json) { return withJsonValues(json, file->second); });
        return step;
    }

    Result<> appendRules(const QList<SwitchTarget> &targets, bool isOn)
    {
        const ConfigStack config = current();
        const Permissions permissions(config);
        std::map<std::pair<QString, QStringList>, QList<std::pair<QString, QString>>> additions;
        QSet<QString> done;
        for (const SwitchTarget &target : targets) {
            const QString &name = target.skill.name();
            if (permissions.denies(name) != isOn || done.contains(name))
                continue;
            done += name;
            const QStringList deciding = permissions.decidingPathFor(name);
            const QStringList scope = deciding.value(0) == u"agent" ? deciding.first(2) : QStringList();
            const qsizetype layer = std::max(ownLayerOf(config, target), layerWith(config, deciding));
            additions[{m_layers[layer].path, scope + QStringList{u"permission"_s, u"skill"_s}}].emplace_back(
                name, isOn ? Allow : Deny);
        }
        Result<> step = Done{};
        for (auto place = additions.begin(); step && place != additions.end(); ++place) {
            const QStringList &path = place->first.second;
            QList<JsonChange> removals;
            for (const auto &entry : std::as_const(place->second))
                removals += JsonChange{path + QStringList{entry.first}, QJsonValue::Undefined};
            step = m_edits.edit(place->first.first, [&](const QString &json) {
                const Result<QString> cleared = withJsonValues(json, removals);
                return cleared ? withLastMembers(*cleared, path, place->second) : cleared;
            });
        }
        return step;
    }

    const QList<ConfigLayer> &m_layers;
    const Environment &m_environment;
    ConfigEdits &m_edits;
};

} // namespace

Permissions::Permissions(const ConfigStack &config)
{
    addRulesAt(config, {});
    addRulesAt(config, {u"agent"_s, u"build"_s});
}

bool Permissions::denies(const QString &name) const
{
    const qsizetype rule = decidingRuleFor(name);
    return rule >= 0 && m_rules[rule].denies;
}

QStringList Permissions::decidingPathFor(const QString &name) const
{
    return m_rules.value(decidingRuleFor(name)).path;
}

void Permissions::addRulesAt(const ConfigStack &config, const QStringList &scope)
{
    const QJsonValue all = config.value({});
    if (const QStringList path = scope + QStringList{u"tools"_s, u"skill"_s}; valueAt(all, path).isBool())
        add(u"*"_s, path, !valueAt(all, path).toBool());
    const QStringList permission = scope + QStringList{u"permission"_s};
    if (valueAt(all, permission).isString())
        add(u"*"_s, permission, valueAt(all, permission) == Deny);
    for (const QString &tool : config.keysInOrder(permission)) {
        const QStringList path = permission + QStringList{tool};
        const QJsonValue rules = valueAt(all, path);
        if (!wildcard(tool).match(u"skill"_s).hasMatch())
            continue;
        if (rules.isString())
            add(u"*"_s, path, rules == Deny);
        for (const QString &pattern : config.keysInOrder(path))
            add(pattern, path + QStringList{pattern}, rules[pattern] == Deny);
    }
}

void Permissions::add(const QString &pattern, const QStringList &path, bool denies)
{
    if (pattern.contains(u'*') || pattern.contains(u'?'))
        m_byPattern.emplace_back(wildcard(pattern), m_rules.size());
    else
        m_byName.insert(pattern, m_rules.size());
    m_rules += Rule{path, denies};
    m_deniesTool = denies && pattern == u'*';
}

qsizetype Permissions::decidingRuleFor(const QString &name) const
{
    qsizetype last = m_byName.value(name, -1);
    for (const auto &[pattern, rule] : m_byPattern) {
        if (rule > last && name.contains(pattern))
            last = rule;
    }
    return last;
}

ConfigSwitch switchByRules(const QList<ConfigLayer> &layers, const Environment &environment)
{
    const auto set = [=](ConfigEdits &edits, const QList<SwitchTarget> &targets, bool isOn) {
        return RuleChanges(layers, environment, edits).set(targets, isOn);
    };
    const auto follow = [=](ConfigEdits &edits, const SwitchTarget &before, const SwitchTarget &after) -> Result<> {
        RuleChanges changes(layers, environment, edits);
        const Permissions permissions(changes.current());
        const QString &oldName = before.skill.name();
        if (after.hasNamesake || !permissions.denies(oldName)
            || (oldName == after.skill.name() && before.owner == after.owner))
            return Done{};
        const bool hasOwnRule = !before.hasNamesake && permissions.decidingPathFor(oldName).last() == oldName;
        const Result<> freed = hasOwnRule ? changes.set({before}, true) : Done{};
        return freed ? changes.set({after}, false) : freed;
    };
    return {.set = set,
            .follow = follow,
            .hasProjectScope = std::ranges::count(layers, Owner::Project, &ConfigLayer::scope) > 0};
}

} // namespace skillwright::opencode
