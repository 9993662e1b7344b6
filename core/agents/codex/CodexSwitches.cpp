#include "core/agents/codex/CodexSwitches.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/JsonEdit.h"
#include "core/files/Toml.h"

#include <QDir>

#include <algorithm>

namespace skillwright::codex {

namespace {

/// One round of changes to the entries, made on a single parse.
class TomlChanges
{
public:
    TomlChanges(const QString &toml, const QString &configFile, const Environment &environment)
        : m_toml(toml)
        , m_layout(layoutOfTomlTables(toml, u"skills.config"_s))
        , m_entries(parseToml(toml).root[u"skills"].toObject()[u"config"].toArray(), configFile, environment)
    {
    }

    void switchOff(const SwitchTarget &target)
    {
        if (m_entries.isOff(target.skill))
            return;
        const QList<qsizetype> fitting = m_entries.fitting(target.skill);
        if (!fitting.isEmpty() && m_entries.isByPath(fitting.first()) && hasFlag(fitting.first()))
            replace(fitting.first(), u"enabled"_s, u"false"_s);
        else
            append(target.skill, false);
    }

    void switchOn(const SwitchTarget &target)
    {
        for (const qsizetype index : m_entries.fitting(target.skill)) {
            if (m_entries.isEnabled(index))
                return;
            if (takeBack(index, target.skill))
                continue;
            // An entry by name holds for the namesakes too, and they are to stay off.
            if (m_entries.isByPath(index) || !target.hasNamesake)
                replace(index, u"enabled"_s, u"true"_s);
            else
                append(target.skill, true);
            return;
        }
    }

    void follow(const SwitchTarget &before, const SwitchTarget &after)
    {
        const QList<qsizetype> fitting = m_entries.fitting(before.skill);
        if (m_entries.isOff(before.skill) == m_entries.isOff(after.skill))
            return;
        if (!fitting.isEmpty() && m_entries.isByPath(fitting.first()) && m_entries.fitting(after.skill).isEmpty())
            replace(fitting.first(), u"path"_s, compactJson(after.skill.path()));
        else
            append(after.skill, !m_entries.isOff(before.skill));
    }

    Result<QString> result() const
    {
        QList<TextEdit> edits = m_edits.values();
        edits += TextEdit::insert(m_layout.inlineEnd.value_or(m_toml.size()), m_appended);
        const QString edited = applied(m_toml, edits);
        return parseToml(edited).failure ? Result<QString>(configNotEditable()) : edited;
    }

private:
    static QString blockFor(const Skill &skill, bool isOn)
    {
        return u"\n[[skills.config]]\npath = %1\nenabled = %2\n"_s.arg(compactJson(skill.path()), compactJson(isOn));
    }

    bool hasFlag(qsizetype index) const { return m_layout.tables.value(index).values.contains(u"enabled"_s); }

    void replace(qsizetype index, const QString &key, const QString &value)
    {
        m_edits.insert(index, {m_layout.tables[index].values[key], value});
    }

    void append(const Skill &skill, bool isOn)
    {
        if (!m_layout.inlineEnd) {
            m_appended += blockFor(skill, isOn);
            return;
        }
        if (!m_layout.tables.isEmpty() || !m_appended.isEmpty())
            m_appended += u", ";
        m_appended += u"{ path = %1, enabled = %2 }"_s.arg(compactJson(skill.path()), compactJson(isOn));
    }

    /// Removes an entry that stands just as `append` wrote it, so that off and on again leaves the file as it was.
    bool takeBack(qsizetype index, const Skill &skill)
    {
        const QString block = blockFor(skill, false);
        const qsizetype start = m_layout.tables[index].start - 1;
        if (start < 0 || m_layout.tables[index].values.size() != 2
            || !QStringView(m_toml).sliced(start).startsWith(block))
            return false;
        // What follows must not end up on the line before.
        const qsizetype end = start + block.size();
        const bool joinsLines = start > 0 && m_toml[start - 1] != u'\n' && end < m_toml.size() && m_toml[end] != u'\n';
        m_edits.insert(index, TextEdit::remove({joinsLines ? start + 1 : start, end}));
        return true;
    }

    const QString &m_toml;
    TomlTables m_layout;
    SwitchEntries m_entries;
    QMap<qsizetype, TextEdit> m_edits; ///< By entry, since two skills may share one.
    QString m_appended;
};

} // namespace

SwitchEntries::SwitchEntries(const QJsonArray &entries, const QString &configFile, const Environment &environment)
    : m_entries(entries)
{
    Environment besideFile = environment;
    besideFile.project = folderOf(configFile);
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const QJsonValue entry = entries[index];
        if (isByPath(index))
            m_byPath.insert(besideFile.resolved(QDir::fromNativeSeparators(entry[u"path"].toString())), index);
        else
            m_byName.insert(entry[u"name"].toString(), index);
    }
}

bool SwitchEntries::isOff(const Skill &skill) const
{
    const QList<qsizetype> indexes = fitting(skill);
    return !indexes.isEmpty() && !isEnabled(indexes.first());
}

QList<qsizetype> SwitchEntries::fitting(const Skill &skill) const
{
    QList<qsizetype> indexes = m_byName.values(skill.name()) + m_byPath.values(skill.path());
    if (!skill.file->linkTarget.isEmpty())
        indexes += m_byPath.values(skill.file->linkTarget);
    std::ranges::sort(indexes, std::greater());
    return indexes;
}

ConfigSwitch switchInToml(const QString &configFile, const Environment &environment)
{
    const auto set = [=](ConfigEdits &edits, const QList<SwitchTarget> &targets, bool isOn) {
        return edits.edit(configFile, [&](const QString &toml) {
            TomlChanges changes(toml, configFile, environment);
            for (const SwitchTarget &target : targets)
                isOn ? changes.switchOn(target) : changes.switchOff(target);
            return changes.result();
        });
    };
    const auto follow = [=](ConfigEdits &edits, const SwitchTarget &before, const SwitchTarget &after) {
        return edits.edit(configFile, [&](const QString &toml) {
            TomlChanges changes(toml, configFile, environment);
            changes.follow(before, after);
            return changes.result();
        });
    };
    return {.set = set, .follow = follow, .isByName = false, .hasProjectScope = true};
}

} // namespace skillwright::codex
