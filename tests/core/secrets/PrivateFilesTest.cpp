#include "core/secrets/PrivateFiles.h"

#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class PrivateFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void knowsSettingsByTheirKind_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("isSettings");
        for (
            const QString &path :
            u".env|.env.local|.ENV|.env~|.env copy|.env-prod|prod.env|config/prod.env.bak|.envrc|#.netrc#|_netrc|.npmrc|"
            "a/.aws/config|.ssh/work|keys/id_ed25519|token (1).json|credentials.json|client_secret_12.json|"
            "secrets.yaml|store.p12|terraform.tfstate.backup|.claude/settings.local.json|.bash_history"_s.split(u'|'))
            QTest::newRow(qPrintable(path)) << path << true;
        for (const QString &path :
             u".env.example|sample.env|.env.template|environment.md|scripts/env.py|vite.env.ts|.environment|id_rsa.pub|"
             "references/secrets.md|tokens.json|slides.key|ca.pem|config.json|.gitignore|secrets/README.md"_s.split(
                 u'|'))
            QTest::newRow(qPrintable(path)) << path << false;
    }

    void knowsSettingsByTheirKind()
    {
        QFETCH(QString, path);
        QTEST(isSettingsFile(path), "isSettings");
    }
};

REGISTER_TEST(PrivateFilesTest)

} // namespace skillwright::testing

#include "PrivateFilesTest.moc"
