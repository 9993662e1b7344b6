#include "core/log/Log.h"

#include "core/files/Disk.h"
#include "core/log/Categories.h"
#include "tests/support/StandIn.h"
#include "tests/support/Web.h"
#include "tests/ui/Driver.h"

#include <QApplication>
#include <QClipboard>

namespace skillwright::testing {

class LogTest : public QObject
{
    Q_OBJECT

    /// Only the word is in every text. The token is there too, and no rule would know the password for one.
    const QByteArray m_word = "marzipan";
    const QByteArray m_token = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"_ba;
    const QByteArray m_password = "open-sesame";

    static QString logOf(const Home &home) { return Log::recent(home.environment, 100'000).join(u'\n'); }

    QByteArray planted(const QString &name) const
    {
        return "---\nname: " + name.toUtf8() + "\ndescription: Use for " + m_word + ".\n---\n" + m_word + ' ' + m_token
               + '\n';
    }

    void changeSkills(const Home &home, Driver &driver) const
    {
        driver.select(u"tea"_s);
        driver.session().document()->setText(driver.documentText() + QString::fromUtf8(m_word));
        driver.trigger("save");
        for (const char *command : {"switchOff", "switchOn", "duplicate", "remove"})
            driver.trigger(command);
        driver.click("Undo");
        driver.drop({home.write(u"Notes.docx"_s, m_word)});
        driver.drop({home.write(u"sent/cocoa/SKILL.md"_s, planted(u"cocoa"_s))});
        driver.click("confirmInstall");

        // These failures quote what they could not use.
        const QString word = QString::fromUtf8(m_word);
        QVERIFY(!home.apply(Error{ErrorCode::Invalid, word}));
        QVERIFY(home.cli({u"install"_s, u"-"_s}, "---\nname: [" + m_word + "\n---\n").status != 0);
        QVERIFY(home.cli({u"set"_s, u"tea"_s, u"disable-model-invocation"_s, word}).status != 0);
    }

    void download(const Home &home, Web &web) const
    {
        web.serve("clawhub.ai/api/v1/search", m_word, 500);
        web.serveRepository("acme/" + m_word, {{"coffee/SKILL.md", planted(u"coffee"_s)}});
        home.run("agenc", u"find " + QString::fromUtf8(m_word));
        VERIFY_RAN(home.run("agenc", u"install --anyway acme/" + QString::fromUtf8(m_word)));
        for (const QByteArray &address : QByteArrayList{"https://pages.github.com/a.zip?key=" + m_password,
                                                        "https://me:" + m_password + "@pages.github.com/a.zip"})
            QVERIFY(home.run("agenc", u"install " + QString::fromUtf8(address)).status != 0);
    }

    void askModels(const Home &home) const
    {
        const QString word = QString::fromUtf8(m_word);
        for (const QByteArray &reply :
             {Server::completion(word), Server::answer(400, "{\"error\":\"" + m_word + m_password + "\"}")}) {
            const Server server([&](const Server::Request &) { return reply; });
            const CliRun run = home.run("agenc", u"ask %1 --address %2 --model-name any --key-variable MY_KEY"_s.arg(
                                                     word, server.apiAddress()));
            QVERIFY2(QString(run.errors + QString::fromUtf8(run.output)).contains(word), qPrintable(run.errors));
            QVERIFY(server.requests().first().head.contains(m_password));
        }
        const StandIn claude(home);
        claude.play({{{}, StandIn::start({}) + StandIn::result(word, true), 3}});
        VERIFY_CONTAINS(home.run("claude-code", u"ask %1 --via claude-code"_s.arg(word)).errors, word);
    }

private slots:
    void tellsWhatHappenedWithNoSecretAndNoText()
    {
        Home home;
        Web web(home);
        home.environment.variables.insert(u"MY_KEY"_s, QString::fromUtf8(m_password));
        home.write(u"home/.agenc/skills/tea/SKILL.md"_s, planted(u"tea"_s));
        home.write(u"home/.agenc/skills/faulty/SKILL.md"_s, "---\nname: [" + m_word + "\n---\n");
        {
            const Log log(home.environment);
            Driver driver(home);
            driver.type("message", QString::fromUtf8(m_word));
            changeSkills(home, driver);
            download(home, web);
            askModels(home);
            QTest::ignoreMessage(QtWarningMsg, m_word.constData());
            qWarning("%s", m_word.constData());
            home.write(u"home/.agenc/config.json"_s, "{" + m_word + ": " + m_password);
            driver.session().rescan();
            driver.settle();
            driver.trigger("about");
            driver.click("Copy details");
        }
        const QString kept = logOf(home);
        for (const QString &text : {kept, QApplication::clipboard()->text()}) {
            for (const QByteArray &hidden : {m_word, m_token.last(12), m_password, home.environment.home.toUtf8()})
                QVERIFY2(!text.toUtf8().contains(hidden), qPrintable(text));
        }
        for (const char *event :
             {"program: started", "scans: agenc has", "1 broken", "cannot read ~/.agenc/config.json",
              "changes: done - 1 steps (write ~/.agenc/skills/tea/SKILL.md)", "remove ~/.agenc/skills/", "put back",
              "failed: invalid - while planning", "reading Notes.docx failed: invalid", "opening pasted text",
              "clawhub.ai status 500", "codeload.github.com status 200", "pages.github.com failed: not found",
              "127.0.0.1 status 400", "characters: done", "characters: failed", "NormalExit 3", "program: ended"})
            VERIFY_CONTAINS(kept, QLatin1StringView(event));
    }

    void anErrorOffersTheDetailsAndStays()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        const Log log(home.environment);
        Driver driver(home);
        driver.drop({home.write(u"home/sent.zip"_s, "PK\3\4 and no more")});
        const QString shown = driver.find<NoticeBar>("notice").text();
        driver.click("Copy details");
        VERIFY_CONTAINS(driver.textOf("notice"), u"Copied");
        for (const QString &part : {u"Qt " + QString::fromLatin1(qVersion()), u"Agents found: AgenC"_s,
                                    u"Message: " + shown, u"opening ~/sent.zip failed"_s})
            VERIFY_CONTAINS(QApplication::clipboard()->text(), part);
    }

    void theHomeFoldersNameIsTakenOut()
    {
        const Environment machine{.home = u"C:/Users/Zoë (work)"_s};
        QCOMPARE(
            forStrangers(u"C:/Users/Zoë (work)/a c:\\users\\ZOË (WORK)\\b D:/Zoë (work)/c -Zoë (work)-d"_s, machine),
            u"~/a ~\\b D:/USER/c -USER-d"_s);
        QCOMPARE(forStrangers(u"/home/al/a /home/alice/total"_s, {.home = u"/home/al"_s}), u"~/a /home/alice/total"_s);
        QVERIFY(!forStrangers(u"put /skills/" + QString::fromUtf8(m_token), machine).contains(u"aB3dE6"));
    }

    void staysSmallAndKeepsTheLatest()
    {
        const Home home;
        qCInfo(logProgram) << "before";
        QVERIFY(!isTaken(home.environment.dataFolder + u"/log"));
        const Log log(home.environment);
        for (int line = 0; line < 1500; ++line)
            qCInfo(logProgram).noquote() << line << u"- \n"_s.repeated(500);
        const QMap<QString, QByteArray> files = home.snapshot(u"home/.local/share/skillwright/log"_s);
        QCOMPARE(files.size(), 2);
        for (const QByteArray &bytes : files)
            QVERIFY(bytes.size() <= MaxLogBytes);
        const QStringList recent = Log::recent(home.environment, 400);
        VERIFY_CONTAINS(recent.first(), u"program: 1100 -");
        VERIFY_CONTAINS(recent.last(), u"program: 1499 -");
    }
};

REGISTER_TEST(LogTest)

} // namespace skillwright::testing

#include "LogTest.moc"
