#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/store/Ledger.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
#include "tests/support/Server.h"
#include "tests/support/System.h"

#include <QRandomGenerator>
#include <QThread>

namespace skillwright::testing {

/// The real program, stopped while it saves.
class InterruptedSaveTest : public QObject
{
    Q_OBJECT

    static QByteArray fileWithVersion(const QByteArray &version)
    {
        return skillText(u"tea"_s, "version: " + version + '\n', QByteArray("A line of text.\n").repeated(16'000));
    }

    /// What a killed program had staged then goes with the home.
    static void prepareWithTemporaryFolder(const Home &home, QProcess &program, const QStringList &arguments)
    {
        home.prepare(program, arguments);
        QProcessEnvironment variables = program.processEnvironment();
        for (const QString &name : {u"TMPDIR"_s, u"TMP"_s})
            variables.insert(name, folderOf(home.write(u"temporary/keep"_s, {})));
        program.setProcessEnvironment(variables);
    }

    /// Returns whether the change was under way. The kills spread over however long one takes on this disk.
    static bool killMidway(const Home &home, const QStringList &arguments, QRandomGenerator &random, int &longestWaitUs)
    {
        // It is there from the first step of a change to its last.
        const QString journal = home.environment.dataFolder + u"/history/journal";
        QProcess program;
        prepareWithTemporaryFolder(home, program, arguments);
        program.start();
        program.waitForStarted();
        while (!QFile::exists(journal) && program.state() == QProcess::Running)
            program.waitForFinished(0);
        QThread::usleep(random.bounded(longestWaitUs));
        program.kill();
        program.waitForFinished();
        const bool wasUnderWay = QFile::exists(journal);
        longestWaitUs = std::max(200, longestWaitUs * (wasUnderWay ? 105 : 85) / 100);
        return wasUnderWay;
    }

private slots:
    void aKillNeverTearsTheFile()
    {
        const Home home;
        const int kills = home.isWindows() ? 20 : 200; // A program takes far longer to start there.
        QByteArray current = fileWithVersion("v");
        const QString path = home.write(u"tea/SKILL.md"_s, current);
        QRandomGenerator random(3);
        int midSave = 0;
        int longestWaitUs = 4000;
        for (int round = 0; midSave < kills && round < 20 * kills; ++round) {
            const QByteArray version = "v" + QByteArray::number(round);
            midSave +=
                killMidway(home, {u"set"_s, path, u"version"_s, QString::fromLatin1(version)}, random, longestWaitUs);
            const QByteArray found = home.read(u"tea/SKILL.md"_s);
            QVERIFY(found == current || found == fileWithVersion(version));

            VERIFY_OK(Ledger::open(home.environment));
            const QByteArray recovered = home.read(u"tea/SKILL.md"_s);
            QVERIFY(recovered == current || recovered == found);
            QCOMPARE(entriesOf(home.path(u"tea"_s)).size(), 1U);
            current = recovered;
        }
        QCOMPARE(midSave, kills);
    }

    void aKilledInstallOfManyLeavesAllOrNone()
    {
        const Home home;
        const int kills = home.isWindows() ? 10 : 30;
        const auto publish = [&](int edition) {
            for (const QString &name : {u"cocoa"_s, u"coffee"_s, u"tea"_s}) {
                home.write(u"pack/%1/SKILL.md"_s.arg(name), skillText(name, {}, QByteArray::number(edition)));
                home.write(u"pack/%1/notes.md"_s.arg(name), QByteArray::number(edition));
            }
            return home.snapshot(u"pack"_s);
        };
        auto current = publish(0);
        VERIFY_RAN(home.run("agenc", u"install ./pack"_s));
        QRandomGenerator random(4);
        int midChange = 0;
        int longestWaitUs = 20'000;
        for (int edition = 1; midChange < kills && edition < 20 * kills; ++edition) {
            const auto next = publish(edition);
            midChange += killMidway(home, {u"install"_s, home.path(u"pack"_s), u"--on-conflict"_s, u"replace"_s},
                                    random, longestWaitUs);
            // The next command takes back what is half done, even if it only reads.
            VERIFY_RAN(home.run("agenc", u"list"_s));
            const auto found = home.snapshot(u"home/.agenc/skills"_s);
            QVERIFY(found == current || found == next);
            current = found;
        }
        QCOMPARE(midChange, kills);
    }

#ifndef Q_OS_WIN // There, QProcess cannot ask a console program to end.
    void aStoppedDownloadLeavesNothingBehind_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("install") << QStringList{u"install"_s};
        QTest::newRow("find") << QStringList{u"find"_s, u"--catalogue"_s};
    }

    void aStoppedDownloadLeavesNothingBehind()
    {
        QFETCH(QStringList, command);
        Home home;
        const Server silent([](const Server::Request &) { return QByteArray(); });
        home.environment.variables.remove(u"no_proxy"_s);
        home.environment.variables.insert(u"HTTPS_PROXY"_s, u"127.0.0.1:%1"_s.arg(silent.port()));
        QProcess program;
        prepareWithTemporaryFolder(home, program, command << u"acme/tea"_s);
        program.start();
        QTRY_VERIFY(!silent.requests().isEmpty());
        QVERIFY(entriesOf(home.path(u"temporary"_s)).size() > 1);
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QCOMPARE(entriesOf(home.path(u"temporary"_s)).size(), 1U);
    }
#endif

    void aFullDiskLeavesTheFileWhole_data()
    {
        QTest::addColumn<int>("roomToSpare");
        QTest::newRow("no room for the history") << -1000;
        QTest::newRow("no room for the last bytes") << 2;
    }

    void aFullDiskLeavesTheFileWhole()
    {
        QFETCH(int, roomToSpare);
        const Home home;
        const QByteArray before = fileWithVersion("v");
        QProcess program;
        home.prepare(program, {u"set"_s, home.write(u"tea/SKILL.md"_s, before), u"version"_s, u"v-and-longer"_s});
        if (!limitFileSize(program, before.size() + roomToSpare))
            QSKIP("This system cannot feign a full disk");
        program.start();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(
            program.readAllStandardError().contains(roomToSpare < 0 ? "Nothing was changed" : "could not be saved"));
        QCOMPARE(home.snapshot(u"tea"_s), (QMap<QString, QByteArray>{{u"SKILL.md"_s, before}}));
    }
};

REGISTER_TEST(InterruptedSaveTest)

} // namespace skillwright::testing

#include "InterruptedSaveTest.moc"
