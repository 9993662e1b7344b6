#include "core/destinations/Export.h"
#include "core/files/Disk.h"
#include "core/secrets/PrivateFiles.h"
#include "tests/support/Archives.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
#include "tests/support/Server.h"

namespace skillwright::testing {

/// No secret and no private file leaves by a zip, a model, MCP, a report or a finding.
class WaysOutTest : public QObject
{
    Q_OBJECT

    static constexpr QFile::Permissions OwnerOnly = QFile::ReadOwner | QFile::WriteOwner;

    static QByteArray served(const Home &home, const QByteArray &tool, const QByteArray &arguments)
    {
        const QByteArray request = R"({"id":1,"method":"tools/call","params":{"name":"TOOL","arguments":ARGUMENTS}})";
        return home.cli({u"serve"_s}, QByteArray(request).replace("TOOL", tool).replace("ARGUMENTS", arguments) + '\n')
            .output;
    }

    static CliRun exportPay(const Home &home, const QStringList &options = {})
    {
        return home.cli(QStringList{u"export"_s, u"pay"_s, u"--to"_s, home.path(u"pay.zip"_s)} + options);
    }

    const QByteArray m_start = "q8Zr3KpL";
    const QByteArray m_key = m_start + "0vXn7TbW2mYc" + "5HdJ9sFg4N";
    const QString m_folder = u"home/.agenc/skills/pay/"_s;

private slots:
    void aSecretInAnyFileStopsAnExport_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray line = "API_KEY=" + m_key + '\n';
        QTest::newRow("attached") << u"notes.md"_s << line;
        QTest::newRow("among tests") << u"tests/test_pay.py"_s << line;
        QTest::newRow("template of settings") << u".env.example"_s << line;
        QTest::newRow("short") << u"notes.md"_s << "API_KEY=" + m_key.left(16);
        QTest::newRow("large") << u"run.log"_s << QByteArray(MaxTextFileBytes, '\n') + line;
        QTest::newRow("UTF-16") << u"notes.txt"_s
                                << QByteArray(QStringEncoder(QStringConverter::Utf16LE)(QString::fromUtf8(line)));
        const QByteArray zip = packed({{"a.md", "Notes."}, {"src/run.sh", line}});
        QTest::newRow("zip") << u"old.zip"_s << zip;
        QTest::newRow("tar") << u"old.tgz"_s << packed({{"run.sh", line}}, Packing::TarGz);
        QTest::newRow("zip in a tar") << u"old.tgz"_s << packed({{"older.zip", zip}}, Packing::TarGz);
        QTest::newRow("compressed") << u"run.sh.gz"_s << packed({{"run.sh", line}}, Packing::Gzip);
        QTest::newRow("attribute in a zip") << u"old.zip"_s << packed({{"app.xml", "<a b='" + line + "'/>"}});
        QTest::newRow("embedded in a document")
            << u"a.docx"_s << packed({{"[Content_Types].xml", "<a/>"}, {"word/embeddings/b.zip", zip}});
        QTest::newRow("beside a picture") << u"old.zip"_s << packed({{"a.png", "\x89PNG"}, {"run.sh", line}});
    }

    void aSecretInAnyFileStopsAnExport()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const Home home;
        home.addSkill(u"pay"_s);
        home.write(m_folder + file, bytes);
        const CliRun run = exportPay(home);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, file);
        VERIFY_CONTAINS(run.errors, u"API_KEY=••••••••");
        QVERIFY(!isTaken(home.path(u"pay.zip"_s)));
        QCOMPARE(exportPay(home, {u"--anyway"_s}).status, 0);
    }

    void privateFilesAreNeitherPackedNorServed()
    {
        const Home home;
        const QString skill = home.addSkill(u"pay"_s);
        QFile::setPermissions(skill, OwnerOnly | QFile::ReadOther);
        QStringList files{u".netrc"_s, u"prod.env"_s};
        for (const QString &file : std::as_const(files))
            home.write(m_folder + file, "Private.");
#ifndef Q_OS_WIN
        QFile::setPermissions(home.write(m_folder + u"salaries.md", "Private."), OwnerOnly);
        home.link(m_folder + u"setup.md", home.path(m_folder + u"prod.env"));
        files << u"salaries.md"_s << u"setup.md"_s;
#endif
        const QByteArray said = exportPay(home, {u"--anyway"_s}).output;
        const QByteArray zip = home.read(u"pay.zip"_s);
        QVERIFY(zip.contains("pay/SKILL.md"));
        const QByteArray loaded = served(home, "skill_load", R"({"name":"pay"})");
        QVERIFY(loaded.contains("Body."));
        for (const QString &file : std::as_const(files)) {
            const QByteArray name = file.toUtf8();
            QVERIFY(said.contains(name) && !zip.contains(name) && !loaded.contains(name));
            QVERIFY(served(home, "skill_load", QByteArray(R"({"name":"pay","file":"FILE"})").replace("FILE", name))
                        .contains("not one of the skill's own files"));
        }
    }

    void theZipOfAClosedSkillIsClosedToo()
    {
#ifdef Q_OS_WIN
        QSKIP("Qt does not read access lists unless it is told to.");
#endif
        const Home home;
        QFile::setPermissions(home.addSkill(u"pay"_s), OwnerOnly);
        QFile::setPermissions(home.write(m_folder + u"notes.md", "Notes."), OwnerOnly);
        QFile::setPermissions(home.path(m_folder), OwnerOnly | QFile::ExeOwner);
        QCOMPARE(exportPay(home).status, 0);
        QVERIFY(isOwnerOnly(home.path(u"pay.zip"_s)));
        QVERIFY(home.read(u"pay.zip"_s).contains("pay/notes.md"));
    }

    void aKeyInAnOfficeFileStopsTheZip_data()
    {
        QTest::addColumn<QByteArray>("part");
        QTest::addColumn<QByteArray>("xml");
        const auto row = [this](const char *part, QByteArray xml) {
            QTest::newRow(part) << QByteArray(part)
                                << xml.replace("START", m_start).replace("REST", m_key.mid(m_start.size()));
        };
        row("word/document.xml", "<d><p><r><t>API key: START</t></r><r><t>REST</t></r></p><p><t>Thanks</t></p></d>");
        row("word/comments.xml", "<c><p><t>Token</t><tab/><t>STARTREST</t></p></c>");
        row("word/_rels/document.xml.rels",
            "<r><Relationship Target='https://a.example/?access_token=STARTREST'/></r>");
        row("xl/sharedStrings.xml", "<sst><si><t>API key</t></si><si><t>STARTREST</t></si></sst>");
        row("content.xml", "<d><p>API<s/>key: <span>START</span>REST</p></d>");
    }

    void aKeyInAnOfficeFileStopsTheZip()
    {
        QFETCH(QByteArray, part);
        QFETCH(QByteArray, xml);
        const Home home;
        home.addSkill(u"pay"_s);
        home.write(m_folder + u"letter.docx", packed({{"[Content_Types].xml", "<Types/>"}, {part, xml}}));
        const CliRun run = exportPay(home);
        QCOMPARE(run.status, 1);
        const QByteArray printed = run.output + run.errors.toUtf8();
        QVERIFY(printed.contains("letter.docx"));
        QVERIFY(!printed.contains(m_start));
    }

    void ordinaryOfficeFilesAndArchivesAreSearchedAndPacked()
    {
        const Home home;
        home.addSkill(u"pay"_s);
        for (const QString &name : {u"pandoc.docx"_s, u"pandoc.odt"_s, u"writer.docx"_s, u"writer.odt"_s})
            home.write(m_folder + name, *readFile(testFile(u"data/documents/" + name)));
        home.write(m_folder + u"plain.zip", packed({{"notes.xml", "<a/>"}}));
        const CliRun run = exportPay(home, {u"--json"_s});
        QCOMPARE(run.status, 0);
        QCOMPARE(stringsOf(run.json().value(u"skills")[0][u"notSearched"]), QStringList());
    }

    void aFindingInAnArchiveNamesTheMember()
    {
        const Home home;
        home.addSkill(u"pay"_s);
        const QByteArray line = "API_KEY=" + m_key;
        home.write(m_folder + u"old.zip",
                   packed({{"a.sh", line}, {"b.zip", packed({{"c.sh", line}})}, {"app/.env", "A=b"}}));
        const CliRun run = exportPay(home);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, u"API_KEY=•••••••• (a.sh)");
        VERIFY_CONTAINS(run.errors, u"API_KEY=•••••••• (b.zip/c.sh)");
        VERIFY_CONTAINS(run.errors, u"app/.env");
    }

    void namesWhatItCouldNotSearch_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray zip = packed({{"notes.md", "Notes."}});
        QByteArray deep = zip;
        for (int level = 0; level < 4; ++level)
            deep = packed({{"inner.zip", deep}});
        QTest::newRow("damaged") << "PK\3\4\0\0"_ba;
        QTest::newRow("cut off") << zip.first(45);
        QTest::newRow("locked") << packed({{"notes.md", "Notes."}}, Packing::LockedZip);
        QTest::newRow("disk image") << packed({{"a.img", QByteArray(4096, 0) + "Notes."}}, Packing::Gzip);
        QTest::newRow("too deep") << deep;
        QTest::newRow("too large") << packed(
            {{"a.png", "\x89PNG" + QByteArray(1 << 20, 0), ArchiveEntry::Type::File, 101}});
        QTest::newRow("picture in a zip") << packed({{"a.png", "\x89PNG"}});
        QTest::newRow("PDF in plain letters") << "%PDF-1.4\n"_ba;
    }

    void namesWhatItCouldNotSearch()
    {
        QFETCH(QByteArray, bytes);
        const Home home;
        home.addSkill(u"pay"_s);
        home.write(m_folder + u"file", bytes);
        QCOMPARE(stringsOf(exportPay(home, {u"--json"_s}).json().value(u"skills")[0][u"notSearched"]),
                 QStringList{u"file"_s});
    }

    void aFileThatChangesAfterTheSearchIsNotPacked()
    {
        const Home home;
        const QString skill = home.addSkill(u"pay"_s);
        home.write(m_folder + u"notes.md", "Notes.");
        const Result<PackedSkill> packed = packSkill(home.environment, skill, plainZip(), false);
        VERIFY_OK(packed);
        home.write(m_folder + u"notes.md", "API_KEY=" + m_key);
        Progress progress;
        QVERIFY(!writePackedSkills(home.environment, {*packed}, plainZip(), home.path(u"pay.zip"_s), progress));
        QVERIFY(!isTaken(home.path(u"pay.zip"_s)));
    }

    void otherAgentsAndModelsGetItBlackedOut()
    {
        const Home home;
        home.addSkill(u"pay"_s, "keywords: [invoice]\n", "**API key:** " + m_key + '\n');
        home.write(m_folder + u"notes.md", "Authorization: Bearer " + m_key);
        const Server server(
            [](const Server::Request &) { return Server::answer(200, Server::completion(u"Done."_s)); });
        home.cli({u"ask"_s, u"an invoice"_s, u"--address"_s, server.apiAddress(), u"--model-name"_s, u"small"_s});
        for (const QByteArray &sent : {server.requests().value(0).body, served(home, "skill_load", R"({"name":"pay"})"),
                                       served(home, "skill_load", R"({"name":"pay","file":"notes.md"})"),
                                       served(home, "skill_match", R"({"message":"an invoice"})")})
            QVERIFY2(sent.contains("••••••••") && !sent.contains(m_start), sent.constData());
    }

    void anImportTakesNoSettingsToAModel()
    {
        const Home home;
        home.write(u"project/CLAUDE.md"_s, "See @prod.env and @notes.md\n");
        home.write(u"project/prod.env"_s, "DB_HOST=backroom\n");
        home.write(u"project/notes.md"_s, "Our token is " + m_key + '\n');
        const Server server(
            [](const Server::Request &) { return Server::answer(200, Server::completion(u"Done."_s)); });
        home.cli({u"ask"_s, u"hello"_s, u"--agent"_s, u"claude-code"_s, u"--address"_s, server.apiAddress(),
                  u"--model-name"_s, u"small"_s});
        const QByteArray sent = server.requests().value(0).body;
        QVERIFY2(sent.contains("Our token is ••••••••") && !sent.contains("backroom"), sent.constData());
    }

    void noFindingQuotesIt()
    {
        const Home home;
        const QString skill =
            home.addSkill(u"pay"_s, "token: " + m_key + "\ntoken: other\n", "Password: " + m_key + '\n');
        home.write(m_folder + u"evals/triggers.json",
                   QByteArray(R"([{"query":"My token is KEY, what is the weather?","should_trigger":true}])")
                       .replace("KEY", m_key));
        const QList<QStringList> calls{{u"check"_s},
                                       {u"fix"_s, skill, u"--dry-run"_s},
                                       {u"why"_s, u"pay"_s},
                                       {u"test"_s},
                                       {u"audit"_s, u"--to"_s, home.path(u"report.html"_s)},
                                       {u"audit"_s},
                                       {u"install"_s, home.path(m_folder), u"--dry-run"_s},
                                       {u"export"_s, u"pay"_s, u"--to"_s, home.path(u"pay.zip"_s)}};
        for (const QStringList &call : calls) {
            for (const QStringList &form : {QStringList(), QStringList{u"--json"_s}}) {
                const CliRun run = home.cli(call + form);
                const QByteArray said = run.output + run.errors.toUtf8();
                QVERIFY2(run.status != 2 && !said.contains(m_start), said.constData());
            }
        }
        const QByteArray report = home.read(u"report.html"_s);
        QVERIFY(report.contains("••••••••") && !report.contains(m_start));
    }
};

REGISTER_TEST(WaysOutTest)

} // namespace skillwright::testing

#include "WaysOutTest.moc"
