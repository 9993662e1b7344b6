#pragma once

#include "core/files/TextFile.h"
#include "core/library/Skill.h"

#include <QJsonObject>

#include <map>

namespace skillwright {

/// An agent's configuration files while switches are made in them. Nothing is written.
class ConfigEdits
{
public:
    struct File
    {
        std::optional<QByteArray> stored;
        QString text;
    };

    explicit ConfigEdits(QJsonObject displaced)
        : m_displaced(std::move(displaced))
    {
    }

    /// Empty for a file that does not exist.
    Result<QString> textOf(const QString &path);
    Result<> edit(const QString &path, const std::function<Result<QString>(const QString &)> &change);
    const std::map<QString, File> &files() const { return m_files; }

    /// What an entry said before a switch overwrote it. It may be a restriction, so switching on brings it back.
    void keepDisplaced(const QString &path, const QString &key, const QJsonValue &value);
    QJsonValue takeDisplaced(const QString &path, const QString &key);
    const QJsonObject &displaced() const { return m_displaced; }

private:
    std::map<QString, File> m_files;
    QJsonObject m_displaced;
};

struct SwitchTarget
{
    Skill skill;
    Owner owner;
    bool hasNamesake = false;
};

/// How skills are switched in an agent's configuration.
struct ConfigSwitch
{
    /// In time that grows with the sum of the targets and the entries.
    std::function<Result<>(ConfigEdits &, const QList<SwitchTarget> &, bool isOn)> set;

    /// Makes what is said of a skill hold under its new name or path.
    std::function<Result<>(ConfigEdits &, const SwitchTarget &before, const SwitchTarget &after)> follow;

    bool isByName = true;         ///< It also takes every other copy of the name.
    bool hasProjectScope = false; ///< A project's skill can be switched for that project alone.
};

/// A JSON file that can hold switches.
struct ConfigLayer
{
    QString path;
    Owner scope = Owner::User;
};

/// An entry for each skill, such as `skillOverrides.NAME` or `skills.entries.NAME.enabled`.
struct JsonEntries
{
    QList<ConfigLayer> layers; ///< A later one wins. New entries go into the last one of the skill's scope.
    QStringList path;          ///< Of the object that holds the entries.
    QStringList member{};      ///< Inside an entry that is an object.
    QJsonValue off;
    QJsonValue on;
    std::function<QString(const Skill &)> keyOf = &Skill::name;
};

/// A list of the names that are off.
struct JsonNameList
{
    QList<ConfigLayer> layers; ///< Their lists add up.
    QStringList path;
    Qt::CaseSensitivity sensitivity = Qt::CaseSensitive;
};

ConfigSwitch switchIn(const JsonEntries &entries);
ConfigSwitch switchIn(const JsonNameList &list);

} // namespace skillwright
