#include "core/files/Disk.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class CommandLineTest : public QObject
{
    Q_OBJECT

    static QStringList words(const char *line) { return QProcess::splitCommand(QString::fromUtf8(line)); }
    static QJsonObject json(const Home &home, const char *line) { return home.cli(words(line) << u"--json"_s).json(); }

private slots:
    void wrongUsageIsStatusTwo()
    {
        const Home home;
        for (const char *line :
             {"", "dance", "info", "list extra", "list --tier user", "--agent nobody list", "list --agent-id ../x",
              "list --project /no/such/folder", "install x --on-conflict maybe"}) {
            QCOMPARE(home.cli(words(line)).status, 2);
            QCOMPARE(json(home, line)[u"ok"], QJsonValue(false));
            QVERIFY(!json(home, line)[u"error"].toString().isEmpty());
        }
        QVERIFY(home.cli(words("--help")).output.contains("validate NAME"));
        QVERIFY(home.cli(words("install --help")).output.contains("--on-conflict"));
    }

    void listsLoadedAndSkippedSkills()
    {
        const Home home;
        const QString tea = home.addSkill(u"tea"_s, "keywords: [Tea, brew]\n");
        home.addSkill(u"urn"_s, "platforms: [macos]\n");
        const QJsonObject list = json(home, "list");
        QCOMPARE(list[u"schemaVersion"].toInt(), 1);
        QCOMPARE(list[u"command"].toString(), u"skills.list"_s);
        QCOMPARE(list[u"dir"].toString(), home.path(u"home/.agenc/skills"_s));
        QCOMPARE(list[u"loaded"].toInt(), 9);
        QCOMPARE(list[u"skills"][0].toObject(), (QJsonObject{{u"name"_s, u"tea"_s},
                                                             {u"description"_s, u"Use when asked about tea."_s},
                                                             {u"keywords"_s, QJsonArray{u"brew"_s, u"tea"_s}},
                                                             {u"tier"_s, u"user"_s},
                                                             {u"source"_s, tea},
                                                             {u"status"_s, u"ready"_s}}));
        QCOMPARE(list[u"skipped"][0][u"reason"].toString(), u"It works only on macOS"_s);
    }

    void standardInputIsReadLikeAFile()
    {
        const Home home;
        const QStringList install{u"install"_s, u"-"_s};
        const QByteArray skill = skillText(u"tea"_s, {}, "Café\n");
        VERIFY_CONTAINS(home.cli(install, QString::fromUtf8(skill).toLatin1()).errors, u"not saved as UTF-8");
        const QByteArray endless(MaxTextFileBytes + 100, 'a');
        for (const QString &command : {u"install"_s, u"prompt"_s})
            VERIFY_CONTAINS(home.cli({command, u"-"_s}, endless).errors, u"limit of 4 MiB");
        QStringEncoder asPowerShellSaves(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        VERIFY_RAN(home.cli(install, asPowerShellSaves(QString::fromUtf8(skill))));
        QCOMPARE(home.read(u"home/.agenc/skills/tea/SKILL.md"_s), skill);

        const QByteArrayList answers =
            home.cli({u"serve"_s}, endless + "\n" + R"({"jsonrpc":"2.0","id":7,"method":"ping"})")
                .output.trimmed()
                .split('\n');
        QCOMPARE(answers.size(), 2);
        QVERIFY(answers[0].contains("limit") && answers[1].contains(R"("id":7)"));
    }

    void aSkillCannotSteerTheTerminal()
    {
        const Home home;
        home.write(u"home/.agenc/skills/a.md"_s, "---\nname: a\ndescription: \"\\e[2Jgone\"\n---\n\x1b[2J");
        QVERIFY(!home.cli(words("list")).output.contains('\x1b'));
        QVERIFY(!home.cli(words("info a")).output.contains('\x1b'));
    }

    void validatesNeedsWithoutShowingValues()
    {
        Home home;
        home.addProgram(u"kettle"_s);
        home.environment.variables.insert(u"CUP"_s, u"hush-1"_s);
        home.addSkill(u"tea"_s, "requirements:\n  binaries: [kettle, urn]\n  envVars: [CUP, POT, LID=hush-2]\n");
        QCOMPARE(home.cli(words("validate tea")).status, 1);
        const QJsonObject reply = json(home, "validate tea");
        QCOMPARE(stringsOf(reply[u"missingBinaries"]), QStringList{u"urn"_s});
        QCOMPARE(stringsOf(reply[u"missingEnvVars"]), (QStringList{u"POT"_s, u"LID=…"_s}));
        QCOMPARE(reply[u"osIncompatible"], QJsonValue(false));
        for (const char *line :
             {"info tea --json", "list --json", "check --json", "validate tea --json", "prompt tea --json"})
            QVERIFY(!home.cli(words(line)).output.contains("hush"));
        QCOMPARE(home.cli(words("validate testing")).status, 0);
        VERIFY_CONTAINS(home.cli(words("info tseting")).errors, u"Did you mean testing?");
    }

    void checkFailsOnlyForErrors()
    {
        const Home home;
        home.addSkill(u"tea"_s, "argument-hint: [a] [b]\n");
        home.write(u"home/.agenc/skills/empty/notes.txt"_s, "");
        QCOMPARE(home.cli(words("check")).status, 0);
        QCOMPARE(stringsOf(json(home, "check")[u"missingSkillMD"]), QStringList{u"empty"_s});
        const QJsonValue problem = json(home, "check tea")[u"files"][0][u"problems"][0];
        QCOMPARE(problem[u"line"].toInt(), 4);
        QCOMPARE(problem[u"fixable"], QJsonValue(true));

        home.addSkill(u"jam"_s, "x: \"open\n");
        QCOMPARE(home.cli(words("check")).status, 1);
        QCOMPARE(home.cli(words("check /no/such/file")).status, 1);
    }

    void createsValidSkillsAndNeverOverwrites()
    {
        const Home home;
        for (const SkillTemplate &start : skillTemplates()) {
            QCOMPARE(home.cli({u"create"_s, u"my-" + start.id, u"--template"_s, start.id}).status, 0);
            QCOMPARE(home.cli({u"validate"_s, u"my-" + start.id}).status, 0);
        }
        QCOMPARE(json(home, "create \"Refunds & Returns\" --description \"- Two cases: #1\"")[u"source"].toString(),
                 home.path(u"home/.agenc/skills/refunds-returns/SKILL.md"_s));
        QCOMPARE(json(home, "info refunds-returns")[u"description"].toString(), u"- Two cases: #1"_s);
        const auto before = home.snapshot(u"home/.agenc"_s);
        for (const char *line : {"create refunds-returns", "create ../up", "create ???", "create a --tier built-in",
                                 "create a --template none"})
            QCOMPARE(home.cli(words(line)).status, 1);
        QCOMPARE(home.snapshot(u"home/.agenc"_s), before);
    }

    void setsValuesOfEachType()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        for (const char *line : {"set tea keywords brew", "set tea version 1.10", "set tea metadata.agenc.priority -5",
                                 "set tea user-invocable no", "set tea argument-hint [a,b]", "set tea extra a b",
                                 "set tea description --remove"})
            QCOMPARE(json(home, line)[u"changed"], QJsonValue(true));
        QCOMPARE(
            home.read(u"home/.agenc/skills/tea/SKILL.md"_s),
            "---\nname: tea\nkeywords: [brew]\nversion: \"1.10\"\nmetadata:\n  agenc:\n    priority: -5\nuser-invocable: false\n"
            "argument-hint: \"[a,b]\"\nextra: [a, b]\n---\n\nBody.\n");
        QCOMPARE(json(home, "set tea keywords brew")[u"changed"], QJsonValue(false));
        QCOMPARE(home.cli(words("set tea metadata.agenc.priority high")).status, 1);
        QCOMPARE(home.cli(words("set testing version 2")).status, 1);
    }

    void renamingASkillRenamesItsFolder()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        home.addSkill(u"taken"_s);
        home.write(u"home/.agenc/skills/tea/menu.txt"_s, "menu");
        QCOMPARE(json(home, "set tea name chai")[u"source"].toString(),
                 home.path(u"home/.agenc/skills/chai/SKILL.md"_s));
        QCOMPARE(home.read(u"home/.agenc/skills/chai/menu.txt"_s), "menu");
        QCOMPARE(json(home, "history chai")[u"versions"].toArray().size(), 1);
        QVERIFY(home.cli(words("set chai name taken")).output.contains("keeps its old name"));
        QCOMPARE(home.read(u"home/.agenc/skills/taken/SKILL.md"_s), skillText(u"taken"_s));
    }

    void fixesComparesAndRestores()
    {
        const Home home;
        const QByteArray original = skillText(u"tea"_s, "license: see: file\n");
        home.write(u"home/.agenc/skills/tea/SKILL.md"_s, original);
        QCOMPARE(json(home, "fix tea --dry-run")[u"files"][0][u"changed"], QJsonValue(true));
        QCOMPARE(home.read(u"home/.agenc/skills/tea/SKILL.md"_s), original);

        QCOMPARE(home.cli(words("fix tea")).status, 0);
        const QString version = json(home, "history tea")[u"versions"][0][u"id"].toString();
        QVERIFY(home.cli({u"history"_s, u"tea"_s, version}).output.contains("license: {+\"+}see: file{+\"+}"));
        QCOMPARE(home.cli({u"restore"_s, u"tea"_s, version}).status, 0);
        QCOMPARE(home.read(u"home/.agenc/skills/tea/SKILL.md"_s), original);
    }

    void aRemovalCanBeUndone()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        home.write(u"home/.agenc/skills/tea/menu.txt"_s, "menu");
        const auto before = home.snapshot(u"home/.agenc"_s);
        QCOMPARE(home.cli(words("remove tea")).status, 0);
        QVERIFY(home.snapshot(u"home/.agenc"_s).isEmpty());
        QCOMPARE(json(home, "history")[u"removed"].toArray().size(), 1);
        QCOMPARE(home.cli(words("restore tea")).status, 0);
        QCOMPARE(home.snapshot(u"home/.agenc"_s), before);
        QCOMPARE(home.cli(words("remove testing")).status, 1);
    }
};

REGISTER_TEST(CommandLineTest)

} // namespace skillwright::testing

#include "CommandLineTest.moc"
