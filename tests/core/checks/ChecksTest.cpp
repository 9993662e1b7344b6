#include "core/checks/Checks.h"

#include "core/changes/Authoring.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class ChecksTest : public QObject
{
    Q_OBJECT

    static QByteArray withFields(const QByteArray &fields) { return "---\nname: tea\n" + fields + "\n---\n\nBody.\n"; }
    static QByteArray withExtra(const QByteArray &fields)
    {
        return skillText(u"tea"_s, "keywords: [tea]\n" + fields + '\n');
    }
    static QByteArray withBody(const QByteArray &body) { return skillText(u"tea"_s, "keywords: [tea]\n", body); }
    static QByteArray described(const QByteArray &value)
    {
        return withFields("keywords: [tea]\ndescription: " + value);
    }

private slots:
    void finds_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QByteArray>("afterFix"); // Part of the file after its first fix; empty if there is none.
        const auto row = [](const char *name, const QByteArray &file, const char *rule,
                            const QByteArray &afterFix = {}) {
            QTest::newRow(name) << file << QString::fromLatin1(rule) << afterFix;
        };

        row("lost after #", described("Posts the totals to #billing daily"), "text-lost",
            "\"Posts the totals to #billing daily\"");
        row("lost after !", described("!important Read this one first"), "text-lost",
            "\"!important Read this one first\"");
        row("a real comment", described("Posts the totals daily. # by billing"), "");
        row("path in double quotes", described(R"("Opens the folder C:\new\table")"), "accidental-escape",
            R"(Opens the folder C:\new\table)");
        row("a real escape", described(R"("Does these things:\n- one")"), "");
        row("curly", described("“Answers questions on tea”"), "curly-quotes", "\"Answers questions on tea\"");
        row("two quotations", described("“Tea” and also “jam”"), "");
        row("too long", described(QByteArray("é ").repeated(520)), "description-too-long");
        row("long in bytes only", described(QByteArray("退").repeated(1024)), "");
        row("too short", described("Tea"), "description-too-short");
        row("list for text", withExtra("argument-hint: [order]"), "wrong-type", "\"[order]\"");
        row("version loses a digit", withExtra("version: 1.10"), "wrong-type", "\"1.10\"");
        row("priority", withExtra("metadata: {agenc: {priority: high}}"), "wrong-type");
        row("near miss", withExtra("requirments:\n  os: [linux]"), "key-near-miss", "requirements:");
        row("nested near miss", withExtra("requirements:\n  envvars: [A]"), "key-near-miss", "envVars:");
        row("unknown key", withExtra("author: me\nmodel: any\ntriggers: [x]"), "");
        row("name form", "---\nname: Tea Time\ndescription: Use it for tea.\nkeywords: [tea]\n---\nx", "name-form",
            "name: tea-time");
        row("name unlike folder", skillText(u"jam"_s, "keywords: [jam]\n"), "name-unlike-folder");
        row("no name", "---\ndescription: Use it for tea.\nkeywords: [tea]\n---\nx", "name-missing", "name: tea");
        row("no description", withFields("keywords: [tea]"), "description-missing");
        row("only by command", skillText(u"tea"_s, "keywords: []\n"), "never-triggers");
        row("repeated word", skillText(u"tea"_s, "keywords: [tea, jam, Tea]\n"), "keyword-repeated", "[tea, jam]");
        row("everyday word", skillText(u"tea"_s, "keywords: [tea, please]\n"), "keyword-common", "[tea]");
        row("unknown system", withExtra("platforms: [OSX]"), "unknown-system", "[darwin]");
        row("unknown capability", withExtra("metadata: {agenc: {capabilities: [STORAG]}}"), "unknown-capability",
            "[STORAGE]");
        row("program with arguments", withExtra("requirements: {binaries: [python3 -m pip]}"), "program-with-arguments",
            "[python3]");
        row("variable with value", withExtra("requirements: {envVars: [KEY=hush-1234]}"), "variable-with-value",
            "[KEY]");
        row("empty body", withBody(" \n"), "body-empty");
        row("open fence", withBody("é\n\n````sh\n```\nls\n"), "unclosed-code-fence", "ls\n````\n");
        row("fence closed by its list", withBody("- a\n  ```\n  code\n  ```\n\nend"), "");
        row("over budget", withBody(QByteArray(16'000, 'x')), "over-budget");
        row("missing link", withBody("[a](notes/a.md)"), "link-missing");
        row("links that are no files",
            withBody("[a](https://x.example/a.md) [b](#top) [c](url) [d]({path}/a.md) `[e](a.md)`\n\n    [f](a.md)"),
            "");
    }

    void finds()
    {
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, afterFix);
        const Home home;
        const QString path = home.write(u"home/.agenc/skills/tea/SKILL.md"_s, file);
        const QList<Problem> problems = checkSkill(home.setup(), path, file);
        QTEST(rulesOf(problems).join(u' '), "rule");
        if (afterFix.isEmpty())
            return;
        QVERIFY(!problems.first().message.contains(u"hush"));
        const Repair repair = *repairWith(file, problems.first(), problems.first().fixes.value(0));
        QVERIFY2(repair.bytes.contains(afterFix), repair.bytes.constData());
        QVERIFY(!rulesOf(checkSkill(home.setup(), path, repair.bytes)).contains(rulesOf(problems).first()));
    }

    void relatesLinksToFiles()
    {
        const Home home;
        const QByteArray file =
            withBody("é [a](refs/polcy.md#top), [b][b], and `scripts/run.py`.\n\n[b]: my%20letter.txt\n");
        const QString path = home.write(u"tea/SKILL.md"_s, file);
        for (const char *other :
             {"refs/policy.md", "my letter.txt", "scripts/helper.py", "LICENSE", ".DS_Store", "forgotten.csv"})
            home.write(u"tea/" + QString::fromLatin1(other), "x");
        home.write(u"tea/scripts/run.py"_s, "import helper");
        const QList<Problem> problems = checkSkill(home.setup(), path, file);
        QCOMPARE(rulesOf(problems), (QStringList{u"link-missing"_s, u"file-unmentioned"_s}));
        QVERIFY(repairWith(file, problems[0], problems[0].fixes.first())->bytes.contains("[a](refs/policy.md#top)"));
        VERIFY_CONTAINS(problems[1].message, u"forgotten.csv");
    }

    void placesALinkFarDownInOneParagraph()
    {
        const QByteArray file = withBody("é\n"_ba.repeated(2500) + "[a](gone.md)\n");
        const Home home;
        const Problem problem = checkSkill(home.setup(), home.path(u"tea/SKILL.md"_s), file).first();
        QCOMPARE(problem.range.in(QString::fromUtf8(file)), u"gone.md");
        QCOMPARE(problem.line, 2507);
    }

    void offersToMoveASkillToWhereItsAgentLooks_data()
    {
        QTest::addColumn<QString>("place");
        QTest::newRow("too deep") << u"group/tea/SKILL.md"_s;
        QTest::newRow("loose") << u"tea.md"_s;
        QTest::newRow("misnamed") << u"tea/SKILL.md.txt"_s;
    }

    void offersToMoveASkillToWhereItsAgentLooks()
    {
        QFETCH(QString, place);
        const Home home;
        const QByteArray text = skillText(u"tea"_s);
        const QString path = home.write(u"home/.claude/skills/" + place, text);
        const Setup setup = home.setup(u"claude-code"_s);
        const Library library = setup.scan();
        const Problem problem = checkSkill(setup, path, text, &library).first();
        QCOMPARE(problem.level, Level::Error);
        VERIFY_OK(home.apply(planRepair(home.inventory(u"claude-code"_s), path,
                                        *repairWith(text, problem, problem.fixes.first()), text)));
        QCOMPARE(home.snapshot(u"home/.claude/skills"_s), (QMap<QString, QByteArray>{{u"tea/SKILL.md"_s, text}}));
    }

    void namesBothCopiesOfASkill()
    {
        const Home home;
        home.addSkill(u"tea"_s, "keywords: [tea]\n");
        home.write(u"home/.agenc/skills/tea.md"_s, withBody("x"));
        const QString output = QString::fromUtf8(home.cli({u"check"_s}).output);
        VERIFY_CONTAINS(output,
                        u"%1 and %2 have the same name"_s.arg(home.displayed(u"home/.agenc/skills/tea.md"_s),
                                                              home.displayed(u"home/.agenc/skills/tea/SKILL.md"_s)));
    }

    void fixAllLeavesASkillLoading()
    {
        const Home home;
        const Setup setup = home.setup(u"agent-code"_s);
        const QString path = home.path(u"tea/SKILL.md"_s);
        // Closed at its blank line, the header would lose the description that this agent finds in it.
        const QByteArray file = "---\nname: tea\n\nSome words.\nMore: words: here\ndescription: For tea.\n---\nBody\n";
        QVERIFY(!setup.agent->reader(SkillText(path, file)).refusal);
        QVERIFY(!setup.agent->reader(SkillText(path, repairAll(setup, path, file).bytes)).refusal);
    }

    void fixAllMendsWhatEachFixUncovers()
    {
        const Home home;
        const QByteArray file =
            "\xEF\xBB\xBF```\r\n---\r\nName: tea\r\ndescription: “Deux cas : thé et café”\r\nkeywords:\r\n\t- tea\r\n\t- tea\r\n---\r\nBody\r\n```\r\n";
        const QString path = home.write(u"tea/tea/SKILL.md.txt"_s, file);
        const Repair repair = repairAll(home.setup(), path, file);
        QCOMPARE(
            repair.bytes,
            "---\r\nname: tea\r\ndescription: \"Deux cas : thé et café\"\r\nkeywords:\r\n  - tea\r\n---\r\nBody\r\n");
        const Result<Receipt> done = home.apply(planRepair(home.inventory(), path, repair, file));
        VERIFY_OK(done);
        QCOMPARE(home.snapshot(u"tea"_s), (QMap<QString, QByteArray>{{u"SKILL.md"_s, repair.bytes}}));
        QCOMPARE(History(home.environment).versions(done->skills.first()).size(), 1);
    }
};

REGISTER_TEST(ChecksTest)

} // namespace skillwright::testing

#include "ChecksTest.moc"
