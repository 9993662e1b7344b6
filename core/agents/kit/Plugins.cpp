#include "core/agents/kit/Plugins.h"

#include "core/agents/kit/ConfigStack.h"
#include "core/agents/kit/Folders.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/JsonEdit.h"

namespace skillwright {

QStringList pathsInPlugin(const QString &folder, const QJsonValue &declared)
{
    QStringList paths;
    for (const QString &written : textsOf(declared)) {
        if (const QString path = pathIn(folder, written); isWithin(path, folder))
            paths += path;
    }
    return paths;
}

QString pluginOffReason(const QString &name)
{
    return Tr::tr("Its plugin, %1, is switched off").arg(inQuotes(name));
}

ConfigSwitch withPlugins(ConfigSwitch skills, const PluginSwitch &plugins)
{
    skills.set = [setSkills = skills.set, plugins](ConfigEdits &edits, const QList<SwitchTarget> &targets, bool isOn) {
        QStringList ids;
        QList<SwitchTarget> singly;
        for (const SwitchTarget &target : targets) {
            const QString id = plugins.pluginFor(target.skill, isOn);
            if (!id.isEmpty() && !ids.contains(id))
                ids += id;
            if (id.isEmpty() || isOn)
                singly += target;
        }
        Result<> step = setSkills(edits, singly, isOn);
        for (qsizetype i = 0; step && i < ids.size(); ++i)
            step = plugins.set(edits, ids[i], isOn);
        return step;
    };
    return skills;
}

Result<> setInDecidingFile(ConfigEdits &edits, const QStringList &files, const QStringList &path,
                           const QJsonValue &value)
{
    QString deciding = files.first();
    for (const QString &file : files) {
        if (!valueAt(parseJson5(edits.textOf(file).valueOr({})).root.value, path).isUndefined())
            deciding = file;
    }
    return edits.edit(deciding, [&](const QString &json) { return withJsonValues(json, {{path, value}}); });
}

} // namespace skillwright
