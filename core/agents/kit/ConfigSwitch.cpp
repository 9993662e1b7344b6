#include "core/agents/kit/ConfigSwitch.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/JsonEdit.h"

#include <QJsonArray>

#include <algorithm>

namespace skillwright {

namespace {

bool hasProjectLayer(const QList<ConfigLayer> &layers)
{
    return std::ranges::count(layers, Owner::Project, &ConfigLayer::scope) > 0;
}

Owner scopeOf(const SwitchTarget &target, const QList<ConfigLayer> &layers)
{
    return target.owner == Owner::Project && hasProjectLayer(layers) ? Owner::Project : Owner::User;
}

/// The layer that takes a skill's first entry.
qsizetype ownLayerOf(const SwitchTarget &target, const QList<ConfigLayer> &layers)
{
    const Owner scope = scopeOf(target, layers);
    const auto last = std::ranges::find(layers.rbegin(), layers.rend(), scope, &ConfigLayer::scope);
    return std::max<qsizetype>(layers.rend() - last - 1, 0);
}

/// Whether an edit of that layer, made for this skill, would reach other projects' skills of its name.
bool isTooWide(const ConfigLayer &layer, const SwitchTarget &target, const QList<ConfigLayer> &layers)
{
    return layer.scope == Owner::User && scopeOf(target, layers) == Owner::Project;
}

QJsonValue valueBelow(QJsonValue value, const QStringList &path)
{
    for (const QString &key : path)
        value = std::as_const(value)[key];
    return value;
}

Result<QList<QJsonValue>> valuesInLayers(ConfigEdits &edits, const QList<ConfigLayer> &layers, const QStringList &path)
{
    QList<QJsonValue> values;
    for (const ConfigLayer &layer : layers) {
        const Result<QString> text = edits.textOf(layer.path);
        if (!text)
            return text.error();
        values += valueBelow(parseJson5(*text).root.value, path);
    }
    return values;
}

/// One round of changes to the entries of all layers.
class EntryChanges
{
public:
    EntryChanges(const JsonEntries &entries, ConfigEdits &edits, QList<QJsonValue> stored)
        : m_entries(entries)
        , m_edits(edits)
        , m_stored(std::move(stored))
        , m_changes(entries.layers.size())
    {
    }

    void switchOff(const SwitchTarget &target)
    {
        const QString key = m_entries.keyOf(target.skill);
        const qsizetype layer = layerFor(target, key);
        if (const QJsonValue earlier = stateIn(layer, key); earlier != m_entries.off) {
            m_edits.keepDisplaced(m_entries.layers[layer].path, key, earlier);
            setState(layer, key, m_entries.off);
        }
    }

    void switchOn(const SwitchTarget &target)
    {
        const QString key = m_entries.keyOf(target.skill);
        for (qsizetype layer = m_stored.size() - 1; layer >= 0; --layer) {
            QJsonValue state = stateIn(layer, key);
            if (state == m_entries.off && isTooWide(m_entries.layers[layer], target, m_entries.layers)) {
                setState(ownLayerOf(target, m_entries.layers), key, m_entries.on);
            } else if (state == m_entries.off) {
                state = m_edits.takeDisplaced(m_entries.layers[layer].path, key);
                setState(layer, key, state);
            }
            if (!state.isUndefined())
                return;
        }
    }

    Result<> follow(const SwitchTarget &before, const SwitchTarget &after)
    {
        const QString oldKey = m_entries.keyOf(before.skill);
        const QString newKey = m_entries.keyOf(after.skill);
        const qsizetype winner = winningLayer(oldKey, {});
        if (winner < 0 || after.hasNamesake)
            return Done{};
        const bool hasMovedOut = before.owner != after.owner;
        const qsizetype layer = hasMovedOut ? ownLayerOf(after, m_entries.layers) : layerFor(after, oldKey);
        if (layer == winner && oldKey == newKey)
            return Done{};
        const QString &file = m_entries.layers[winner].path;
        const bool isShared = before.hasNamesake || isTooWide(m_entries.layers[winner], before, m_entries.layers);
        const QJsonValue displaced = m_edits.takeDisplaced(file, oldKey);
        m_edits.keepDisplaced(m_entries.layers[layer].path, newKey, displaced);
        if (isShared)
            m_edits.keepDisplaced(file, oldKey, displaced);
        if (layer == winner && !isShared && m_stored.at(layer)[newKey].isUndefined())
            return m_edits.edit(file, [&](const QString &json) {
                return withJsonKey(json, m_entries.path + QStringList{oldKey}, newKey);
            });
        m_changes[layer] += JsonChange{m_entries.path + QStringList{newKey}, m_stored.at(winner)[oldKey]};
        if (!isShared)
            m_changes[winner] += JsonChange{m_entries.path + QStringList{oldKey}, QJsonValue::Undefined};
        return commit();
    }

    Result<> commit()
    {
        Result<> step = Done{};
        for (qsizetype layer = 0; step && layer < m_changes.size(); ++layer)
            step = m_edits.edit(m_entries.layers[layer].path,
                                [&](const QString &json) { return withJsonValues(json, m_changes[layer]); });
        return step;
    }

private:
    QJsonValue stateIn(qsizetype layer, const QString &key) const
    {
        return valueBelow(m_stored[layer][key], m_entries.member);
    }

    void setState(qsizetype layer, const QString &key, const QJsonValue &state)
    {
        m_changes[layer] += JsonChange{m_entries.path + QStringList{key} + m_entries.member, state};
    }

    qsizetype winningLayer(const QString &key, const QStringList &member) const
    {
        qsizetype layer = m_stored.size() - 1;
        while (layer >= 0 && valueBelow(m_stored[layer][key], member).isUndefined())
            --layer;
        return layer;
    }

    qsizetype layerFor(const SwitchTarget &target, const QString &key) const
    {
        const qsizetype winner = winningLayer(key, m_entries.member);
        return winner < 0 || isTooWide(m_entries.layers[winner], target, m_entries.layers)
                   ? ownLayerOf(target, m_entries.layers)
                   : winner;
    }

    const JsonEntries &m_entries;
    ConfigEdits &m_edits;
    QList<QJsonValue> m_stored;
    QList<QList<JsonChange>> m_changes;
};

/// The names as a layer's list spells them.
QStringList listedAmong(const JsonNameList &list, const QJsonValue &stored, const QStringList &names)
{
    const auto folded = [&](const QString &name) { return list.sensitivity ? name : name.toCaseFolded(); };
    QSet<QString> wanted;
    for (const QString &name : names)
        wanted += folded(name);
    QStringList listed = stored.toVariant().toStringList();
    listed.removeIf([&](const QString &name) { return !wanted.contains(folded(name)); });
    return listed;
}

Result<> setInList(const JsonNameList &list, ConfigEdits &edits, const QList<SwitchTarget> &targets, bool isOn)
{
    const Result<QList<QJsonValue>> stored = valuesInLayers(edits, list.layers, list.path);
    Result<> step = stored ? Result<>(Done{}) : stored.error();
    for (qsizetype layer = 0; step && layer < list.layers.size(); ++layer) {
        QStringList names;
        for (const SwitchTarget &target : targets) {
            if (isOn || ownLayerOf(target, list.layers) == layer)
                names += target.skill.name();
        }
        step = edits.edit(list.layers[layer].path, [&](const QString &json) {
            return withJsonItems(json, list.path, isOn ? listedAmong(list, stored->at(layer), names) : names, !isOn);
        });
    }
    return step;
}

Result<> followInList(const JsonNameList &list, ConfigEdits &edits, const SwitchTarget &before,
                      const SwitchTarget &after)
{
    const Result<QList<QJsonValue>> stored = valuesInLayers(edits, list.layers, list.path);
    if (!stored)
        return stored.error();
    const bool isOff = std::ranges::any_of(
        *stored, [&](const QJsonValue &names) { return !listedAmong(list, names, {before.skill.name()}).isEmpty(); });
    const bool staysCovered =
        before.skill.name() == after.skill.name() && scopeOf(before, list.layers) == scopeOf(after, list.layers);
    if (!isOff || staysCovered || after.hasNamesake)
        return Done{};
    // A project's skill may share its name with those of other projects, which are out of sight.
    const bool isShared = before.hasNamesake || before.owner == Owner::Project;
    const Result<> freed = isShared ? Done{} : setInList(list, edits, {before}, true);
    return freed ? setInList(list, edits, {after}, false) : freed;
}

} // namespace

Result<QString> ConfigEdits::textOf(const QString &path)
{
    if (!m_files.contains(path)) {
        const Result<std::optional<QByteArray>> stored = readFileIfAny(path);
        if (!stored)
            return stored.error();
        m_files[path] = {*stored, TextFile(stored->value_or(QByteArray())).text()};
    }
    return m_files[path].text;
}

Result<> ConfigEdits::edit(const QString &path, const std::function<Result<QString>(const QString &)> &change)
{
    Result<QString> text = textOf(path);
    if (text)
        text = change(*text);
    if (!text)
        return text.error();
    m_files[path].text = *text;
    return Done{};
}

void ConfigEdits::keepDisplaced(const QString &path, const QString &key, const QJsonValue &value)
{
    m_displaced.insert(path + u'\n' + key, value);
}

QJsonValue ConfigEdits::takeDisplaced(const QString &path, const QString &key)
{
    return m_displaced.take(path + u'\n' + key);
}

ConfigSwitch switchIn(const JsonEntries &entries)
{
    const auto set = [entries](ConfigEdits &edits, const QList<SwitchTarget> &targets, bool isOn) -> Result<> {
        const Result<QList<QJsonValue>> stored = valuesInLayers(edits, entries.layers, entries.path);
        if (!stored)
            return stored.error();
        EntryChanges changes(entries, edits, *stored);
        for (const SwitchTarget &target : targets)
            isOn ? changes.switchOn(target) : changes.switchOff(target);
        return changes.commit();
    };
    const auto follow = [entries](ConfigEdits &edits, const SwitchTarget &before, const SwitchTarget &after) {
        const Result<QList<QJsonValue>> stored = valuesInLayers(edits, entries.layers, entries.path);
        return stored ? EntryChanges(entries, edits, *stored).follow(before, after) : stored.error();
    };
    return {.set = set, .follow = follow, .hasProjectScope = hasProjectLayer(entries.layers)};
}

ConfigSwitch switchIn(const JsonNameList &list)
{
    return {.set = std::bind_front(setInList, list),
            .follow = std::bind_front(followInList, list),
            .hasProjectScope = hasProjectLayer(list.layers)};
}

} // namespace skillwright
