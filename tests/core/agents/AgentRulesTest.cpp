#include "core/checks/Checks.h"
#include "core/checks/Fixes.h"
#include "core/checks/WorksWith.h"
#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "tests/support/AgentScenes.h"
#include "tests/support/Registry.h"

#include <QDir>

#include <filesystem>

namespace skillwright::testing {

/// The rules of the agents that no file under data/cases covers.
class AgentRulesTest : public QObject, AgentScenes
{
    Q_OBJECT

private slots:
    void everyAgentLoadsWhatIsCreatedForIt()
    {
        for (const Agent *agent : allAgents()) {
            const Home home;
            if (!home.setup(agent->id).writableRoot()) {
                QVERIFY(agent->id.endsWith(u"-cowork"));
                continue;
            }
            const QString description = uR"(Two cases: "tea" --- and #jam)"_s;
            QCOMPARE(
                home.cli({u"--agent"_s, agent->id, u"create"_s, u"1099"_s, u"--description"_s, description}).status, 0);
            const Library library = home.setup(agent->id).scan();
            QVERIFY2(library.named(u"1099"_s)->isLoaded(), qPrintable(agent->id));
            QCOMPARE(library.named(u"1099"_s)->file->description, description);
        }
    }

    void aBrokenConfigurationNeverEmptiesTheList_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<QString>("config");
        QTest::newRow("maven") << u"maven"_s << u"home/.maven/config.json"_s;
        QTest::newRow("openclaw") << u"openclaw"_s << u"home/.openclaw/openclaw.json"_s;
        QTest::newRow("claude-code") << u"claude-code"_s << u"project/.claude/settings.json"_s;
        QTest::newRow("codex") << u"codex"_s << u"home/.codex/config.toml"_s;
        QTest::newRow("odysseus") << u"odysseus"_s << u"home/.odysseus/data/user_prefs.json"_s;
    }

    void aBrokenConfigurationNeverEmptiesTheList()
    {
        QFETCH(QString, agent);
        QFETCH(QString, config);
        const Home home;
        home.cli({u"--agent"_s, agent, u"create"_s, u"tea"_s});
        home.write(config, "\n{ = hush-1234");
        const QJsonObject list = home.cli({u"--agent"_s, agent, u"list"_s, u"--json"_s}).json();
        VERIFY_CONTAINS(list[u"error"].toString(), u"at line 2");
        QVERIFY(!list[u"error"].toString().contains(u"hush"));
        QVERIFY((stringsOf(list[u"skipped"], u"name"_s) + stringsOf(list[u"skills"], u"name"_s)).contains(u"tea"));
    }

    void aKeyWithEndlessDotsIsAnError()
    {
        const Home home;
        home.write(u"home/.codex/config.toml"_s, "model = 'x'\n" + "a."_ba.repeated(1'000'000) + "b = 1\n");
        VERIFY_CONTAINS(home.setup(u"codex"_s).configError.value_or(Error{}).message, u"line 2");
    }

    void aHugeNumberInTheConfigurationIsJustLarge()
    {
        Home home;
        home.write(u"home/.claude/settings.json"_s, R"({"skillListingBudgetFraction": 1e300})");
        add(home, "home/.claude/skills", "tea");
        VERIFY_CONTAINS(send(home, "claude-code", u"Hello"_s).text(), u"Use when asked about tea.");

        home.environment.variables.insert(u"ODYSSEUS_DATA_DIR"_s, home.path(u"home/d"_s));
        home.write(u"home/d/user_prefs.json"_s, R"({"skill_max_injected": 1e300})");
        add(home, "home/d/skills", "tea", "status: published\ntags: [tea]\n");
        QCOMPARE(send(home, "odysseus", u"write on tea"_s).list(u"triggered"), u"tea"_s);
    }

    void worksWithSaysWhatEachReads()
    {
        const Home home;
        const QByteArray file =
            "---\nname: tea\ndescription: >\n  Brews tea\n  on request.\nstatus: published # live\n---\n## Steps\n1. Boil.\n";
        QStringList misreading;
        for (const Compatibility &row : worksWith(home.environment, home.path(u"tea/SKILL.md"_s), file)) {
            if (row.description.trimmed() == u"Brews tea on request.")
                continue;
            misreading += row.agent->id + u' ' + row.description;
            const Repair repair = repairAll(row.agent->setUp(home.environment), home.path(u"tea/SKILL.md"_s), file);
            QCOMPARE(row.agent->reader(SkillText({}, repair.bytes)).fields.text(Field::Description),
                     u"Brews tea on request."_s);
            QVERIFY(repair.bytes.contains("# live"));
        }
        QCOMPARE(misreading, (QStringList{u"odysseus >"_s, u"agent-code >"_s}));
    }

    void worksWithStartsWithYourAgentAndItsFix()
    {
        const Home home;
        const QString path = add(home, "home/.claude/skills", "tea");
        const Compatibility row = worksWith(home.environment, path, "Here it is:\n\n" + skillText(u"tea"_s)).first();
        QCOMPARE(row.agent->id, u"claude-code"_s);
        QVERIFY(row.loads && !row.works() && !row.problems.first().fixes.isEmpty());
    }

    void anyFolderCanBeOpened()
    {
        const Home home;
        add(home, "desk/pack", "tea");
        const Sent sent = send(home, "claude-code", u"hi"_s, {u"--folder"_s, home.path(u"desk"_s)});
        QCOMPARE(sent.list(u"loaded"), u"tea"_s);
        QCOMPARE(sent.json[u"exact"], QJsonValue(false));
    }

    void mavenHasASecondRootAndDropsFolders()
    {
        const Home home;
        add(home, "home/.maven/workspace/skills", "tea", "keywords: [İtea]\n");
        add(home, "home/.maven/workspace/.agents/skills/deep", "jam", "keywords: [never]\n", "Jam.");
        add(home, "home/.maven/workspace/.agents/skills", "quiet", "paths: ['*.py']\n");
        QCOMPARE(send(home, "maven", u" ITEA "_s).text(), u"Body.\nmap[body:Jam.]\n\nITEA"_s);
        QCOMPARE(send(home, "maven", u"itea"_s, {u"--with"_s, u"mode=attachments"_s}).list(u"triggered"), u"jam"_s);
        VERIFY_CONTAINS(send(home, "maven", u"x"_s).references(), u"<name>\ntea\n</name>");

        const QString culprit = home.write(u"home/.maven/workspace/skills/notes/SKILL.md"_s, "---\nname: open\n");
        const Library library = home.setup(u"maven"_s).scan();
        QCOMPARE(library.named(u"tea"_s)->droppedBy, culprit);
        QVERIFY(library.named(u"jam"_s)->isLoaded());
        QVERIFY(rulesOf(checkSkill(home.setup(u"maven"_s), culprit, readFile(culprit), &library))
                    .contains(u"drops-other-skills"));
    }

    void mavenCutsItsMemoryAndKeepsIncludesInside()
    {
        const Home home;
        home.write(u"home/.maven/workspace/memory/MEMORY.md"_s, QByteArray("é").repeated(12'288) + "lost");
        home.write(u"home/.maven/workspace/memory/2026-01-02.md"_s, " Day. ");
        home.write(u"home/.maven/workspace/AGENTS.md"_s, "```\n@fenced.md\n```\n@../key.txt\n");
        home.write(u"home/.maven/key.txt"_s, "hush");
        const Sent gateway = send(home, "maven", u"x"_s);
        QVERIFY(gateway.text().endsWith(u"é…\nx"));
        QVERIFY(!gateway.text().contains(u"hush"));
        QVERIFY(send(home, "maven", u"x"_s, {u"--with"_s, u"mode=terminal"_s})
                    .text()
                    .endsWith(u"lost\n\n# Recent Journal\n## 2026-01-02\nDay.\nx"));
    }

    void agentCodeHasStylesAndCutsItsFiles()
    {
        const Home home;
        add(home, "project/.agent/skills", "tea", "allowed_tools: a, b\n");
        home.write(u"project/.agent/output-styles/file.md"_s, "---\nname: terse\ndescription: x\n---\n\nShort.\n");
        home.write(u"project/.agent/output-styles/raw.md"_s, " Whole.\n");
        home.write(u"project/AGENT.md"_s, QByteArray(51'199, 'x') + "é");
        QByteArray memory = "# Index\n\n";
        for (int line = 3; line <= 210; ++line)
            memory += QByteArray::number(line) + '\n';
        home.write(u"project/.agent/memory/MEMORY.md"_s, memory);

        const Sent sent =
            send(home, "agent-code", u"/skill tea"_s, {u"--output-style"_s, u"terse"_s, u"--skill"_s, u"tea"_s});
        VERIFY_CONTAINS(
            sent.text().right(2000),
            u"x\uFFFD\n\n[... AGENT.md truncated at 50 KB ...]\n</project-rules>\n\n<project-memory>\n# Index\n\n13\n");
        VERIFY_CONTAINS(sent.text().right(400),
                        u"</available-skills>\n\n<output-style name=\"terse\">\nShort.\n</output-style>\n");
        QCOMPARE(sent.list(u"allowedTools"), u"a, b"_s);
        QCOMPARE(sent.references(), u"tea  Use when asked about tea.\nBody."_s);
        QVERIFY(send(home, "agent-code", u"x"_s, {u"--output-style"_s, u"raw"_s})
                    .text()
                    .endsWith(u"\"raw\">\n Whole.\n\n</output-style>\nx"));
        QCOMPARE(send(home, "agent-code", u"x"_s, {u"--output-style"_s, u"none"_s}).json[u"ok"], QJsonValue(false));

        add(home, "project/.agent/skills", "jam", {}, "\xE9");
        QCOMPARE(send(home, "agent-code", u"x"_s).roles(), QString());
    }

    void odysseusCountsUsesWithoutAddingAny()
    {
        Home home;
        add(home, "home/d/skills", "tea", "status: published\nowner: sam\nrequires_toolsets: [kettle]\ntags: [tea]\n");
        const QByteArray usage = R"({"sam::tea": {"uses": 3, "audit_verdict": "pass"}})";
        home.write(u"home/d/skills/_usage.json"_s, usage);
        home.environment.variables.insert(u"ODYSSEUS_DATA_DIR"_s, home.path(u"home/d"_s));

        const Sent sent = send(home, "odysseus", u"write on tea"_s);
        QCOMPARE(sent.json[u"verdicts"][0][u"reason"].toString(), u"Scored 0.44. Matched “tea”"_s);
        VERIFY_CONTAINS(sent.references(), u"\"uses\": 3");
        QVERIFY(!sent.text().contains(u"`tea`"));
        QVERIFY(send(home, "odysseus", u"write"_s, {u"--with"_s, u"tools=kettle"_s}).text().contains(u"`tea`"));
        VERIFY_CONTAINS(QString::fromUtf8(home.cli({u"--agent"_s, u"odysseus"_s, u"info"_s, u"tea"_s}).output),
                        u"audit: pass");
        QCOMPARE(home.read(u"home/d/skills/_usage.json"_s), usage);

        QVERIFY(send(home, "odysseus", u"/tea  now"_s).text().endsWith(u"Body.\n\n--- END SKILL ---\n\nRequest: now"));
        QCOMPARE(send(home, "odysseus", u"write on tea"_s, {u"--with"_s, u"mode=chat"_s}).roles(), u"user"_s);
        QCOMPARE(send(home, "odysseus", u"tea"_s, {u"--with"_s, u"mode=document"_s}).roles(), u"user user"_s);
        QCOMPARE(send(home, "odysseus", u"hi, open tea"_s).roles(), u"user"_s);
        QCOMPARE(send(home, "odysseus", u"write on tea"_s, {u"--agent-id"_s, u"kim"_s}).roles(), u"user"_s);
    }

    void openClawReadsJson5AndItsOwnGates()
    {
        const Home home;
        home.write(u"home/.openclaw/openclaw.json"_s,
                   "// mine\n{skills: {entries: {key: {apiKey: 'hush'},}, load: {extraDirs: ['~/extra']}},\n"
                   " /* on */ flag: {on: 0x1, off: ' '}, "
                   "agents: {entries: {clerk: {workspace: '~/w', skills: ['own']}, main: {}}}}");
        const char *const root = "home/.openclaw/workspace/skills";
        add(home, root, "key",
            R"(metadata: {"openclaw": {"primaryEnv": "K", "requires": {"env": "K", "config": ["flag.on", "browser.enabled"]}}})"
            "\n");
        add(home, root, "blank", "metadata:\n  clawdbot:\n    requires:\n      config: flag.off\n");
        add(home, root, "caps", "metadata:\n  openclaw:\n    os: [Linux]\n");
        add(home, "home/extra/a", "near");
        add(home, "home/extra/a/b", "far");
        add(home, "home/w/skills", "own");
        add(home, "outside", "linked");
        home.link(u"home/.openclaw/workspace/skills/linked"_s, home.path(u"outside/linked"_s));
        add(home, root, "hard");
        std::filesystem::create_hard_link(home.path(u"home/.openclaw/workspace/skills/hard/SKILL.md"_s).toStdString(),
                                          home.path(u"twin"_s).toStdString());
        QCOMPARE(send(home, "openclaw", u"x"_s).list(u"loaded"), u"key near"_s);
        QCOMPARE(send(home, "openclaw", u"x"_s, {u"--agent-id"_s, u"clerk"_s}).list(u"loaded"), u"own"_s);
        // An agent that is the only one is the default, whatever it is called.
        home.write(u"home/.openclaw/openclaw.json"_s, "{agents: {entries: {clerk: {workspace: '~/w'}}}}");
        QCOMPARE(send(home, "openclaw", u"x"_s).list(u"loaded"), u"own"_s);
        QVERIFY(parseJson5(u"{a: jq}").failure && parseJson5(QString(100, u'[') + QString(100, u']')).failure);
    }

    void openClawNamesSkillsOnRequest()
    {
        const Home home;
        const char *const root = "home/.openclaw/workspace/skills";
        add(home, root, "release-notes");
        add(home, root, "secret", "disable-model-invocation: true\n");
        add(home, root, "mute", "user-invocable: off\n");
        add(home, root, "help");
        add(home, root, "direct", "command-dispatch: tool\ncommand-tool: exec\n");
        const QString message = uR"($Secret, $mute, \$help and $release_notes for $HOME)"_s;
        QVERIFY(send(home, "openclaw", message)
                    .text()
                    .endsWith(u"⟦built-in text, 106 characters⟧\n- secret (SKILL.md: "
                              + home.path(QString::fromLatin1(root))
                              + u"/secret/SKILL.md)\n- release-notes\n\nUser request:\n" + message));
        QCOMPARE(send(home, "openclaw", u"/help_2 $secret"_s).list(u"triggered"), u"help"_s);
        QCOMPARE(send(home, "openclaw", u"/skill release-notes"_s).list(u"triggered"), u"release-notes"_s);
        QCOMPARE(send(home, "openclaw", u"/direct"_s).roles(), QString());
    }

    void openClawsMisreadMetadataIsMended()
    {
        const Home home;
        const QByteArray file =
            skillText(u"tea"_s, "metadata: {openclaw: {always: false, requires: {bins: [jq]}}} # why\n");
        QCOMPARE(repairAll(home.setup(u"openclaw"_s), home.path(u"tea/SKILL.md"_s), file).bytes,
                 skillText(u"tea"_s, R"(metadata: {"openclaw":{"always":false,"requires":{"bins":["jq"]}}})"
                                     "\n# why\n"));
    }

    void claudeCodeFillsArguments_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("sent");
        QTest::newRow("kept") << "$1.50 $1x $1_ $01 ${1} $9 ${HOME} \\$x"_ba
                              << uR"($1.50 $1x $1_ $01 ${1} $9 ${HOME} \$x)"
                                 "\n\nARGUMENTS: it's \"$0 b\""_s;
        QTest::newRow("replaced once") << "$1. $0% \\\\$0 $ARGUMENTSX"_ba << uR"($0 b. it's% \\it's it's "$0 b"X)"_s;
        QTest::newRow("line ends stay") << "\r\n a\r\n$ARGUMENTS[0]\r\n"_ba << u"a\r\nit's\r\n"_s;
    }

    void claudeCodeFillsArguments()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, sent);
        const Home home;
        home.write(u"project/.claude/commands/git/sync.md"_s, "---\ndescription: d\n---\n" + body);
        QCOMPARE(send(home, "claude-code", uR"(/git:sync it's "$0 b")"_s).json[u"messages"][1][u"text"].toString(),
                 sent);
    }

    void claudeCodeDependsOnItsModel()
    {
        const Home home;
        for (const char *name : {"a", "b", "c"})
            home.write(u"home/.claude/skills/" + QString::fromLatin1(name) + u"/SKILL.md",
                       "---\ndescription: " + QByteArray("日").repeated(300) + "\n---\n");
        home.write(u"project/AGENTS.md"_s, "Rule. @~/.ssh/id_rsa");
        home.write(u"home/.ssh/id_rsa"_s, "hush");
        const Sent newer = send(home, "claude-code", u"hi"_s);
        QCOMPARE(newer.roles(), u"user user system"_s);
        QCOMPARE(newer.json[u"budget"][u"limit"].toInt(), 30'000);
        QVERIFY(newer.text().contains(u"Rule.") && !newer.text().contains(u"hush"));
        const Sent older = send(home, "claude-code", u"hi"_s, {u"--model"_s, u"claude-sonnet-4-5"_s});
        QCOMPARE(older.roles(), u"user user user"_s);
        QCOMPARE(stringsOf(older.json[u"budget"][u"cut"]), QStringList{u"c"_s});
    }

    void claudeCodeCutsEntriesAndRefusesCommands()
    {
        const Home home;
        home.write(u"home/.claude/skills/long/SKILL.md"_s,
                   "---\nname: alias\ndescription: " + QByteArray(1533, 'x') + "<b>\n---\nText");
        add(home, "home/.claude/skills", "mute", "user-invocable: false\n");
        VERIFY_CONTAINS(send(home, "claude-code", u"hi"_s).text(), u"xx&l…\n");
        QCOMPARE(send(home, "claude-code", u"/alias"_s).list(u"triggered"), u"long"_s);
        QCOMPARE(send(home, "claude-code", u"/mute"_s).roles(), QString());
    }

    void claudeCodeWarnsOfABareAmountOnly()
    {
        const Home home;
        const QByteArray file =
            skillText(u"tea"_s, {}, "The fee is $1.50. Escalate above $2,000. Postage is $1 a parcel.\n");
        const QList<Problem> problems = checkSkill(home.setup(u"claude-code"_s), home.path(u"tea/SKILL.md"_s), file);
        QCOMPARE(rulesOf(problems), QStringList{u"dollar-amount"_s});
        QVERIFY(!problems.first().automaticFix());
        QVERIFY(repairWith(file, problems.first(), problems.first().fixes.first())->bytes.contains("is \\$1 a parcel"));
    }

    void codexTrustsAndNames()
    {
        const Home home;
        add(home, "project/.agents/skills", "tea");
        add(home, "home/.codex/skills", "tea", {}, "Home.");
        home.write(u"project/.codex/config.toml"_s, "[features]\nomit_skill_descriptions = false\n");
        home.write(u"project/AGENTS.md"_s, "0123456789");
        const auto trust = [&](const char *level) {
            home.write(u"home/.codex/config.toml"_s, "project_doc_max_bytes = 4\nmodel = 'gpt-5.5'\n[projects.'"
                                                         + QDir::toNativeSeparators(home.environment.project).toUtf8()
                                                         + "']\ntrust_level = '" + level + "'\n");
            return send(home, "codex", u"x"_s).text();
        };
        QVERIFY(!trust("untrusted").contains(u"0123") && !trust("untrusted").contains(u"Use when"));
        VERIFY_CONTAINS(trust("trusted"),
                        u"- tea: Use when asked about tea. (file: r0/tea/SKILL.md)\n### How to use skills\n");
        VERIFY_CONTAINS(trust("trusted"), u"<INSTRUCTIONS>\n0123\n</INSTRUCTIONS>");
        QCOMPARE(send(home, "codex", u"$tea"_s).list(u"triggered"), QString());
        QVERIFY(send(home, "codex", u"[$tea](" + home.path(u"home/.codex/skills/tea/SKILL.md"_s) + u')')
                    .text()
                    .endsWith(u"Home.\n</skill>"));
    }

    void theStandardsReaderIsAccommodated()
    {
        const Home home;
        const QByteArray file = skillText(u"tea"_s, "version: 1.4.2\nmetadata: {\"a\": \"yes\", b: [1]}\n");
        const Setup setup = home.setup(u"agent-skills"_s);
        QCOMPARE(repairAll(setup, home.path(u"tea/SKILL.md"_s), file, nullptr, Adapting::Yes).bytes,
                 skillText(u"tea"_s, "metadata:\n  a: \"yes\"\n  b:\n    - 1\n  version: 1.4.2\n"));
        QCOMPARE(setup.agent->reader(SkillText({}, "---\nname: a\ndescription: a --- b\n---\n"))
                     .fields.text(Field::Description),
                 u"a"_s);
    }
};

REGISTER_TEST(AgentRulesTest)

} // namespace skillwright::testing

#include "AgentRulesTest.moc"
