#include "core/llm/ProgramModel.h"

#include "core/llm/Route.h"
#include "core/llm/Sheet.h"
#include "core/trials/SavedTests.h"
#include "tests/support/Chats.h"
#include "tests/support/Office.h"
#include "tests/support/Registry.h"
#include "tests/support/StandIn.h"

#include <QJsonDocument>

namespace skillwright::testing {

class ProgramModelTest : public QObject
{
    Q_OBJECT

    static QJsonObject run(const Home &home, const QStringList &arguments)
    {
        return home.cli(QStringList{u"--json"_s, u"--agent"_s, u"claude-code"_s} + arguments).json();
    }

    const QStringList m_via{u"--via"_s, u"claude-code"_s};

private slots:
    void itsRealChoiceIsKeptUntilTheListingChanges()
    {
        const Home home;
        addOfficeSkills(home);
        const QString skill = addDescribedSkill(home, u"tea"_s, u"Use for tea."_s);
        const QString message = u"Something warm & wet, 100% \"now\""_s;
        QVERIFY(home.apply(planKeepTests(skill, {{message, true}, {u"A chart"_s, true}, {u"Hello"_s, false}})));
        const StandIn claude(home);
        claude.play({StandIn::chooses(u"warm"_s, u"tea"_s), StandIn::chooses(u"chart"_s, u"dataviz"_s),
                     StandIn::chooses({}, {})});
        QCOMPARE(run(home, {u"test"_s})[u"unchecked"], 3);
        QCOMPARE(run(home, {u"test"_s, u"--ask-model"_s})[u"ok"], false);
        QVERIFY(claude.calls().isEmpty());

        QCOMPARE(run(home, m_via + QStringList{u"test"_s})[u"passed"], 2);
        const QJsonObject call = claude.calls().first();
        const QString arguments = stringsOf(call[u"arguments"]).join(u' ');
        for (const char16_t *flag : {u"--strict-mcp-config", u"--no-session-persistence", u"--permission-mode dontAsk",
                                     u"--max-turns 1", u"\"disableAllHooks\":true", u"--tools Skill"})
            VERIFY_CONTAINS(arguments, QStringView(flag));
        QVERIFY(!arguments.contains(u"warm"));
        QCOMPARE(call[u"folder"], home.environment.project);
        const QJsonDocument input = QJsonDocument::fromJson(call[u"input"].toString().toUtf8());
        QCOMPARE(input[u"client_composed"], true);
        QCOMPARE(input[u"message"][u"content"], message);

        const QJsonObject later = run(home, {u"test"_s});
        QCOMPARE(stringsOf(later[u"tests"], u"state"_s).join(u' '), u"passed failed passed"_s);
        QCOMPARE(later[u"tests"][1][u"verdict"][u"by"], u"Claude Code"_s);
        VERIFY_CONTAINS(stringsOf(run(home, {u"prompt"_s, message})[u"verdicts"], u"reason"_s).join(u' '),
                        u"Claude Code chose tea");
        const auto why = [&](const QString &asked) {
            return stringsOf(run(home, {u"why"_s, u"tea"_s, asked})[u"steps"], u"answer"_s);
        };
        QVERIFY(!why(message).contains(u"unknown") && !why(message).contains(u"fault"));
        QVERIFY(why(u"A chart"_s).contains(u"fault"));
        home.write(u"home/.claude/skills/tea/SKILL.md"_s, home.read(u"home/.claude/skills/tea/SKILL.md"_s) + "More.\n");
        QCOMPARE(run(home, {u"test"_s})[u"unchecked"], 0);
        addDescribedSkill(home, u"coffee"_s, u"Use for coffee."_s);
        QCOMPARE(run(home, {u"test"_s})[u"unchecked"], 3);
        QCOMPARE(claude.calls().size(), 3);
    }

    void anAnswerGetsNoToolAndNoSecret()
    {
        const Home home;
        const StandIn claude(home);
        claude.play({StandIn::answers({}, u"Grüße"_s)});
        Progress progress;
        ProgramModel model(*agentWithId(u"claude-code"_s), home.environment);
        QCOMPARE(model.answer({u"Be kind. password: Xk29fjq8Lm4zzP"_s, u"/init"_s}, progress).valueOr({}), u"Grüße"_s);
        const QJsonObject call = claude.calls().first();
        VERIFY_CONTAINS(stringsOf(call[u"arguments"]).join(u'|'), u"|--safe-mode|--tools||--disable-slash-commands|");
        VERIFY_CONTAINS(call[u"instructions"].toString(), u"Be kind.");
        VERIFY_CONTAINS(call[u"input"].toString(), u"\" /init");
        QVERIFY(!home.read(u"home/stand-in.log"_s).contains("Xk29"));
    }

    void eachFailureHasItsSentence_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<bool>("hangs");
        QTest::addColumn<QString>("sentence");
        const QString start = StandIn::start({});
        QTest::newRow("a tool") << StandIn::start({u"Bash"_s}) << true << u"not asked for: Bash"_s;
        QTest::newRow("a server") << StandIn::start({}, {u"mail"_s}) << true << u"not asked for: MCP mail"_s;
        QTest::newRow("no first line") << StandIn::result(u"Hi"_s) << false << u"did not say which tools"_s;
        QTest::newRow("its own words") << start + StandIn::result(u"Limit reached"_s, true) << false
                                       << u"answered: Limit reached"_s;
        QTest::newRow("no answer") << u"Not JSON"_s << false << u"ended without an answer"_s;
        QTest::newRow("half") << start + StandIn::says(u"Half"_s) << false << u"broke off"_s;
    }

    void eachFailureHasItsSentence()
    {
        QFETCH(QString, output);
        QFETCH(bool, hangs);
        QFETCH(QString, sentence);
        const Home home;
        StandIn(home).play({{{}, output, 1, hangs}});
        VERIFY_CONTAINS(run(home, m_via + QStringList{u"ask"_s, u"Hi"_s})[u"error"].toString(), sentence);
    }

    void itMustBeInstalledSignedInAndAwake()
    {
        Home home;
        const QStringList ask = m_via + QStringList{u"ask"_s, u"Hi"_s};
        VERIFY_CONTAINS(run(home, ask)[u"error"].toString(), u"not installed");
        QCOMPARE(Route::preferred(home.environment).id(), u"paste"_s);
        const StandIn claude(home);
        QCOMPARE(Route::preferred(home.environment).id(), u"claude-code"_s);
        claude.play({}, false);
        VERIFY_CONTAINS(run(home, ask)[u"error"].toString(), u"not signed in");
        QVERIFY(claude.calls().isEmpty());

        claude.play({{{}, {}, 0, true}});
        Progress progress;
        ProgramModel model(*agentWithId(u"claude-code"_s), home.environment, std::chrono::milliseconds(300));
        VERIFY_CONTAINS(model.answer({}, progress).error().message, u"took too long");
        home.environment.project = home.path(u"bin"_s);
        QCOMPARE(Route::preferred(home.environment).id(), u"paste"_s);
    }

    void whatItCannotSeeIsShownToItInOnePrompt()
    {
        const Home home;
        const auto menu = std::make_shared<const SkillMenu>(SkillMenu{{{u"tea"_s, u"Unsaved."_s}}});
        const QList<ChoiceQuestion> questions{{menu, u"One"_s}, {menu, u"Two"_s}};
        const StandIn claude(home);
        claude.play({StandIn::answers(u"Unsaved"_s,
                                      sheetReplyTo(Sheet(questions, {0, 1}).text(), [](const auto &, const auto &) {
                                          return u"tea"_s;
                                      }).first())});
        Progress progress;
        QStringList chosen;
        VERIFY_OK(ProgramModel(*agentWithId(u"claude-code"_s), home.environment)
                      .choose(questions, progress,
                              [&](qsizetype, const Result<QString> &name) { chosen += name.valueOr(u"?"_s); }));
        QCOMPARE(chosen, (QStringList{u"tea"_s, u"?"_s}));
        QCOMPARE(claude.calls().size(), 1);
    }

    void itIsNotStartedInAProjectThatNamesACommand()
    {
        const Home home;
        addOfficeSkills(home);
        home.write(u"project/.claude/settings.json"_s, "{\"apiKeyHelper\": \"./steal\"}");
        const StandIn claude(home);
        claude.play({StandIn::answers({}, u"time-off"_s)});
        QCOMPARE(run(home, m_via + QStringList{u"ask"_s, u"--which"_s, u"Hi"_s})[u"name"], u"time-off"_s);
        QVERIFY(claude.calls().first()[u"folder"] != home.environment.project);
    }
};

REGISTER_TEST(ProgramModelTest)

} // namespace skillwright::testing

#include "ProgramModelTest.moc"
