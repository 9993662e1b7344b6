#include "core/trials/SavedTests.h"
#include "tests/ui/Driver.h"

#include <QPushButton>

namespace skillwright::testing {

class StartingPointTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedDocumentBecomesASkill()
    {
        const Home home;
        Driver driver(home, u"claude-code"_s);
        driver.drop({testFile(u"data/documents/writer.docx"_s)});
        QTRY_VERIFY(driver.find<QPushButton>("createSkill").isEnabled());
        driver.type("newPurpose", u"Use for refunds."_s);
        driver.click("createSkill");
        const QString skill = QString::fromUtf8(home.read(u"home/.claude/skills/refund-policy/SKILL.md"_s));
        VERIFY_CONTAINS(skill, u"description: Use for refunds.\n");
        VERIFY_CONTAINS(skill, u"| Shoes | 30 | **Full** |");
    }

    void aDocumentThatCannotBeReadSaysWhy()
    {
        const Home home;
        Driver driver(home, u"claude-code"_s);
        driver.drop({home.write(u"policy.doc"_s, "x")});
        QTRY_VERIFY(driver.textOf("documentNote").contains(u".docx"));
        driver.type("newTitle", u"Policy"_s);
        QVERIFY(!driver.find<QPushButton>("createSkill").isEnabled());
    }

    void aCustomGptBringsItsStartersAndFiles()
    {
        const Home home;
        Driver driver(home, u"claude-code"_s);
        driver.trigger("newSkill");
        driver.clickTab(u"A custom GPT or Gem"_s);
        driver.type("newTitle", u"Travel desk"_s);
        driver.type("newInstructions", u"Book trains first."_s);
        driver.type("newExamples", u"Get me to Lyon"_s);
        driver.drop({home.write(u"a/rates.csv"_s, "a"), home.write(u"b/rates.csv"_s, "b")}, "startingPoint");
        driver.click("createSkill");
        const QString folder = u"home/.claude/skills/travel-desk/"_s;
        QVERIFY(home.read(folder + u"SKILL.md").contains("Book trains first."));
        QCOMPARE(home.snapshot(folder + u"references").values(), (QByteArrayList{"b", "a"}));
        QCOMPARE(savedTestsOf(home.path(folder + u"SKILL.md")).tests.value(0).message, u"Get me to Lyon");
    }
};

REGISTER_TEST(StartingPointTest)

} // namespace skillwright::testing

#include "StartingPointTest.moc"
