#include "core/agents/kit/Config.h"

#include "core/base/Strings.h"
#include "core/base/TextEdit.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "core/files/TextFile.h"
#include "core/files/Toml.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace skillwright {

Config::Config(const QString &path, const Environment &environment)
    : m_path(path)
    , m_shownPath(environment.displayed(path))
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        if (bytes.error().code != ErrorCode::NotFound)
            m_error = bytes.error();
        return;
    }
    const TextFile file(*bytes);
    m_text = file.text();
    if (!file.isIntact())
        fail(std::max<qsizetype>(m_text.indexOf(QChar::ReplacementCharacter), 0),
             Tr::tr("The file is not saved as UTF-8."));
}

Config Config::fromJson(const QString &path, const Environment &environment)
{
    Config config(path, environment);
    if (config.m_error || config.m_text.trimmed().isEmpty())
        return config;
    const QByteArray json = config.m_text.toUtf8();
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(json, &failure);
    config.m_root = document.object();
    if (failure.error != QJsonParseError::NoError)
        config.failAtSyntax(Utf8Positions(json).at(failure.offset - 1));
    else if (!document.isObject())
        config.fail(0, Tr::tr("The settings must stand between { and }."));
    return config;
}

Config Config::fromJson5(const QString &path, const Environment &environment)
{
    Config config(path, environment);
    config.parseAsJson5();
    return config;
}

Config Config::fromJson5Text(const QString &path, const QString &text, const Environment &environment)
{
    Config config;
    config.m_path = path;
    config.m_shownPath = environment.displayed(path);
    config.m_text = text;
    config.parseAsJson5();
    return config;
}

void Config::parseAsJson5()
{
    if (m_error || m_text.trimmed().isEmpty())
        return;
    const JsonParse parse = parseJson5(m_text);
    m_root = parse.root.value.toObject();
    if (parse.failure)
        failAtSyntax(*parse.failure);
    else if (!parse.root.value.isObject())
        fail(0, Tr::tr("The settings must stand between { and }."));
}

Config Config::fromToml(const QString &path, const Environment &environment)
{
    Config config(path, environment);
    const TomlParse parse = parseToml(config.m_text);
    config.m_root = parse.root;
    if (parse.failure)
        config.fail(*parse.failure, Tr::tr("A quote, bracket or equals sign is missing, or a setting is there twice."));
    return config;
}

QJsonValue Config::value(const QString &key) const
{
    return valueAt(m_root, key.split(u'.', Qt::SkipEmptyParts));
}

std::optional<QStringList> Config::keysInOrder(const QStringList &path) const
{
    const QJsonValue found = valueAt(m_root, path);
    if (!found.isObject())
        return found.isUndefined() ? std::optional(QStringList()) : std::nullopt;
    // QJsonObject sorts its keys.
    const JsonParse parse = parseJson5(m_text);
    const JsonNode *node = &parse.root;
    for (const QString &key : path) {
        const auto member = std::ranges::find(node->children, key, &JsonNode::key);
        if (member == node->children.end())
            return found.toObject().keys();
        node = &*member;
    }
    QStringList keys;
    std::ranges::transform(node->children, std::back_inserter(keys), &JsonNode::key);
    return keys;
}

bool Config::flag(const QString &key, bool otherwise)
{
    return typed(key, QJsonValue::Bool, Tr::tr("true or false")).value_or(otherwise).toBool();
}

qint64 Config::count(const QString &key, qint64 otherwise)
{
    const QString wanted = Tr::tr("a whole number, 0 or more");
    const qint64 number = typed(key, QJsonValue::Double, wanted).value_or(otherwise).toInteger(-1);
    if (number < 0)
        reject(key, wanted);
    return number < 0 ? otherwise : number;
}

double Config::number(const QString &key, double otherwise)
{
    return typed(key, QJsonValue::Double, Tr::tr("a number")).value_or(otherwise).toDouble();
}

QString Config::text(const QString &key, const QString &otherwise)
{
    return typed(key, QJsonValue::String, Tr::tr("text in quotes")).value_or(otherwise).toString();
}

QStringList Config::list(const QString &key, const QStringList &otherwise)
{
    const QString wanted = Tr::tr("a list such as [\"a\", \"b\"]");
    const std::optional<QJsonValue> found = typed(key, QJsonValue::Array, wanted);
    if (!found)
        return otherwise;
    QStringList items;
    for (const QJsonValue item : found->toArray()) {
        if (item.isString())
            items += item.toString();
        else
            reject(key, wanted);
    }
    return items;
}

void Config::reject(const QString &key, const QString &wanted)
{
    qsizetype position = 0;
    for (const QString &part : key.split(u'.')) {
        const qsizetype quotedAt = m_text.indexOf(u'"' + part + u'"', position);
        position = std::max(position, quotedAt >= 0 ? quotedAt : m_text.indexOf(part, position));
    }
    fail(position, Tr::tr("%1 must be %2.").arg(key, wanted));
}

std::optional<QJsonValue> Config::typed(const QString &key, QJsonValue::Type type, const QString &wanted)
{
    if (key.contains(u'.') && !typed(key.section(u'.', 0, -2), QJsonValue::Object, Tr::tr("a group between { and }")))
        return std::nullopt;
    QJsonValue found = value(key);
    if (found.type() == type)
        return found;
    if (!found.isUndefined() && !found.isNull())
        reject(key, wanted);
    return std::nullopt;
}

void Config::failAtSyntax(qsizetype position)
{
    fail(position, Tr::tr("A comma, quote or bracket is missing or one too many, here or just above."));
}

void Config::fail(qsizetype position, const QString &cause)
{
    if (!m_error)
        m_error =
            Error{ErrorCode::Invalid, Tr::tr("%1 cannot be read, at line %2. %3")
                                          .arg(m_shownPath, QString::number(lineNumberAt(m_text, position)), cause)};
}

QJsonValue valueAt(QJsonValue value, const QStringList &path)
{
    for (const QString &key : path)
        value = value.toObject().value(key);
    return value;
}

} // namespace skillwright
