#include "core/search/Ranker.h"

#include "core/checks/Clashes.h"
#include "core/match/Terms.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QRandomGenerator>

namespace skillwright::testing {

class RankerTest : public QObject
{
    Q_OBJECT

    static QString describe(const Home &home, const QString &name, const QString &description,
                            const QByteArray &rest = "---\nBody.\n", const QString &folder = u".agenc"_s)
    {
        return home.write(u"home/%1/skills/%2/SKILL.md"_s.arg(folder, name),
                          u"---\nname: %1\ndescription: %2\n"_s.arg(name, description).toUtf8() + rest);
    }

    static QStringList likely(const Home &home, const QStringList &arguments)
    {
        QStringList names;
        for (const QJsonValue hit :
             home.cli(QStringList{u"search"_s, u"--json"_s} + arguments).json()[u"skills"].toArray()) {
            if (hit[u"likely"].toBool())
                names += hit[u"name"].toString();
        }
        return names;
    }

private slots:
    void findsWhatFitsAndOtherwiseNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("stems") << u"She is REFUNDING two parcels"_s << QStringList{u"refunds"_s};
        QTest::newRow("accents") << u"resume de la reunion"_s << QStringList{u"compte-rendu"_s};
        QTest::newRow("Chinese") << u"帮我开一张增值税发票"_s << QStringList{u"fapiao"_s};
        QTest::newRow("Japanese") << u"会議の議事録を作って"_s << QStringList{u"gijiroku"_s};
        QTest::newRow("what it is not for") << u"a warranty claim"_s << QStringList();
        QTest::newRow("nothing fits") << u"How tall is Mount Everest?"_s << QStringList();
        QTest::newRow("everyday words") << u"can you help me with this please"_s << QStringList();
    }

    void findsWhatFitsAndOtherwiseNothing()
    {
        QFETCH(QString, message);
        QFETCH(QStringList, expected);
        const Home home;
        describe(home, u"refunds"_s, u"Answers a refund request for a damaged parcel. Not for warranty claims."_s);
        describe(home, u"compte-rendu"_s, u"Rédige le résumé d'une réunion."_s);
        describe(home, u"fapiao"_s, u"开具和核对增值税发票"_s);
        describe(home, u"gijiroku"_s, u"会議の議事録を作成する"_s);
        QCOMPARE(likely(home, {u"--listed"_s, message}), expected);
        QCOMPARE(likely(home, {message}), expected);
        QCOMPARE(stringsOf(home.cli({u"prompt"_s, u"--json"_s, message}).json()[u"triggered"]), expected);
    }

    void exclusionsAreLeftOutAndNoMore()
    {
        const auto kept = [](const QString &text) { return withoutExclusions(text).simplified(); };
        QCOMPARE(kept(u"Reads v1.2 files. Do NOT use for mail. Also charts."_s), u"Reads v1.2 files . Also charts."_s);
        QCOMPARE(kept(u"Writes ads. For emails, see mailer."_s), u"Writes ads ."_s);
        for (const QString &text : {u"Use when tests do not pass."_s, u"Reads. For PDFs, use this skill."_s})
            QCOMPARE(kept(text), text);
    }

    void onlyASkillWithoutTheKeyIsRankedAndComesLast()
    {
        const Home home;
        describe(home, u"brewing"_s, u"Brews green tea."_s);
        describe(home, u"brewing-2"_s, u"Brews green tea."_s, "keywords: []\n---\nx");
        describe(home, u"shop"_s, u"Sells."_s, "keywords: [tea]\n---\nx");
        const QJsonObject turn = home.cli({u"prompt"_s, u"--json"_s, u"brew green tea"_s}).json();
        QCOMPARE(stringsOf(turn[u"triggered"]), (QStringList{u"shop"_s, u"brewing"_s}));
        QCOMPARE(turn[u"exact"], false);
    }

    void theEstimateKnowsOnlyWhatTheModelIsShown()
    {
        const Home home;
        const QString filler = u"Pads the text. "_s.repeated(200);
        describe(home, u"early"_s, u"Tunes a harpsichord. "_s + filler.left(100), "---\nx", u".claude"_s);
        describe(home, u"late"_s, filler + u"Polishes a tuba."_s, "---\nPolish the tuba. Polish it.", u".claude"_s);
        const QStringList agent{u"--agent"_s, u"claude-code"_s};
        QCOMPARE(likely(home, agent + QStringList{u"--listed"_s, u"polish my tuba"_s}), QStringList());
        QCOMPARE(home.cli(agent + QStringList{u"search"_s, u"tuba"_s}).output.left(4), "late");
        const QJsonObject turn =
            home.cli(agent + QStringList{u"prompt"_s, u"--json"_s, u"tune a harpsichord"_s}).json();
        QCOMPARE(turn[u"estimate"][0][u"likely"], true);
        QCOMPARE(stringsOf(turn[u"estimate"][0][u"words"]), (QStringList{u"tune"_s, u"harpsichord"_s}));
        QCOMPARE(turn[u"triggered"], QJsonArray());
    }

    void anIndexThatFollowedEditsRanksLikeAFreshOne()
    {
        const Home home;
        const QStringList words = u"apple birch cedar dune elm fjord grove heath isle jade"_s.split(u' ');
        QRandomGenerator random(6);
        const auto sentence = [&] { return words[random.bounded(10)] + u' ' + words[random.bounded(10)]; };
        const auto scores = [](const Library &library, const QString &message) {
            QStringList lines;
            for (const Hit &hit : WordRanker::ofWholeTexts(library).rank(message, 50))
                lines += hit.skill->name() + QString::number(hit.score, 'f', 3) + hit.words.join(u' ');
            return lines;
        };
        const Setup setup = home.setup();
        std::optional<Library> library = setup.scan();
        for (int step = 0; step < 25; ++step) {
            const QString path =
                describe(home, u"s%1"_s.arg(random.bounded(15)), sentence(), "---\n" + sentence().toUtf8());
            library.emplace(library->withUnsaved({{path, home.read(path.sliced(home.path({}).size()))}}));
            const QString message = sentence();
            QCOMPARE(scores(*library, message), scores(setup.scan(), message));
        }
    }

    void anEditCountsOneSkillAgain()
    {
        const Home home;
        const QString path = home.addSkill(u"tea"_s);
        const Library library = home.setup().scan();
        IndexStore store(home.environment, {});
        const auto counted = [&](const Library &version) {
            std::vector<Candidate> candidates;
            for (const Skill &skill : version.skills())
                candidates.push_back({&skill, skill.file->description});
            std::atomic<int> count = 0;
            store.viewsFor(candidates, [&](const Candidate &candidate) {
                return IndexStore::Counted{{{}, float(++count)}, candidate.skill->file->digest};
            });
            return count.load();
        };
        QCOMPARE(counted(library), 9);
        QCOMPARE(counted(library), 0);
        QCOMPARE(counted(library.withUnsaved({{path, skillText(u"tea"_s, {}, "Edited.")}})), 1);
    }

    void aBatchAnswersEachLineOrNamesTheBadOne()
    {
        const Home home;
        const QStringList batch = u"search --json --batch -"_s.split(u' ');
        const QJsonValue results =
            home.cli(batch, "\xEF\xBB\xBF{\"message\": \"solana wallet\"}\r\n\r\n{\"message\": \"\"}")
                .json()[u"results"];
        QCOMPARE(results[0][u"skills"][0][u"name"], u"solana-wallet"_s);
        QCOMPARE(results[1][u"skills"], QJsonArray());
        VERIFY_CONTAINS(home.cli(batch, "{\"message\": \"a\"}\nb").json()[u"error"].toString(), u"Line 2");
        QCOMPARE(home.cli({u"search"_s}).status, 2);
    }

    void clashesComeInPairsWithTheirWords()
    {
        const Home home;
        const QString text = u"Drafts polite replies to customer complaints about late deliveries."_s;
        describe(home, u"one"_s, text);
        describe(home, u"two"_s, text);
        home.addSkill(u"tea"_s, "keywords: [kettle]\n");
        home.addSkill(u"soup"_s, "keywords: [kettles, broth]\n");
        const Library library = home.setup().scan();
        Progress progress;
        const QList<Clash> clashes = clashesIn(library, progress);
        QCOMPARE(clashes.size(), 2);
        QCOMPARE(clashes[0].kind, Clash::Kind::Duplicate);
        QVERIFY(clashes[0].words.contains(u"complaints"));
        QCOMPARE(clashes[1].sentence(), u"A message with “kettles” also starts tea."_s);
    }
};

REGISTER_TEST(RankerTest)

} // namespace skillwright::testing

#include "RankerTest.moc"
