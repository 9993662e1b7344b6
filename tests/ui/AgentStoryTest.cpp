#include "tests/support/AgentScenes.h"
#include "tests/ui/Driver.h"

namespace skillwright::testing {

/// Every screen tells the same story of what an agent does with a skill.
class AgentStoryTest : public QObject, AgentScenes
{
    Q_OBJECT

private slots:
    void aLostHeaderIsNotReadyAndIsMended()
    {
        const Home home;
        home.write(u"home/.claude/skills/tea/SKILL.md"_s, '\n' + skillText(u"tea"_s));
        Driver driver(home, u"claude-code"_s);
        driver.select(u"tea"_s);
        VERIFY_CONTAINS(driver.textOf("status"), titleOf(Status::NeedsAttention));
        driver.click("What to do");
        VERIFY_CONTAINS(driver.textOf("diagnosisPage"), u"Fix the first one that fails");
        VERIFY_CONTAINS(driver.textOf("steps"), u"takes “---” for its description");
        driver.click("Fix");
        QCOMPARE(driver.documentText().toUtf8(), skillText(u"tea"_s));
        QVERIFY(!driver.textOf("diagnosisPage").contains(u"Fix the first one"));
    }

    void worksWithOffersAnotherAgentsSetting()
    {
        const Home home;
        add(home, "home/.claude/skills", "tea");
        home.write(u"home/.codex/config.toml"_s, "# mine\n");
        Driver driver(home, u"claude-code"_s);
        driver.select(u"tea"_s);
        driver.clickTab(u"Where it is used"_s);
        VERIFY_CONTAINS(driver.textOf("worksWith"), u"Codex sends its model no descriptions");
        driver.click("Send descriptions");
        QVERIFY(!home.setup(u"codex"_s).advice);
        QVERIFY(!driver.textOf("worksWith").contains(u"no descriptions"));
        driver.click("Undo");
        QCOMPARE(home.read(u"home/.codex/config.toml"_s), "# mine\n");
        VERIFY_CONTAINS(driver.textOf("worksWith"), u"no descriptions");
    }

    void theTestsOfferTheSettingAndThePreviewFollows()
    {
        const Home home;
        add(home, "home/.agents/skills", "tea", {}, "Steep it.\n");
        Driver driver(home, u"codex"_s);
        driver.select(u"tea"_s);
        driver.clickTab(u"Tests"_s);
        VERIFY_CONTAINS(driver.textOf("prompt"), u"- tea: (file:");
        driver.click("Send descriptions");
        QVERIFY(!driver.textOf("prompt").contains(u"- tea: (file:"));
        QVERIFY(!driver.textOf("testResults").contains(u"no descriptions"));
        driver.clickTab(u"Once loaded"_s);
        VERIFY_CONTAINS(driver.textOf("prompt"), u"Steep it.");
    }
};

REGISTER_TEST(AgentStoryTest)

} // namespace skillwright::testing

#include "AgentStoryTest.moc"
