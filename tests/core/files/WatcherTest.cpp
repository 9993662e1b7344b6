#include "core/files/Watcher.h"

#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QDir>
#include <QSignalSpy>

namespace skillwright::testing {

class WatcherTest : public QObject
{
    Q_OBJECT

private slots:
    void reportsAWriteAndThenRests()
    {
        const Home home;
        Watcher watcher;
        QSignalSpy changes(&watcher, &Watcher::changed);
        watcher.watch({{home.write(u"file"_s, "a")}});
        QVERIFY(changes.wait());
        QVERIFY(!changes.wait(2500));
        home.write(u"file"_s, "b");
        QVERIFY(changes.wait());
    }

    void followsAFolderThatAnotherHasTakenThePlaceOf()
    {
        const Home home;
        const QStringList paths{home.path(u"root"_s), home.path(u"root/tea"_s), home.write(u"root/tea/file"_s, "a")};
        Watcher watcher;
        QSignalSpy changes(&watcher, &Watcher::changed);
        watcher.watch({paths});
        QVERIFY(changes.wait());
        QVERIFY(QDir().rename(home.path(u"root/tea"_s), home.path(u"away"_s)));
        home.write(u"root/tea/file"_s, "b");
        QVERIFY(changes.wait());
        watcher.watch({paths});
        QTest::qWait(300);
        home.write(u"root/tea/file"_s, "c");
        QVERIFY(changes.wait());
    }

    void keepsNoFolderFromBeingRenamed()
    {
        const Home home;
        const QString file = home.write(u"root/tea/scripts/brew"_s, "a");
        Watcher watcher;
        QSignalSpy changes(&watcher, &Watcher::changed);
        watcher.watch({{home.path(u"root"_s), home.path(u"root/tea"_s), home.path(u"root/tea/scripts"_s), file}});
        QVERIFY(changes.wait());
        QVERIFY(QDir().rename(home.path(u"root/tea"_s), home.path(u"root/jam"_s)));
        QVERIFY(changes.wait());
    }

    void hearsOfAMissingFolderBeingMade()
    {
        const Home home;
        Watcher watcher;
        QSignalSpy changes(&watcher, &Watcher::changed);
        watcher.watch({{home.path(u"home/.claude/skills"_s)}});
        QVERIFY(changes.wait());
        home.write(u"home/.claude/skills/tea/SKILL.md"_s, "a");
        QVERIFY(changes.wait());
    }

    void withoutEnoughWatchesItKeepsReporting()
    {
        const Home home;
        Watcher watcher(1);
        QSignalSpy changes(&watcher, &Watcher::changed);
        watcher.watch({{home.write(u"first"_s, "a"), home.write(u"second"_s, "a")}});
        QVERIFY(changes.wait());
        home.write(u"second"_s, "b");
        QVERIFY(changes.wait(20'000));
    }
};

REGISTER_TEST(WatcherTest)

} // namespace skillwright::testing

#include "WatcherTest.moc"
