#include "tests/ui/Driver.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>

namespace skillwright::testing {

class NavigationTest : public QObject
{
    Q_OBJECT

private slots:
    void aCoveredPageKeepsItsState()
    {
        const Home home;
        Driver driver(home);
        QVERIFY(!driver.visible("back"));
        driver.trigger("goTo");
        driver.type("goToText", u"deb"_s);
        driver.trigger("settings");
        driver.click("placeOverview");
        QVERIFY(!driver.visible("settingsPage"));
        driver.click("placeSkills");
        QVERIFY(driver.visible("settingsPage"));
        driver.click("back");
        QCOMPARE(driver.find<QLineEdit>("goToText").text(), u"deb"_s);
        QVERIFY(driver.find<QLineEdit>("goToText").hasFocus());
        driver.trigger("goBack");
        QVERIFY(driver.visible("message"));
        QVERIFY(!driver.visible("back"));
    }

    void comingRoundToAPageDoesNotPileThemUp()
    {
        const Home home;
        Driver driver(home);
        for (const char *page : {"settings", "goTo", "settings"})
            driver.trigger(page);
        driver.click("back");
        QVERIFY(!driver.visible("back"));
    }

    void backLeadsFromASkillToWhereItWasOpened()
    {
        const Home home;
        const QString tea = home.addSkill(u"tea"_s);
        Driver driver(home);
        driver.click("placeOverview");
        QVERIFY(!driver.visible("skills") && !driver.visible("message") && !driver.visible("agent"));
        driver.session().open(tea);
        driver.settle();
        QVERIFY(driver.visible("skills"));
        driver.click("Back to Overview");
        QVERIFY(!driver.visible("skills"));

        driver.click("placeSkills");
        driver.trigger("showNeeds");
        driver.select(u"tea"_s);
        QVERIFY(!driver.visible("needsPage"));
        driver.click("back");
        QVERIFY(driver.visible("needsPage"));
        driver.click("back");
        QVERIFY(!driver.visible("back"));
    }

    void thePreviewHidesGrowsAndStepsAside()
    {
        const Home home;
        Driver driver(home);
        const int width = driver.visible("prompt")->width();
        driver.click("enlargePreview");
        QVERIFY(driver.visible("prompt")->width() > 2 * width);
        driver.click("enlargePreview");
        QCOMPARE(driver.visible("prompt")->width(), width);
        driver.trigger("settings");
        QVERIFY(driver.visible("skills") && !driver.visible("prompt"));
        driver.click("back");
        driver.click("hidePreview");
        QVERIFY(!driver.visible("prompt"));
        driver.click("tryMessage");
        QCOMPARE(driver.visible("prompt")->width(), width);
        QVERIFY(driver.visible("message")->hasFocus());
    }

    void thePlaceAndAHiddenPreviewAreRemembered()
    {
        const Home home;
        {
            Driver driver(home);
            driver.click("hidePreview");
            driver.click("placeOverview");
            QVERIFY(driver.window().close());
        }
        Driver driver(home);
        QVERIFY(driver.visible("overview"));
        driver.click("placeSkills");
        QVERIFY(driver.visible("skills") && !driver.visible("prompt"));
    }

    void escapeClosesAnOpenListAndNotItsPage()
    {
        const Home home;
        Driver driver(home);
        driver.trigger("newSkill");
        driver.find<QComboBox>("newTemplate").showPopup();
        driver.press(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(driver.visible("newSkillPage"));
    }
};

REGISTER_TEST(NavigationTest)

} // namespace skillwright::testing

#include "NavigationTest.moc"
