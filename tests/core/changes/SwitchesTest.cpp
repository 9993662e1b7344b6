#include "core/base/LoginShell.h"
#include "core/files/Disk.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class SwitchesTest : public QObject
{
    Q_OBJECT

private slots:
    void offAndOnAgainChangesNoByte_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<QString>("config");
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char *name, const char *agent, const char *config, const QByteArray &content) {
            QTest::newRow(name) << QString::fromLatin1(agent) << u"home/" + QString::fromLatin1(config) << content;
        };
        row("new key", "agenc", ".agenc/config.json", "\xEF\xBB\xBF{\r\n\t\"other\": 1.50\r\n}\r\n");
        row("new item", "agenc", ".agenc/config.json", "{\"skills\": {\"disabled\": [ \"é\" ], \"tokenBudget\": 4e3}}");
        row("items on lines", "agenc", ".agenc/config.json",
            "{\n  \"skills\": {\n    \"disabled\": [\n      \"x\"\n    ]\n  }\n}");
        row("JSON5", "openclaw", ".openclaw/openclaw.json",
            "{ // mine\n  skills: {entries: {tea: {apiKey: 'k', /* c */},}},\n}\n");
        row("overrides", "claude-code", ".claude/settings.json", "{\n  \"skillOverrides\": {\"x\": \"off\"}\n}\n");
        row("TOML", "codex", ".codex/config.toml", "# mine\nmodel = 'x' # no line end");
        row("a list in any case", "gemini-cli", ".gemini/settings.json",
            "{ // mine\n  \"ui\": {\"theme\": \"x\"}\n}\n");
        row("a list of names", "copilot", ".copilot/settings.json", "{\"disabledSkills\": [\"x\"]}");
        row("a first rule", "opencode", ".config/opencode/opencode.jsonc", "{\n  // mine\n  \"theme\": \"x\",\n}\n");
        row("a last rule", "opencode", ".config/opencode/opencode.json",
            "{\"permission\": {\"skill\": {\"z*\": \"ask\", \"*\": \"allow\"}}}");
        for (const char *agent : {"maven", "odysseus", "agent-code", "agent-skills", "kiro"})
            row(agent, agent, "unrelated.txt", "x");
    }

    void offAndOnAgainChangesNoByte()
    {
        QFETCH(QString, agent);
        QFETCH(QString, config);
        QFETCH(QByteArray, content);
        const Home home;
        const auto run = [&](const QString &command) { return home.cli({u"--agent"_s, agent, command, u"tea"_s}); };
        const auto files = [&] {
            QMap<QString, QByteArray> all = home.snapshot({});
            all.removeIf([](QMap<QString, QByteArray>::iterator file) { return file.key().contains(u".local/"); });
            return all;
        };
        home.write(config, content);
        QCOMPARE(run(u"create"_s).status, 0);
        const auto before = files();

        const CliRun off = run(u"disable"_s);
        QVERIFY2(off.status == 0, qPrintable(off.errors));
        QCOMPARE(off.output.contains("moved aside"), config.endsWith(u".txt"));
        const Setup setup = home.setup(agent);
        const Library library = setup.scan();
        QCOMPARE(library.named(u"tea"_s)->status, Status::Off);
        QVERIFY(!setup.turnFor(library, {u"write about tea"_s})->plainText().contains(u"- tea"));

        QCOMPARE(run(u"enable"_s).status, 0);
        QCOMPARE(files(), before);
    }

    void aRepeatedKeyDoesNotKeepASkillOff()
    {
        for (const char *config : {R"({"skillOverrides": {"tea": "off", "tea": "off"}})",
                                   R"({"skillOverrides": {"jam": "off"}, "skillOverrides": {"tea": "off"}})"}) {
            const Home home;
            home.write(u"home/.claude/settings.json"_s, config);
            home.write(u"home/.claude/skills/tea/SKILL.md"_s, skillText(u"tea"_s));
            home.write(u"home/.claude/skills/jam/SKILL.md"_s, skillText(u"jam"_s));
            QCOMPARE(home.cli({u"--agent=claude-code"_s, u"enable"_s, u"tea"_s}).status, 0);
            QCOMPARE(std::ranges::distance(home.setup(u"claude-code"_s).scan().listing()), 2);
        }
    }

    void enablingUndoesWhatOthersWrote()
    {
        const Home home;
        home.addSkill(u"tea"_s, "status: draft # soon\n");
        QCOMPARE(home.cli({u"enable"_s, u"tea"_s}).status, 0);
        QCOMPARE(home.read(u"home/.agenc/skills/tea/SKILL.md"_s), skillText(u"tea"_s, "status: published # soon\n"));

        home.write(u"home/.codex/skills/tea/SKILL.md"_s, skillText(u"tea"_s));
        home.write(u"home/.codex/config.toml"_s, "[[skills.config]] # é\nname = 'tea'\nenabled   = false # why\n");
        QCOMPARE(home.cli({u"--agent"_s, u"codex"_s, u"enable"_s, u"tea"_s}).status, 0);
        QCOMPARE(home.read(u"home/.codex/config.toml"_s),
                 "[[skills.config]] # é\nname = 'tea'\nenabled   = true # why\n");

        home.write(u"home/.agenc/config.json"_s, R"({"skills": {"enabled": false}})");
        VERIFY_CONTAINS(home.cli({u"enable"_s, u"tea"_s}).errors, u"still off");
    }

    void whyNamesTheFirstFault()
    {
        const Home home;
        const QString own = home.addSkill(u"tea"_s, "keywords: [tea]\n");
        const QString other = home.write(u"home/.agenc/agents/default/skills/t.md"_s, skillText(u"tea"_s));
        const auto answers = [&] {
            return stringsOf(home.cli({u"why"_s, own, u"an infusion, please"_s, u"--json"_s}).json()[u"steps"],
                             u"answer"_s)
                .join(u' ');
        };
        QCOMPARE(answers(), u"fine fine fault fine fine unknown unknown"_s);
        QCOMPARE(home.cli({u"disable"_s, other}).status, 0);
        QCOMPARE(answers(), u"fine fine fine fine fine fault fine"_s);
    }

    void needsAreGatheredWithHarmlessHints()
    {
        Home home;
        home.environment.system = OperatingSystem::Linux;
        home.addSkill(u"a"_s, "requirements: {binaries: [ffmpeg], envVars: [KEY]}\n");
        home.addSkill(u"b"_s, "requirements: {binaries: [ffmpeg]}\n");
        home.addSkill(
            u"c"_s,
            R"(metadata: {"openclaw": {"requires": {"bins": ["urn"]}, "install": [{"kind": "node", "package": "urn; rm -rf ~"},)"
            R"( {"kind": "brew", "formula": "tap/urn", "bins": ["urn"]}, {"kind": "uv", "package": "x", "os": ["darwin"]}]}})"
            "\n");
        const QJsonValue missing = home.cli({u"needs"_s, u"--json"_s}).json()[u"missing"];
        QCOMPARE(stringsOf(missing[0][u"blocks"]), (QStringList{u"a"_s, u"b"_s}));
        QCOMPARE(stringsOf(missing[0][u"commands"]), QStringList{u"sudo apt install ffmpeg"_s});
        VERIFY_CONTAINS(missing[0][u"lookedIn"].toString(), home.path(u"bin"_s));
        QCOMPARE(stringsOf(missing[2][u"commands"]), QStringList{u"brew install tap/urn"_s});

        home.environment.system = OperatingSystem::Windows;
        const QJsonValue onWindows = home.cli({u"needs"_s, u"--json"_s}).json()[u"missing"];
        QCOMPARE(stringsOf(onWindows[0][u"commands"]), QStringList{u"winget install Gyan.FFmpeg"_s});
        QCOMPARE(stringsOf(onWindows[1][u"commands"]), QStringList{u"setx KEY \"…\""_s});
        QCOMPARE(stringsOf(onWindows[2][u"commands"]), QStringList());
    }

    void theLoginShellsVariablesAreTakenUp()
    {
        Home home;
        if (home.isWindows())
            QSKIP("Windows has no login shell");
        home.write(u"home/.profile"_s, "echo Welcome\nexport FROM_PROFILE='a\nb=c'\n");
        home.environment.variables.insert(u"SHELL"_s, u"/bin/sh"_s);
        QVERIFY(lacksLoginVariables(home.environment));
        QCOMPARE(withLoginVariables(home.environment).variable(u"FROM_PROFILE"_s), u"a\nb=c"_s);
        home.environment.variables.insert(u"TERM"_s, u"xterm"_s);
        QVERIFY(!lacksLoginVariables(home.environment));
    }

    void aCopyIsAdaptedToItsNewAgent()
    {
        Home home;
        const QByteArray original =
            "---\nname: tea\ndescription: >\n  Brews tea\n  on request.\nkeywords: [tea]\n---\n## Steps\n1. Boil.\n";
        home.write(u"home/.agenc/skills/tea/SKILL.md"_s, original);
        home.write(u"home/.agenc/skills/tea/menu.txt"_s, "menu");
        QCOMPARE(home.cli({u"copy"_s, u"tea"_s, u"--to-agent"_s, u"odysseus"_s}).status, 0);
        QCOMPARE(stringsOf(home.cli({u"--agent"_s, u"odysseus"_s, u"prompt"_s, u"write on tea"_s, u"--json"_s})
                               .json()[u"triggered"]),
                 QStringList{u"tea"_s});
        QCOMPARE(home.read(u"home/.odysseus/data/skills/tea/menu.txt"_s), "menu");
        QCOMPARE(home.read(u"home/.agenc/skills/tea/SKILL.md"_s), original);
        const auto copyTo = [&](const QString &agent) {
            return home.cli({u"copy"_s, u"testing"_s, u"--to-agent"_s, agent, u"--on-conflict"_s, u"replace"_s}).errors;
        };
        VERIFY_CONTAINS(copyTo(u"claude-cowork"_s), u"Upload the skill there");
        VERIFY_CONTAINS(copyTo(u"copilot-cowork"_s), u"OneDrive");
        home.environment.variables[u"ONEDRIVE"_s] = home.path(u"home/OneDrive"_s);
        for (const Agent *agent : allAgents()) {
            if (agent->id != u"claude-cowork")
                QCOMPARE(copyTo(agent->id), QString());
        }
    }
};

REGISTER_TEST(SwitchesTest)

} // namespace skillwright::testing

#include "SwitchesTest.moc"
