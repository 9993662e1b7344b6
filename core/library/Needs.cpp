#include "core/library/Needs.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

QStringList tidiedNames(QStringList names)
{
    for (QString &name : names)
        name = name.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace

QString Need::shortfall() const
{
    switch (kind) {
    case Field::Programs: return Tr::tr("The program %1 is not installed").arg(names.first());
    case Field::AnyPrograms: return Tr::tr("It needs the program %1, and none is installed").arg(anyOf(names));
    case Field::Variables: return Tr::tr("The setting %1 is not set").arg(names.first());
    case Field::Systems: {
        QStringList titles;
        for (const QString &name : names) {
            const std::optional<OperatingSystem> system = operatingSystemNamed(name);
            titles += system ? titleOf(*system) : inQuotes(name);
        }
        return Tr::tr("It works only on %1").arg(anyOf(titles));
    }
    default: return Tr::tr("The option %1 is not on in the agent's configuration").arg(names.first());
    }
}

Machine::Machine(Environment environment, const QStringList &programFolders)
    : m_environment(std::move(environment))
    , m_withLongerPath(m_environment)
{
    if (programFolders.isEmpty())
        return;
    // Windows spells the name in any case.
    QHash<QString, QString> &variables = m_withLongerPath.variables;
    variables = {{u"PATHEXT"_s, m_environment.variable(u"PATHEXT"_s)}};
    variables[u"PATH"_s] = (m_environment.programFolders() + programFolders)
                               .join(m_environment.system == OperatingSystem::Windows ? u';' : u':');
}

bool Machine::hasProgram(const QString &name)
{
    if (!m_programs.contains(name))
        m_programs.insert(name, m_withLongerPath.hasProgram(name));
    return m_programs.value(name);
}

QList<Need> machineNeeds(const FieldValues &fields, Machine &machine)
{
    QList<Need> needs;
    const auto hasProgram = [&](const QString &name) { return machine.hasProgram(name); };
    const auto isThisSystem = [&](const QString &name) {
        return operatingSystemNamed(name) == machine.environment().system;
    };

    if (const QStringList systems = tidiedNames(fields.list(Field::Systems)); !systems.isEmpty())
        needs += Need{Field::Systems, systems, std::ranges::any_of(systems, isThisSystem)};
    for (const QString &program : tidiedNames(fields.list(Field::Programs)))
        needs += Need{Field::Programs, {program}, hasProgram(program)};
    if (const QStringList programs = tidiedNames(fields.list(Field::AnyPrograms)); !programs.isEmpty())
        needs += Need{Field::AnyPrograms, programs, std::ranges::any_of(programs, hasProgram)};
    for (const QString &variable : tidiedNames(fields.list(Field::Variables)))
        needs += Need{Field::Variables, {withoutValue(variable)}, !machine.environment().variable(variable).isEmpty()};
    return needs;
}

QString withoutValue(const QString &variable)
{
    static const QRegularExpression value(uR"(\s*[=:].*)"_s, QRegularExpression::DotMatchesEverythingOption);
    return QString(variable).replace(value, u"=…"_s);
}

} // namespace skillwright
