#include "core/files/Disk.h"
#include "core/store/Ledger.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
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

private slots:
    void aKillNeverTearsTheFile()
    {
        constexpr int kills = 200;
        const Home home;
        QByteArray current = fileWithVersion("v");
        const QString path = home.write(u"tea/SKILL.md"_s, current);
        // It is there from the first step of a change to its last.
        const QString journal = home.environment.dataFolder + u"/history/journal";
        QRandomGenerator random(3);
        int midSave = 0;
        int longestWaitUs = 4000;
        for (int round = 0; midSave < kills && round < 20 * kills; ++round) {
            const QByteArray version = "v" + QByteArray::number(round);
            QProcess program;
            home.prepare(program, {u"set"_s, path, u"version"_s, QString::fromLatin1(version)});
            program.start();
            QVERIFY(program.waitForStarted());
            while (!QFile::exists(journal) && program.state() == QProcess::Running)
                program.waitForFinished(0);
            QThread::usleep(random.bounded(longestWaitUs));
            program.kill();
            program.waitForFinished();

            // The kills spread over however long a save takes on this disk.
            const bool wasSaving = QFile::exists(journal);
            midSave += wasSaving;
            longestWaitUs = std::max(200, longestWaitUs * (wasSaving ? 105 : 85) / 100);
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
