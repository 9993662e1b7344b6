#include "core/usage/Usage.h"

#include "core/files/Disk.h"
#include "core/files/Json5.h"
#include "tests/support/Logs.h"
#include "tests/support/Office.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class UsageTest : public QObject
{
    Q_OBJECT

    static constexpr auto Log = "home/.claude/projects/p/session.jsonl"_L1;

    static QJsonObject usage(const Home &home, const QString &arguments = {})
    {
        return home.cli((u"usage --json --agent claude-code " + arguments).split(u' ', Qt::SkipEmptyParts)).json();
    }

    static QString counts(const QJsonObject &json)
    {
        QStringList pairs;
        for (const QJsonValue skill : json[u"skills"].toArray()) {
            if (skill[u"uses"].toInt() > 0)
                pairs += skill[u"name"].toString() + u'=' + QString::number(skill[u"uses"].toInt());
        }
        return pairs.join(u' ');
    }

private slots:
    void recordedSessions_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<QString>("logs");
        QTest::addColumn<QString>("skills");
        QTest::addColumn<QString>("uses");
        QTest::addColumn<int>("messages");
        QTest::newRow("Claude Code") << u"claude-code"_s << u".claude/projects"_s << u".claude/skills"_s
                                     << u"tea=3 toast=2 jam=1"_s << 9;
        QTest::newRow("Codex") << u"codex"_s << u".codex/sessions"_s << u".agents/skills"_s << u"tea=2 toast=2 jam=1"_s
                               << 7;
    }

    void recordedSessions()
    {
        QFETCH(QString, agent);
        QFETCH(QString, logs);
        QFETCH(QString, skills);
        const Home home;
        for (const QString &name : {u"tea"_s, u"toast"_s, u"jam"_s})
            home.write(u"home/%1/%2/SKILL.md"_s.arg(skills, name), skillText(name));
        const QString recorded = testFile(u"data/logs/" + agent);
        // A forked session repeats its lines in another file.
        for (const QString &copy : {u"first"_s, u"fork"_s}) {
            for (const QString &file : filesBelow(recorded))
                home.write(u"home/%1/%2/%3"_s.arg(logs, copy, file), *readFile(recorded + u'/' + file));
        }
        const QStringList command{u"usage"_s, u"--json"_s, u"--days"_s, u"30000"_s, u"--agent"_s, agent};
        QTEST(counts(home.cli(command).json()), "uses");
        QTEST(home.cli(command).json()[u"messages"].toInt(), "messages");
        const QJsonObject toast = home.cli(command + QStringList{u"toast"_s}).json();
        QCOMPARE(toast[u"skills"][0][u"calls"], 1);
        const QStringList after = stringsOf(toast[u"after"], u"message"_s);
        QCOMPARE(after.value(0), u"Get a helper to make breakfast"_s);
        QCOMPARE(after.value(1).mid(1), u"toast with butter"_s);
        if (agent == u"claude-code")
            QVERIFY(stringsOf(home.cli(command + QStringList{u"tea"_s}).json()[u"after"], u"message"_s)
                        .contains(u"And more tea meanwhile"));
    }

    void anOlderCodexIsReadAndWritingIsNoUse()
    {
        const Home home;
        const auto lineWith = [](const QJsonObject &payload) {
            const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
            return compactJson(QJsonObject{{u"timestamp"_s, now}, {u"payload"_s, payload}}).toUtf8() + '\n';
        };
        QByteArray log = lineWith({{u"type"_s, u"user_message"_s}, {u"message"_s, u"Tea, please"_s}});
        for (const QString &command : {u"sed -n 1,9p tea/SKILL.md"_s, u"sed -n 10,20p tea/SKILL.md"_s,
                                       u"cat x > jam/SKILL.md"_s, u"sed -i s/a/b/ jam/SKILL.md"_s})
            log += lineWith(
                {{u"name"_s, u"exec_command"_s}, {u"arguments"_s, compactJson(QJsonObject{{u"cmd"_s, command}})}});
        home.write(u"home/.codex/archived_sessions/old.jsonl"_s, log);
        QCOMPARE(counts(home.cli({u"usage"_s, u"--json"_s, u"--agent"_s, u"codex"_s}).json()), u"tea=1"_s);
    }

    void onlyWhatIsNewIsRead()
    {
        const Home home;
        const QByteArray first = loggedLoad(u"1"_s, u"tea"_s) + QByteArray(600, ' ') + '\n';
        const QByteArray second = loggedLoad(u"2"_s, u"tea"_s);
        home.write(Log, first + second.first(40));
        QCOMPARE(counts(usage(home)), u"tea=1"_s);
        // Were the start read again, this would show.
        home.write(Log, QByteArray(first).replace("tea", "pie") + second.chopped(1));
        QCOMPARE(counts(usage(home)), u"tea=2"_s);
        home.write(Log, loggedLoad(u"3"_s, u"jam"_s));
        QCOMPARE(counts(usage(home)), u"jam=1"_s);
        QFile::remove(home.path(Log));
        QCOMPARE(counts(usage(home)), QString());
    }

    void strangeLinesAndOldUsesAreSkipped()
    {
        const Home home;
        home.write(Log, "\xff\xfe\n[1]\n{\"type\":\"user\",\"uuid\":7,\"message\":[]}\n"
                            + loggedLoad(u"0"_s, u"tea"_s, 40) + loggedMessage(u"1"_s, QString(MaxLogLineBytes, u'x'))
                            + loggedLoad(u"1"_s, u"tea"_s) + loggedMessage(u"2"_s, QString(600'000, u'y')));
        QCOMPARE(counts(usage(home)), u"tea=1"_s);
        QCOMPARE(usage(home)[u"messages"], 1);
        QCOMPARE(counts(usage(home, u"--days 50"_s)), u"tea=2"_s);
        QCOMPARE(usage(home, u"--days soon"_s)[u"ok"], false);
        VERIFY_CONTAINS(home.cli({u"usage"_s}).errors, u"cannot read the logs");
    }

    void aProjectsSkillIsNotItsNamesakeElsewhere()
    {
        const Home home;
        home.write(u"project/.claude/skills/deploy/SKILL.md"_s, skillText(u"deploy"_s));
        home.write(Log,
                   loggedMessage(u"1"_s, u"Go"_s, 0, home.path(u"project/src"_s)) + loggedLoad(u"1"_s, u"deploy"_s));
        home.write(u"home/.claude/projects/q/s.jsonl"_s,
                   loggedMessage(u"2"_s, u"Go"_s) + loggedLoad(u"2"_s, u"deploy"_s));
        QCOMPARE(counts(usage(home)), u"deploy=1"_s);
    }

    void missesAreFoundAndNoTextIsKept()
    {
        const Home home;
        addOfficeSkills(home);
        addDescribedSkill(home, u"parking"_s, u"Use when someone needs a parking permit for a visitor."_s);
        const QString miss = u"I need a parking permit for a visitor"_s;
        const QByteArray log = loggedMessage(u"1"_s, miss) + loggedMessage(u"2"_s, u"What time is it?"_s)
                               + loggedMessage(u"3"_s, u"Visitor parking permit, password: Xk29fjq8Lm4zzP"_s)
                               + loggedLoad(u"3"_s, u"parking"_s)
                               + loggedMessage(u"4"_s, u"Another parking permit for a visitor"_s);
        home.write(Log, log);
        const QJsonObject json = usage(home, u"parking"_s);
        QCOMPARE(stringsOf(json[u"missed"], u"message"_s), QStringList{miss});
        VERIFY_CONTAINS(json[u"after"][0][u"message"].toString(), u"Visitor parking");
        QVERIFY(!json[u"after"][0][u"message"].toString().contains(u"Xk29"));

        QCOMPARE(home.read(Log), log);
        const QMap<QString, QByteArray> kept = home.snapshot(u"home/.cache/skillwright/usage"_s);
        QCOMPARE(kept.size(), 1);
        QVERIFY(!QByteArray(kept.first()).replace('\0', "").contains("permit"));
        VERIFY_OK(setUsageOn(home.environment, false));
        QVERIFY(!isTaken(home.path(u"home/.cache/skillwright/usage"_s)));
    }
};

REGISTER_TEST(UsageTest)

} // namespace skillwright::testing

#include "UsageTest.moc"
