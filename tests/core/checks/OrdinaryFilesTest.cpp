#include "core/base/Paths.h"
#include "core/changes/Authoring.h"
#include "core/checks/Checks.h"
#include "core/files/Disk.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// The files of data/ordinary-files.json, of kinds that have broken other tools.
class OrdinaryFilesTest : public QObject
{
    Q_OBJECT

    struct Finding
    {
        const char *rule;
        const char *afterFix; ///< Part of the file once the rule's first fix has been taken.
    };

    static QJsonObject entryCalled(const QString &id)
    {
        const QList<QJsonObject> entries = ordinaryFiles({});
        return *std::ranges::find(entries, id, [](const QJsonObject &entry) { return entry[u"id"].toString(); });
    }

    static QList<Problem> withoutTips(QList<Problem> problems)
    {
        problems.removeIf([](const Problem &problem) { return problem.level == Level::Tip; });
        return problems;
    }

private slots:
    void opens_data()
    {
        QTest::addColumn<QJsonObject>("entry");
        for (const QJsonObject &entry : ordinaryFiles(u"open"_s))
            QTest::newRow(qPrintable(entry[u"id"].toString())) << entry;
    }

    void opens()
    {
        // An entry that is not here must have no finding.
        static const QHash<QString, Finding> findings{
            {u"utf8-bom"_s, {"byte-order-mark", "---\nname"}},
            {u"utf16"_s, {"utf-16", "---\r\nname: refund-reply\r\n"}},
            {u"legacy-codepage"_s, {"not-utf-8", "Takes tea orders"}},
            {u"unquoted-colon"_s, {"unquoted-value", "description: \"Handles two cases: refunds and exchanges.\"\n"}},
            {u"hash-comment"_s, {"text-lost", "description: \"Posts refund totals to #billing every Friday.\"\n"}},
            {u"numeric-name"_s, {"wrong-type", "name: \"1099\"\n"}},
            {u"hint-one-bracket"_s, {"wrong-type", "argument-hint: \"[order number]\"\n"}},
            {u"hint-two-brackets"_s, {"unquoted-value", "argument-hint: \"[order] [reason]\"\n"}},
            {u"duplicate-key"_s, {"repeated-key", "reviewed: spring\n---"}},
            {u"comment-before-header"_s, {"header-not-first", "---\n<!-- shared by the billing desk -->\n"}},
            {u"blank-before-header"_s, {"blank-before-header", "---\nname"}},
            {u"no-header"_s, {"header-missing", "name: refund-reply\n---\n\n# Refund replies\n"}},
            {u"wrapping-fence"_s, {"wrapped-in-fence", "~~~\nThank you.\n~~~\n"}},
            {u"smart-quotes"_s, {"unquoted-value", "description: \"Refunds: drafts the reply.\"\n"}},
            {u"lowercase-filename"_s, {"file-name", "---"}},
            {u"link-case"_s, {"link-case", "[the policy](policy.md)"}},
            {u"double-folder"_s, {"folder-too-deep", "---"}},
        };
        QFETCH(QJsonObject, entry);
        const Home home;
        layOut(home, entry.contains(u"symlinks") ? u"home/.agenc"_s : u"home/.agenc/skills"_s, entry);
        const auto before = home.snapshot(u"home"_s);
        const Setup setup = home.setup();
        QList<CheckedFile> files = checkLibrary(setup, setup.scan());
        files.removeIf([](const CheckedFile &file) { return isBuiltIn(file.path); });
        QCOMPARE(home.snapshot(u"home"_s), before);
        QCOMPARE(files.size(), entry[u"id"] == u"legacy-codepage"_s ? 2 : 1);

        const CheckedFile &file = files.last();
        if (entry.contains(u"expect"))
            QCOMPARE((QJsonObject{{u"name"_s, file.name}, {u"description"_s, file.description}}),
                     entry[u"expect"].toObject());
        const QList<Problem> problems = withoutTips(file.problems);
        const auto finding = findings.constFind(entry[u"id"].toString());
        if (finding == findings.cend()) {
            QCOMPARE(rulesOf(problems), QStringList());
            return;
        }
        QCOMPARE(rulesOf(problems).value(0), QString::fromLatin1(finding->rule));
        const QByteArray bytes = *readFile(file.path);
        const Repair repair = *repairWith(bytes, problems.first(), problems.first().fixes.value(0));
        QVERIFY2(repair.bytes.contains(finding->afterFix), repair.bytes.constData());
        const QString path = home.apply(planRepair(home.inventory(), file.path, repair, bytes))->skills.first();
        QVERIFY(path.endsWith(u"/skills/" + fileNameOf(folderOf(path)) + u"/SKILL.md"));
        QVERIFY(!rulesOf(checkSkill(setup, path, readFile(path))).contains(rulesOf(problems).first()));
    }

    void choicesAreNeverMadeSilently()
    {
        for (const QString &id : {u"legacy-codepage"_s, u"duplicate-key"_s}) {
            const Home home;
            layOut(home, u"skills"_s, entryCalled(id));
            const auto before = home.snapshot(u"skills"_s);
            home.cli({u"fix"_s, home.path(u"skills"_s)});
            QCOMPARE(home.snapshot(u"skills"_s), before);
        }
    }

    void aLegacyFileOffersItsRealEncodingAndTakesNoEdit()
    {
        const Home home;
        layOut(home, u"home/.agenc/skills"_s, entryCalled(u"legacy-codepage"_s));
        const QString path = home.path(u"home/.agenc/skills/tea-order/SKILL.md"_s);
        const QList<Fix> fixes = checkSkill(home.setup(), path, readFile(path)).first().fixes;
        QVERIFY(std::ranges::any_of(fixes,
                                    [](const Fix &fix) { return fix.bytes && fix.bytes->contains("orders → sends"); }));
        QCOMPARE(home.cli({u"set"_s, path, u"version"_s, u"2"_s}).status, 1);
        QVERIFY(home.setup().scan().named(u"refund-reply"_s)->isLoaded());
    }

    void anEditChangesItsLineAlone_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("now");
        const QByteArray sentence = "Drafts refund replies. Use when a customer wants money back.";
        const QStringList describe{u"description"_s, u"Escalate to #billing."_s};
        QTest::newRow("block") << u"block-scalar-wiped"_s << QStringList{u"license"_s, u"ISC"_s} << "MIT"_ba
                               << "ISC"_ba;
        for (const char *id : {"crlf", "utf8-bom", "unknown-fields-dropped", "nested-metadata", "symlinked-folder",
                               "blank-before-header"})
            QTest::newRow(id) << QString::fromLatin1(id) << describe << sentence << "\"Escalate to #billing.\""_ba;
    }

    void anEditChangesItsLineAlone()
    {
        QFETCH(QString, id);
        QFETCH(QStringList, arguments);
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, now);
        const Home home;
        const bool isLinked = entryCalled(id).contains(u"symlinks");
        layOut(home, isLinked ? u"home/.agenc"_s : u"home/.agenc/skills"_s, entryCalled(id));
        const QString file = u"home/.agenc/skills/refund-reply/SKILL.md"_s;
        QByteArray expected = home.read(file);
        QCOMPARE(home.cli(QStringList{u"set"_s, u"refund-reply"_s} + arguments).status, 0);
        QCOMPARE(home.read(file), expected.replace(old, now));
        QCOMPARE(QFileInfo(folderOf(home.path(file))).isSymLink(), isLinked);
    }
};

REGISTER_TEST(OrdinaryFilesTest)

} // namespace skillwright::testing

#include "OrdinaryFilesTest.moc"
