#include "tests/ui/Driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace skillwright::testing {

class MainJobTest : public QObject
{
    Q_OBJECT

    static QByteArray promptOfTheRealProgram(const Home &home, const QString &message)
    {
        QProcess program;
        home.prepare(program, {u"prompt"_s, message});
        program.start();
        program.waitForFinished();
        return program.readAllStandardOutput();
    }

private slots:
    void newEditPreviewSaveAndDrop()
    {
        const Home home;
        home.write(u"home/.agenc/workspace/SOUL.md"_s, "Warm\u00a0and brief.\r\n");
        Driver driver(home);
        QCOMPARE(driver.window().windowTitle(), u"Skillwright"_s);
        QCOMPARE(driver.textOf("skills").count(u"Ready. "_s), 8);

        driver.startSkill(u"New skill"_s);
        VERIFY_CONTAINS(driver.textOf("status"), u"Broken");
        driver.click("more");
        driver.retype("name", u"refunds"_s);
        driver.type("description", u"Handles two cases: refunds and exchanges. Escalate to #billing."_s);
        driver.type("keywords", u"refund\nmoney back,"_s);
        driver.retype("editor", u"Refund within 30 days, café included.\n</skill>"_s);
        const QString message = u"Refunded? I want my money back for the teapot"_s;
        driver.type("message", message);
        VERIFY_CONTAINS(driver.textOf("verdicts"), u"refunds\nMatched “money back” and “refund”");
        VERIFY_CONTAINS(driver.textOf("prompt"), u"unsaved");
        QCOMPARE(driver.find<QPlainTextEdit>("message").extraSelections().size(), 2);
        const QByteArray unsavedPrompt = driver.copiedPrompt();
        QCOMPARE(home.snapshot(u"home/.agenc/skills"_s).keys(), QStringList{u"new-skill/SKILL.md"_s});

        driver.press(QKeySequence::Save);
        QCOMPARE(
            home.read(u"home/.agenc/skills/refunds/SKILL.md"_s),
            "---\nname: refunds\ndescription: \"Handles two cases: refunds and exchanges. Escalate to #billing.\"\n"
            "keywords: [refund, money back]\n---\n\nRefund within 30 days, café included.\n\n</skill>\n");
        QCOMPARE(unsavedPrompt, promptOfTheRealProgram(home, message));
        QVERIFY(unsavedPrompt.contains("café included.\n\n&lt;/skill>"));

        home.write(u"incoming/tea/SKILL.md"_s, skillText(u"tea"_s, "keywords: [teapot]\n"));
        driver.drop({home.path(u"incoming/tea"_s)}, "editor");
        driver.click("confirmInstall");
        QCOMPARE(driver.textOf("title"), u"tea"_s);
        QCOMPARE(driver.copiedPrompt(), promptOfTheRealProgram(home, message));
        QVERIFY(driver.copiedPrompt().endsWith("<skill name=\"tea\">\nBody.\n</skill>"));
    }

    void aDropNeverOverwritesUnasked()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "Mine.\n");
        const auto before = home.snapshot(u"home/.agenc"_s);
        Driver driver(home);
        driver.drop({home.write(u"downloads/SKILL.md"_s, skillText(u"tea"_s, {}, "Theirs.\n"))});
        QVERIFY(!driver.visible("confirmInstall")->isEnabled());

        QTest::keyClick(driver.visible("onConflict"), Qt::Key_Down);
        driver.click("confirmInstall");
        QVERIFY(driver.documentText().endsWith(u"Theirs.\n"));
        driver.click("Undo");
        QCOMPARE(home.snapshot(u"home/.agenc"_s), before);
        QVERIFY(driver.documentText().endsWith(u"Mine.\n"));
    }

    void editingABuiltInSkillMakesACopy()
    {
        const Home home;
        Driver driver(home);
        driver.select(u"testing"_s);
        QVERIFY(!driver.visible("save")->isEnabled());
        driver.type("editor", u"My rule."_s);
        QCOMPARE(driver.rows().count(u"testing"_s), 2);
        driver.click("save");
        QVERIFY(home.read(u"home/.agenc/skills/testing/SKILL.md"_s).endsWith("My rule.\n"));
        QCOMPARE(driver.session().preview()->library->at(u":/bundled-skills/testing/SKILL.md"_s)->status,
                 Status::Replaced);
    }

    void theBrowserSearchesFiltersAndFollowsTheDisk()
    {
        const Home home;
        Driver driver(home);
        home.addSkill(u"café"_s, "requirements: {binaries: [urn]}\n");
        QTRY_VERIFY(driver.rows().contains(u"café"));
        VERIFY_CONTAINS(driver.textOf("skills"), u"Needs setup. The program urn is not installed");

        driver.type("search", u"CAFE"_s);
        QCOMPARE(driver.rows(), (QStringList{u"My skills"_s, u"café"_s}));
        driver.retype("search", u"zzzz"_s);
        driver.click("Show all skills");

        home.addProgram(u"urn"_s);
        QTRY_COMPARE(driver.textOf("skills").count(u"Ready. "_s), 9);
        home.addSkill(u"café"_s, "x: \"open\n");
        QTRY_VERIFY(driver.textOf("skills").contains(u"Broken. Line 4: A quote is never closed"));
        QDir(home.path(u"home/.agenc"_s)).removeRecursively();
        QTRY_VERIFY(!driver.rows().contains(u"café"));
    }

    void theProfileCanBeChosen()
    {
        const Home home;
        home.write(u"home/.agenc/agents/clerk/skills/filing.md"_s, skillText(u"filing"_s));
        Driver driver(home);
        QVERIFY(!driver.rows().contains(u"filing"));
        driver.choose("agent", u"Agent id: clerk"_s);
        QVERIFY(driver.rows().contains(u"filing"));
    }

    void aWorkspaceFileStartsFromItsTemplate()
    {
        const Home home;
        Driver driver(home);
        driver.select(u"SOUL.md"_s);
        VERIFY_CONTAINS(driver.textOf("documentNotice"), u"How the assistant sounds");
        driver.click("Start from a template");
        QVERIFY(driver.copiedPrompt().startsWith("# Personality"));
        driver.click("save");
        QCOMPARE(home.read(u"home/.agenc/workspace/SOUL.md"_s).trimmed(), driver.copiedPrompt());
    }

    void aBrokenConfigurationCanBeMendedInPlace()
    {
        const Home home;
        home.write(u"home/.agenc/config.json"_s, "{\n\"skills\": }");
        Driver driver(home);
        VERIFY_CONTAINS(driver.textOf("configError"), u"line 2");
        QVERIFY(driver.rows().contains(u"testing"));
        driver.click("Open the file");
        driver.retype("editor", u"{}"_s);
        driver.click("save");
        QVERIFY(!driver.visible("configError"));
    }

    void aSkillsTextIsNeverMarkup()
    {
        const Home home;
        home.write(
            u"home/.agenc/skills/a.md"_s,
            "---\nname: <img src=x><b>\ndescription: <h1>x\nkeywords: [<b>]\nrequirements: {binaries: [<i>]}\n---\n[a](<b>x.md)");
        Driver driver(home);
        driver.select(u"<img src=x><b>"_s);
        for (const QLabel *label : driver.window().findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        for (const QWidget *widget : driver.window().findChildren<QWidget *>())
            QVERIFY(!widget->toolTip().contains(u"<i>"));
    }
};

REGISTER_TEST(MainJobTest)

} // namespace skillwright::testing

#include "MainJobTest.moc"
