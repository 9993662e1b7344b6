#include "core/agents/claude_code/ClaudeLogs.h"

#include "core/base/Strings.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace skillwright::claude_code {
namespace {

bool mayMatterInLog(std::string_view line)
{
    // The output of other tools is most of a log.
    if (lineHas(line, "_use_id\""))
        return lineHas(line, "commandName\"");
    return lineHas(line, "uuid\"")
           && (lineHas(line, "\"user\"") || lineHas(line, "queued_command\"") || lineHas(line, "<forked-skill"));
}

/// Older versions give no origin, and newer ones none for what their own commands print.
bool isFromPerson(const QJsonValue &entry, const QString &text)
{
    static const QRegularExpression machinery(
        uR"(\A\s*(<(command-name|local-command-\w+|bash-\w+|task-notification)>|\[Request interrupted))"_s);
    return entry[u"origin"][u"kind"].toString(u"human"_s) == u"human" && !text.contains(machinery);
}

QList<LogEvent> eventsOfMessage(QString text, const QString &id, const QString &turn)
{
    static const QRegularExpression pasteMark(uR"(</?pasted_content\b[^<>]*>)"_s);
    if (!text.startsWith(u"<command-message>"))
        return {{LogEvent::Kind::Message, text.remove(pasteMark), id, turn}};
    const QString command = textInTag(text, u"command-name"_s);
    return {{LogEvent::Kind::Message, command + u' ' + textInTag(text, u"command-args"_s), id, turn},
            {LogEvent::Kind::Call, command.mid(command.startsWith(u'/') ? 1 : 0), id, turn}};
}

QList<LogEvent> eventsInLogLine(const QJsonObject &line, QJsonObject &state)
{
    if (line[u"cwd"].isString() && !state.contains(u"cwd"))
        state[u"cwd"] = line[u"cwd"];
    const QString type = line[u"type"].toString();
    const QString id = line[u"uuid"].toString();
    const QString turn = line[u"promptId"].toString();
    if (const QJsonValue result = line[u"toolUseResult"]; !result.isUndefined()) {
        if (!result[u"success"].toBool())
            return {};
        return {{LogEvent::Kind::Load, result[u"commandName"].toString(), id, turn}};
    }
    if (line[u"isSidechain"].toBool() || line[u"isMeta"].toBool() || line[u"isCompactSummary"].toBool())
        return {};
    if (type == u"system") {
        const QString launch = textInTag(line[u"content"].toString(), u"forked-skill-launch"_s);
        return {{LogEvent::Kind::Call, QJsonDocument::fromJson(launch.toUtf8())[u"skillName"].toString(), id}};
    }
    if (const QJsonValue queued = line[u"attachment"]; queued[u"type"].toString() == u"queued_command") {
        const QString text = textOfContent(queued[u"prompt"]);
        return isFromPerson(queued, text) ? eventsOfMessage(text, id, {}) : QList<LogEvent>();
    }
    const QString text = textOfContent(line[u"message"][u"content"]);
    return type == u"user" && isFromPerson(line, text) ? eventsOfMessage(text, id, turn) : QList<LogEvent>();
}

} // namespace

LogFormat logFormat(const QString &configFolder)
{
    return {{configFolder + u"/projects"}, mayMatterInLog, eventsInLogLine};
}

} // namespace skillwright::claude_code
