#include "core/serve/ClientSettings.h"

#include "core/base/Strings.h"
#include "core/files/Json5.h"
#include "core/secrets/Secrets.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace skillwright {
namespace {

/// Clients pass on hardly any variables. These are the ones without which the agent's skills would not be found.
QJsonObject variablesThatMoveFolders(const Choice &choice)
{
    static const QRegularExpression aboutPlaces(uR"(_(HOME|DIR|DIRS|PATH|PROFILE|CONFIG|WORKSPACE)\z)"_s);
    const auto placesIn = [&](const Environment &environment) {
        const Setup setup = choice.agent->setUp(environment);
        QStringList places = setup.configFiles;
        std::ranges::transform(setup.rules.roots, std::back_inserter(places), &Root::path);
        return places;
    };
    const QStringList places = placesIn(choice.environment);
    QJsonObject variables;
    for (const auto &[name, value] : choice.environment.variables.asKeyValueRange()) {
        if (!name.contains(aboutPlaces) || !secretsIn(value).isEmpty())
            continue;
        Environment without = choice.environment;
        without.variables.remove(name);
        if (placesIn(without) != places)
            variables[name] = value;
    }
    return variables;
}

QString nestedJson(QStringList keys, QJsonObject server, const QString &variablesKey, const QJsonObject &variables)
{
    if (!variables.isEmpty())
        server[variablesKey] = variables;
    for (keys += u"skillwright"_s; !keys.isEmpty();)
        server = QJsonObject{{keys.takeLast(), server}};
    return QString::fromUtf8(QJsonDocument(server).toJson());
}

/// JSON's strings and lists are TOML's too.
QString serverAsToml(const QString &program, const QJsonArray &arguments, const QJsonObject &variables)
{
    QString text =
        u"[mcp_servers.skillwright]\ncommand = %1\nargs = %2\n"_s.arg(compactJson(program), compactJson(arguments));
    for (const QString &name : variables.keys())
        text += u"env.%1 = %2\n"_s.arg(compactJson(name), compactJson(variables[name]));
    return text;
}

} // namespace

QList<ClientSettings> clientSettingsFor(const QString &program, const Choice &choice)
{
    const Environment &environment = choice.environment;
    QJsonArray arguments{u"serve"_s, u"--agent"_s, choice.agent->id, u"--project"_s, environment.project};
    if (environment.profile != u"default")
        arguments << u"--agent-id"_s << environment.profile;
    if (!environment.openedFolder.isEmpty())
        arguments << u"--folder"_s << environment.openedFolder;
    QJsonArray command = arguments;
    command.prepend(program);

    const QJsonObject variables = variablesThatMoveFolders(choice);
    const auto under = [&](const QStringList &keys) {
        return nestedJson(keys, {{u"command"_s, program}, {u"args"_s, arguments}}, u"env"_s, variables);
    };
    const auto in = [](const QString &file) { return Tr::tr("Add this to what is in %1.").arg(file); };
    return {{u"Claude Desktop, Claude Code, Cursor, Gemini CLI"_s,
             in(anyOf(
                 {u"claude_desktop_config.json"_s, u".mcp.json"_s, u".cursor/mcp.json"_s, u".gemini/settings.json"_s})),
             under({u"mcpServers"_s})},
            {u"Codex"_s, in(u"~/.codex/config.toml"_s), serverAsToml(program, arguments, variables)},
            {u"OpenClaw"_s, in(u"~/.openclaw/openclaw.json"_s), under({u"mcp"_s, u"servers"_s})},
            {u"OpenCode"_s, in(u"opencode.json"_s),
             nestedJson({u"mcp"_s}, {{u"type"_s, u"local"_s}, {u"command"_s, command}}, u"environment"_s, variables)},
            {u"VS Code"_s, in(u".vscode/mcp.json"_s), under({u"servers"_s})}};
}

} // namespace skillwright
