#include "core/sources/Mentions.h"
#include "tests/support/Archives.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// Each case is installed for Claude Code from a zip in GitHub's layout.
class RepositoryTest : public QObject
{
    Q_OBJECT

    using Files = QList<ArchiveEntry>;
    using Type = ArchiveEntry::Type;

    const QString m_skills = u"home/.claude/skills"_s;

    static ArchiveEntry skillIn(const QByteArray &folder, const QByteArray &body = "Body.\n", const QString &name = {})
    {
        return {folder + "/SKILL.md",
                skillText(name.isEmpty() ? QString::fromUtf8(folder.split('/').last()) : name, {}, body)};
    }

    static QJsonObject install(const Home &home, Files files, const QStringList &more = {})
    {
        for (ArchiveEntry &file : files)
            file.name.prepend("repository-main/");
        const QString zip = home.write(u"repository.zip"_s, packed(files));
        return home.cli(QStringList{u"--agent=claude-code"_s, u"install"_s, zip, u"--json"_s} + more).json();
    }

    QString installed(const Home &home) const { return home.snapshot(m_skills).keys().join(u' '); }
    QByteArray bodyOf(const Home &home, const QString &file) const
    {
        return home.read(m_skills + u'/' + file).split('\n').last();
    }

private slots:
    void oneOddEntryIsNamedAndTheRestInstalled_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("isLink");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const QByteArray &content, const char *reason, bool isLink = false) {
            QTest::addRow("%s %s", name, reason) << QByteArray(name) << content << isLink << QString::fromUtf8(reason);
        };
        row("docs/start/SKILL.md", skillText(u"<skill-name>"_s), "name of a folder");
        row("template/SKILL.md", skillText(u"my-skill"_s), "template");
        row("tests/fixtures/bad/SKILL.md", skillText(u"bad"_s), "test data");
        row("examples/demo/SKILL.md", skillText(u"demo"_s), "--all");
        row("skills/own/SKILL.md", skillText(u"own"_s, "metadata:\n  internal: true\n"), "internal");
        row("skills/page/SKILL.md", "<!DOCTYPE html>\n<html>", "web page");
        row("skills/word/SKILL.md", packed({{"word/document.xml"}}), "Word");
        row("skills/large/SKILL.md", "version https://git-lfs.github.com/spec/v1\n", "Git LFS");
        row("skills/away/SKILL.md", "../../../../SKILL.md", "leads outside", true);
        row("skills/gone/SKILL.md", "nothing.md", "is gone", true);
        row("dist/pack.skill", "junk", "not a zip");
    }

    void oneOddEntryIsNamedAndTheRestInstalled()
    {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, content);
        QFETCH(bool, isLink);
        QFETCH(QString, reason);
        const Home home;
        const QJsonObject reply = install(
            home,
            {skillIn("skills/docs/tea"), {name, content, isLink ? Type::Link : Type::File}, {"x", "/etc", Type::Link}});
        QCOMPARE(installed(home), u"tea/SKILL.md"_s);
        QCOMPARE(stringsOf(reply[u"skipped"], u"place"_s), QStringList{QString::fromUtf8(name)});
        VERIFY_CONTAINS(reply[u"skipped"][0][u"reason"].toString(), reason);
    }

    void aFileWithoutASkillStopsNoOther()
    {
        const Home home;
        const QStringList command{u"--agent=claude-code"_s, u"install"_s, home.write(u"notes.md"_s, "Hello.")};
        QCOMPARE(home.cli(command + QStringList{home.write(u"more.md"_s, "Hello.")}).status, 1);
        QVERIFY(home.cli(command + QStringList{home.write(u"tea.md"_s, skillText(u"tea"_s))})
                    .output.contains("notes.md was left out"));
        QCOMPARE(installed(home), u"tea/SKILL.md"_s);
    }

    void eachAgentGetsItsOwnBuild()
    {
        Files files;
        for (const QByteArray &folder : {".agents/skills"_ba, ".claude/skills"_ba, ".cursor/skills"_ba,
                                         "dist/gemini/skills"_ba, "source/skills"_ba})
            files += skillIn(folder + "/tea", folder);
        const QMap<QString, QString> builds{{u"claude-code"_s, u".claude/skills"_s},
                                            {u"codex"_s, u".agents/skills"_s},
                                            {u"gemini-cli"_s, u"dist/gemini/skills"_s},
                                            {u"maven"_s, u"source/skills"_s}};
        for (const auto &[agent, folder] : builds.asKeyValueRange()) {
            const Home home;
            const QJsonObject reply =
                home.cli({u"--agent"_s, agent, u"install"_s, home.write(u"r.zip"_s, packed(files)), u"--json"_s})
                    .json();
            QCOMPARE(stringsOf(reply[u"review"], u"place"_s), QStringList{folder + u"/tea/SKILL.md"});
        }
    }

    void anOverviewAtTheTopHidesNothing()
    {
        const Home home;
        install(home, {{"SKILL.md", skillText(u"kit"_s, {}, "See [tea](skills/tea/SKILL.md).")},
                       skillIn("skills/tea", "Back to [the kit](../../SKILL.md)."),
                       skillIn("skills/tea/green"),
                       skillIn("jam"),
                       skillIn("references/sample")});
        QCOMPARE(installed(home),
                 u"jam/SKILL.md kit/SKILL.md kit/references/sample/SKILL.md tea/SKILL.md tea/green/SKILL.md"_s);
        QCOMPARE(bodyOf(home, u"kit/SKILL.md"_s), "See [tea](../tea/SKILL.md).");
        QCOMPARE(bodyOf(home, u"tea/SKILL.md"_s), "Back to [the kit](../kit/SKILL.md).");
    }

    void norDoesAPluginsOverview()
    {
        const Home home;
        install(home, {{"desk/.claude-plugin/plugin.json", R"({"name":"desk","skills":"./"})"},
                       skillIn("desk"),
                       skillIn("desk/tea")});
        QCOMPARE(installed(home), u"desk/SKILL.md tea/SKILL.md"_s);
    }

    void manifestsSayWhatIsHandedOut()
    {
        const Files files{
            {".claude-plugin/marketplace.json",
             R"({"name":"m","metadata":{"pluginRoot":"./plugins"},"plugins":[{"name":"sales","source":"sales"},)"
             R"({"name":"desk","source":"./plugins/desk"},{"name":"top","source":"./","skills":["./examples/jam"]},)"
             R"({"name":"far","source":{"source":"github","repo":"acme/far"}}]})"},
            skillIn("plugins/desk/skills/start", "Sort the mail."),
            skillIn("plugins/sales/skills/start", "Call."),
            skillIn("plugins/sales/skills/next", "After [start](../start/SKILL.md)."),
            skillIn("examples/jam"),
            skillIn(".claude/skills/release")};
        const Home home;
        const QJsonObject reply = install(home, files);
        QCOMPARE(installed(home), u"jam/SKILL.md next/SKILL.md sales-start/SKILL.md start/SKILL.md"_s);
        QCOMPARE(bodyOf(home, u"next/SKILL.md"_s), "After [start](../sales-start/SKILL.md).");
        QVERIFY(home.read(m_skills + u"/sales-start/SKILL.md").startsWith("---\nname: sales-start\n"));
        QCOMPARE(stringsOf(reply[u"skipped"], u"place"_s),
                 (QStringList{u"marketplace.json"_s, u".claude/skills/release/SKILL.md"_s}));

        const Home other;
        install(other, files, {u"--skill=desk"_s, u"--skill=release"_s});
        QCOMPARE(installed(other), u"release/SKILL.md start/SKILL.md"_s);
        VERIFY_CONTAINS(install(other, files, {u"--skill=next"_s})[u"notes"][0].toString(),
                        u"you do not have: sales-start");
    }

    void sharedFilesComeAlong()
    {
        const Home home;
        const QJsonObject reply = install(
            home,
            {skillIn(
                 "p/skills/tea",
                 "[A](../../tools/a.md#x), `references/b.md`, `python ${CLAUDE_PLUGIN_ROOT}/bin/c.py`, [d](d.md), ../../.env"),
             {"p/skills/tea/d.md", "../../../style.md", Type::Link},
             {"style.md", "Short."},
             {"p/tools/a.md", "[e](e.md), [jam](../skills/j/SKILL.md)"},
             {"p/tools/e.md"},
             {"p/tools/unnamed.md"},
             {"references/b.md"},
             {"p/bin/c.py"},
             {"p/bin/helper.py"},
             {"p/.env", "KEY=1"},
             skillIn("p/skills/j", "Body.", u"jam"_s)});
        QCOMPARE(installed(home),
                 u"jam/SKILL.md tea/SKILL.md tea/d.md tea/references/b.md tea/shared/bin/c.py tea/shared/bin/helper.py "
                 "tea/shared/tools/a.md tea/shared/tools/e.md"_s);
        QCOMPARE(bodyOf(home, u"tea/SKILL.md"_s),
                 "[A](shared/tools/a.md#x), `references/b.md`, `python shared/bin/c.py`, [d](d.md), ../../.env");
        QCOMPARE(bodyOf(home, u"tea/shared/tools/a.md"_s), "[e](e.md), [jam](../../../jam/SKILL.md)");
        QCOMPARE(bodyOf(home, u"tea/d.md"_s), "Short.");
        QCOMPARE(stringsOf(reply[u"review"][1][u"siblings"]), QStringList());
        QCOMPARE(home.cli({u"--agent=claude-code"_s, u"update"_s, u"tea"_s}).output, "tea is up to date.\n");
    }

    void whatCannotWorkIsSaid()
    {
        const Home home;
        const QJsonObject reply = install(
            home, {skillIn("skills/tea",
                           "Read `references/gone.md`. Run ~/.cursor/skills/tea/run.sh in ${CLAUDE_PLUGIN_ROOT}."),
                   {"skills/tea/logo.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n"},
                   {"skills/tea/data", "../../missing", Type::Link}});
        const QString warnings = stringsOf(reply[u"review"][0][u"warnings"]).join(u'\n');
        for (const char16_t *named : {u"left out: data", u"come with: references/gone.md", u"uses CLAUDE_PLUGIN_ROOT",
                                      u"there: ~/.cursor/skills/tea/run.sh", u"come along: logo.png"})
            VERIFY_CONTAINS(warnings, named);
    }

    void aCopyOfOnesOwnSkillIsLeftAsItIs()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "See [jam](../jam/SKILL.md).");
        home.write(u"home/.agenc/skills/tea/green/SKILL.md"_s, skillText(u"green"_s));
        home.cli({u"copy"_s, u"tea"_s, u"--to-agent=claude-code"_s});
        QCOMPARE(home.snapshot(m_skills), home.snapshot(u"home/.agenc/skills"_s));
    }

    void findsPathsInText()
    {
        QStringList paths;
        for (const Mention &mention : mentionsIn(
                 u"Use a/b.md, `../c/`, [d](d%20e.md#f) and {baseDir}/g.py。见 h/i.md。 Not https://x.example/j.md, "
                 "~/k/l.md, m/{n}.md, o/*.md or [p](mailto:q@r.example)."_s))
            paths += mention.path;
        QCOMPARE(paths.join(u'|'), u"a/b.md|../c/|d e.md|g.py|h/i.md"_s);
    }
};

REGISTER_TEST(RepositoryTest)

} // namespace skillwright::testing

#include "RepositoryTest.moc"
