#include "tests/support/AgentScenes.h"
#include "tests/support/Registry.h"

#include <QDateTime>

namespace skillwright::testing {

/// Plugins, trust, moved folders and further settings, as far as no file under data/cases has them.
class RealHomesTest : public QObject, AgentScenes
{
    Q_OBJECT

    static void put(const Home &home, const char *path, QByteArray content)
    {
        home.write(QString::fromLatin1(path), content.replace("ROOT", home.path({}).chopped(1).toUtf8()));
    }

    /// Those that the model is shown or the user can call.
    static QString loaded(const Home &home, const char *agent)
    {
        QStringList names = stringsOf(send(home, agent, u"x"_s).json[u"loaded"]);
        names.sort();
        return names.join(u' ');
    }

private slots:
    void claudeCodeSwitchesAPluginAsAWhole()
    {
        const Home home;
        put(home, "home/.claude/settings.json", R"({"enabledPlugins": {"kit@shop": true}})");
        put(home, "home/.claude/plugins/installed_plugins.json",
            R"({"plugins": {"kit@shop": [{"installPath": "ROOT/stale", "entryDeclarations": {}}]}})");
        put(home, "home/.claude/plugins/known_marketplaces.json",
            R"({"shop": {"source": {"source": "directory"}, "installLocation": "ROOT/shop"}})");
        put(home, "shop/.claude-plugin/marketplace.json", R"({"plugins": [{"name": "kit", "source": "./kit"}]})");
        add(home, "stale/skills", "old");
        add(home, "shop/kit/skills", "jam");
        add(home, "shop/kit/skills", "tea", {}, "${CLAUDE_PLUGIN_DATA}\n");
        QCOMPARE(loaded(home, "claude-code"), u"kit:jam kit:tea"_s);
        VERIFY_CONTAINS(send(home, "claude-code", u"/tea"_s).text(), u"/.claude/plugins/data/kit-shop\n");

        VERIFY_CONTAINS(QString::fromUtf8(run(home, "claude-code", {u"disable"_s, u"kit:tea"_s}).output), u"kit:jam");
        QCOMPARE(home.read(u"home/.claude/settings.json"_s), R"({"enabledPlugins": {"kit@shop": false}})");
        QCOMPARE(run(home, "claude-code", {u"enable"_s, u"kit:jam"_s}).status, 0);
        QCOMPARE(home.read(u"home/.claude/settings.json"_s), R"({"enabledPlugins": {"kit@shop": true}})");
    }

    void claudeCodeObeysItsAdministrator()
    {
        Home home;
        home.environment.system = OperatingSystem::Linux;
        add(home, "system/etc/claude-code/.claude/skills", "tea");
        const QString own = add(home, "home/.claude/skills", "tea");
        add(home, "home/.claude/skills", "jam");
        QCOMPARE(statusAt(home, "claude-code", own), idOf(Status::Replaced));
        put(home, "system/etc/claude-code/managed-settings.json", R"({"strictPluginOnlyCustomization": ["skills"]})");
        QCOMPARE(loaded(home, "claude-code"), u"tea"_s);
    }

    void claudeCodeGivesItsRoomToWhatIsUsed()
    {
        Home home;
        home.environment.variables[u"SLASH_COMMAND_TOOL_CHAR_BUDGET"_s] = u"130"_s;
        put(home, "home/.claude/settings.json",
            R"({"disableBundledSkills": true, "skillOverrides": {"plugin-authoring": "off"}})");
        for (const QString &name : {u"a"_s, u"b"_s, u"c"_s})
            home.write(u"home/.claude/skills/" + name + u"/SKILL.md",
                       "---\ndescription: " + QByteArray(100, 'x') + "\n---\n");
        VERIFY_CONTAINS(send(home, "claude-code", u"x"_s).text(), u"x\n- b\n- c");
        // Ten uses long ago count as one.
        put(home, "home/.claude.json",
            R"({"skillUsage": {"b": {"usageCount": 10, "lastUsedAt": 1}, "c": {"usageCount": 2, "lastUsedAt": )"
                + QByteArray::number(QDateTime::currentMSecsSinceEpoch()) + "}}}");
        VERIFY_CONTAINS(send(home, "claude-code", u"x"_s).text(), u"- a\n- b\n- c: x");
    }

    void codexSwitchesAPluginsSkillsSingly()
    {
        const Home home;
        put(home, "home/.codex/config.toml", "[plugins.\"kit@shop\"]\nenabled = false\n");
        put(home, "home/.codex/plugins/cache/shop/kit/1.10.0/.codex-plugin/plugin.json", R"({"name": "kit"})");
        add(home, "home/.codex/plugins/cache/shop/kit/1.9.0/skills", "old");
        add(home, "home/.codex/plugins/cache/shop/kit/1.10.0/skills", "tea");
        add(home, "home/.codex/plugins/cache/shop/kit/1.10.0/skills", "jam");
        QCOMPARE(run(home, "codex", {u"enable"_s, u"kit:tea"_s}).status, 0);
        QCOMPARE(loaded(home, "codex"), u"kit:jam kit:tea"_s);
        QCOMPARE(run(home, "codex", {u"disable"_s, u"kit:tea"_s}).status, 0);
        VERIFY_CONTAINS(send(home, "codex", u"x"_s).text(),
                        u"- kit:jam: (file: r1/kit/1.10.0/skills/jam/SKILL.md)\n</");
    }

    void openClawFollowsIncludesAndASecondAgent()
    {
        const Home home;
        put(home, "home/.openclaw/openclaw.json",
            "{agents: {entries: {main: {}, work: {}}}, skills: {$include: 'more.json'}}");
        put(home, "home/.openclaw/more.json", "{entries: {tea: {enabled: false}}}");
        add(home, "home/.openclaw/workspace/skills", "tea");
        add(home, "home/.openclaw/workspace-work/skills", "jam");
        QCOMPARE(loaded(home, "openclaw"), QString());
        QCOMPARE(send(home, "openclaw", u"x"_s, {u"--agent-id"_s, u"work"_s}).list(u"loaded"), u"jam"_s);
        QCOMPARE(run(home, "openclaw", {u"enable"_s, u"tea"_s}).status, 0);
        QCOMPARE(loaded(home, "openclaw"), u"tea"_s);
        QVERIFY(!home.read(u"home/.openclaw/more.json"_s).contains("false"));

        put(home, "home/.openclaw/more.json", "{$include: 'more.json'}");
        VERIFY_CONTAINS(run(home, "openclaw", {u"prompt"_s, u"x"_s}).errors, u"circle");
    }

    void aMovedHomeIsFollowed_data()
    {
        QTest::addColumn<QByteArray>("agent");
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("folder");
        const auto row = [](const char *agent, const char *variable, const char *folder) {
            QTest::newRow(variable) << QByteArray(agent) << QString::fromLatin1(variable)
                                    << QString::fromLatin1(folder);
        };
        row("claude-code", "CLAUDE_CONFIG_DIR", "skills");
        row("codex", "CODEX_HOME", "skills");
        row("openclaw", "OPENCLAW_HOME", ".openclaw/workspace/skills");
        row("gemini-cli", "GEMINI_CLI_HOME", ".gemini/skills");
        row("opencode", "XDG_CONFIG_HOME", "opencode/skills");
        row("copilot", "COPILOT_HOME", "skills");
        row("hermes", "HERMES_HOME", "skills");
    }

    void aMovedHomeIsFollowed()
    {
        QFETCH(QByteArray, agent);
        QFETCH(QString, variable);
        QFETCH(QString, folder);
        Home home;
        home.environment.variables[variable] = home.path(u"moved"_s);
        QCOMPARE(run(home, agent.constData(), {u"create"_s, u"tea"_s}).status, 0);
        QCOMPARE(statusAt(home, agent.constData(), home.path(u"moved/" + folder + u"/tea/SKILL.md")),
                 idOf(Status::Ready));
    }

    void geminiNeedsTrust()
    {
        const Home home;
        add(home, "project/.gemini/skills", "tea");
        add(home, "home/.gemini/skills", "jam");
        QCOMPARE(loaded(home, "gemini-cli"), u"jam"_s);
        QCOMPARE(stagesWith(home, "gemini-cli", u"tea"_s, u"fault"), u"trust"_s);
        QCOMPARE(send(home, "gemini-cli", u"x"_s, {u"--with"_s, u"session=headless"_s}).roles(), QString());

        put(home, "home/.gemini/trustedFolders.json", R"({"ROOT/home": "TRUST_PARENT"})");
        QCOMPARE(loaded(home, "gemini-cli"), u"jam tea"_s);
        QCOMPARE(run(home, "gemini-cli", {u"disable"_s, u"tea"_s}).status, 0);
        QVERIFY(home.read(u"project/.gemini/settings.json"_s).contains("tea"));
        put(home, "home/.gemini/trustedFolders.json", R"({"ROOT": "TRUST_FOLDER", "ROOT/project": "DO_NOT_TRUST"})");
        QCOMPARE(stagesWith(home, "gemini-cli", u"tea"_s, u"fault"), u"trust"_s);
    }

    void geminiDrawsASkillsFilesAndDropsBlankLines()
    {
        const Home home;
        add(home, "home/.gemini/skills", "tea", {}, "\nCosts $1.\n\n");
        for (const QString &file : {u".keep"_s, u"b/two.txt"_s, u"dist/x"_s, u"a.txt"_s})
            home.write(u"home/.gemini/skills/tea/" + file, "x");
        put(home, "home/.gemini/GEMINI.md", "@more.md");
        put(home, "home/.gemini/more.md", "\n\nMore.\n\n");
        const Sent sent = send(home, "gemini-cli", u"x"_s, {u"--skill"_s, u"tea"_s});
        VERIFY_CONTAINS(sent.onLoading(), u"<instructions>\n    Costs $1.\n  </instructions>");
        VERIFY_CONTAINS(sent.onLoading(),
                        u"/tea/\n├───.keep\n├───a.txt\n├───SKILL.md\n├───b/\n│   └───two.txt\n└───dist/...\n");
        VERIFY_CONTAINS(sent.text(), u"more.md -->\n\nMore.\n\n<!-- End");
    }

    void openCodeGoesByTheLastRule()
    {
        const Home home;
        add(home, "home/.config/opencode/skills", "tea", {}, "$0 $1 \\$2\n");
        add(home, "home/.config/opencode/skills", "toast");
        put(home, "home/.config/opencode/opencode.json",
            R"({"permission": {"skill": {"toast": "allow", "t*": "deny"}}})");
        QVERIFY(!send(home, "opencode", u"x"_s).text().contains(u"<name>t"));
        // A denied skill is still a command.
        VERIFY_CONTAINS(send(home, "opencode", u"/tea 'a b' c d"_s).text(), u"\nundefined a b \\c d\n\n\nBase");
        QVERIFY(send(home, "opencode", u"/tea"_s, {u"--with"_s, u"session=headless"_s}).text().endsWith(u"\n/tea"));

        QCOMPARE(run(home, "opencode", {u"enable"_s, u"toast"_s}).status, 0);
        const Sent sent = send(home, "opencode", u"x"_s, {u"--skill"_s, u"toast"_s});
        QVERIFY(sent.text().contains(u"<name>toast") && !sent.text().contains(u"<name>tea"));
        VERIFY_CONTAINS(sent.onLoading(), u"# Skill: toast\n\nBody.\n\nBase directory");
    }

    void copilotAsksForTrustAndFillsBlanks()
    {
        const Home home;
        add(home, "project/.github/skills", "tea", {}, "Costs $5. \\$1 $0\n");
        add(home, "project/.github/skills", "search");
        home.write(u"project/.github/skills/tea/menu.txt"_s, "x");
        QCOMPARE(stagesWith(home, "copilot", u"tea"_s, u"doubt"), u"trust"_s);
        const Sent sent = send(home, "copilot", u"/TEA 'a b' c"_s, {u"--skill"_s, u"tea"_s});
        VERIFY_CONTAINS(sent.text(), u"/tea/menu.txt\n\nCosts . $1 a b\n\n</skill-context>");
        VERIFY_CONTAINS(sent.onLoading(), u"Costs $5. \\$1 $0");
        QCOMPARE(sent.json[u"exact"], true);
        QCOMPARE(send(home, "copilot", u"/search"_s).json[u"exact"], false);

        put(home, "home/.copilot/config.json", R"({"trustedFolders": ["ROOT"]})");
        QCOMPARE(stagesWith(home, "copilot", u"tea"_s, u"doubt"), QString());
        QCOMPARE(run(home, "copilot", {u"disable"_s, u"tea"_s}).status, 0);
        QVERIFY(home.read(u"project/.github/copilot/settings.json"_s).contains("tea"));
    }

    void anUnrecordedAgentIsReadLeniently()
    {
        const Home home;
        add(home, "home/.cursor/skills", "Any_Name", "own-key: 1\n");
        add(home, "home/.claude/skills", "tea");
        QCOMPARE(loaded(home, "cursor"), u"Any_Name tea"_s);
        VERIFY_CONTAINS(send(home, "cursor", u"x"_s).list(u"caveats"), u"has not been recorded");
        const QString verdicts = QString::fromUtf8(run(home, "cursor", {u"works-with"_s, u"tea"_s}).output);
        QVERIFY(verdicts.contains(u"cursor") && !verdicts.contains(u"kiro"));
    }

    /// As when the window is started from a menu.
    void theHomeFolderIsNoProjectOfTheLibrarys()
    {
        Home home;
        home.environment.project = home.environment.home;
        add(home, "home/.agents/skills", "tea");
        QCOMPARE(stringsOf(run(home, "agent-skills", {u"--json"_s, u"list"_s}).json()[u"skills"], u"tier"_s),
                 QStringList{u"user"_s});
    }

    void anUnrecordedAgentsSettingAddsFolders()
    {
        const Home home;
        add(home, "home/more", "tea");
        add(home, "home/less", "jam");
        put(home, home.isWindows() ? "home/AppData/Local/hermes/config.yaml" : "home/.hermes/config.yaml",
            "skills:\n  external_dirs:\n    - ~/more\n");
        put(home, "home/.config/amp/settings.json", R"({"amp.skills.path": "~/more"})");
        put(home, "home/.config/Code/User/settings.json",
            R"({/* mine */ "chat.agentSkillsLocations": {"~/more": true, "~/less": false}})");
        for (const char *agent : {"hermes", "amp", "copilot-vscode"})
            QCOMPARE(loaded(home, agent), u"tea"_s);
    }
};

REGISTER_TEST(RealHomesTest)

} // namespace skillwright::testing

#include "RealHomesTest.moc"
