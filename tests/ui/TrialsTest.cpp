#include "core/trials/SavedTests.h"
#include "tests/ui/Driver.h"

#include <QClipboard>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QTreeView>

namespace skillwright::testing {

class TrialsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRemovedTestComesBack()
    {
        const Home home;
        QVERIFY(home.apply(planKeepTests(home.addSkill(u"tea"_s), {{u"tea"_s, true}, {u"soup"_s, false}})));
        Driver driver(home);
        driver.clickTab(u"Tests"_s);
        driver.choose("More…", u"Remove the test"_s);
        VERIFY_CONTAINS(driver.textOf("testSummary"), u"1 of 1");
        driver.click("Undo");
        VERIFY_CONTAINS(driver.textOf("testSummary"), u"2 of 2");
    }

    void testsRerunOnceTheOlderCopyIsOff()
    {
        const Home home;
        home.write(u"home/.claude/skills/refunds/SKILL.md"_s, skillText(u"refunds"_s));
        Driver driver(home, u"claude-code"_s);
        driver.session().open(
            home.write(u"project/.claude/skills/refunds/SKILL.md"_s, skillText(u"refunds"_s, {}, "New.")));
        driver.session().rescan();
        driver.type("message", u"A refund, please"_s);
        driver.choose("keepAsTest", u"It should trigger"_s);
        driver.clickTab(u"Tests"_s);
        VERIFY_CONTAINS(driver.textOf("testSummary"), u"0 of 1");
        driver.click("diagnose");
        driver.click("Switch that one off");
        driver.click("Close");
        VERIFY_CONTAINS(driver.textOf("testSummary"), u"not checked yet");
    }

    void anEditThatBreaksAnotherSkillsTestSaysSo()
    {
        const Home home;
        const QByteArray half(9000, 'x');
        QVERIFY(
            home.apply(planKeepTests(home.addSkill(u"tea"_s, "keywords: [kettle]\n", half), {{u"kettle on"_s, true}})));
        home.addSkill(u"soup"_s, "keywords: [broth]\n", half);
        Driver driver(home);
        driver.select(u"soup"_s);
        QVERIFY(!driver.visible("brokenTests"));
        driver.type("keywords", u"kettle,"_s);
        VERIFY_CONTAINS(driver.textOf("brokenTests"), u"tea: “kettle on” should start it, but does not.");
        VERIFY_CONTAINS(driver.textOf("problems"), u"also starts tea");
        driver.trigger("discard");
        QVERIFY(!driver.visible("brokenTests"));
    }

    void theSearchFindsOtherFormsOfAWordInTheBody()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "Steep the leaves.");
        Driver driver(home);
        driver.type("search", u"steeping"_s);
        QVERIFY(driver.rows().contains(u"tea") && !driver.rows().contains(u"testing"));
    }

    void checkAllSortsExportsAndOpens()
    {
        const Home home;
        home.addSkill(u"apple"_s, "requirements: {binaries: [corer]}\n");
        home.write(u"home/.agenc/skills/zest/SKILL.md"_s, "No header.");
        Driver driver(home);
        driver.trigger("checkAll");
        auto &table = driver.find<QTreeView>("findings");
        const auto firstSkill = [&] { return table.model()->index(0, 1).data().toString(); };
        QCOMPARE(firstSkill(), u"zest"_s);
        table.sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(firstSkill(), u"apple"_s);

        driver.click("exportReport");
        auto *const dialog = driver.window().findChild<QFileDialog *>();
        emit dialog->filesSelected({home.path(u"report.html"_s)});
        dialog->close();
        driver.settle();
        QVERIFY(home.read(u"report.html"_s).contains("corer"));
        table.setCurrentIndex(table.model()->index(table.model()->rowCount() - 1, 0));
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(driver.session().document()->title(), u"zest"_s);
    }

    void theServersSettingsCanBeCopied()
    {
        const Home home;
        Driver driver(home, u"maven"_s);
        driver.trigger("serve");
        driver.click("copyConfiguration");
        const QJsonDocument copied = QJsonDocument::fromJson(QApplication::clipboard()->text().toUtf8());
        const CliRun run =
            home.cli(stringsOf(copied[u"mcpServers"][u"skillwright"][u"args"]), R"({"id":1,"method":"ping"})");
        QCOMPARE(run.json()[u"result"], QJsonObject());
    }
};

REGISTER_TEST(TrialsTest)

} // namespace skillwright::testing

#include "TrialsTest.moc"
