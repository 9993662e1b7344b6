#include "core/agents/codex/CodexLogs.h"

#include "core/base/Strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace skillwright::codex {
namespace {

bool mayMatterInLog(std::string_view line)
{
    // The types of a line, its payload and its item all come before the first long text.
    const std::string_view start = line.substr(0, 512);
    return lineHas(start, "session_meta\"") || lineHas(start, "task_started\"") || lineHas(start, "UserMessage\"")
           || lineHas(start, "\"user_message\"") || lineHas(line, "SKILL.md");
}

/// Codex has no tool for skills: its model prints the file. Gives the names of the folders.
QStringList skillsPrintedBy(const QString &command)
{
    static const QRegularExpression separator(uR"([;&|\n])"_s);
    static const QRegularExpression printing(
        uR"(\A[\s("']*(cat|sed\s+-n|head|tail|nl|bat|less|more|type|get-content|gc)\s)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression file(uR"((?<![^\s/\\"'])([^\s/\\"']++)[/\\]SKILL\.md\b)"_s);
    QStringList names;
    for (const QString &step : command.split(separator)) {
        if (!step.contains(printing))
            continue;
        for (const QRegularExpressionMatch &match : file.globalMatch(step.section(u'>', 0, 0)))
            names += match.captured(1);
    }
    return names;
}

QStringList skillsReadIn(const QJsonValue &item)
{
    if (item[u"exit_code"].toInt(-1) != 0 || item[u"source"].toString() == u"user_shell")
        return {};
    const QJsonArray command = item[u"command"].toArray();
    QStringList names = skillsPrintedBy(command.isEmpty() ? item[u"command"].toString() : command.last().toString());
    for (const QJsonValue step : item[u"parsed_cmd"].toArray()) {
        const QString path = step[u"path"].toString().replace(u'\\', u'/');
        if (step[u"type"].toString() == u"read" && path.endsWith(u"/SKILL.md"))
            names += path.section(u'/', -2, -2);
    }
    names.removeDuplicates();
    return names;
}

void noteSessionAndTurn(const QJsonObject &line, QJsonObject &state)
{
    const QJsonValue payload = line[u"payload"];
    const QString type = payload[u"type"].toString();
    if (line[u"type"].toString() == u"session_meta" && !state.contains(u"start")) {
        state[u"cwd"] = payload[u"cwd"];
        // A sub-agent's file opens with a copy of its parent's.
        state[u"start"] = payload[u"subagent_history_start_ordinal"].toInt();
        state[u"isSubagent"] = payload[u"source"].isObject();
    } else if (type == u"task_started") {
        state[u"turn"] = payload[u"root_turn_id"].toString(payload[u"turn_id"].toString(line[u"timestamp"].toString()));
    } else if (type == u"user_message" && !line.contains(u"ordinal")) {
        state[u"turn"] = line[u"timestamp"];
    }
}

QList<LogEvent> eventsInLogLine(const QJsonObject &line, QJsonObject &state)
{
    noteSessionAndTurn(line, state);
    const bool hasItems = line.contains(u"ordinal");
    if (hasItems && line[u"ordinal"].toInt() < state.value(u"start").toInt())
        return {};
    const QJsonValue payload = line[u"payload"];
    const QJsonValue item = payload[u"item"];
    const QString type = payload[u"type"].toString();
    const QString itemType = type == u"item_completed" ? item[u"type"].toString() : QString();
    const QString turn = state.value(u"turn").toString(payload[u"turn_id"].toString());

    if (itemType == u"UserMessage" || (type == u"user_message" && !hasItems)) {
        if (state.value(u"isSubagent").toBool())
            return {};
        return {{LogEvent::Kind::Message, payload[u"message"].toString(textOfContent(item[u"content"])),
                 item[u"id"].toString(), turn}};
    }
    // With the turn for its id, a file that is printed in several pieces is one use.
    if (type == u"message" && payload[u"role"].toString() == u"user") {
        const QString text = textOfContent(payload[u"content"]);
        return {
            {LogEvent::Kind::Call, text.startsWith(u"<skill>") ? textInTag(text, u"name"_s) : QString(), turn, turn}};
    }
    QStringList names;
    if (itemType == u"CommandExecution")
        names = skillsReadIn(item);
    else if (!hasItems && payload[u"name"].toString() == u"exec_command")
        names = skillsPrintedBy(QJsonDocument::fromJson(payload[u"arguments"].toString().toUtf8())[u"cmd"].toString());
    QList<LogEvent> events;
    for (const QString &name : std::as_const(names))
        events += LogEvent{LogEvent::Kind::Load, name, turn, turn};
    return events;
}

} // namespace

LogFormat logFormat(const QString &configFolder)
{
    return {{configFolder + u"/sessions", configFolder + u"/archived_sessions"}, mayMatterInLog, eventsInLogLine};
}

} // namespace skillwright::codex
