#include "core/changes/Authoring.h"
#include "core/changes/Restore.h"
#include "core/changes/Switches.h"
#include "core/files/Disk.h"
#include "core/store/OutsideChanges.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
#include "tests/support/System.h"

namespace skillwright::testing {

class ApplyTest : public QObject
{
    Q_OBJECT

    static QString put(const Home &home, const QString &folder)
    {
        return home.write(folder + u"/SKILL.md", skillText(folder.section(u'/', -1)));
    }

    static Status statusIn(const Home &home, const QString &agent, const QString &name)
    {
        const Inventory inventory = home.inventory(agent);
        const Skill *const skill = inventory.library().named(name);
        if (!skill)
            qFatal("%s has no skill called %s", qPrintable(agent), qPrintable(name));
        return skill->status;
    }

    const QString m_claude = u"claude-code"_s;
    const QString m_settings = u"home/.claude/settings.json"_s;
    const QString m_toml = u"home/.codex/config.toml"_s;

private slots:
    void anotherProgramsFolderIsReadOnly()
    {
        const Home home;
        put(home, u"home/.codex/skills/.system/tea"_s);
        const auto before = home.usersFiles();
        for (const QString &command : {u"set tea license MIT"_s, u"remove tea"_s})
            VERIFY_CONTAINS(home.run("codex", command).errors, u"Make a copy");
        QCOMPARE(home.usersFiles(), before);
    }

    void aDanglingLinkIsBrokenAndCanBeRemoved()
    {
        const Home home;
        home.link(u"home/.claude/skills/tea"_s, u"../../.agents/skills/tea"_s);
        QCOMPARE(statusIn(home, m_claude, u"tea"_s), Status::Broken);
        VERIFY_RAN(home.run("claude-code", u"remove tea"_s));
        QVERIFY(!isTaken(home.path(u"home/.claude/skills/tea"_s)));
    }

    void aRenameTakesLinksAndSwitchesAlong()
    {
        const Home home;
        put(home, u"home/.agents/skills/tea"_s);
        home.link(u"home/.claude/skills/tea"_s, u"../../.agents/skills/tea"_s);
        VERIFY_RAN(home.run("claude-code", u"disable tea"_s));
        VERIFY_RAN(home.run("codex", u"disable tea"_s));
        VERIFY_RAN(home.run("codex", u"set tea name chai"_s));
        QCOMPARE(linkTextOf(home.path(u"home/.claude/skills/chai"_s)), u"../../.agents/skills/chai"_s);
        QCOMPARE(statusIn(home, m_claude, u"chai"_s), Status::Off);
        QCOMPARE(statusIn(home, u"codex"_s, u"chai"_s), Status::Off);
    }

    void offAndOnAgainKeepsARestriction()
    {
        const Home home;
        put(home, u"home/.claude/skills/deploy"_s);
        const QByteArray settings = R"({"skillOverrides":{"deploy":"user-invocable-only"},"env":{"A":"private"}})";
        home.write(m_settings, settings);
        VERIFY_RAN(home.run("claude-code", u"disable deploy"_s));
        VERIFY_RAN(home.run("claude-code", u"enable deploy"_s));
        QCOMPARE(home.read(m_settings), settings);
        QVERIFY(!home.snapshot(u"home/.local"_s).values().join().contains("private"));
    }

    void aSwitchEditsTheFileThatWins()
    {
        const Home home;
        put(home, u"home/.claude/skills/deploy"_s);
        home.write(u"project/.claude/settings.local.json"_s, R"({"skillOverrides":{"deploy":"off"}})");
        VERIFY_RAN(home.run("claude-code", u"enable deploy"_s));
        QCOMPARE(statusIn(home, m_claude, u"deploy"_s), Status::Ready);
        QVERIFY(!isTaken(home.path(m_settings)));
    }

    void aProjectsSwitchStaysInTheProject()
    {
        Home home;
        put(home, u"project/.claude/skills/deploy"_s);
        put(home, u"other/.claude/skills/deploy"_s);
        VERIFY_RAN(home.run("claude-code", u"disable deploy"_s));
        QCOMPARE(statusIn(home, m_claude, u"deploy"_s), Status::Off);
        home.environment.project = home.path(u"other"_s);
        QCOMPARE(statusIn(home, m_claude, u"deploy"_s), Status::Ready);
    }

    void codexsConfigurationIsReadAsCodexReadsIt_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<bool>("isOn");
        const QByteArray byName = "[[skills.config]]\nname = \"tea\"\nenabled = false\n";
        const QByteArray byPath = "[[skills.config]]\npath = \"~/.codex/skills/🚀/tea/SKILL.md\"\nenabled = ";
        QTest::newRow("TOML 1.1") << QByteArray("[mcp_servers.a]\nenv = {\n  A = \"b\",\n}\n") << true;
        QTest::newRow("a path from home") << QByteArray(byPath + "false\n") << false;
        QTest::newRow("the later entry wins") << QByteArray(byName + byPath + "true\n") << true;
    }

    void codexsConfigurationIsReadAsCodexReadsIt()
    {
        QFETCH(QByteArray, toml);
        QFETCH(bool, isOn);
        const Home home;
        put(home, u"home/.codex/skills/🚀/tea"_s);
        home.write(m_toml, toml);
        QCOMPARE(statusIn(home, u"codex"_s, u"tea"_s), isOn ? Status::Ready : Status::Off);
        VERIFY_RAN(home.run("codex", isOn ? u"disable tea"_s : u"enable tea"_s));
        QCOMPARE(statusIn(home, u"codex"_s, u"tea"_s), isOn ? Status::Off : Status::Ready);
    }

    void whatTheAgentWritesMeanwhileSurvivesASwitchAndItsUndo()
    {
        const Home home;
        const QString path = put(home, u"home/.claude/skills/deploy"_s);
        home.write(m_settings, "{\n  \"a\": 1,\n  \"b\": 1,\n  \"c\": 1\n}\n");
        const Inventory inventory = home.inventory(m_claude);
        const Result<Plan> stale = planSwitch(inventory, {path}, Switch::Off);
        home.replaceIn(m_settings, "\"b\": 1", "\"b\": 2");
        QCOMPARE(applyPlan(inventory, stale).error().code, ErrorCode::Conflict);

        const Result<Receipt> done = applyPlan(inventory, planSwitch(home.inventory(m_claude), {path}, Switch::Off));
        VERIFY_OK(done);
        home.replaceIn(m_settings, "\"a\": 1", "\"a\": 2");
        // Whichever agent is shown by then.
        VERIFY_OK(applyPlan(home.inventory(u"codex"_s), done->undo));
        QCOMPARE(home.read(m_settings), "{\n  \"a\": 2,\n  \"b\": 2,\n  \"c\": 1\n}\n");
    }

    void aBatchThatFailsChangesNothing()
    {
        const Home home;
        const QString skills = u"home/.maven/workspace/skills"_s;
        const QStringList paths{put(home, skills + u"/coffee"), put(home, skills + u"/tea")};
        const Inventory inventory = home.inventory(u"maven"_s);
        const Result<Plan> plan = planSwitch(inventory, paths, Switch::Off);
        VERIFY_OK(plan);
        put(home, skills + u"-off/tea");
        const auto before = home.usersFiles();
        QVERIFY(!applyPlan(inventory, plan));
        QCOMPARE(home.usersFiles(), before);
    }

    void aRemovalCrossesDisksWholeOrNotAtAll()
    {
        if (otherDisk().isEmpty())
            QSKIP("This machine has no second disk");
        const QTemporaryDir data(otherDisk() + u"/skillwright");
        Home home;
        home.environment.dataFolder = data.path();
        const QString path = home.addSkill(u"tea"_s);
        QFile::setPermissions(home.write(u"home/.agenc/skills/tea/bin/run.sh"_s, "echo\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        home.link(u"home/.agenc/skills/tea/run"_s, u"bin/run.sh"_s);
        const auto before = home.usersFiles();

        Result<Plan> failing = planRemove(home.inventory(), {path});
        failing->verify = []() -> Result<QStringList> { return Error{ErrorCode::Refused, u"No."_s}; };
        QVERIFY(!home.apply(failing));
        QCOMPARE(home.usersFiles(), before);

        const Result<Receipt> done = home.apply(planRemove(home.inventory(), {path}));
        VERIFY_OK(done);
        QVERIFY(home.snapshot(u"home/.agenc"_s).isEmpty());
        VERIFY_OK(home.apply(done->undo));
        QCOMPARE(home.usersFiles(), before);
    }

    void whatCannotBeDeletedIsNotCalledRemoved()
    {
        const OrdinaryUser user;
        if (!user.isInForce())
            QSKIP("This user may write anywhere");
        const Home home;
        home.addSkill(u"tea"_s);
        const QString root = home.path(u"home/.agenc/skills"_s);
        const auto before = home.usersFiles();
        QFile::setPermissions(root, QFile::ReadOwner | QFile::ExeOwner);
        const CliRun run = home.run("agenc", u"remove tea"_s);
        QFile::setPermissions(root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(run.status, 1);
        QCOMPARE(home.usersFiles(), before);
        QVERIFY(History(home.environment).removals().isEmpty());
    }

    void anUndoLeavesALaterNamesakeAlone()
    {
        const Home home;
        const auto create = [&] {
            return home.apply(planCreate(home.inventory(), {u"tea"_s, u"Use for tea."_s}, {}, OnTakenName::Refuse));
        };
        const Result<Receipt> first = create();
        VERIFY_RAN(home.run("agenc", u"remove tea"_s));
        VERIFY_OK(create());
        const auto before = home.usersFiles();
        QVERIFY(!home.apply(first->undo));
        QCOMPARE(home.usersFiles(), before);
    }

    void historyIsBoundedAndCanBeCleared()
    {
        const Home home;
        const QString path = home.addSkill(u"tea"_s, {}, "0\n");
        const History history(home.environment);
        for (int number = 0; number <= History::MaxVersions + 5; ++number) {
            home.addSkill(u"tea"_s, {}, QByteArray::number(number) + '\n');
            VERIFY_OK(followOutsideChanges({path}, home.environment));
        }
        const QList<Version> versions = history.versions(path);
        QCOMPARE(versions.size(), History::MaxVersions);
        QCOMPARE(*readFile(versions.last().content), skillText(u"tea"_s, {}, "0\n"));
        VERIFY_OK(clearPast(home.inventory(), path));
        QVERIFY(history.versions(path).isEmpty());
    }

    void conflictMarkersAreReportedAndLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray marked = "<<<<<<< HEAD\nversion: one\n=======\nversion: two\n>>>>>>> theirs\n";
        QTest::newRow("header") << skillText(u"tea"_s, marked);
        QTest::newRow("body") << skillText(u"tea"_s, {}, marked);
    }

    void conflictMarkersAreReportedAndLeftAlone()
    {
        QFETCH(QByteArray, text);
        const Home home;
        home.write(u"tea/SKILL.md"_s, text);
        VERIFY_CONTAINS(QString::fromUtf8(home.run("claude-code", u"check ./tea"_s).output), u"<<<<<<<");
        home.run("claude-code", u"fix ./tea"_s);
        QCOMPARE(home.read(u"tea/SKILL.md"_s), text);
    }
};

REGISTER_TEST(ApplyTest)

} // namespace skillwright::testing

#include "ApplyTest.moc"
