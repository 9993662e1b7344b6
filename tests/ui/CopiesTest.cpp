#include "core/files/Disk.h"
#include "tests/ui/Driver.h"

#include <QListView>

namespace skillwright::testing {

class CopiesTest : public QObject
{
    Q_OBJECT

    const QString m_claude = u"home/.claude/skills/refunds/SKILL.md"_s;
    const QString m_codex = u"home/.codex/skills/refunds/SKILL.md"_s;
    const QString m_maven = u"home/.maven/workspace/skills/refunds/SKILL.md"_s;
    const QByteArray m_text = skillText(u"refunds"_s, {}, "Refund within 14 days.\n\nAsk why.\n\nBe polite.\n");

    static void rescan(Driver &driver)
    {
        driver.session().rescan();
        driver.settle();
    }

private slots:
    void aSavedChangeReachesEveryAgentAndIsUndone()
    {
        const Home home;
        for (const QString &file : {m_claude, m_codex, m_maven})
            home.write(file, m_text);
        Driver driver(home, u"claude-code"_s);
        driver.select(u"refunds"_s);
        QVERIFY(!driver.visible("copiesBar"));
        driver.type("editor", u"Sign off"_s);
        driver.trigger("save");
        VERIFY_CONTAINS(driver.textOf("copiesBar"), u"Codex and Maven");

        driver.click("Update everywhere");
        QCOMPARE(home.read(m_codex), home.read(m_claude));
        QCOMPARE(home.read(m_maven), home.read(m_claude));
        QVERIFY(!driver.visible("copiesBar"));

        driver.click("Undo");
        QCOMPARE(home.read(m_codex), m_text);
        QCOMPARE(home.read(m_maven), m_text);
        QVERIFY(home.read(m_claude).contains("Sign off"));
        QVERIFY(driver.visible("copiesBar"));
    }

    void aConflictIsShownWithBothAgentsNamed()
    {
        const Home home;
        home.write(m_claude, m_text);
        VERIFY_RAN(home.run("claude-code", u"copy refunds --to-agent codex"_s));
        home.replaceIn(m_claude, "14", "30");
        home.replaceIn(m_codex, "14", "60");
        Driver driver(home, u"claude-code"_s);
        driver.select(u"refunds"_s);
        driver.click("Compare");
        QCOMPARE(driver.textOf("ownSide"), u"Claude Code");
        QCOMPARE(driver.textOf("otherSide"), u"Codex");
        VERIFY_CONTAINS(driver.textOf("ownText"), u"30 days");
        VERIFY_CONTAINS(driver.textOf("otherText"), u"60 days");
        driver.click("useOwn");
        QCOMPARE(home.read(m_codex), home.read(m_claude));
    }

    void aSkillIsSavedWithItsAttachments()
    {
        const Home home;
        home.write(m_claude, m_text);
        const QString notes = u"home/.claude/skills/refunds/notes.txt"_s;
        home.write(notes, "Old.\n");
        Driver driver(home, u"claude-code"_s);
        driver.session().open(home.path(notes))->setText(u"New.\n"_s);
        driver.select(u"refunds"_s);
        driver.trigger("save");
        QCOMPARE(home.read(notes), "New.\n");
    }

    void whatAnotherProgramOverwritesReachesHistory()
    {
        const Home home;
        home.write(m_claude, m_text);
        home.write(m_codex, skillText(u"refunds"_s));
        Driver driver(home, u"claude-code"_s);
        const History history(home.environment);
        QTRY_VERIFY(history.lastSeen(home.path(m_codex)));
        home.write(m_codex, "Overwritten.\n");
        rescan(driver);
        QTRY_COMPARE(history.versions(home.path(m_codex)).size(), 1);
        QCOMPARE(*readFile(history.versions(home.path(m_codex))[0].content), skillText(u"refunds"_s));
    }

    void editsOnDifferentLinesAreBothKept()
    {
        const Home home;
        home.write(m_claude, m_text);
        Driver driver(home, u"claude-code"_s);
        driver.select(u"refunds"_s);
        driver.type("editor", u"Sign off"_s);
        home.replaceIn(m_claude, "14", "30");
        rescan(driver);
        driver.trigger("save");
        QVERIFY(home.read(m_claude).contains("30 days"));
        QVERIFY(home.read(m_claude).contains("Sign off"));
    }

    void aSkillsPastCanBeCleared()
    {
        const Home home;
        home.write(m_claude, skillText(u"refunds"_s, "license: regretted\n"));
        VERIFY_RAN(home.run("claude-code", u"set refunds license MIT"_s));
        Driver driver(home, u"claude-code"_s);
        driver.select(u"refunds"_s);
        driver.trigger("history");
        driver.click("clearHistory");
        driver.click("Delete for good");
        QTRY_VERIFY(!home.snapshot(u"home"_s).values().join().contains("regretted"));
    }

    void allSelectedSkillsAreRemovedAndComeBack()
    {
        const Home home;
        for (const QString &name : {u"cocoa"_s, u"coffee"_s, u"tea"_s})
            home.write(u"home/.claude/skills/%1/SKILL.md"_s.arg(name), skillText(name));
        const auto before = home.usersFiles();
        Driver driver(home, u"claude-code"_s);
        driver.select(u"cocoa"_s);
        auto &list = driver.find<QListView>("skills");
        QTest::keyClick(&list, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(&list, Qt::Key_Down, Qt::ShiftModifier);
        driver.trigger("remove");
        QVERIFY(home.snapshot(u"home/.claude"_s).isEmpty());
        driver.click("Undo");
        QCOMPARE(home.usersFiles(), before);
    }

    void editingAManagedSkillMakesACopy()
    {
        const Home home;
        const QString shipped = u"home/.codex/skills/.system/refunds/SKILL.md"_s;
        home.write(shipped, m_text);
        Driver driver(home, u"codex"_s);
        driver.select(u"refunds"_s);
        driver.type("editor", u"Sign off"_s);
        driver.trigger("save");
        QCOMPARE(home.read(shipped), m_text);
        QVERIFY(readFile(driver.session().document()->path())->contains("Sign off"));
    }
};

REGISTER_TEST(CopiesTest)

} // namespace skillwright::testing

#include "CopiesTest.moc"
