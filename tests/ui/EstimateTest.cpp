#include "tests/support/Office.h"
#include "tests/ui/Driver.h"
#include "ui/common/SteadyOrder.h"

#include <QListView>

namespace skillwright::testing {

class EstimateTest : public QObject
{
    Q_OBJECT

    static QString firstCard(const Driver &driver, int role = Qt::DisplayRole)
    {
        return driver.find<QListView>("verdicts").model()->index(0, 0).data(role).toString();
    }

private slots:
    void messagesAndSearchesAreUnderstoodByMeaning()
    {
        Home home;
        home.useModel();
        addOfficeSkills(home);
        Driver driver(home, u"claude-code"_s);
        driver.select(u"time-off"_s);
        driver.type("message", u"x"_s);
        driver.retype("message", u"Ich brauche morgen einen Besprechungsraum"_s);
        QCOMPARE(firstCard(driver), u"room-booking"_s);
        VERIFY_CONTAINS(firstCard(driver, Qt::AccessibleDescriptionRole), u"Close in meaning to “Reserves a");
        QCOMPARE(driver.textOf("nothingTriggered").trimmed(), u"The model decides. We can only estimate."_s);

        driver.click("compareWithRival");
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("ownDescription").toPlainText(), u"annual leave");
        VERIFY_CONTAINS(driver.find<QPlainTextEdit>("rivalDescription").toPlainText(), u"conference room");
        driver.click("Close");

        driver.type("search", u"Kugelschreiber bestellen"_s);
        QCOMPARE(driver.rows().at(1), u"stationery"_s);
        QVERIFY(!driver.visible("searchNote"));
        driver.retype("search", u"money back"_s);
        QVERIFY(driver.rows().contains(u"expense-claims"));
        driver.retype("search", u"zzqx"_s);
        QCOMPARE(driver.rows(), QStringList());
    }

    void aTestThatAModelDecidesIsNotCheckedAndOffersNoWord()
    {
        const Home home;
        addOfficeSkills(home);
        Driver driver(home, u"claude-code"_s);
        driver.select(u"time-off"_s);
        driver.type("message", u"Reserve a conference room"_s);
        VERIFY_CONTAINS(driver.textOf("nothingTriggered"), u"only by their words, not by meaning");
        driver.choose("keepAsTest", u"It should trigger"_s);
        driver.clickTab(u"Tests"_s);
        const QString results = driver.textOf("testResults");
        VERIFY_CONTAINS(results, u"not checked yet. Estimate: No clear match. room-booking comes closer.");
        QVERIFY(!results.contains(u"Add"));

        driver.click("diagnose");
        VERIFY_CONTAINS(driver.textOf("diagnosisPage"), u"Not checked yet");
        QVERIFY(!driver.textOf("diagnosisPage").contains(u"Add a word"));
        driver.click("askToBeSure");
        QVERIFY(driver.visible("copyForChat"));
    }

    void aRefinedListKeepsItsRows()
    {
        const auto refined = [](const QString &before, const QString &now) {
            const std::vector<QChar> items =
                inSteadyOrder(std::vector(now.begin(), now.end()), before.split(QString(), Qt::SkipEmptyParts),
                              [](QChar item) { return QString(item); });
            return QString(items.data(), std::ssize(items));
        };
        QCOMPARE(refined(u"abc"_s, u"cba"_s), u"abc"_s);
        QCOMPARE(refined(u"abc"_s, u"xcya"_s), u"axcy"_s);
        QCOMPARE(refined(u"abc"_s, u"c"_s), u"c"_s);
        QCOMPARE(refined({}, u"xy"_s), u"xy"_s);
    }
};

REGISTER_TEST(EstimateTest)

} // namespace skillwright::testing

#include "EstimateTest.moc"
