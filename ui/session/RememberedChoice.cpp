#include "ui/session/RememberedChoice.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Preferences.h"

#include <QDir>
#include <QJsonObject>

namespace skillwright {

std::optional<Choice> rememberedChoice(const Environment &process)
{
    const QJsonValue stored = Preferences(process).value(u"choice"_s);
    Choice choice{agentWithId(stored[u"agent"].toString()), process};
    if (!choice.agent)
        return std::nullopt;
    if (const QString id = stored[u"agentId"].toString(); isPortableFileName(id))
        choice.environment.profile = id;
    const bool isFromLauncher = process.project == process.home || QDir(process.project).isRoot()
                                || process.project == QCoreApplication::applicationDirPath();
    if (const QString project = stored[u"project"].toString();
        isFromLauncher && stampOf(project).kind == FileKind::Folder)
        choice.environment.project = project;
    return choice;
}

Result<> remember(const Choice &choice)
{
    return Preferences(choice.environment)
        .set(u"choice"_s, QJsonObject{{u"agent"_s, choice.agent->id},
                                      {u"agentId"_s, choice.environment.profile},
                                      {u"project"_s, choice.environment.project}});
}

} // namespace skillwright
