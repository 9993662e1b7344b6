#include "core/files/Disk.h"
#include "tests/ui/Driver.h"
#include "ui/editor/VisualEditor.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>

namespace skillwright::testing {

class EditingTest : public QObject
{
    Q_OBJECT

    const QString m_file = u"home/.agenc/skills/tea/SKILL.md"_s;

private slots:
    void formAndTextShareOneUndoHistory()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        const QString original = driver.documentText();
        driver.type("description", u" And jam."_s);
        const QString afterForm = driver.documentText();
        QCOMPARE(afterForm, QString(original).replace(u"tea.\n"_s, u"tea. And jam.\n"_s));
        driver.type("editor", u"More"_s);

        driver.click("more");
        driver.find<QWidget>("name").setFocus();
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.documentText(), afterForm);
        driver.press(QKeySequence::Undo);
        QCOMPARE(driver.documentText(), original);
        QVERIFY(!driver.textOf("description").contains(u"jam"));
        driver.press(QKeySequence::Redo);
        QCOMPARE(driver.documentText(), afterForm);
    }

    void theSourceTabFeedsTheForm()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        driver.clickTab(u"Source"_s);
        driver.retype("editor", u"---\nname: chai\ndescription: Spiced: hot\ntags: [milk]\n---\nText"_s);
        VERIFY_CONTAINS(driver.textOf("problems"), u"needs quotes");
        driver.clickTab(u"Write"_s);
        driver.click("more");
        VERIFY_CONTAINS(driver.textOf("name"), u"chai");
        VERIFY_CONTAINS(driver.textOf("keywords"), u"milk");
        driver.click("Fix");
        VERIFY_CONTAINS(driver.documentText(), u"description: \"Spiced: hot\"\n");
    }

    void theHeaderCannotBeReachedFromTheInstructions()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        const QString header = driver.documentText().chopped(6);
        driver.retype("editor", {});
        for (const QKeySequence &keys :
             {QKeySequence(QKeySequence::MoveToStartOfDocument), QKeySequence(Qt::Key_Backspace),
              QKeySequence(Qt::Key_Up), QKeySequence(Qt::Key_Left), QKeySequence(QKeySequence::DeleteStartOfWord),
              QKeySequence(Qt::SHIFT | Qt::Key_Return)})
            driver.press(keys);
        QCOMPARE(driver.documentText(), header + u'\n');
    }

    void savingKeepsEveryOtherByte()
    {
        const Home home;
        const QByteArray before =
            "\xEF\xBB\xBF---\r\n# kept\nname: 'tea'\r\ndescription: >\n  No\u00a0break\n  here.\r\n---\n\n* order_id <customer>\u2028\u2029\uFDD0\r1) Greet\r\nlast";
        const QString path = home.write(m_file, before);
        Driver driver(home);
        const FileStamp untouched = stampOf(path);
        driver.click("save");
        QVERIFY(stampOf(path) == untouched);

        driver.type("editor", u" word"_s);
        driver.click("more");
        driver.type("version", u"1.10"_s);
        driver.type("message", u"/skill tea"_s);
        const QByteArray preview = driver.copiedPrompt();
        driver.click("save");
        QCOMPARE(home.read(m_file),
                 QByteArray(before).replace("here.\r\n", "here.\r\nversion: \"1.10\"\r\n") + " word");
        QCOMPARE(preview, home.cli({u"prompt"_s, u"/skill tea"_s}).output);
    }

    void needsShowATickOrACross()
    {
        const Home home;
        home.addProgram(u"kettle"_s);
        home.addSkill(u"tea"_s);
        Driver driver(home);
        driver.choose("addNeed", u"A program"_s);
        driver.type("newNeed", u"kettle, urn\n"_s);
        VERIFY_CONTAINS(driver.textOf("needs"), u"This computer has what is needed\nRemove Program kettle");
        VERIFY_CONTAINS(driver.textOf("needs"), u"The program urn is not installed\nRemove Program urn");
        driver.click("Remove Program urn");
        VERIFY_CONTAINS(driver.documentText(), u"requirements:\n  binaries: [kettle]\n");
        VERIFY_CONTAINS(driver.textOf("status"), u"Ready");
    }

    void theOtherFieldsWriteTheirOwnTypes()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        driver.click("more");
        driver.type("priority", u"-2.5"_s);
        driver.choose("addChoice", u"STORAGE"_s);
        QTest::keyClick(driver.visible("allowed_tools")->focusProxy(), Qt::Key_Down);
        VERIFY_CONTAINS(driver.documentText(),
                        u"metadata:\n  agenc:\n    priority: -2.5\n    capabilities: [STORAGE]\nallowed_tools: []\n");
        driver.retype("priority", u"x"_s);
        VERIFY_CONTAINS(driver.textOf("form"), u"“x” is not a number");
    }

    void anEditThatIsNotSafeOffersTheSource()
    {
        const Home home;
        home.write(m_file, "---\nname: tea\ndescription: &text Shared by two.\nsummary: *text\n---\nx");
        Driver driver(home);
        const QString original = driver.documentText();
        driver.type("description", u"!"_s);
        QCOMPARE(driver.documentText(), original);
        driver.click("Show the source");
        QVERIFY(!driver.visible("form"));
    }

    void fixAllShowsItsChangesFirstAndCanBeUndone()
    {
        const Home home;
        const QByteArray before = "\xEF\xBB\xBF" + skillText(u"tea"_s, "license: see: file\n");
        home.write(u"home/.agenc/skills/tea/skill.md"_s, before);
        const auto snapshot = home.snapshot(u"home/.agenc"_s);
        Driver driver(home);
        driver.click("fixAll");
        VERIFY_CONTAINS(driver.textOf("fixAllPage"), u"Rename it to SKILL.md");
        QCOMPARE(home.snapshot(u"home/.agenc"_s), snapshot);
        driver.click("applyFixes");
        QCOMPARE(home.read(m_file), skillText(u"tea"_s, "license: \"see: file\"\n"));
        driver.click("Undo");
        QCOMPARE(home.snapshot(u"home/.agenc"_s), snapshot);
    }

    void aFileInAnotherEncodingIsConvertedOnlyByChoice()
    {
        const Home home;
        home.write(m_file, skillText(u"tea"_s, {}, "Caf\xE9\n"));
        Driver driver(home);
        QVERIFY(!driver.find<VisualEditor>("editor").isEditable());
        driver.choose("Fix…", u"Convert from Western European: “Café”"_s);
        QCOMPARE(home.read(m_file), skillText(u"tea"_s, {}, "Café\n"));
        QVERIFY(driver.find<VisualEditor>("editor").isEditable());
    }

    void renamingMovesTheFolder()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        driver.click("more");
        driver.retype("name", u"chai"_s);
        QVERIFY(!driver.textOf("form").contains(u"folder"));
        driver.click("save");
        QCOMPARE(home.snapshot(u"home/.agenc/skills"_s).keys(), QStringList{u"chai/SKILL.md"_s});
        driver.type("editor", u"Still open."_s);
        driver.click("save");
        QVERIFY(home.read(u"home/.agenc/skills/chai/SKILL.md"_s).endsWith("Still open.\n"));
    }

    void markdownIsHighlighted()
    {
        const Home home;
        home.addSkill(u"tea"_s, {}, "# Heading\n");
        Driver driver(home);
        driver.clickTab(u"Source"_s);
        const QTextBlock heading = driver.find<QPlainTextEdit>("editor").document()->lastBlock().previous();
        QTRY_VERIFY(!heading.layout()->formats().isEmpty());
        QCOMPARE(heading.layout()->formats().first().format.fontWeight(), int(QFont::Bold));
        QVERIFY(!driver.session().document()->textDocument()->isUndoAvailable());
    }

    void filesAreAddedLinkedRenamedEditedAndRemoved()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        driver.clickTab(u"Files"_s);
        driver.drop({home.write(u"desk/my menu.txt"_s, "Green\r\n")}, "filesTab");
        driver.click("linkFile");
        QVERIFY(driver.documentText().endsWith(u"Body.\n\n[my menu.txt](my%20menu.txt)\n"));

        driver.clickTab(u"Files 1"_s);
        driver.find<QListWidget>("files").item(0)->setText(u"lists/menu.txt"_s);
        driver.settle();
        QVERIFY(driver.documentText().endsWith(u"(lists/menu.txt)\n"));
        driver.click("editFile");
        driver.type("editor", u"Black\n"_s);
        driver.click("save");
        QCOMPARE(home.read(u"home/.agenc/skills/tea/lists/menu.txt"_s), "Green\r\nBlack\r\n");

        driver.click("backToSkill");
        driver.click("removeFile");
        QVERIFY(!isTaken(home.path(u"home/.agenc/skills/tea/lists/menu.txt"_s)));
        driver.click("Undo");
        QCOMPARE(home.read(u"home/.agenc/skills/tea/lists/menu.txt"_s), "Green\r\nBlack\r\n");
    }
};

REGISTER_TEST(EditingTest)

} // namespace skillwright::testing

#include "EditingTest.moc"
