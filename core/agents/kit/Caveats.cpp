#include "core/agents/kit/Caveats.h"

#include "core/agents/kit/ConfigStack.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/skill/Fields.h"

#include <QJsonArray>

namespace skillwright {
namespace {

bool holdsSomething(const QJsonValue &value)
{
    return value.toBool() || value.isDouble() || !value.toString().isEmpty() || !value.toArray().isEmpty()
           || !value.toObject().isEmpty();
}

} // namespace

QString unrecordedCaveat(const QString &cause)
{
    return Tr::tr("%1 bears on what is sent, in a way that has not been recorded.").arg(cause);
}

QString unknownModelCaveat(const QString &model)
{
    return Tr::tr("What the agent sends to the model %1 has not been recorded.").arg(inQuotes(model));
}

QString privateImportCaveat(const QString &path, const QString &importer, const Environment &environment)
{
    return Tr::tr("%1 imports %2, which may be private and is not shown.")
        .arg(fileNameOf(importer), environment.displayed(path));
}

QString cutCaveat(const QString &path)
{
    return Tr::tr("%1 is too long; the agent cuts it near the marked place.").arg(fileNameOf(path));
}

QString unsortedFilesCaveat(qsizetype maxNamed)
{
    return Tr::tr("The agent names up to %1 of the skill's files, in no fixed order.").arg(maxNamed);
}

QStringList caveatsForSettings(const QJsonValue &config, const QString &spacedKeys)
{
    QStringList caveats;
    for (const QString &key : spacedKeys.split(u' ')) {
        if (holdsSomething(valueAt(config, key.split(u'.'))))
            caveats += unrecordedCaveat(key);
    }
    return caveats;
}

QStringList caveatsForVariables(const Environment &environment, const QString &spacedNames)
{
    QStringList caveats;
    for (const QString &name : spacedNames.split(u' ')) {
        if (const QString value = environment.variable(name); !value.isEmpty() && truthOf(value).value_or(true))
            caveats += unrecordedCaveat(name);
    }
    return caveats;
}

QStringList caveatsForHooks(const QJsonValue &hooks, const QString &owner)
{
    static const QStringList events =
        u"SessionStart UserPromptSubmit UserPromptSubmitted UserPromptExpansion BeforeAgent BeforeModel"_s.split(u' ');
    for (const QString &event : hooks.toObject().keys()) {
        if (events.contains(event, Qt::CaseInsensitive) && holdsSomething(hooks[event]))
            return {
                Tr::tr("%1 has a %2 hook: a program that runs first, and may add to what is sent.").arg(owner, event)};
    }
    return {};
}

QStringList caveatsForHookFile(const QString &path, const Environment &environment)
{
    const QJsonObject file = jsonObjectAt(path);
    return caveatsForHooks(file.contains(u"hooks") ? file[u"hooks"] : file, environment.displayed(path));
}

} // namespace skillwright
