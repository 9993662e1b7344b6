#include "core/agents/claude_code/ClaudeProgram.h"

#include "core/base/Strings.h"
#include "core/files/TextFile.h"
#include "core/llm/AgentProgram.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace skillwright::claude_code {
namespace {

/// `--tools` alone would still run hooks and start MCP servers. Asking about Skill refuses the call but keeps the
/// listing, which denying it would remove.
QStringList commonArguments()
{
    return u"-p --strict-mcp-config --no-session-persistence --permission-mode dontAsk --max-turns 1 "
           "--input-format stream-json --output-format stream-json --verbose --settings"_s.split(u' ')
           << uR"({"disableAllHooks":true,"disableSkillShellExecution":true,"permissions":{"ask":["Skill"],"deny":["Read"]}})"_s;
}

/// `-p` never asks whether a project is trusted, and helpers such as `apiKeyHelper` are commands but not hooks.
bool mayRunInProject(const Environment &environment)
{
    static const QRegularExpression risky(uR"(\\u|\W(env|\w+(Helper|Refresh|Export))\W\s*:)"_s);
    const QString stem = environment.project + u"/.claude/settings";
    return environment.project == environment.home
           || !(readText(stem + u".json") + readText(stem + u".local.json")).contains(risky);
}

/// Without `client_composed`, a leading `/name` is run and `@file` attaches that file. The space stops the first
/// even in a version that ignores the key, as denying Read stops the second.
QByteArray inputFor(const QString &message)
{
    const QJsonObject content{{u"role"_s, u"user"_s},
                              {u"content"_s, message.startsWith(u'/') ? QString(u' ' + message) : message}};
    return QJsonDocument(QJsonObject{{u"type"_s, u"user"_s}, {u"client_composed"_s, true}, {u"message"_s, content}})
               .toJson(QJsonDocument::Compact)
           + '\n';
}

void takeOutputLine(const QJsonObject &line, ProgramOutput &output)
{
    const QString type = line[u"type"].toString();
    if (line[u"subtype"].toString() == u"init" && line[u"tools"].isArray()) {
        output.offered.emplace();
        for (const QString &key : {u"tools"_s, u"mcp_servers"_s}) {
            for (const QJsonValue entry : line[key].toArray())
                *output.offered += entry.toString(u"MCP " + entry[u"name"].toString());
        }
    } else if (type == u"assistant") {
        for (const QJsonValue block : line[u"message"][u"content"].toArray()) {
            output.text += block[u"text"].toString();
            if (!output.skill && block[u"type"].toString() == u"tool_use" && block[u"name"].toString() == u"Skill")
                output.skill = block[u"input"][u"skill"].toString();
        }
    } else if (type == u"result") {
        output.hasEnded = true;
        // Without a sign-in, the subtype is still "success".
        output.hasFailed = line[u"is_error"].toBool() || line[u"subtype"].toString().startsWith(u"error");
        output.text = line[u"result"].toString(output.text);
    }
}

} // namespace

const AgentProgram &program()
{
    static const AgentProgram claude{
        .name = u"claude"_s,
        .folders = {u"~/.local/bin"_s, u"~/.claude/local"_s},
        .signInArguments = {u"auth"_s, u"status"_s},
        .answerArguments = commonArguments() << u"--safe-mode"_s << u"--tools"_s << u""_s
                                             << u"--disable-slash-commands"_s << u"--system-prompt-file"_s,
        .choiceArguments = commonArguments() << u"--tools"_s << u"Skill"_s,
        .skillTool = u"Skill"_s,
        .mayRunInProject = mayRunInProject,
        .inputFor = inputFor,
        .takeLine = takeOutputLine,
    };
    return claude;
}

} // namespace skillwright::claude_code
