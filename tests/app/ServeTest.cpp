#include "core/agents/kit/Config.h"
#include "core/files/Json5.h"
#include "core/serve/ClientSettings.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace skillwright::testing {

class ServeTest : public QObject
{
    Q_OBJECT

    static QJsonObject exchange(QProcess &server, const QByteArray &line)
    {
        server.write(line + '\n');
        while (!server.canReadLine() && server.waitForReadyRead()) {
        }
        return QJsonDocument::fromJson(server.readLine()).object();
    }

    static QString call(QProcess &server, const QByteArray &tool, const QByteArray &arguments)
    {
        const QByteArray request =
            R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"TOOL","arguments":ARGUMENTS}})";
        const QJsonValue result =
            exchange(server, QByteArray(request).replace("TOOL", tool).replace("ARGUMENTS", arguments))
                .value(u"result");
        return (result[u"isError"].toBool() ? u"error: "_s : QString()) + result[u"content"][0][u"text"].toString();
    }

private slots:
    void aBatchGetsAnAnswerForEachRequest()
    {
        const Home home;
        const QByteArray batch =
            R"([{"jsonrpc":"2.0","id":"a","method":"ping"},{"jsonrpc":"2.0","method":"notifications/initialized"},{"jsonrpc":"2.0","id":"b","method":"ping"}])";
        QCOMPARE(stringsOf(QJsonDocument::fromJson(home.cli({u"serve"_s}, batch + '\n').output).array(), u"id"_s),
                 (QStringList{u"a"_s, u"b"_s}));
    }

    void speaksTheProtocol()
    {
        const Home home;
        QProcess server;
        home.prepare(server, {u"serve"_s});
        server.start();
        const QJsonObject greeting = exchange(
            server, R"({"jsonrpc":"2.0","id":"a","method":"initialize","params":{"protocolVersion":"2025-03-26"}})");
        QCOMPARE(greeting[u"id"], u"a"_s);
        QCOMPARE(greeting[u"result"][u"protocolVersion"], u"2025-03-26"_s);
        server.write("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}\n");
        QCOMPARE(
            stringsOf(exchange(server, R"({"jsonrpc":"2.0","id":2,"method":"tools/list"})").value(u"result")[u"tools"],
                      u"name"_s),
            (QStringList{u"skill_list"_s, u"skill_search"_s, u"skill_load"_s, u"skill_match"_s}));
        const auto codeFor = [&](const QByteArray &line) {
            return exchange(server, line).value(u"error")[u"code"].toInt();
        };
        QCOMPARE(codeFor("{oops"), -32700);
        QCOMPARE(codeFor("{}"), -32600);
        QCOMPARE(codeFor(R"({"id":3,"method":"resources/list"})"), -32601);
        QCOMPARE(codeFor(R"({"id":4,"method":"tools/call","params":{"name":"skill_write"}})"), -32602);
        server.closeWriteChannel();
        QVERIFY(server.waitForFinished());
        QCOMPARE(server.exitCode(), 0);
        QCOMPARE(server.readAllStandardOutput(), "");
    }

    void speaksTheVersionWithoutAHandshake()
    {
        const Home home;
        const auto ask = [&](const QString &method, const QString &version) {
            const QJsonObject meta{{u"io.modelcontextprotocol/protocolVersion"_s, version}};
            const QJsonObject parameters{{u"_meta"_s, meta}, {u"name"_s, u"skill_list"_s}};
            const QJsonObject request{{u"id"_s, 1}, {u"method"_s, method}, {u"params"_s, parameters}};
            return home.cli({u"serve"_s}, compactJson(request).toUtf8() + '\n').json();
        };
        const QString version = u"2026-07-28"_s;
        QCOMPARE(ask(u"server/discover"_s, version).value(u"result")[u"supportedVersions"][0], version);
        const QJsonValue tools = ask(u"tools/list"_s, version).value(u"result");
        QVERIFY(tools[u"ttlMs"].isDouble() && tools[u"cacheScope"].isString() && tools[u"tools"].isArray());
        QCOMPARE(ask(u"tools/call"_s, version).value(u"result")[u"resultType"], u"complete"_s);
        const QJsonValue refusal = ask(u"tools/list"_s, u"2099-01-01"_s).value(u"error");
        QCOMPARE(refusal[u"code"], -32022);
        QCOMPARE(refusal[u"data"][u"supported"][0], version);
    }

    void aLongListHasPagesAndAnUnseenVariableHoldsNothingBack()
    {
        const Home home;
        for (int number = 0; number < 40; ++number)
            home.write(u"home/.agenc/skills/s%1/SKILL.md"_s.arg(number),
                       "---\nname: s" + QByteArray::number(number)
                           + "\ndescription: " + QByteArray("word ").repeated(180) + "\n---\nBody.");
        home.addSkill(u"weather"_s, "metadata:\n  agenc:\n    requires:\n      env: [WEATHER_KEY]\n");
        QCOMPARE(home.cli({u"validate"_s, u"weather"_s}).status, 1);
        QProcess server;
        home.prepare(server, {u"serve"_s});
        server.start();
        const QString first = call(server, "skill_list", "{}");
        VERIFY_CONTAINS(first, u"page 1 of 2");
        QCOMPARE((first + call(server, "skill_list", R"({"page":2})")).count(u": word"), 40);
        QVERIFY(call(server, "skill_list", R"({"page":3})").startsWith(u"error: "));
        const QString weather = call(server, "skill_load", R"({"name":"weather"})");
        QVERIFY(weather.startsWith(u"Body."));
        VERIFY_CONTAINS(weather, u"needs the variable WEATHER_KEY");
        server.closeWriteChannel();
        QVERIFY(server.waitForFinished());
    }

    void eachClientGetsItsOwnForm()
    {
        Home home;
        const QString moved = home.path(u"my claude"_s);
        home.environment.variables.insert({{u"CLAUDE_CONFIG_DIR"_s, moved}, {u"OTHER_HOME"_s, moved}});
        const QString program = u"C:\\Tom's\\skillwright-cli.exe"_s;
        const QList<ClientSettings> all = clientSettingsFor(program, {agentWithId(u"claude-code"_s), home.environment});
        const auto json = [&](qsizetype index) { return QJsonDocument::fromJson(all[index].text.toUtf8()); };
        const QJsonValue server = json(0)[u"mcpServers"][u"skillwright"];
        QCOMPARE(server[u"command"], program);
        QCOMPARE(server[u"env"].toObject(), (QJsonObject{{u"CLAUDE_CONFIG_DIR"_s, moved}}));
        QCOMPARE(Config::fromToml(home.write(u"config.toml"_s, all[1].text.toUtf8()), home.environment)
                     .value(u"mcp_servers.skillwright"_s),
                 server);
        QCOMPARE(json(2)[u"mcp"][u"servers"][u"skillwright"], server);
        QCOMPARE(json(3)[u"mcp"][u"skillwright"][u"command"][1], u"serve"_s);
        QCOMPARE(json(4)[u"servers"][u"skillwright"], server);
    }

    void keepsBackWhatOnlyTheUserMayStart()
    {
        const Home home;
        home.write(u"home/.claude/skills/launch/SKILL.md"_s,
                   skillText(u"launch"_s, "disable-model-invocation: true\n"));
        QProcess server;
        home.prepare(server, {u"serve"_s, u"--agent"_s, u"claude-code"_s});
        server.start();
        QCOMPARE(call(server, "skill_list", "{}"), u"No skill is ready."_s);
        QVERIFY(call(server, "skill_load", R"({"name":"launch"})").startsWith(u"error: "));
        home.write(u"home/.claude/CLAUDE.md"_s, "My salary is modest.");
        QCOMPARE(call(server, "skill_match", R"({"message":"/launch"})"), u"No skill applies to this message."_s);

        home.write(u"home/.claude/skills/tea/SKILL.md"_s, skillText(u"tea"_s, {}, "Brew $ARGUMENTS.\n"));
        QCOMPARE(call(server, "skill_match", R"({"message":"/tea mint"})").trimmed(), u"Brew mint."_s);
        QVERIFY(call(server, "skill_match", R"({"message":"some tea, then launch"})")
                    .endsWith(u":\n- tea: Use when asked about tea."));
        server.closeWriteChannel();
        QVERIFY(server.waitForFinished());
    }

    void followsTheDiskAndStaysInsideTheSkill()
    {
        const Home home;
        QProcess server;
        home.prepare(server, {u"serve"_s});
        server.start();
        QVERIFY(!call(server, "skill_list", "{}").contains(u"- tea"));
        home.addSkill(u"tea"_s, "keywords: [kettle]\n");
        home.write(u"home/.agenc/skills/tea/notes/green.md"_s, "Green.");
        home.write(u"home/.agenc/skills/tea/.env"_s, "Private.");
        home.link(u"home/.agenc/skills/tea/diary.md"_s, home.write(u"home/.agenc/diary.md"_s, "Private."));
        VERIFY_CONTAINS(call(server, "skill_list", "{}"), u"- tea: Use when asked about tea.");
        QCOMPARE(call(server, "skill_load", R"({"name":"tea"})"),
                 u"Body.\n\nSkill directory: %1\nRelative paths in this skill start there.\n\n"
                 "Files of this skill, for skill_load:\n- notes/green.md"_s.arg(
                     QDir::toNativeSeparators(home.path(u"home/.agenc/skills/tea"_s))));
        QCOMPARE(call(server, "skill_load", R"({"name":"tea","file":"./notes/green.md"})"), u"Green."_s);
        for (const QByteArray file : {"../../diary.md", "diary.md", ".env", "/notes/green.md"})
            QVERIFY(call(server, "skill_load", QByteArray(R"({"name":"tea","file":"FILE"})").replace("FILE", file))
                        .startsWith(u"error: "));
        QVERIFY(call(server, "skill_match", "{}").startsWith(u"error: "));
        QCOMPARE(call(server, "skill_match", R"({"message":"kettle on"})").toUtf8(),
                 home.cli({u"prompt"_s, u"kettle on"_s}).output);
        server.closeWriteChannel();
        QVERIFY(server.waitForFinished());
    }
};

REGISTER_TEST(ServeTest)

} // namespace skillwright::testing

#include "ServeTest.moc"
