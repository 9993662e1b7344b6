#pragma once

#include "core/agents/kit/Config.h"

namespace skillwright {

struct Setup;

/// Configuration files that are laid over each other, key by key. A later one wins.
class ConfigStack
{
public:
    using Parser = Config (*)(const QString &path, const Environment &environment);

    ConfigStack(Parser parse, const QStringList &paths, const Environment &environment);
    explicit ConfigStack(QList<Config> layers);

    const QList<Config> &layers() const { return m_layers; }

    QJsonValue value(const QString &key) const;
    bool flag(const QString &key, bool otherwise);
    qint64 count(const QString &key, qint64 otherwise);
    QString text(const QString &key, const QString &otherwise = {});

    /// For a list of which each layer adds to those before.
    QStringList joinedList(const QString &key);

    /// The keys of an object in JSON files, in the order in which they were first written.
    QStringList keysInOrder(const QStringList &path) const;

    /// Call this last, since asking for a value may find it faulty.
    void reportFaultsTo(Setup &setup) const;

private:
    QList<Config> m_layers;
    QJsonObject m_merged;
};

enum class ListMerge { Replace, Append };

/// Objects are merged at every depth.
QJsonValue mergedJson(const QJsonValue &below, const QJsonValue &above, ListMerge lists = ListMerge::Replace);

/// For a record that the agent writes itself. Empty if it is missing or cannot be read.
QJsonObject jsonObjectAt(const QString &path);

/// The assignments in a file such as `.env`.
QHash<QString, QString> variablesInFile(const QString &path);

/// The texts of a list, or a single one.
QStringList textsOf(const QJsonValue &value);

/// For a setting or variable by which an agent turns a skill off.
QString switchedOffReason();
QString allSwitchedOffReason();

} // namespace skillwright
