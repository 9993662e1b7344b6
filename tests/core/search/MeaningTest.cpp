#include "core/checks/Clashes.h"
#include "core/files/Disk.h"
#include "core/search/ClosestPart.h"
#include "core/search/Ranker.h"
#include "tests/support/Office.h"
#include "tests/support/Registry.h"

#include <QJsonDocument>

namespace skillwright::testing {

class MeaningTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_cache;

    /// With a cache that the tests share, so that the typical texts are embedded once.
    void useModel(Home &home) const
    {
        home.useModel();
        home.environment.cacheFolder = m_cache.path();
    }

    static CliRun run(const Home &home, const QStringList &arguments, const QByteArray &input = {})
    {
        return home.cli(QStringList{u"--agent"_s, u"claude-code"_s} + arguments, input);
    }

    static QJsonObject ask(const Home &home, const QString &command, const QString &message)
    {
        return run(home, {command, message, u"--json"_s, u"--wait"_s}).json();
    }

    static void addTests(const Home &home)
    {
        home.write(u"home/.claude/skills/time-off/evals/trigger-evals.json"_s,
                   R"([{"query": "Reserve a conference room", "should_trigger": true},)"
                   R"({"query": "Request annual leave for my holidays", "should_trigger": true}])");
    }

private slots:
    void aSkillIsFoundWithoutItsWords_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("skill");
        QTest::newRow("paraphrase") << u"I paid for the taxi myself and want my money back"_s << u"expense-claims"_s;
        QTest::newRow("typo") << u"hwo many hollidays hav i got"_s << u"time-off"_s;
        QTest::newRow("German") << u"Ich brauche morgen einen Besprechungsraum"_s << u"room-booking"_s;
        QTest::newRow("Chinese") << u"帮我订购一些笔和打印纸"_s << u"stationery"_s;
    }

    void aSkillIsFoundWithoutItsWords()
    {
        QFETCH(QString, message);
        QFETCH(QString, skill);
        Home home;
        useModel(home);
        addOfficeSkills(home);
        const QJsonObject found = ask(home, u"search"_s, message);
        QCOMPARE(found[u"meaning"], u"ready"_s);
        QCOMPARE(found[u"skills"][0][u"name"], skill);
        const QJsonObject turn = ask(home, u"prompt"_s, message);
        QCOMPARE(turn[u"meaning"], u"ready"_s);
        QCOMPARE(turn[u"estimate"][0][u"name"], skill);

        const QJsonObject params{{u"name"_s, u"skill_search"_s}, {u"arguments"_s, QJsonObject{{u"query"_s, message}}}};
        const QJsonObject request{
            {u"jsonrpc"_s, u"2.0"_s}, {u"id"_s, 1}, {u"method"_s, u"tools/call"_s}, {u"params"_s, params}};
        const QByteArray call = QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n';
        const QJsonObject served = run(home, {u"serve"_s}, call).json();
        QVERIFY(served[u"result"][u"content"][0][u"text"].toString().startsWith(u"- " + skill));
    }

    void aMisspeltWordCountsButARealOneIsLeftAlone()
    {
        Home home;
        useModel(home);
        addDescribedSkill(home, u"trips"_s, u"Books a train, hotel or flight."_s);
        const auto wordsIn = [&](const QString &message) {
            return stringsOf(ask(home, u"prompt"_s, message).value(u"estimate")[0][u"words"]);
        };
        for (const QString &slip : {u"trian"_s, u"fligt"_s, u"hottel"_s, u"flighy"_s})
            QCOMPARE(wordsIn(u"a %1 to Leeds"_s.arg(slip)), QStringList{slip});
        QCOMPARE(wordsIn(u"a fight in a hostel"_s), QStringList());
    }

    void aLoneSkillIsNotLikelyForWantOfARival()
    {
        Home home;
        useModel(home);
        addDescribedSkill(home, u"room-booking"_s, u"Reserves a conference room for a meeting."_s);
        for (const QString &message : {u"How tall is Mount Everest?"_s, u"hello"_s, u"🎉"_s, u"Mend my bike"_s}) {
            const QJsonValue hit = ask(home, u"prompt"_s, message).value(u"estimate")[0];
            QCOMPARE(hit[u"likely"], false);
            QCOMPARE(hit[u"possible"], false);
        }
        QCOMPARE(ask(home, u"prompt"_s, u"Book a meeting room for Tuesday"_s).value(u"estimate")[0][u"likely"], true);
    }

    void theClosestPartIsNamed()
    {
        Home home;
        useModel(home);
        addOfficeSkills(home);
        QCOMPARE(ask(home, u"prompt"_s, u"Zahlt die Firma mein Mittagessen?"_s).value(u"estimate")[0][u"closest"],
                 u"asks which meals the company covers"_s);

        // Also of a skill that is far from the top.
        for (int number = 0; number < 6; ++number)
            addDescribedSkill(home, u"hall-%1"_s.arg(number), u"Reserves a conference room."_s);
        QCOMPARE(run(home, {u"why"_s, u"expense-claims"_s, u"Reserve a conference room for our meals"_s, u"--json"_s,
                            u"--wait"_s})
                     .json()[u"estimated"][u"closest"],
                 u"asks which meals the company covers"_s);

        const auto parts = [](const QString &description) {
            QStringList texts;
            std::ranges::transform(partsOf(description), std::back_inserter(texts), &SkillPassage::description);
            return texts;
        };
        QCOMPARE(parts(u"Reads v1.2 files, or old ones. Not for mail. Draws a chart of them"_s),
                 (QStringList{u"Reads v1.2 files, or old ones"_s, u"Draws a chart of them"_s}));
        QCOMPARE(parts(u"Use when someone wants to book a day off. Use for the rota."_s),
                 (QStringList{u"book a day off"_s, u"the rota"_s}));
        QCOMPARE(parts({}), QStringList());
        QCOMPARE_LE(parts(u"One more sentence about it. "_s.repeated(5'000)).size(), 16);
    }

    void meaningKnowsOnlyWhatIsListed()
    {
        Home home;
        useModel(home);
        home.write(u"home/.claude/skills/hidden/SKILL.md"_s,
                   "---\nname: hidden\ndescription: Reserves a room.\ndisable-model-invocation: true\n---\nx");
        home.write(u"home/.claude/skills/soup/SKILL.md"_s, skillText(u"soup"_s, {}, "Reserves a room."));
        const QJsonObject turn = ask(home, u"prompt"_s, u"Reserve a room"_s);
        QCOMPARE(stringsOf(turn[u"estimate"], u"name"_s), QStringList{u"soup"_s});
        QCOMPARE(turn[u"estimate"][0][u"likely"], false);
    }

    void whatIsSentNeverDependsOnTheModel()
    {
        Home home;
        home.write(u"home/.agenc/skills/rooms/SKILL.md"_s,
                   "---\nname: rooms\ndescription: Reserves a conference room.\n---\nx");
        const Setup plain = home.setup();
        const Library byWords = plain.scan();
        useModel(home);
        const Setup setup = home.setup();
        const Library library = setup.scan();
        Ranker(library, WordRanker::ofDescriptions(library)).index({}, {}, untilFinished);
        for (const auto &[message, sent] :
             {std::pair(u"Ich brauche einen Konferenzraum"_s, 0U), {u"Reserve a conference room"_s, 1U}}) {
            const Turn turn = *setup.turnFor(library, {.message = message, .indexing = untilFinished});
            QCOMPARE(turn.triggered.size(), sent);
            QCOMPARE(turn.plainText(), plain.turnFor(byWords, {message})->plainText());
        }
    }

    void nothingIsLikelyWhileARivalHasNoEmbedding()
    {
        Home home;
        useModel(home);
        addDescribedSkill(home, u"zither"_s, u"Tunes the strings of a zither."_s);
        for (int number = 0; number < 30; ++number)
            addDescribedSkill(home, u"filler-%1"_s.arg(number), u"Fills a gap."_s);
        const QString open = addDescribedSkill(home, u"yodel"_s, u"Teaches yodelling."_s);
        const Library library = home.setup(u"claude-code"_s).scan();
        const Ranker ranker(library, WordRanker::ofDescriptions(library));
        const QString message = u"Tune the strings of my zither"_s;
        QCOMPARE(ranker.rank(message, 1).hits.at(0).fit, Fit::Possible);

        ranker.index(message, open, [](qsizetype done, qsizetype) { return done < 2; });
        const Ranking partial = ranker.rank(message, 40);
        QCOMPARE(partial.meaning, Meaning::Partial);
        QCOMPARE(partial.hits.at(0).fit, Fit::Possible);
        // The best match by words and the open skill came first.
        QVERIFY(partial.hits.at(0).similarity);
        QCOMPARE(std::ranges::count(partial.hits, library.at(open), &Hit::skill), 1);

        ranker.index(message, open, untilFinished);
        QCOMPARE(ranker.rank(message, 1).meaning, Meaning::Ready);
        QCOMPARE(ranker.rank(message, 1).hits.at(0).fit, Fit::Likely);
    }

    void evenTheFirstLoadStopsInTimeAndGoesOnLater()
    {
        Home home;
        home.useModel();
        addOfficeSkills(home);
        const Library library = home.setup(u"claude-code"_s).scan();
        const Ranker ranker(library, WordRanker::ofDescriptions(library));
        ranker.index({}, {}, [asked = std::make_shared<int>()](qsizetype, qsizetype) { return ++*asked < 3; });
        const Ranking byWords = ranker.rank(u"Reserve a conference room"_s, 1);
        QCOMPARE(byWords.meaning, Meaning::Partial);
        QCOMPARE(byWords.hits.at(0).fit, Fit::Possible);
        ranker.index({}, {}, untilFinished);
        QCOMPARE(ranker.rank(u"Reserve a conference room"_s, 1).hits.at(0).fit, Fit::Likely);
    }

    void embeddingsAreSharedByAgentsAndRuns()
    {
        Home home;
        useModel(home);
        const QString text = u"Winds the tower clock."_s;
        addDescribedSkill(home, u"clock"_s, text);
        QCOMPARE(ask(home, u"search"_s, u"time"_s).value(u"meaning"), u"ready"_s);
        const QByteArray cached = *readFile(m_cache.filePath(u"embeddings"_s));
        QVERIFY(copyPath(home.path(u"home/.claude/skills"_s), home.path(u"opened"_s)));
        home.environment.openedFolder = home.path(u"opened"_s);
        const Library library = home.setup(u"codex"_s).scan();
        const Ranker ranker(library, WordRanker::ofDescriptions(library));
        ranker.index({}, {}, untilFinished);
        QVERIFY(ranker.rank(u"a message that is not stored"_s, 1).hits.at(0).similarity);
        QCOMPARE(*readFile(m_cache.filePath(u"embeddings"_s)), cached);
    }

    void listAndPlainPromptNeverTouchTheModel()
    {
        Home home;
        home.useModel();
        addOfficeSkills(home);
        QCOMPARE(run(home, {u"list"_s}).status, 0);
        QCOMPARE(run(home, {u"prompt"_s, u"Book a room"_s}).status, 0);
        QVERIFY(!isTaken(home.environment.cacheFolder + u"/embeddings"));
    }

    void withoutTheModelWordsDoAndItSaysSo()
    {
        const Home home;
        addOfficeSkills(home);
        const QString message = u"Reserve a conference room"_s;
        for (const QStringView fault : {u"is missing", u"is damaged"}) {
            const QJsonObject found = ask(home, u"search"_s, message);
            QCOMPARE(found[u"meaning"], u"off"_s);
            QCOMPARE(found[u"skills"][0][u"likely"], true);
            QCOMPARE(ask(home, u"prompt"_s, message).value(u"meaning"), u"off"_s);
            const CliRun plain = run(home, {u"search"_s, message});
            QCOMPARE(plain.status, 0);
            VERIFY_CONTAINS(plain.errors, fault);
            home.write(u"model.gguf"_s, "GGUF, and then nothing of the kind");
        }
    }

    void anEstimateNeitherPassesNorFailsATest()
    {
        Home home;
        useModel(home);
        addOfficeSkills(home);
        addTests(home);
        const CliRun tested = run(home, {u"test"_s, u"time-off"_s, u"--json"_s});
        const QJsonObject json = tested.json();
        QCOMPARE(tested.status, 0);
        QCOMPARE((QJsonArray{json[u"passed"], json[u"failed"], json[u"unchecked"], json[u"meaning"]}),
                 (QJsonArray{0, 0, 2, u"ready"_s}));
        QCOMPARE(json[u"tests"][0][u"estimated"][u"rival"][u"name"], u"room-booking"_s);
        QCOMPARE(json[u"tests"][0][u"words"], QJsonArray());
        QCOMPARE(json[u"tests"][1][u"estimated"][u"fit"], u"likely"_s);
        VERIFY_CONTAINS(QString::fromUtf8(run(home, {u"test"_s, u"time-off"_s}).output),
                        u"Reserves a conference room for");

        const CliRun strict = run(home, {u"test"_s, u"--strict"_s, u"--json"_s});
        QCOMPARE(strict.status, 1);
        QCOMPARE(stringsOf(strict.json()[u"tests"], u"state"_s), (QStringList{u"failed"_s, u"passed"_s}));

        const CliRun audit = run(home, {u"audit"_s, u"--json"_s});
        QCOMPARE(audit.status, 0);
        QCOMPARE(audit.json()[u"unchecked"], 2);

        for (const QString &message : {u"Reserve a conference room"_s, u"Request annual leave for my holidays"_s}) {
            const QJsonArray steps =
                run(home, {u"why"_s, u"time-off"_s, message, u"--json"_s}).json()[u"steps"].toArray();
            const QJsonValue wording = steps.at(stringsOf(steps, u"stage"_s).indexOf(u"wording"));
            QCOMPARE(wording[u"answer"], u"unknown"_s);
            QCOMPARE(wording[u"words"], QJsonArray());
        }
    }

    void aSkillThatTheModelNeverSeesStillFails()
    {
        const Home home;
        home.write(u"home/.claude/skills/time-off/SKILL.md"_s,
                   skillText(u"time-off"_s, "disable-model-invocation: true\n"));
        addTests(home);
        QCOMPARE(run(home, {u"test"_s, u"--json"_s}).json()[u"failed"], 2);
    }

    void aTranslationIsARivalButNoDuplicate()
    {
        Home home;
        useModel(home);
        addOfficeSkills(home);
        addDescribedSkill(home, u"raumbuchung"_s, u"Reserviert einen Konferenzraum für eine Besprechung."_s);
        const Library library = home.setup(u"claude-code"_s).scan();
        Ranker(library, WordRanker::ofDescriptions(library)).index({}, {}, untilFinished);
        Progress progress;
        const QList<Clash> clashes = clashesIn(library, progress);
        QCOMPARE(clashes.size(), 1);
        QCOMPARE(clashes[0].sentence(), u"Its description is close in meaning to that of room-booking."_s);
    }
};

REGISTER_TEST(MeaningTest)

} // namespace skillwright::testing

#include "MeaningTest.moc"
