#include "core/trials/SavedTests.h"
#include "tests/support/Chats.h"
#include "tests/support/Logs.h"
#include "tests/support/Office.h"
#include "tests/support/Server.h"
#include "tests/support/StandIn.h"
#include "tests/ui/Driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace skillwright::testing {

/// Each route to a model, and each thing that a model is for, through the real window.
class ModelTest : public QObject
{
    Q_OBJECT

    static QString addTea(const Home &home)
    {
        QString path = addDescribedSkill(home, u"tea"_s, u"Use for tea."_s);
        if (!home.apply(
                planKeepTests(path, {{u"chai"_s, true}, {u"oolong"_s, true}, {u"sencha"_s, true}, {u"beer"_s, false}})))
            qFatal("The tests were not kept");
        return path;
    }

    static void openTests(Driver &driver)
    {
        driver.select(u"tea"_s);
        driver.clickTab(u"Test"_s);
    }

    static QString copyPrompt(Driver &driver)
    {
        driver.click("copyForChat");
        return QApplication::clipboard()->text();
    }

    static void paste(Driver &driver, const QString &reply)
    {
        QApplication::clipboard()->setText(reply);
        driver.find<QPlainTextEdit>("chatReply").selectAll();
        driver.find<QPlainTextEdit>("chatReply").paste();
        driver.click("useReply");
    }

    static void chat(Driver &driver, const QString &text) { paste(driver, closedReplyTo(copyPrompt(driver), text)); }

    static void chooseNextRoute(Driver &driver)
    {
        QTest::keyClick(driver.visible("route"), Qt::Key_Down);
        driver.settle();
    }

    static QString byWord(const QString &list, const QString &message)
    {
        return list.contains(message) ? u"tea"_s : u"NONE"_s;
    }

private slots:
    void claudeCodeChecksTheTestsAndNothingIsLost()
    {
        const Home home;
        addTea(home);
        const StandIn claude(home);
        claude.play({}, false);
        Driver driver(home, u"claude-code"_s);
        openTests(driver);
        driver.click("Check with Claude Code");
        VERIFY_CONTAINS(driver.textOf("disclosure"), u"starts your Claude Code");
        VERIFY_CONTAINS(driver.textOf("sent"), u"chai");
        QCOMPARE(home.read(u"home/stand-in.log"_s), "<missing>");
        driver.click("send");
        VERIFY_CONTAINS(driver.textOf("askNotice"), u"not signed in");

        const QString start = StandIn::start({u"Skill"_s});
        claude.play({StandIn::chooses(u"chai"_s, u"tea"_s), {{}, start}});
        driver.click("startAsking");
        VERIFY_CONTAINS(driver.textOf("askNotice"), u"ended without an answer");
        claude.play({{{}, start + StandIn::says(u"Let me"_s)}});
        driver.click("startAsking");
        VERIFY_CONTAINS(driver.textOf("askNotice"), u"broke off");
        claude.play({StandIn::chooses(u"oolong"_s, u"tea"_s), {{}, start, 0, true}});
        driver.find<QPushButton>("startAsking").click();
        QTRY_VERIFY_WITH_TIMEOUT(driver.textOf("askStatus").contains(u"1 of 3"), 30'000);
        driver.click("stopAsking");
        VERIFY_CONTAINS(driver.textOf("checkReport"), u"2 of 2 saved test");

        claude.play({StandIn::chooses({}, {})});
        driver.click("startAsking");
        VERIFY_CONTAINS(driver.textOf("testSummary"), u"3 of 4 saved test");
        VERIFY_CONTAINS(driver.textOf("testResults"), u"does not. Claude Code chose no skill");
        driver.type("message", u"chai"_s);
        VERIFY_CONTAINS(driver.session().verdictOf(*driver.session().skill())->reason, u"Claude Code chose tea");

        // It sees only what is saved.
        driver.session().document()->setText(driver.documentText().replace(u"for tea"_s, u"for leaves"_s));
        driver.settle();
        QVERIFY(!driver.textOf("testResults").contains(u"Claude Code chose"));
        claude.play({StandIn::answers(u"for leaves"_s, u"Q00001: tea"_s)});
        driver.click("checkTests");
        VERIFY_CONTAINS(driver.textOf("askNotice"), u"reply to another prompt");

        chooseNextRoute(driver);
        driver.click("startAsking");
        VERIFY_CONTAINS(copyPrompt(driver), u"- tea: Use for leaves.");
    }

    void aChatChecksTheTestsHalfAtATime()
    {
        const Home home;
        addTea(home);
        Driver driver(home, u"claude-code"_s);
        openTests(driver);
        driver.click("Check with a model");
        const QStringList right = sheetReplyTo(copyPrompt(driver), [](const auto &, const auto &) { return u"tea"_s; });
        QVERIFY(!driver.find<QPushButton>("useReply").isEnabled());
        paste(driver, u"Q00001: tea"_s);
        VERIFY_CONTAINS(driver.textOf("replyFault"), u"reply to another prompt");
        QCOMPARE(driver.find<QPlainTextEdit>("chatReply").toPlainText(), u"Q00001: tea"_s);
        paste(driver, right.first(2).join(u'\n'));
        VERIFY_CONTAINS(driver.textOf("replyFault"), u"2 of 4 are answered");

        driver.click("back");
        QTRY_VERIFY(driver.textOf("testSummary").contains(u"2 of 2 saved test"));
        driver.click("checkTests");
        QVERIFY(!copyPrompt(driver).contains(u"chai"));
        paste(driver, sheetReplyTo(copyPrompt(driver), byWord).join(u'\n'));
        VERIFY_CONTAINS(driver.textOf("testSummary"), u"3 of 4 saved test");
        VERIFY_CONTAINS(driver.textOf("testResults"), u"Your chat chose tea");
    }

    void aServerIsFoundAndAskedOnlyAfterItIsShownWhatGoesWhere()
    {
        Home home;
        addTea(home);
        QByteArray reply = Server::answer(200, "{\"data\": [{\"id\": \"small\"}]}");
        const Server server([&](const Server::Request &) { return reply; });
        home.environment.variables.insert(
            {{u"MY_KEY"_s, u"open-sesame"_s}, {u"SKILLWRIGHT_LOCAL_SERVERS"_s, server.apiAddress()}});
        Driver driver(home, u"claude-code"_s);
        driver.type("message", u"Some tea?"_s);
        driver.trigger("askModel");
        chooseNextRoute(driver);
        driver.click("useModel");
        VERIFY_CONTAINS(driver.textOf("modelFault"), u"Name the model");
        driver.click("findServers");
        QCOMPARE(driver.find<QLineEdit>("modelAddress").text(), server.apiAddress());
        QCOMPARE(driver.find<QComboBox>("modelName").currentText(), u"small"_s);
        QTest::keyClick(driver.visible("keySource"), Qt::Key_Down);
        driver.type("keyVariable", u"MY_KEY"_s);
        driver.click("useModel");

        driver.click("startAsking");
        VERIFY_CONTAINS(driver.textOf("disclosure"), u"small at " + server.apiAddress());
        VERIFY_CONTAINS(driver.textOf("sent"), u"Some tea?");
        QCOMPARE(server.requests().size(), 1);
        reply = Server::completion(u"<b>Gladly</b>"_s);
        driver.click("send");
        QCOMPARE(driver.find<QPlainTextEdit>("answer").toPlainText(), u"<b>Gladly</b>"_s);

        reply = Server::answer(200, "data: {\"choices\":[{\"delta\":{\"content\":\"Half\"}}]}\n\n");
        driver.click("startAsking");
        VERIFY_CONTAINS(driver.textOf("askNotice"), u"broke off");
        QTRY_COMPARE(driver.find<QPlainTextEdit>("answer").toPlainText(), u"Half"_s);
        QTest::keyClick(driver.visible("question"), Qt::Key_Down);
        for (const auto &[given, sentence] : {std::pair(Server::answer(401), u"does not accept the key"_s),
                                              {Server::completion({}), u"gave no answer"_s},
                                              {Server::completion(u"Paris."_s), u"did not name one skill"_s}}) {
            reply = given;
            driver.click("startAsking");
            VERIFY_CONTAINS(driver.textOf("askNotice"), sentence);
        }
        reply = Server::completion(u"tea"_s);
        driver.click("startAsking");
        VERIFY_CONTAINS(driver.textOf("answer"), u"small chose tea");

        driver.trigger("checkAll");
        driver.click("auditWithModel");
        driver.click("startAsking");
        QVERIFY(driver.visible("auditPage"));
        VERIFY_CONTAINS(driver.textOf("notice"), u"3 of 4 saved test");
        QVERIFY(!home.snapshot(u"home"_s).values().join().contains("sesame"));
    }

    void testsAreSuggestedAndADescriptionIsImproved()
    {
        const Home home;
        const QString path = addDescribedSkill(home, u"tea"_s, u"Use for tea."_s);
        Driver driver(home, u"claude-code"_s);
        openTests(driver);
        driver.click("improveDescription");
        QVERIFY(!driver.find<QPushButton>("startAsking").isEnabled());
        driver.click("Suggest tests…");
        paste(driver, u"MATCH: chai"_s);
        VERIFY_CONTAINS(driver.textOf("replyFault"), u"cut short");
        chat(driver, u"MATCH: chai\nMATCH: oolong\nMATCH: gravel\nFOREIGN: sencha\nMISS: beer"_s);
        QVERIFY(!driver.find<QPushButton>("keepSuggestions").isEnabled());
        driver.click("tickAll");
        driver.find<QListWidget>("suggestions").findItems(u"gravel"_s, {}).first()->setCheckState(Qt::Unchecked);
        driver.click("keepSuggestions");
        QCOMPARE(savedTestsOf(path).tests.size(), 4);

        driver.click("startAsking");
        chat(driver, u"DESCRIPTION: For chai and beer.\nDESCRIPTION: For chai, oolong and sencha."_s);
        VERIFY_CONTAINS(driver.textOf("replyFault"), u"second and last prompt");
        paste(driver, sheetReplyTo(copyPrompt(driver), byWord).join(u'\n'));
        VERIFY_CONTAINS(driver.textOf("askNotice"), u"Proposal 2 does best: it passes 4 of 4");
        QVERIFY(!driver.session().document()->isModified());
        driver.click("acceptProposal");
        VERIFY_CONTAINS(driver.documentText(), u"For chai, oolong and sencha.");
        VERIFY_CONTAINS(driver.textOf("testResults"), u"A model wrote this test.");
        VERIFY_CONTAINS(driver.textOf("testSummary"), u"4 of 4 saved test");
        driver.trigger("undo");
        QVERIFY(!driver.session().document()->isModified());
    }

    void anEditIsTriedBesideTheSavedVersion()
    {
        const Home home;
        home.write(u"home/.claude/skills/tea/SKILL.md"_s, skillText(u"tea"_s, {}, "Say green.\n"));
        StandIn(home).play({StandIn::answers(u"Say green"_s, u"Green"_s), StandIn::answers(u"Say black"_s, u"Black"_s),
                            StandIn::answers({}, u"Any"_s)});
        Driver driver(home, u"claude-code"_s);
        openTests(driver);
        driver.session().document()->setText(driver.documentText().replace(u"green"_s, u"black"_s));
        driver.settle();
        driver.click("tryOut");
        driver.type("tryMessageBox", u"Which?"_s);
        driver.click("startAsking");
        driver.click("send");
        QCOMPARE(driver.find<QPlainTextEdit>("answerWith").toPlainText(), u"Black"_s);
        QCOMPARE(driver.find<QPlainTextEdit>("answerOther").toPlainText(), u"Any"_s);
        QTest::keyClick(driver.visible("tryAgainst"), Qt::Key_Down);
        driver.click("startAsking");
        QCOMPARE(driver.find<QPlainTextEdit>("answerOther").toPlainText(), u"Green"_s);
    }

    void aDraftGoesThroughTheReview()
    {
        const Home home;
        addTea(home);
        Driver driver(home, u"claude-code"_s);
        driver.trigger("draftSkill");
        driver.type("draftNotes", u"Hotels up to 150."_s);
        driver.click("back");
        driver.trigger("draftSkill");
        driver.click("startAsking");
        VERIFY_CONTAINS(copyPrompt(driver), u"Hotels up to 150.");
        chat(driver,
             u"NAME: travel\nDESCRIPTION: Use for travel costs.\nINSTRUCTIONS:\nSee https://rates.example first."_s);
        VERIFY_CONTAINS(driver.textOf("installPage"), u"rates.example");
        QCOMPARE(home.read(u"home/.claude/skills/travel/SKILL.md"_s), "<missing>");
    }

    void logsAreReadOnlyOnceSwitchedOnAndAMissBecomesATest()
    {
        const Home home;
        addOfficeSkills(home);
        const QString path =
            addDescribedSkill(home, u"parking"_s, u"Use when someone needs a parking permit for a visitor."_s);
        const QString miss = u"I need a parking permit for a visitor"_s;
        home.write(u"home/.claude/projects/p/s.jsonl"_s, loggedMessage(u"1"_s, miss)
                                                             + loggedMessage(u"2"_s, u"Where can she leave the car?"_s)
                                                             + loggedLoad(u"2"_s, u"parking"_s));
        Driver driver(home, u"claude-code"_s);
        driver.trigger("usage");
        QVERIFY(home.snapshot(u"home/.cache/skillwright/usage"_s).isEmpty());
        driver.click("usageOn");
        VERIFY_CONTAINS(driver.textOf("usageRows"), u"Used 1 time");
        driver.click("Messages");
        VERIFY_CONTAINS(driver.textOf("usageRows"), u"Where can she leave the car?");
        VERIFY_CONTAINS(driver.textOf("usageRows"), u"Seems to fit, but did not start it.");
        driver.click("Keep as a test");
        QCOMPARE(savedTestsOf(path).tests.value(0).message, miss);
        VERIFY_CONTAINS(driver.textOf("usageRows"), u"It is kept as a test.");
        driver.click("usageOff");
        QVERIFY(driver.visible("usageOn") && home.snapshot(u"home/.cache/skillwright/usage"_s).isEmpty());
    }
};

REGISTER_TEST(ModelTest)

} // namespace skillwright::testing

#include "ModelTest.moc"
