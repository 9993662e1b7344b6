#include "core/files/Watcher.h"

#include "tests/support/Home.h"
#include "tests/support/Registry.h"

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
