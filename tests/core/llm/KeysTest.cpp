#include "core/llm/Keys.h"

#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class KeysTest : public QObject
{
    Q_OBJECT

    static ModelSettings settingsWith(ModelSettings::KeySource source)
    {
        ModelSettings settings;
        settings.address = QUrl(u"https://model.test/v1"_s);
        settings.model = u"small"_s;
        settings.keySource = source;
        settings.keyVariable = u"MODEL_KEY"_s;
        return settings;
    }

private slots:
    void aKeyComesFromItsVariable()
    {
        Home home;
        QString outcome;
        const auto unlock = [&] {
            unlockModel(
                settingsWith(ModelSettings::KeySource::Variable), home.environment, this,
                [&](const Result<ModelAccess> &access) { outcome = access ? access->key : access.error().message; });
        };
        unlock();
        VERIFY_CONTAINS(outcome, u"MODEL_KEY, which should hold the key, is not set");
        home.environment.variables.insert(u"MODEL_KEY"_s, u" secret\n"_s);
        unlock();
        QCOMPARE(outcome, u"secret"_s);
    }

    void withoutAKeychainTheKeyIsKeptNowhere()
    {
        const Home home;
        if (Environment::ofThisProcess().system != OperatingSystem::Linux)
            QSKIP("Only on Linux can the test stay away from the user's own keychain");
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.path(u"no-bus"_s).toUtf8());
        qputenv("XDG_CONFIG_HOME", home.path(u"home"_s).toUtf8());
        const ModelSettings settings = settingsWith(ModelSettings::KeySource::Keychain);
        std::optional<Result<>> stored;
        storeKey(settings, u"secret"_s, this, [&](const Result<> &result) { stored = result; });
        QTRY_VERIFY(stored);
        QVERIFY(!*stored);
        VERIFY_CONTAINS(stored->error().message, u"keep the key in a variable");

        std::optional<bool> isUnlocked;
        unlockModel(settings, home.environment, this,
                    [&](const Result<ModelAccess> &access) { isUnlocked = bool(access); });
        QTRY_COMPARE(isUnlocked, std::optional(false));
        QVERIFY(!home.snapshot(u"home"_s).values().join().contains("secret"));
    }
};

REGISTER_TEST(KeysTest)

} // namespace skillwright::testing

#include "KeysTest.moc"
