#include "core/agents/kit/ConfigStack.h"

#include "core/agents/Agent.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

QList<Config> parsed(ConfigStack::Parser parse, const QStringList &paths, const Environment &environment)
{
    QList<Config> layers;
    for (const QString &path : paths)
        layers += parse(path, environment);
    return layers;
}

} // namespace

ConfigStack::ConfigStack(Parser parse, const QStringList &paths, const Environment &environment)
    : ConfigStack(parsed(parse, paths, environment))
{
}

ConfigStack::ConfigStack(QList<Config> layers)
    : m_layers(std::move(layers))
{
    for (const Config &layer : std::as_const(m_layers))
        m_merged = mergedJson(m_merged, layer.value({})).toObject();
}

QJsonValue ConfigStack::value(const QString &key) const
{
    return valueAt(m_merged, key.split(u'.', Qt::SkipEmptyParts));
}

bool ConfigStack::flag(const QString &key, bool otherwise)
{
    for (Config &layer : m_layers)
        otherwise = layer.flag(key, otherwise);
    return otherwise;
}

qint64 ConfigStack::count(const QString &key, qint64 otherwise)
{
    for (Config &layer : m_layers)
        otherwise = layer.count(key, otherwise);
    return otherwise;
}

QString ConfigStack::text(const QString &key, const QString &otherwise)
{
    QString found = otherwise;
    for (Config &layer : m_layers)
        found = layer.text(key, found);
    return found;
}

QStringList ConfigStack::joinedList(const QString &key)
{
    QStringList items;
    for (Config &layer : m_layers)
        items += layer.list(key);
    return items;
}

QStringList ConfigStack::keysInOrder(const QStringList &path) const
{
    QStringList keys;
    for (const Config &layer : m_layers) {
        const std::optional<QStringList> own = layer.keysInOrder(path);
        // A plain value takes the place of the object that was there.
        keys = own ? keys + *own : QStringList();
    }
    keys.removeDuplicates();
    return keys;
}

void ConfigStack::reportFaultsTo(Setup &setup) const
{
    for (const Config &layer : m_layers)
        setup.noteFaultIn(layer);
}

QJsonValue mergedJson(const QJsonValue &below, const QJsonValue &above, ListMerge lists)
{
    if (lists == ListMerge::Append && below.isArray() && above.isArray()) {
        QJsonArray both = below.toArray();
        for (const QJsonValue item : above.toArray())
            both += item;
        return both;
    }
    if (!below.isObject() || !above.isObject() || below.toObject().isEmpty())
        return above;
    QJsonObject both = below.toObject();
    const QJsonObject upper = above.toObject();
    for (auto member = upper.begin(); member != upper.end(); ++member)
        both.insert(member.key(), mergedJson(both.value(member.key()), member.value(), lists));
    return both;
}

QJsonObject jsonObjectAt(const QString &path)
{
    // An agent's record of all its projects outgrows any configuration.
    constexpr qint64 maxBytes = 16 * MaxTextFileBytes;
    return QJsonDocument::fromJson(readFile(path, maxBytes).valueOr({})).object();
}

QHash<QString, QString> variablesInFile(const QString &path)
{
    static const QRegularExpression assignment(uR"(^\h*(?:export\h+)?([\w.-]+)\h*=\h*("[^"]*"|'[^']*'|[^#\n]*))"_s,
                                               QRegularExpression::MultilineOption);
    QHash<QString, QString> variables;
    for (const QRegularExpressionMatch &match : assignment.globalMatch(readText(path)))
        variables.insert(match.captured(1), unquoted(match.captured(2).trimmed()));
    return variables;
}

QStringList textsOf(const QJsonValue &value)
{
    QStringList texts;
    for (const QJsonValue item : value.isArray() ? value.toArray() : QJsonArray{value}) {
        if (item.isString())
            texts += item.toString();
    }
    return texts;
}

QString switchedOffReason()
{
    return Tr::tr("It is switched off in the configuration");
}

QString allSwitchedOffReason()
{
    return Tr::tr("All skills are switched off in the configuration");
}

} // namespace skillwright
