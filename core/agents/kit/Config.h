#pragma once

#include "core/base/Environment.h"
#include "core/base/Result.h"

#include <QJsonObject>

namespace skillwright {

/// An agent's configuration file, looked up by dotted keys. A missing file or key gives the default; a value of
/// the wrong type does too, but is remembered as the file's error.
class Config
{
public:
    static Config fromJson(const QString &path, const Environment &environment);

    static Config fromJson5(const QString &path, const Environment &environment);
    static Config fromJson5Text(const QString &path, const QString &text, const Environment &environment);
    static Config fromToml(const QString &path, const Environment &environment);

    const QString &path() const { return m_path; }
    const std::optional<Error> &error() const { return m_error; }

    QJsonValue value(const QString &key) const;
    bool flag(const QString &key, bool otherwise);
    qint64 count(const QString &key, qint64 otherwise);
    double number(const QString &key, double otherwise);
    QString text(const QString &key, const QString &otherwise = {});
    QStringList list(const QString &key, const QStringList &otherwise = {});

    /// The keys of an object in a JSON file, as they follow each other. Nothing if something else stands there.
    std::optional<QStringList> keysInOrder(const QStringList &path) const;

    /// For a file that draws in others.
    void replaceContent(const QJsonObject &content) { m_root = content; }

    /// Records that the key holds something other than `wanted`, such as "a list".
    void reject(const QString &key, const QString &wanted);

private:
    Config() = default;
    Config(const QString &path, const Environment &environment);

    void parseAsJson5();

    /// The value if it is there and has the type.
    std::optional<QJsonValue> typed(const QString &key, QJsonValue::Type type, const QString &wanted);
    void failAtSyntax(qsizetype position);
    void fail(qsizetype position, const QString &cause);

    QString m_path;
    QString m_shownPath;
    QString m_text;
    QJsonObject m_root;
    std::optional<Error> m_error;
};

/// Undefined if the path leads nowhere.
QJsonValue valueAt(QJsonValue value, const QStringList &path);

} // namespace skillwright
