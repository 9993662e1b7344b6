#include "tests/support/StandIn.h"

#include "core/base/Strings.h"
#include "core/files/Json5.h"

#include <QDir>
#include <QJsonDocument>

namespace skillwright::testing {
namespace {

QString assistantLine(const QJsonObject &block)
{
    return compactJson(
               QJsonObject{{u"type"_s, u"assistant"_s}, {u"message"_s, QJsonObject{{u"content"_s, QJsonArray{block}}}}})
           + u'\n';
}

} // namespace

StandIn::StandIn(const Home &home)
    : m_home(home)
{
    const QString program = QCoreApplication::applicationDirPath() + u'/' + QStringLiteral(STAND_IN_PROGRAM);
    if (!QFile::copy(program, home.path(program.endsWith(u".exe") ? u"bin/claude.exe"_s : u"bin/claude"_s)))
        qFatal("The stand-in cannot be copied");
    // On Windows, a program finds its libraries beside it.
    const QStringList libraries{u"Qt6Core.dll"_s, u"libgcc*.dll"_s, u"libstdc++*.dll"_s, u"libwinpthread*.dll"_s};
    for (const QFileInfo &library : QFileInfo(program).dir().entryInfoList(libraries))
        QFile::copy(library.filePath(), home.path(u"bin/" + library.fileName()));
}

void StandIn::play(const QList<Scene> &scenes, bool isSignedIn) const
{
    const Scene signIn{u"auth status"_s, compactJson(QJsonObject{{u"loggedIn"_s, isSignedIn}}), isSignedIn ? 0 : 1};
    QJsonArray script;
    for (const auto &[when, output, status, hangs] : QList{signIn} + scenes)
        script += QJsonObject{{u"when"_s, when}, {u"output"_s, output}, {u"status"_s, status}, {u"hangs"_s, hangs}};
    m_home.write(u"home/stand-in.json"_s, QJsonDocument(script).toJson());
}

QList<QJsonObject> StandIn::calls() const
{
    QList<QJsonObject> calls;
    for (const QByteArray &line : m_home.read(u"home/stand-in.log"_s).split('\n')) {
        if (const QJsonObject call = QJsonDocument::fromJson(line).object(); call[u"arguments"][0] == u"-p"_s)
            calls += call;
    }
    return calls;
}

QString StandIn::start(const QStringList &tools, const QStringList &servers)
{
    QJsonArray entries;
    for (const QString &name : servers)
        entries += QJsonObject{{u"name"_s, name}, {u"status"_s, u"connected"_s}};
    return compactJson(QJsonObject{{u"type"_s, u"system"_s},
                                   {u"subtype"_s, u"init"_s},
                                   {u"tools"_s, QJsonArray::fromStringList(tools)},
                                   {u"mcp_servers"_s, entries}})
           + u'\n';
}

QString StandIn::says(const QString &text)
{
    return assistantLine({{u"type"_s, u"text"_s}, {u"text"_s, text}});
}

QString StandIn::result(const QString &text, bool isError)
{
    return compactJson(QJsonObject{
               {u"type"_s, u"result"_s}, {u"subtype"_s, u"success"_s}, {u"is_error"_s, isError}, {u"result"_s, text}})
           + u'\n';
}

StandIn::Scene StandIn::answers(const QString &when, const QString &text)
{
    return {when, start({}) + says(text) + result(text)};
}

StandIn::Scene StandIn::chooses(const QString &when, const QString &skill)
{
    const QString opening = start({u"Skill"_s}) + says(u"Let me see."_s);
    if (skill.isEmpty())
        return {when, opening + result(u"Let me see."_s)};
    const QString call = assistantLine(
        {{u"type"_s, u"tool_use"_s}, {u"name"_s, u"Skill"_s}, {u"input"_s, QJsonObject{{u"skill"_s, skill}}}});
    return {when, opening + call + uR"({"type":"result","subtype":"error_max_turns","is_error":true})", 1};
}

} // namespace skillwright::testing
