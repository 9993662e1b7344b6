#include "core/base/Languages.h"
#include "tests/ui/Driver.h"

#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QTabBar>

namespace skillwright::testing {

class ShellTest : public QObject
{
    Q_OBJECT

    static QStringList unnamedControls(const QWidget &window)
    {
        QStringList unnamed;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            const bool takesFocus =
                widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
            if (takesFocus && widget->accessibleName().isEmpty()
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed += QString::fromLatin1(widget->metaObject()->className()) + u' ' + widget->objectName();
        }
        return unnamed;
    }

    static double contrast(const QColor &one, const QColor &other)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        const auto light = [&](const QColor &c) {
            return 0.05 + 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF());
        };
        return std::max(light(one), light(other)) / std::min(light(one), light(other));
    }

private slots:
    void everyControlHasANameForScreenReaders()
    {
        const Home home;
        home.addSkill(u"tea"_s, "keywords: [tea]\nrequirements: {binaries: [whisk]}\n");
        Driver driver(home);
        driver.click("more");
        driver.trigger("find");
        QStringList unnamed;
        for (const QString &tab : {u"Write"_s, u"Source"_s, u"Files"_s, u"Tests"_s, u"Where"_s}) {
            driver.clickTab(tab);
            unnamed += unnamedControls(driver.window());
        }
        for (const char *page : {"welcome", "guide", "about", "newSkill", "settings", "goTo", "checkAll", "askModel",
                                 "serve", "showNeeds", "diagnose", "history", "removed", "share", "installPasted"}) {
            driver.trigger(page);
            unnamed += unnamedControls(driver.window());
        }
        driver.drop({home.write(u"SKILL.md"_s, skillText(u"tea"_s))});
        unnamed += unnamedControls(driver.window());
        QCOMPARE(unnamed.join(u", "), QString());
    }

    void theWindowFitsASmallScreenFromTheStart()
    {
        const Home home;
        MainWindow window({allAgents().first(), home.environment});
        window.findChild<QAction *>(u"welcome"_s)->trigger();
        const QSize screen(1024, 640);
        QCOMPARE(window.minimumSizeHint().expandedTo(screen), screen);
        window.show();
        QTRY_VERIFY(window.session().document() && window.session().isSettled());
        QCOMPARE(window.minimumSizeHint().expandedTo(screen), screen);
    }

    void noLanguageMakesTheWindowOutgrowASmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        for (const QLocale &language : languages())
            QTest::newRow(qPrintable(language.name())) << language.name();
    }

    void noLanguageMakesTheWindowOutgrowASmallScreen()
    {
        QFETCH(QString, language);
        installTranslations(language);
        const auto english = qScopeGuard([] { installTranslations(u"en_US"_s); });
        const Home home;
        home.addSkill(u"a-skill-with-a-rather-long-name"_s, "keywords: [tea]\nrequirements: {binaries: [whisk]}\n");
        Driver driver(home);
        const QSize screen(1024, 640);
        driver.window().resize(screen);
        driver.type("message", u"tea and a unit test"_s);
        QStringList tooLarge;
        const auto measure = [&](const char *what) {
            if (const QSize size = driver.window().minimumSizeHint(); size.expandedTo(screen) != screen)
                tooLarge += u"%1 %2×%3"_s.arg(QString::fromUtf8(what)).arg(size.width()).arg(size.height());
        };
        measure("skill");
        driver.click("placeOverview");
        measure("overview");
        driver.click("placeSkills");
        measure("skill after the overview");
        for (const char *page : {"welcome", "guide", "about", "newSkill", "settings", "goTo", "checkAll", "askModel",
                                 "serve", "showNeeds", "diagnose", "history", "removed", "installPasted", "share"}) {
            driver.trigger(page);
            measure(page);
        }
        QTest::keyClick(driver.visible("destination"), Qt::Key_Down);
        driver.settle();
        measure("share for an upload");
        driver.drop({home.write(u"SKILL.md"_s, skillText(u"a-skill-with-a-rather-long-name"_s))});
        measure("install");
        QCOMPARE(tooLarge.join(u", "), QString());
    }

    void tabFollowsTheScreenAndReturnPressesAButton()
    {
        const Home home;
        Driver driver(home);
        driver.click("newSkill");
        driver.type("newTitle", u"Tea"_s);
        driver.type("newWords", u"oolong,"_s);
        driver.press(Qt::SHIFT | Qt::Key_Backtab);
        VERIFY_CONTAINS(QApplication::focusWidget()->accessibleName(), u"oolong");
        for (int presses = 0; presses < 5 && !driver.visible("createSkill")->hasFocus(); ++presses) {
            driver.press(Qt::Key_Tab);
            QVERIFY(driver.visible("newSkillPage")->isAncestorOf(QApplication::focusWidget()));
        }
        QCOMPARE(QApplication::focusWidget(), driver.visible("createSkill"));
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.session().document()->title(), u"tea"_s);
        QCOMPARE(QApplication::focusWidget(), driver.visible("editor"));
    }

    void nothingBreaksWhileAScanIsUnderWay()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        QVERIFY(!MainWindow({allAgents().first(), home.environment}).findChild<QWidget *>(u"copy"_s)->isEnabled());
        Driver driver(home);
        driver.session().choose({agentWithId(u"claude-code"_s), home.environment});
        driver.trigger("diagnose");
        QCOMPARE(driver.session().preview()->setup->agent->id, u"claude-code"_s);
    }

    void theFaultyOneOfSeveralConfigurationsIsOpened()
    {
        const Home home;
        const QString faulty = home.write(u"project/.claude/settings.json"_s, "{");
        Driver driver(home, u"claude-code"_s);
        driver.click("Open the file");
        QCOMPARE(driver.session().document()->path(), faulty);
    }

    void textStandsOutInBothLooks()
    {
        const Home home;
        Driver driver(home);
        for (const QString &look : {u"dark"_s, u"light"_s}) {
            driver.session().prefer(u"look"_s, look);
            QCOMPARE(isDark(QApplication::palette()), look == u"dark");
            const Colours &c = colours();
            QVERIFY(contrast(c.onAccent, c.accent) >= 4.5);
            QCOMPARE(driver.find<QLineEdit>("search").palette().placeholderText().color(), c.quiet);
            for (const Tone tone : {Tone::Neutral, Tone::Accent, Tone::Good, Tone::Warning, Tone::Error}) {
                for (const QColor &ground : {c.surface, c.side, c.soft(tone)})
                    QVERIFY2(std::min({contrast(c.strong(tone), ground), contrast(c.quiet, ground),
                                       contrast(c.text, ground)})
                                 >= 4.5,
                             qPrintable(ground.name()));
            }
        }
    }

    void goToFindsSkillsAndCommandsAndTheOpenSkillIsRemembered()
    {
        const Home home;
        home.addSkill(u"apple"_s);
        home.addSkill(u"tea"_s);
        home.write(u"home/.agenc/skills/tea/notes/green.md"_s, "Green.");
        {
            Driver driver(home);
            for (const QString &typed : {u"TEA\n"_s, u"dupl\n"_s}) {
                driver.press(Qt::CTRL | Qt::Key_K);
                driver.type("goToText", typed);
            }
            VERIFY_CONTAINS(driver.documentText(), u"name: tea-copy\n");
            QCOMPARE(home.read(u"home/.agenc/skills/tea-copy/notes/green.md"_s), "Green.");
            QVERIFY(driver.window().close());
        }
        Driver driver(home);
        QCOMPARE(driver.session().document()->title(), u"tea-copy"_s);
    }

    void theSettingsChangeOneValueOfTheConfiguration()
    {
        const Home home;
        const QString config = u"home/.agenc/config.json"_s;
        const QByteArray original = "{\r\n\t\"mine\": 1.50, \"skills\": {\"tokenBudget\": 900}\r\n}";
        home.write(config, original);
        Driver driver(home);
        driver.trigger("settings");
        driver.retype("skills.tokenBudget", u"1200\n"_s);
        QCOMPARE(home.read(config), QByteArray(original).replace("900", "1200"));
        driver.click("back");
        VERIFY_CONTAINS(driver.textOf("budget"), u"1,200");
        driver.trigger("settings");
        driver.click("skills.enabled");
        QVERIFY(!driver.session().setup().skillsEnabled);
    }

    void lookingAtAnotherSkillKeepsWhatWasTypedForANewOne()
    {
        const Home home;
        Driver driver(home);
        driver.click("newSkill");
        driver.type("newTitle", u"Tea"_s);
        driver.select(u"testing"_s);
        driver.startSkill(u" time"_s);
        QCOMPARE(driver.session().document()->title(), u"tea-time"_s);
    }
};

REGISTER_TEST(ShellTest)

} // namespace skillwright::testing

#include "ShellTest.moc"
