#pragma once

#include "core/base/Environment.h"
#include "core/skill/Fields.h"

namespace skillwright {

/// One thing that a skill asks of the machine.
struct Need
{
    Field kind;
    QStringList names; ///< Any one of them will do.
    bool isMet;

    /// "The program pdftotext is not installed".
    QString shortfall() const;

    bool operator==(const Need &) const = default;
};

/// Answers questions about the machine, and remembers them: many skills need the same few programs.
class Machine
{
public:
    /// Programs are also looked for in `programFolders`, whatever PATH says.
    explicit Machine(Environment environment, const QStringList &programFolders = {});

    const Environment &environment() const { return m_environment; }
    bool hasProgram(const QString &name);

private:
    Environment m_environment;
    Environment m_withLongerPath;
    QHash<QString, bool> m_programs;
};

/// Programs, variables and systems. A variable's value is tested for being there, and goes nowhere else.
QList<Need> machineNeeds(const FieldValues &fields, Machine &machine);

/// A variable as it may be shown: if it was written with a value, without that.
QString withoutValue(const QString &variable);

} // namespace skillwright
