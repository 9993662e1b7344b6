#pragma once

#include "core/agents/kit/ConfigSwitch.h"
#include "core/base/Environment.h"

#include <QJsonArray>

namespace skillwright::codex {

/// The `skills.config` entries of `config.toml`. Each names a path or a name, and the last that fits decides.
class SwitchEntries
{
public:
    SwitchEntries(const QJsonArray &entries, const QString &configFile, const Environment &environment);

    bool isOff(const Skill &skill) const;

    /// The indexes of the entries that fit, the deciding one first.
    QList<qsizetype> fitting(const Skill &skill) const;
    bool isEnabled(qsizetype index) const { return m_entries[index][u"enabled"].toBool(true); }
    bool isByPath(qsizetype index) const { return m_entries[index][u"path"].isString(); }

private:
    QJsonArray m_entries;
    QMultiHash<QString, qsizetype> m_byName;
    QMultiHash<QString, qsizetype> m_byPath;
};

ConfigSwitch switchInToml(const QString &configFile, const Environment &environment);

} // namespace skillwright::codex
