#include "core/base/Platform.h"
#include "core/base/SystemCallsWindows.h"
#include "core/files/Disk.h"
#include "core/files/Transaction.h"
#include "core/llm/Keys.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QThread>
#include <QUuid>

#include <wincred.h>

#include <future>

namespace skillwright::testing {

class PlatformWindowsTest : public QObject
{
    Q_OBJECT

    static win32::Handle lock(const QString &path)
    {
        return win32::Handle(
            ::CreateFileW(win32::literalPath(path).c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    }

    /// As a virus scanner does.
    static std::future<void> lockForAMoment(const QString &path)
    {
        return std::async(std::launch::async, [held = lock(path)]() mutable {
            QThread::msleep(200);
            held.reset();
        });
    }

private slots:
    void aShortLockIsWaitedFor()
    {
        const Home home;
        const QString path = home.write(u"file"_s, "one");
        auto scanner = lockForAMoment(path);
        QCOMPARE(home.read(u"file"_s), "one");
        scanner = lockForAMoment(path);
        VERIFY_OK(writeFile(path, "two"));
        scanner = lockForAMoment(path);
        Transaction change(home.path(u"journal"_s));
        VERIFY_OK(change.write(path, "three"));
        VERIFY_OK(change.commit());
        scanner = lockForAMoment(path);
        VERIFY_OK(movePath(path, home.path(u"moved"_s)));
        QCOMPARE(home.read(u"moved"_s), "three");
    }

    void aLastingLockIsNamedAndLosesNothing()
    {
        const Home home;
        const QString path = home.write(u"tea/file"_s, "one");
        {
            const win32::Handle held = lock(path);
            Transaction change(home.path(u"journal"_s));
            const Result<QString> written = change.write(path, "two");
            QVERIFY(!written);
            VERIFY_CONTAINS(written.error().message, u"open in another program");
        }
        QCOMPARE(home.snapshot(u"tea"_s), (QMap<QString, QByteArray>{{u"file"_s, "one"}}));
    }

    void aPathHasOneCanonicalSpelling()
    {
        const Home home;
        const QString path = home.write(u"Tea/File"_s, "a");
        QCOMPARE(canonicalPathOf(path.toLower()), path);
    }

    void aShareIsSpeltAsWindowsWantsIt()
    {
        QCOMPARE(win32::literalPath(u"//server/share/a/../b"_s), LR"(\\?\UNC\server\share\b)");
        QCOMPARE(win32::literalPath(u"D:/a/b"_s), LR"(\\?\D:\a\b)");
    }

    void aBatchProgramGetsItsArgumentsUnchanged_data()
    {
        QTest::addColumn<QString>("argument");
        QTest::newRow("JSON") << uR"({"deny":["Read"],"a b":true})"_s;
        QTest::newRow("operators") << u"a & echo b | c > d ^ (e) !PATH!"_s;
        QTest::newRow("backslashes")
            << u"C:\\a b\\\"c\\\"\\"_s; // NOLINT(modernize-raw-string-literal): moc would stumble.
        QTest::newRow("Chinese") << u"简历"_s;
    }

    void aBatchProgramGetsItsArgumentsUnchanged()
    {
        QFETCH(const QString, argument);
        const Home home;
        QProcess process;
        home.prepare(process, {});
        // As npm writes one.
        const QByteArray script = "@\"" + QDir::toNativeSeparators(process.program()).toUtf8() + "\" %*\r\n";
        const QString program = home.write(u"bin/my tool.cmd"_s, script);
        QVERIFY(setCommand(process, program, {u"set"_s, home.addSkill(u"tea"_s), u"description"_s, argument}));
        process.start();
        QVERIFY(process.waitForFinished());
        QCOMPARE(stringsOf(
                     home.cli({u"check"_s, home.path(u"home/.agenc/skills/tea"_s), u"--json"_s}).json().value(u"files"),
                     u"description"_s),
                 QStringList{argument});
    }

    /// Under a name that nobody has, since the store is that of whoever runs the test.
    void aKeyIsKeptInTheCredentialManager()
    {
        const Home home;
        const QString address = u"https://%1.test"_s.arg(QUuid::createUuid().toString(QUuid::Id128));
        ModelSettings settings{QUrl(address + u"/v1"), u"small"_s};
        settings.keySource = ModelSettings::KeySource::Keychain;
        const auto isListed = [name = (u"Skillwright "_s + address).toStdWString()] {
            CREDENTIALW *credential = nullptr;
            const bool isFound = ::CredReadW(name.c_str(), CRED_TYPE_GENERIC, 0, &credential);
            ::CredFree(credential);
            return isFound;
        };
        QString outcome;
        const auto unlock = [&] {
            unlockModel(settings, home.environment, this, [&](const Result<ModelAccess> &access) {
                outcome = access ? access->key : access.error().message;
            });
        };

        storeKey(settings, u"sésame"_s, this, [&](const Result<> &) { unlock(); });
        QTRY_COMPARE(outcome, u"sésame"_s);
        QVERIFY(isListed());
        forgetKey(settings);
        QTRY_VERIFY(!isListed());
        unlock();
        QTRY_VERIFY(outcome.contains(u"has no key for this address"));
    }

    void whatTheInterpreterWouldExpandIsRefused()
    {
        QProcess process;
        QVERIFY(!setCommand(process, u"C:/tool.cmd"_s, {u"%PATH%"_s}));
        QVERIFY(!setCommand(process, u"C:/tool.BAT"_s, {u"a\nb"_s}));
        QVERIFY(!setCommand(process, u"C:/tool.cmd"_s, {u"a\" & echo b & \""_s}));
        QVERIFY(!setCommand(process, u"C:/tool.cmd"_s, {u"a\""_s, u"& echo b"_s}));
        QVERIFY(setCommand(process, u"C:/tool.exe"_s, {u"%PATH%"_s}));
    }
};

REGISTER_TEST(PlatformWindowsTest)

} // namespace skillwright::testing

#include "PlatformWindowsTest.moc"
