#pragma once

#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/ConfigSwitch.h"

#include <QRegularExpression>

namespace skillwright::opencode {

/// The rules on the skill tool, of which the last that matches a name decides.
class Permissions
{
public:
    explicit Permissions(const ConfigStack &config);

    bool denies(const QString &name) const;

    /// Whether the last rule denies every name, so that the model gets neither list nor tool.
    bool deniesTool() const { return m_deniesTool; }

    /// Where the rule that decides on a name is written, down to its key; empty if there is none.
    QStringList decidingPathFor(const QString &name) const;

private:
    struct Rule
    {
        QStringList path;
        bool denies;
    };

    void addRulesAt(const ConfigStack &config, const QStringList &scope);
    void add(const QString &pattern, const QStringList &path, bool denies);
    qsizetype decidingRuleFor(const QString &name) const;

    QList<Rule> m_rules;
    QHash<QString, qsizetype> m_byName;
    QList<std::pair<QRegularExpression, qsizetype>> m_byPattern;
    bool m_deniesTool = false;
};

/// Puts a rule for the name after all others. `layers` are all files that are read, in their order.
ConfigSwitch switchByRules(const QList<ConfigLayer> &layers, const Environment &environment);

} // namespace skillwright::opencode
