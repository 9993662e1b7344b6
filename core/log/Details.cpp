#include "core/log/Details.h"

#include "core/base/Strings.h"
#include "core/log/Log.h"

#include <QLocale>
#include <QSysInfo>

namespace skillwright {

QString detailsForHelp(const Choice &choice, const QString &shown)
{
    constexpr qsizetype recentLines = 80;
    QStringList found;
    for (const Agent *agent : allAgents()) {
        if (agent->isInstalled(choice.environment))
            found += agent->title;
    }
    QStringList lines{
        u"Skillwright %1, Qt %2"_s.arg(QCoreApplication::applicationVersion(), QLatin1StringView(qVersion())),
        u"System: %1, %2 %3, %4"_s.arg(QSysInfo::prettyProductName(), QSysInfo::kernelType(), QSysInfo::kernelVersion(),
                                       QSysInfo::currentCpuArchitecture()),
        u"Language: " + QLocale().name(), u"Agents found: " + (found.isEmpty() ? u"none"_s : found.join(u", ")),
        u"Agent chosen: " + choice.agent->title};
    if (!shown.isEmpty())
        lines += u"Message: " + shown;
    return forStrangers(lines.join(u'\n'), choice.environment) + u"\n\nRecent log:\n"
           + Log::recent(choice.environment, recentLines).join(u'\n') + u'\n';
}

} // namespace skillwright
