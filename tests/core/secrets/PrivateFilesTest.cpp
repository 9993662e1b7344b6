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

    void aFileIsPrivateWhereItStandsOut()
    {
#ifdef Q_OS_WIN
        QSKIP("Qt does not read access lists unless it is told to.");
#endif
        constexpr QFile::Permissions owner = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
        constexpr QFile::Permissions all = owner | QFile::ReadOther | QFile::ExeOther;
        const Home home;
        const QString skill = home.write(u"s/SKILL.md"_s, "");
        const QString notes = home.write(u"s/notes/today.md"_s, "");
        for (const QString &path : {home.path(u"s"_s), skill, home.path(u"s/notes"_s), notes})
            QFile::setPermissions(path, all);
        QVERIFY(!isPrivateFile(notes, skill));
        QFile::setPermissions(home.path(u"s/notes"_s), owner);
        QVERIFY(isPrivateFile(notes, skill));
        QFile::setPermissions(home.path(u"s/notes"_s), all);
        QFile::setPermissions(notes, owner);
        QVERIFY(isPrivateFile(notes, skill));
        QFile::setPermissions(skill, owner);
        QVERIFY(isPrivateFile(notes, skill));
        QFile::setPermissions(home.path(u"s"_s), owner);
        QVERIFY(!isPrivateFile(notes, skill));

        home.link(u"s/setup.md"_s, home.write(u"s/prod.env"_s, ""));
        QVERIFY(isPrivateFile(home.path(u"s/setup.md"_s), skill));
    }
};

REGISTER_TEST(PrivateFilesTest)

} // namespace skillwright::testing

#include "PrivateFilesTest.moc"
