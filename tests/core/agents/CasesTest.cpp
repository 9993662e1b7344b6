#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QJsonDocument>

namespace skillwright::testing {

/// Each file under data/cases has files, a message, and what the agent sends for them.
class CasesTest : public QObject
{
    Q_OBJECT

private slots:
    void sends_data()
    {
        QTest::addColumn<QString>("file");
        const QStringList files = filesBelow(testFile(u"data/cases"_s));
        QVERIFY(!files.isEmpty());
        for (const QString &file : files)
            QTest::newRow(qPrintable(file)) << testFile(u"data/cases/" + file);
    }

    void sends()
    {
        QFETCH(QString, file);
        const QJsonObject scene = QJsonDocument::fromJson(*readFile(file)).object();
        Home home;
        const auto filled = [&](QString text) {
            return text.replace("{HOME}"_L1, home.environment.home).replace("{PROJECT}"_L1, home.environment.project);
        };
        const QJsonObject files = scene[u"files"].toObject();
        for (const QString &name : files.keys())
            home.write(name, filled(files[name].toString()).toUtf8());
        for (const QString &program : stringsOf(scene[u"bins"]))
            home.addProgram(program);
        // Every machine that a case was recorded on has a shell.
        QFile::setPermissions(home.write(u"system/bin/sh"_s, {}), QFile::ReadOwner | QFile::ExeOwner);
        if (!files.keys().filter(u"/skill.md"_s).isEmpty() && isTaken(home.path(u"HOME"_s)))
            QSKIP("The case was recorded on a disk that tells skill.md from SKILL.md");
        if (home.isWindows() && (file.endsWith(u"agenc/needs.json") || file.endsWith(u"gating-usual-folders.json")))
            QSKIP("The case needs a Linux, or its /bin/sh");
        const QJsonObject variables = scene[u"env"].toObject();
        for (const QString &name : variables.keys())
            home.environment.variables.insert(name, filled(variables[name].toString()));

        const QJsonObject turn = home.cli({u"--agent"_s, scene[u"agent"].toString(), u"--json"_s, u"prompt"_s, u"-"_s},
                                          scene[u"message"].toString().toUtf8())
                                     .json();
        const auto sentAs = [&](const QString &role) {
            QStringList texts;
            for (const QJsonValue message : turn[u"messages"].toArray()) {
                if (role.isEmpty() || message[u"role"] == role)
                    texts += message[u"text"].toString();
            }
            return texts.join(u'\n');
        };

        const QJsonObject expected = scene[u"expect"].toObject();
        QStringList loaded = stringsOf(turn[u"loaded"]);
        loaded.removeIf([&](const QString &name) {
            return scene[u"agent"] == u"agenc"_s && isTaken(u":/bundled-skills/" + name)
                   && !stringsOf(expected[u"loaded"]).contains(name);
        });
        std::ranges::sort(loaded, codePointLess);
        QCOMPARE(loaded, stringsOf(expected[u"loaded"]));
        for (const QString &key : {u"triggered"_s, u"allowedTools"_s}) {
            if (expected.contains(key))
                QCOMPARE(turn[key], expected[key]);
        }
        if (expected.contains(u"system"))
            QCOMPARE(sentAs(u"system"_s), expected[u"system"].toString());
        // The recorded length counts an emoji once, and holds the paths of the machine that it was recorded on.
        const QString sent = sentAs({});
        const bool isComparable =
            sent.toUcs4().size() == sent.size() && !sent.contains(u"<location>" + home.environment.project);
        if (const QJsonValue length = scene[u"detail"][u"catalog_chars"]; length.toInt() > 0 && isComparable)
            QCOMPARE(turn[u"budget"][u"used"].toInt() - turn[u"budget"][u"shipped"].toInt(), length.toInt());
        const QStringList blocks = stringsOf(expected[u"prompt_contains"]);
        for (qsizetype i = 0; i < blocks.size(); ++i)
            VERIFY_CONTAINS(sentAs(scene[u"detail"][u"block_roles"][i].toString()), filled(blocks[i]));
        for (const QString &text : stringsOf(expected[u"prompt_lacks"]))
            QVERIFY2(!sentAs({}).contains(filled(text)), qPrintable(text));

        // A call with arguments gets the text that the case's own message has been seen to get.
        if (const QJsonValue load = scene[u"detail"][u"load"];
            load.isObject() && load[u"input"][u"args"].isUndefined()) {
            const QJsonObject focused = home.cli({u"--agent"_s, scene[u"agent"].toString(), u"--json"_s, u"prompt"_s,
                                                  u"hello"_s, u"--skill"_s, loaded.first()})
                                            .json();
            QVERIFY(focused[u"onLoading"][u"text"].toString().endsWith(filled(load[u"sent"].toString())));
        }
    }
};

REGISTER_TEST(CasesTest)

} // namespace skillwright::testing

#include "CasesTest.moc"
