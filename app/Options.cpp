#include "app/Options.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"

#include <QDir>

namespace skillwright {
QStringList agentIds()
{
    QStringList ids;
    for (const Agent *agent : allAgents())
        ids += agent->id;
    return ids;
}

QString absolutePath(const QString &argument)
{
    return QDir::cleanPath(QDir::current().absoluteFilePath(argument));
}

void nameApplication()
{
    QCoreApplication::setApplicationName(u"Skillwright"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(SKILLWRIGHT_VERSION));
}

QList<QCommandLineOption> choiceOptions()
{
    return {{u"agent"_s, Tr::tr("Whose rules apply: %1.").arg(anyOf(agentIds())), u"ID"_s},
            {u"project"_s, Tr::tr("The project's folder, if not the working folder."), u"DIR"_s},
            {u"agent-id"_s, Tr::tr("Which of several agents of that kind, if not \"default\"."), u"NAME"_s},
            {u"folder"_s, Tr::tr("Any other folder of skills, to look at as if the agent read it."), u"DIR"_s}};
}

Result<Choice> chosenBy(const QCommandLineParser &parser, Choice otherwise)
{
    Choice choice = std::move(otherwise);
    if (parser.isSet(u"agent"_s)) {
        choice.agent = agentWithId(parser.value(u"agent"_s));
        if (!choice.agent)
            return Error{ErrorCode::Invalid, Tr::tr("--%1 takes %2.").arg(u"agent"_s, anyOf(agentIds()))};
    }
    for (const auto &[option, member] :
         {std::pair(u"project"_s, &Environment::project), std::pair(u"folder"_s, &Environment::openedFolder)}) {
        if (!parser.isSet(option))
            continue;
        const QDir folder(parser.value(option));
        if (!folder.exists())
            return Error{ErrorCode::Invalid, Tr::tr("The folder %1 does not exist.").arg(folder.path())};
        choice.environment.*member = QDir::cleanPath(folder.absolutePath());
    }
    if (parser.isSet(u"agent-id"_s)) {
        choice.environment.profile = parser.value(u"agent-id"_s);
        if (!isPortableFileName(choice.environment.profile))
            return Error{ErrorCode::Invalid, Tr::tr("An agent id must be usable as the name of a folder.")};
    }
    return choice;
}

} // namespace skillwright
