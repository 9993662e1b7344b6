#include "core/files/Disk.h"
#include "tests/ui/Driver.h"

namespace skillwright::testing {

class RecoveryTest : public QObject
{
    Q_OBJECT

    const QString m_memory = u"home/.agenc/workspace/MEMORY.md"_s;

    static QByteArrayList versionsOf(const Home &home, const QString &file)
    {
        QByteArrayList contents;
        for (const Version &version : History(home.environment).versions(home.path(file)))
            contents += *readFile(version.content);
        return contents;
    }

private slots:
    void movingBetweenSkillsKeepsEditsAndUndo()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        driver.type("editor", u"Unsaved"_s);
        driver.select(u"testing"_s);
        driver.select(u"tea"_s);
        QVERIFY(driver.documentText().endsWith(u"Unsaved\n"));
        driver.press(QKeySequence::Undo);
        QVERIFY(!driver.session().document()->isModified());
    }

    void savedFilesDoNotPileUpButEditedOnesStay()
    {
        const Home home;
        Driver driver(home);
        for (int number = 0; number < 14; ++number) {
            driver.session().open(home.addSkill(u"s%1"_s.arg(number)));
            driver.type("editor", u"!"_s);
            if (number > 0)
                driver.trigger("save");
        }
        QVERIFY(driver.session().documents().all().size() <= 12);
        QVERIFY(driver.session().documents().find(home.path(u"home/.agenc/skills/s0/SKILL.md"_s))->isModified());
    }

    void aDraftComesBackAfterACrash()
    {
        const Home home;
        home.write(m_memory, "Old.\r\n");
        const QString drafts = home.environment.dataFolder + u"/drafts";
        {
            Driver driver(home);
            driver.select(u"MEMORY.md"_s);
            driver.type("editor", u"\nTyped."_s);
            // What is on disk at this moment, with no goodbye, is all that a crash leaves.
            QTRY_VERIFY(home.snapshot(u"home/.local"_s).values().join().contains("Typed."));
            VERIFY_OK(copyPath(drafts, home.path(u"crash"_s)));
        }
        deletePath(drafts);
        VERIFY_OK(movePath(home.path(u"crash"_s), drafts));
        for (const QString &lock : QDir(drafts).entryList({u"*.lock"_s}))
            QFile::remove(drafts + u'/' + lock);
        QCOMPARE(home.snapshot(u"home/.agenc"_s).values(), QByteArrayList{"Old.\r\n"});

        Driver driver(home);
        VERIFY_CONTAINS(driver.textOf("notice"), u"unsaved changes to MEMORY.md are back");
        driver.click("save");
        QCOMPARE(home.read(m_memory), "Old.\r\n\r\nTyped.\r\n");
        QTRY_VERIFY(filesBelow(drafts).filter(u".json"_s).isEmpty());
    }

    void closingKeepsANewSkillAndACopyOfABuiltInOne()
    {
        const Home home;
        {
            Driver driver(home);
            driver.select(u"testing"_s);
            driver.type("editor", u"Mine."_s);
            driver.startSkill(u"New skill"_s);
            driver.type("keywords", u"half typed"_s);
            QVERIFY(driver.window().close());
        }
        Driver driver(home);
        driver.select(u"new-skill"_s);
        VERIFY_CONTAINS(driver.documentText(), u"[half typed]");
        driver.select(u"testing"_s);
        QVERIFY(driver.documentText().endsWith(u"Mine.\n"));
    }

    void anUntouchedFileFollowsTheDiskQuietly()
    {
        const Home home;
        home.write(m_memory, "One.");
        Driver driver(home);
        driver.select(u"MEMORY.md"_s);
        home.write(m_memory, "Two.");
        QTRY_COMPARE(driver.documentText(), u"Two."_s);
        QVERIFY(!driver.session().document()->isModified());
        QCOMPARE(versionsOf(home, m_memory), QByteArrayList{"One."});
    }

    void inAConflictNeitherVersionIsLost_data()
    {
        QTest::addColumn<QByteArray>("button");
        QTest::addColumn<QByteArray>("winner");
        QTest::addColumn<QByteArray>("loser");
        QTest::newRow("mine") << "Keep mine"_ba << "Base. Mine."_ba << "Base. Theirs."_ba;
        QTest::newRow("theirs") << "Take theirs"_ba << "Base. Theirs."_ba << "Base. Mine."_ba;
    }

    void inAConflictNeitherVersionIsLost()
    {
        QFETCH(QByteArray, button);
        QFETCH(QByteArray, winner);
        QFETCH(QByteArray, loser);
        const Home home;
        home.write(m_memory, "Base.");
        Driver driver(home);
        driver.select(u"MEMORY.md"_s);
        driver.type("editor", u" Mine."_s);
        // Saved before the watcher can have told anyone.
        home.write(m_memory, "Base. Theirs.");
        driver.click("save");
        QCOMPARE(home.read(m_memory), "Base. Theirs.");

        driver.click("Compare");
        VERIFY_CONTAINS(driver.textOf("comparison"), u"Base. TheirsMine.");
        driver.click(button.constData());
        QCOMPARE(home.read(m_memory), winner);
        QCOMPARE(driver.documentText().toUtf8(), winner);
        QVERIFY(versionsOf(home, m_memory).contains(loser));
    }

    void twoWindowsAndTheCommandLineMeetTheSameWay()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver first(home);
        first.type("editor", u"First."_s);
        Driver second(home);
        QVERIFY(!second.session().document()->isModified());
        home.cli({u"set"_s, u"tea"_s, u"version"_s, u"2"_s});
        QTRY_VERIFY(second.documentText().contains(u"version"));
        QTRY_VERIFY(first.documentText().contains(u"version"));
        VERIFY_CONTAINS(first.documentText(), u"First.");
        VERIFY_CONTAINS(first.textOf("notice"), u"Both changes are here");

        first.session().document()->setText(first.documentText().replace(u"description: "_s, u"description: My "_s));
        home.cli({u"set"_s, u"tea"_s, u"description"_s, u"Theirs"_s});
        QTRY_VERIFY(first.textOf("documentNotice").contains(u"Another program changed"));
    }

    void aDeletedFileCanBeSavedAgain()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        deletePath(home.path(u"home/.agenc"_s));
        QTRY_VERIFY(driver.textOf("documentNotice").contains(u"deleted or moved"));
        driver.click("Save it again");
        QCOMPARE(home.read(u"home/.agenc/skills/tea/SKILL.md"_s), skillText(u"tea"_s));
    }

    void aFailedSaveKeepsTheEditInHand()
    {
        const Home home;
        home.write(m_memory, "Old.");
        home.write(u"home/.local/share/skillwright/history"_s, "a file where the folder should be");
        Driver driver(home);
        driver.select(u"MEMORY.md"_s);
        driver.type("editor", u" New."_s);
        driver.click("save");
        VERIFY_CONTAINS(driver.textOf("notice"), u"Your changes are still here.");
        QCOMPARE(home.read(m_memory), "Old.");
        QCOMPARE(driver.documentText(), u"Old. New."_s);
    }

    void historyComparesAndRestores()
    {
        const Home home;
        home.write(m_memory, "Likes tea.");
        Driver driver(home);
        driver.select(u"MEMORY.md"_s);
        driver.retype("editor", u"Likes jam."_s);
        driver.click("save");
        driver.type("editor", u" Unsaved."_s);
        driver.trigger("history");
        VERIFY_CONTAINS(driver.textOf("comparison"), u"Likes jam");
        driver.click("restore");
        QCOMPARE(home.read(m_memory), "Likes tea.");
        QCOMPARE(driver.documentText(), u"Likes tea."_s);
        QCOMPARE(versionsOf(home, m_memory), (QByteArrayList{"Likes jam.", "Likes jam. Unsaved.", "Likes tea."}));
    }

    void aLateUndoKeepsWhatWasTypedSince()
    {
        const Home home;
        home.write(m_memory, "Old.");
        Driver driver(home);
        driver.select(u"MEMORY.md"_s);
        driver.type("editor", u" First."_s);
        driver.trigger("discard");
        driver.type("editor", u" Second."_s);
        driver.click("Undo");
        QCOMPARE(driver.documentText(), u"Old. First."_s);
        QVERIFY(versionsOf(home, m_memory).contains("Old. Second."));
    }

    void removingAndDiscardingCanBeUndone()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        Driver driver(home);
        driver.type("editor", u"Unsaved"_s);
        for (const QString &action : {u"Discard"_s, u"Remove"_s}) {
            driver.choose("moreActions", action);
            QVERIFY(!driver.session().document() || !driver.documentText().endsWith(u"Unsaved\n"));
            driver.click("Undo");
            QVERIFY(driver.documentText().endsWith(u"Unsaved\n"));
        }
        driver.choose("moreActions", u"Remove"_s);
        QVERIFY(!driver.rows().contains(u"tea"));
        driver.trigger("removed");
        driver.click("putBack");
        QVERIFY(driver.rows().contains(u"tea"));
    }
};

REGISTER_TEST(RecoveryTest)

} // namespace skillwright::testing

#include "RecoveryTest.moc"
