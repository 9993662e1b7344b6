#include "tests/support/AgentScenes.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// Exact and Ready have to be earned.
class EarnedExactTest : public QObject, AgentScenes
{
    Q_OBJECT

    static void addForAll(const Home &home)
    {
        add(home, "home/.claude/skills", "tea");
        add(home, "home/.agents/skills", "jam");
    }

private slots:
    void whatIsNotModelledIsNamed_data()
    {
        QTest::addColumn<QByteArray>("agent");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *agent, const char *file, const QByteArray &content, const char *cause) {
            QTest::addRow("%s, %s", agent, cause)
                << QByteArray(agent) << QString::fromLatin1(file) << content << QString::fromUtf8(cause);
        };
        const QByteArray hook = R"({"hooks": {"SessionStart": [{"hooks": [{"command": "date"}]}]}})";
        row("claude-code", "project/.claude/settings.local.json", hook, "SessionStart");
        row("claude-code", "home/.claude/settings.json", R"({"model": "claude-next"})", "claude-next");
        row("claude-code", "home/.claude/settings.json", R"({"outputStyle": "Learning"})", "Learning");
        row("claude-code", "home/.claude/settings.json", R"({"enabledPlugins": {"a@b": true}})", "a@b");
        row("claude-code", "home/.claude/settings.json", R"({"env": {"CLAUDE_CODE_SIMPLE": "1"}})",
            "CLAUDE_CODE_SIMPLE");
        row("claude-code", "home/.claude/skills/synced/me/manifest.json", "{}", "synced");
        row("claude-code", "home/.claude/skills/all/SKILL.md", skillText(u"all"_s, "paths: '**'\n"), "paths");
        row("claude-code", "home/.claude/skills/mine/SKILL.md", skillText(u"review"_s), "name: review");
        row("codex", "home/.codex/config.toml", "model = 'gpt-next'", "gpt-next");
        row("codex", "home/.codex/config.toml", "profile = 'work'", "profile");
        row("codex", "home/.codex/config.toml", "model_context_window = 2600", "model_context_window");
        row("codex", "home/.codex/hooks.json", hook, "SessionStart");
        row("gemini-cli", "home/.gemini/settings.json", hook, "SessionStart");
        row("gemini-cli", "home/.gemini/.env", "GEMINI_SYSTEM_MD=1\n", ".env");
        row("gemini-cli", "home/.gemini/GEMINI.md", "Ask @alice.", "@alice");
        row("opencode", "home/.agents/skills/tea/SKILL.md", skillText(u"tea"_s), "chance");
        row("opencode", "project/opencode.json", R"({"plugin": ["x"]})", "plugin");
        row("opencode", "project/opencode.json", R"({"model": "openai/o3"})", "o3");
        row("copilot", "project/.github/hooks/a.json", R"({"hooks": {"sessionStart": [{}]}})", "sessionStart");
        row("copilot", "home/.copilot/settings.json", R"({"dynamicRetrieval": {"skills": true}})", "dynamicRetrieval");
    }

    void whatIsNotModelledIsNamed()
    {
        QFETCH(QByteArray, agent);
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const Home home;
        addForAll(home);
        QCOMPARE(send(home, agent.constData(), u"hello"_s).json[u"exact"], true);
        home.write(file, content);
        const Sent sent = send(home, agent.constData(), u"hello"_s);
        QCOMPARE(sent.json[u"exact"], false);
        VERIFY_CONTAINS(sent.list(u"caveats"), cause);
    }

    void noImportShowsAPrivateFile_data()
    {
        QTest::addColumn<QByteArray>("agent");
        QTest::addColumn<QString>("file");
        QTest::newRow("Claude Code") << QByteArray("claude-code") << u"project/CLAUDE.md"_s;
        QTest::newRow("Gemini CLI") << QByteArray("gemini-cli") << u"project/GEMINI.md"_s;
        QTest::newRow("Copilot") << QByteArray("copilot") << u"project/AGENTS.md"_s;
        QTest::newRow("Maven") << QByteArray("maven") << u"project/AGENTS.md"_s;
    }

    void noImportShowsAPrivateFile()
    {
        QFETCH(QByteArray, agent);
        QFETCH(QString, file);
        Home home;
        home.environment.variables[u"GEMINI_CLI_TRUST_WORKSPACE"_s] = u"true"_s;
        home.write(u"home/.maven/config.json"_s, R"({"agent": {"workspace": "."}})");
        const auto writeOpen = [&](const QString &path, const QByteArray &bytes) {
            QFile::setPermissions(home.write(path, bytes), QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther);
        };
        writeOpen(file, "@prod.env\n@diary.md\n@setup.md\n@notes.md\n");
        writeOpen(u"project/notes.md"_s, "Open to all.\n@diary.md\n");
        writeOpen(u"project/prod.env"_s, "HOST=backroom\n");
        QFile::setPermissions(home.write(u"project/diary.md"_s, "In the backroom.\n"), QFile::ReadOwner);
        home.link(u"project/setup.md"_s, home.path(u"project/prod.env"_s));
        Sent sent = send(home, agent.constData(), u"hello"_s);
        VERIFY_CONTAINS(sent.text(), u"Open to all.");
        QVERIFY2(!sent.text().contains(u"backroom"), qPrintable(sent.text()));
        for (const QString &name : {u"prod.env"_s, u"diary.md"_s, u"setup.md"_s})
            VERIFY_CONTAINS(sent.list(u"caveats"), name);

        QVERIFY(QFile::remove(home.path(file)));
        home.link(file, home.path(u"project/prod.env"_s));
        sent = send(home, agent.constData(), u"hello"_s);
        QVERIFY(!sent.text().contains(u"backroom"));
        VERIFY_CONTAINS(sent.list(u"caveats"), u"may be private");
    }

    void aSkillThatDoesNotWorkAsMeantIsNotReady_data()
    {
        QTest::addColumn<QByteArray>("agent");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("stage");
        const auto row = [](const char *title, const char *agent, const char *folder, const QByteArray &content,
                            const char *stage) {
            QTest::newRow(title) << QByteArray(agent) << u"home/" + QString::fromLatin1(folder) << content
                                 << QString::fromLatin1(stage);
        };
        const QByteArray tea = skillText(u"brew"_s);
        const char *const ofClaude = ".claude/skills/brew";
        row("an empty line first", "claude-code", ofClaude, '\n' + tea, "header");
        row("a chat reply", "claude-code", ofClaude, "Here is your skill:\n\n" + tea, "header");
        row("a fenced chat reply", "claude-code", ofClaude,
            "Here is your skill:\n\n```markdown\n" + tea + "```\nEnjoy!\n", "header");
        row("no closing line", "claude-code", ofClaude, "---\nname: brew\ndescription: Tea.\n\n# Steps\n", "header");
        row("an open quote", "claude-code", ofClaude, "---\nname: brew\ndescription: \"Tea\n---\nBody.\n", "header");
        row("dashes", "claude-code", ofClaude, "---\nname: brew\ndescription: a --- b\n---\nBody.\n", "header");
        row("/model", "claude-code", ".claude/skills/model", skillText(u"model"_s), "name");
        row("$path", "codex", ".agents/skills/path", skillText(u"path"_s), "name");
        row("/review", "copilot", ".agents/skills/review", skillText(u"review"_s), "name");
        row("/help", "gemini-cli", ".agents/skills/help", skillText(u"help"_s), "name");
        row("/init", "opencode", ".agents/skills/init", skillText(u"init"_s), "name");
        row("never listed", "opencode", ".agents/skills/brew", "---\nname: brew\n---\nBody.\n", "header");
        row("two that cancel", "codex", ".codex/skills/jam", skillText(u"jam"_s), "replaced");
        row("two in a race", "opencode", ".config/opencode/skills/jam", skillText(u"jam"_s), "replaced");
    }

    void aSkillThatDoesNotWorkAsMeantIsNotReady()
    {
        QFETCH(QByteArray, agent);
        QFETCH(QString, folder);
        QFETCH(QByteArray, content);
        QFETCH(QString, stage);
        const Home home;
        addForAll(home);
        const QString path = home.write(folder + u"/SKILL.md", content);
        QCOMPARE(statusAt(home, agent.constData(), path), idOf(Status::NeedsAttention));
        QCOMPARE(stagesWith(home, agent.constData(), path, u"fault"), stage);
        QVERIFY(!run(home, agent.constData(), {u"why"_s, path}).errors.trimmed().isEmpty());
    }

    void codexIsToldToSendDescriptions_data()
    {
        QTest::addColumn<QByteArray>("config");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("other features") << QByteArray("# mine\r\n[features]\r\nplugins = true\r\n");
        QTest::newRow("inline") << QByteArray("features = { plugins = true }");
        QTest::newRow("dotted") << QByteArray("features.plugins = true\n[tui]\ntheme = 'x'\n");
        QTest::newRow("set") << QByteArray("[features]\nomit_skill_descriptions = true # mine\n");
    }

    void codexIsToldToSendDescriptions()
    {
        QFETCH(QByteArray, config);
        const Home home;
        addForAll(home);
        home.write(u"home/.codex/config.toml"_s, config);
        const auto advice = [&] { return run(home, "codex", {u"--json"_s, u"test"_s}).json()[u"advice"].toString(); };
        VERIFY_CONTAINS(advice(), u"no descriptions");
        VERIFY_CONTAINS(QString::fromUtf8(run(home, "codex", {u"works-with"_s, u"jam"_s}).output), u"no descriptions");
        QCOMPARE(stagesWith(home, "codex", u"jam"_s, u"doubt"), u"description"_s);
        VERIFY_CONTAINS(send(home, "codex", u"x"_s).text(), u"- jam: (file:");

        QCOMPARE(run(home, "codex", {u"--json"_s, u"fix-settings"_s}).json()[u"changed"], true);
        QVERIFY(!send(home, "codex", u"x"_s).text().contains(u"- jam: (file:"));
        QCOMPARE(advice(), QString());
        QCOMPARE(home.read(u"home/.codex/config.toml"_s).contains("# mine"), config.contains("# mine"));
        QCOMPARE(run(home, "codex", {u"--json"_s, u"fix-settings"_s}).json()[u"changed"], false);
    }
};

REGISTER_TEST(EarnedExactTest)

} // namespace skillwright::testing

#include "EarnedExactTest.moc"
