#include "core/files/Disk.h"
#include "tests/ui/Driver.h"
#include "ui/send/SendMenu.h"

#include <QListWidget>
#include <QMimeData>

namespace skillwright::testing {

class SendingTest : public QObject
{
    Q_OBJECT

private slots:
    void anUploadIsPreparedAndLaterSentAgain()
    {
        const Home home;
        home.addSkill(u"tea"_s, "version: 1.0.0\n");
        home.write(u"home/Downloads/other.pdf"_s, "x");
        Driver driver(home);
        driver.select(u"tea"_s);
        driver.choose("sendMenu", u"claude.ai"_s);
        VERIFY_CONTAINS(driver.textOf("verdict"), u"claude.ai should accept this, with the changes below.");
        driver.click("saveZip");
        VERIFY_CONTAINS(driver.textOf("sent"), u"2. Go to Customize › Skills.");
        const QAbstractItemModel &files = *driver.find<QListWidget>("sentFiles").model();
        const QString zip = u"home/Downloads/tea-claude-ai.zip"_s;
        QCOMPARE(std::unique_ptr<QMimeData>(files.mimeData({files.index(0, 0)}))->urls(),
                 QList{QUrl::fromLocalFile(home.path(zip))});
        const QByteArray first = home.read(zip);
        driver.click("Done");
        QVERIFY(!driver.visible("uploadsBar"));

        driver.type("description", u" Hot."_s);
        driver.trigger("save");
        VERIFY_CONTAINS(driver.textOf("uploadsBar"), u"You changed this skill after sending it to claude.ai.");
        driver.click("Send again");
        driver.click("saveZip");
        driver.click("Done");
        QVERIFY(home.read(zip) != first);
        QVERIFY(!driver.visible("uploadsBar"));
    }

    void severalSkillsGoAtOnce()
    {
        const Home home;
        const QStringList paths{home.addSkill(u"tea"_s), home.addSkill(u"jam"_s)};
        Driver driver(home);
        sendTo(driver.session(), paths, *destinationWithId(u"gemini"_s));
        driver.settle();
        driver.click("saveZip");
        QVERIFY(isTaken(home.path(u"home/tea-gemini.zip"_s)) && isTaken(home.path(u"home/jam-gemini.zip"_s)));

        sendTo(driver.session(), paths, *agentWithId(u"claude-code"_s));
        driver.settle();
        driver.click("confirmInstall");
        home.addSkill(u"jam"_s, {}, "Sweeter.\n");
        home.cli({u"sync"_s, u"jam"_s});
        QCOMPARE(home.snapshot(u"home/.claude/skills"_s), home.snapshot(u"home/.agenc/skills"_s));
    }
};

REGISTER_TEST(SendingTest)

} // namespace skillwright::testing

#include "SendingTest.moc"
