#include "core/files/Disk.h"
#include "tests/support/Office.h"
#include "tests/ui/Driver.h"
#include "ui/editor/ReadingView.h"
#include "ui/session/OverviewWatch.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QListWidget>
#include <QScrollBar>
#include <QTreeWidget>

namespace skillwright::testing {

/// The overview, and the first minute.
class TidyingTest : public QObject
{
    Q_OBJECT

    static QStringList names(const Driver &driver)
    {
        const QAbstractItemModel *const model = driver.find<QTreeView>("overviewTable").model();
        QStringList all;
        for (int row = 0; row < model->rowCount(); ++row)
            all += model->index(row, 1).data().toString();
        return all;
    }

    static void clickCell(Driver &driver, const QString &name, int column, Qt::KeyboardModifiers keys = {})
    {
        auto &table = driver.find<QTreeView>("overviewTable");
        const QModelIndex cell = table.model()->index(int(names(driver).indexOf(name)), column);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, keys, table.visualRect(cell).center());
        driver.settle();
    }

    static void addRivals(const Home &home)
    {
        for (const QString &name : {u"rivals"_s, u"market"_s, u"spy"_s})
            addDescribedSkill(home, name, u"Looks into what other firms sell."_s);
    }

private slots:
    void theTableSortsFiltersSearchesAndOpens()
    {
        const Home home;
        addDescribedSkill(home, u"apples"_s, u"Picks ripe fruit."_s);
        addDescribedSkill(home, u"tea"_s, u"Brews a large pot of something hot for the whole office."_s);
        home.write(u"home/.codex/skills/jam/SKILL.md"_s,
                   "---\nname: jam\ndescription: Boils ripe fruit with sugar.\n---\nx");
        Driver driver(home);
        driver.click("placeOverview");
        QCOMPARE(names(driver), (QStringList{u"apples"_s, u"jam"_s, u"tea"_s}));
        QCOMPARE(driver.textOf("overviewPlaces"), u"in Claude Code and Codex"_s);
        driver.click("Send descriptions");
        VERIFY_CONTAINS(driver.textOf("cards"), u"Nothing needs doing");

        emit driver.find<QTreeView>("overviewTable").header()->sectionClicked(4);
        QCOMPARE(names(driver), (QStringList{u"tea"_s, u"jam"_s, u"apples"_s}));
        driver.type("overviewSearch", u"fruit"_s);
        QCOMPARE(names(driver).size(), 2);
        driver.choose("overviewFilter", u"Codex"_s);
        QCOMPARE(names(driver), QStringList{u"jam"_s});

        clickCell(driver, u"jam"_s, 1);
        QCOMPARE(driver.session().agent().id, u"codex"_s);
        QCOMPARE(driver.session().document()->title(), u"jam"_s);
        driver.click("back");
        QCOMPARE(names(driver), QStringList{u"jam"_s});
    }

    void tickedSkillsAreSwitchedAndRemovedWithUndo()
    {
        const Home home;
        addRivals(home);
        Driver driver(home, u"claude-code"_s);
        driver.click("placeOverview");
        clickCell(driver, u"market"_s, 0);
        clickCell(driver, u"spy"_s, 0);
        driver.click("switchTickedOff");
        VERIFY_CONTAINS(driver.textOf("overviewTable"), u"Claude Code · off");
        QCOMPARE(std::ranges::count(driver.session().preview()->library->skills(), Status::Off, &Skill::status), 2);
        QVERIFY(!driver.visible("card-same-job"));

        clickCell(driver, u"spy"_s, 0);
        driver.click("tickAll");
        driver.click("removeTicked");
        QVERIFY(!driver.visible("overviewTable") && !isTaken(home.path(u"home/.claude/skills/spy"_s)));
        driver.click("Undo");
        QCOMPARE(names(driver).size(), 3);
    }

    void anyTickedSkillsCanBeCompared()
    {
        const Home home;
        addDescribedSkill(home, u"apples"_s, u"Picks ripe fruit."_s);
        addDescribedSkill(home, u"tea"_s, u"Brews a pot for the office."_s);
        Driver driver(home);
        driver.click("placeOverview");
        clickCell(driver, u"apples"_s, 0);
        QVERIFY(!driver.visible("compareTicked"));
        clickCell(driver, u"tea"_s, 0);
        driver.click("compareTicked");
        driver.click("keep-tea");
        QCOMPARE(names(driver), QStringList{u"tea"_s});
    }

    void noRowMovesWhileFindingsComeIn()
    {
        const Home home;
        addRivals(home);
        Driver driver(home);
        QList<std::pair<int, QStringList>> seen;
        connect(
            &driver.session().overview(), &OverviewWatch::changed, this,
            [&] {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                seen.emplace_back(driver.visible("overviewTable")->y(), names(driver));
            },
            Qt::QueuedConnection);
        driver.click("placeOverview");
        QVERIFY(seen.size() >= 2 && driver.visible("card-same-job"));
        QCOMPARE(seen.count(seen.first()), seen.size());
    }

    void ofSkillsWithOneJobOneIsKeptOrTheyAreToldApart()
    {
        const Home home;
        addRivals(home);
        const QString spy = u"home/.claude/skills/spy/SKILL.md"_s;
        home.write(spy, home.read(spy) + "\n- Stay **out of** sight.\n");
        Driver driver(home);
        driver.click("placeOverview");
        driver.click("Compare");
        VERIFY_CONTAINS(driver.textOf("instructions-spy"), u"Stay out of sight.");
        driver.click("keep-spy");
        QCOMPARE(names(driver), QStringList{u"spy"_s});
        driver.click("Undo");

        driver.click("Compare");
        driver.click("tellApart");
        driver.type("description-spy", u" Only their prices."_s);
        driver.click("saveDescriptions");
        VERIFY_CONTAINS(QString::fromUtf8(home.read(u"home/.claude/skills/spy/SKILL.md"_s)),
                        u"sell. Only their prices.");
        QVERIFY(driver.visible("overviewTable") && !driver.visible("card-same-job"));
    }

    void aSuggestionIsFixedInPlaceOrIgnoredForGood()
    {
        const Home home;
        home.addSkill(u"tea"_s, "keywords: [tea]\nlicense: \"open\n");
        addDescribedSkill(home, u"lease"_s, u"Lease"_s);
        {
            Driver driver(home);
            driver.click("placeOverview");
            driver.click("allSuggestions");
            driver.click("Fix");
            QCOMPARE(driver.session().preview()->library->named(u"tea"_s)->status, Status::Ready);
            driver.click("back");
            QVERIFY(!driver.visible("card-does-not-load"));
            driver.click("Ignore");
        }
        Driver driver(home);
        driver.click("placeOverview");
        VERIFY_CONTAINS(driver.textOf("cards"), u"You chose to ignore 1");
        driver.choose("overviewMore", u"Bring back"_s);
        driver.click("Describe it");
        QVERIFY(driver.visible("description-lease")->hasFocus());
        driver.retype("description-lease", u"Drafts the contract for renting a flat."_s);
        VERIFY_CONTAINS(driver.textOf("descriptionLength"), u"39 character");
        driver.click("saveDescriptions");
        VERIFY_CONTAINS(driver.textOf("cards"), u"Nothing needs doing");
    }

    void aSkillThatLacksFilesIsNotReadyUntilItGetsThemOrDoesWithout()
    {
        const Home home;
        const QByteArray text = "---\nname: tea\ndescription: Brews a pot of tea on request.\n---\n"
                                "See [the menu](menu.md) and [the prices](lists/prices.md).\n";
        home.write(u"home/.claude/skills/tea/SKILL.md"_s, text);
        home.write(u"shop/tea/SKILL.md"_s, text);
        home.write(u"shop/tea/menu.md"_s, "Green");
        home.write(u"shop/jam/SKILL.md"_s, skillText(u"jam"_s));
        Driver driver(home, u"claude-code"_s);
        driver.select(u"tea"_s);
        QCOMPARE(driver.textOf("status"), u"May not work"_s);

        driver.click("placeOverview");
        VERIFY_CONTAINS(driver.textOf("card-missing-files"), u"menu.md and prices.md");
        driver.click("Add the files…");
        QVERIFY(!driver.textOf("missingFilesPage").contains(u"Downloads"));
        driver.click("From a folder…");
        auto *const dialog = driver.window().findChild<QFileDialog *>();
        emit dialog->filesSelected({home.path(u"shop"_s)});
        dialog->close();
        driver.settle();
        VERIFY_CONTAINS(driver.textOf("installPage"), u"Nothing of yours changes");
        home.write(u"home/Downloads/tea/SKILL.md"_s, text);
        driver.click("confirmInstall");
        QCOMPARE(home.read(u"home/.claude/skills/tea/menu.md"_s), "Green");
        QVERIFY(!isTaken(home.path(u"home/.claude/skills/jam"_s)));

        driver.click("placeOverview");
        driver.click("Add the files…");
        VERIFY_CONTAINS(driver.textOf("missingFilesPage"), u"From tea in Downloads");
        driver.click("Do without it");
        VERIFY_CONTAINS(driver.textOf("cards"), u"Nothing needs doing");
        clickCell(driver, u"tea"_s, 1);
        QCOMPARE(driver.textOf("status"), u"Ready"_s);
        VERIFY_CONTAINS(driver.documentText(), u"[the menu](menu.md) and the prices (not included).");
    }

    void thePromptKeepsHalfItsPaneAndTheBudgetOpens()
    {
        const Home home;
        addOfficeSkills(home);
        Driver driver(home, u"claude-code"_s);
        driver.select(u"time-off"_s);
        QVERIFY(!driver.visible("diagnose"));
        driver.type("message", u"Reserve a conference room, order pens and book leave"_s);
        QVERIFY(driver.visible("diagnose"));
        const QWidget *const prompt = driver.visible("prompt");
        QCOMPARE_GE(2 * prompt->height(), prompt->parentWidget()->height());

        driver.click("showRoom");
        QTreeWidgetItem *const largest = driver.find<QTreeWidget>("roomShares").topLevelItem(0);
        const QString name = largest->text(0);
        largest->setCheckState(0, Qt::Checked);
        driver.click("switchOffForRoom");
        QCOMPARE(driver.session().preview()->library->named(name)->status, Status::Off);
    }

    void someoneWithoutAnAgentGetsALibraryOfTheirOwn()
    {
        const Home home;
        Driver driver(home, standardAgent().id);
        driver.window().greet(false);
        driver.click("ChatGPT");
        VERIFY_CONTAINS(driver.textOf("welcomeOutcome"), u"for ChatGPT");
        driver.click("starters");
        driver.click("confirmInstall");
        QVERIFY(!driver.rows().contains(u"solana-wallet"));
        driver.click("placeOverview");
        QCOMPARE(names(driver).size(), 4);
        QCOMPARE(driver.textOf("overviewPlaces"), u"in My library"_s);
        VERIFY_CONTAINS(driver.textOf("cards"), u"Nothing needs doing");
    }

    void theGuideOpensInsideTheWindow()
    {
        const Home home;
        Driver driver(home);
        driver.trigger("guide");
        auto &text = driver.find<ReadingView>("guideText");
        auto &contents = driver.find<QListWidget>("guideContents");
        emit contents.itemActivated(contents.item(contents.count() - 1));
        QVERIFY(text.verticalScrollBar()->value() > text.height());
        emit text.linkActivated(u"command-line.md"_s);
        QVERIFY(text.plainText().startsWith(u"Command line"));
        driver.trigger("about");
        VERIFY_CONTAINS(driver.textOf("aboutPage"), u"MIT");
    }
};

REGISTER_TEST(TidyingTest)

} // namespace skillwright::testing

#include "TidyingTest.moc"
