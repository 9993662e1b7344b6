#include "core/changes/Install.h"

#include "core/base/Paths.h"
#include "core/destinations/Export.h"
#include "core/files/Disk.h"
#include "core/sources/Intake.h"
#include "tests/support/Archives.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QDirIterator>

namespace skillwright::testing {

class InstallTest : public QObject
{
    Q_OBJECT

    using Type = ArchiveEntry::Type;

    const QString m_skills = u"home/.agenc/skills"_s;
    const QByteArray m_tea = skillText(u"tea"_s);

    static CliRun installFrom(const Home &home, const QString &source, const QStringList &more = {})
    {
        return home.cli(QStringList{u"install"_s, home.path(source), u"--json"_s} + more);
    }

private slots:
    void adaptingForAnUploadTakesTheAccentsOutOfAName()
    {
        const Home home;
        const Result<PackedSkill> packed =
            packSkill(home.environment, home.addSkill(u"réponses"_s), *destinationWithId(u"claude.ai"_s), true);
        VERIFY_OK(packed);
        QCOMPARE(rulesOf(packed->refusals), QStringList());
        QCOMPARE(packed->name, u"reponses"_s);
    }

    void aZipThatIsInTheWayOfAnExportIsKept()
    {
        const Home home;
        const Result<PackedSkill> packed = packSkill(home.environment, home.addSkill(u"tea"_s), plainZip(), false);
        Progress progress;
        const QString zip = home.write(u"tea.zip"_s, "earlier");
        VERIFY_OK(writePackedSkills(home.environment, {*packed}, plainZip(), zip, progress));
        QVERIFY(home.read(u"tea.zip"_s).startsWith("PK"));
        QVERIFY(home.snapshot(u"home/.local"_s).values().contains("earlier"));
        QVERIFY(!writePackedSkills(home.environment, {*packed}, plainZip(), home.path(u"project"_s), progress));
    }

    void ordinaryFilesInstall_data()
    {
        QTest::addColumn<QJsonObject>("entry");
        for (const QJsonObject &entry : ordinaryFiles(u"install"_s))
            QTest::newRow(qPrintable(entry[u"id"].toString())) << entry;
    }

    void ordinaryFilesInstall()
    {
        static const QHash<QString, QString> results{
            {u"zip-many-skills"_s, u"refund-reply/SKILL.md tea-order/SKILL.md"_s},
            {u"zip-gbk-name"_s, u"refund-reply/SKILL.md refund-reply/政策.md"_s},
            {u"exec-bit"_s, u"refund-reply/SKILL.md refund-reply/scripts/total.sh"_s},
            {u"binary-asset"_s, u"refund-reply/SKILL.md refund-reply/assets/letter.docx"_s},
            {u"update-loses-files"_s, u"refund-reply/SKILL.md refund-reply/templates/mine.md"_s}};
        QFETCH(QJsonObject, entry);
        const QString id = entry[u"id"].toString();
        const Home home;
        layOut(home, u"home/.agenc"_s, entry);
        const QJsonObject reply =
            installFrom(home, u"home/.agenc/" + entry[u"files"].toObject().keys().first().section(u'/', 0, 0)).json();
        const QJsonValue review = reply[u"review"][0];
        QCOMPARE(home.snapshot(m_skills).keys().join(u' '), results.value(id, u"refund-reply/SKILL.md"_s));
        if (entry.contains(u"expect"))
            QCOMPARE(review[u"description"], entry[u"expect"][u"description"]);

        QCOMPARE(reply[u"ok"].toBool(), id != u"update-loses-files");
        QCOMPARE(stringsOf(review[u"conflict"][u"edited"]) + stringsOf(review[u"conflict"][u"added"]),
                 id == u"update-loses-files" ? QStringList({u"SKILL.md"_s, u"templates/mine.md"_s}) : QStringList());
        QCOMPARE(review[u"doubtfulNames"].toArray().size(), id == u"zip-gbk-name" ? 1 : 0);
        QCOMPARE(stringsOf(review[u"findings"], u"kind"_s).contains(u"script"), id == u"exec-bit");
        for (const auto &[file, bytes] : home.snapshot(m_skills).asKeyValueRange()) {
#ifndef Q_OS_WIN // It has no such permission.
            QCOMPARE(QFileInfo(home.path(m_skills + u'/' + file)).isExecutable(), file.endsWith(u".sh"));
#endif
            if (entry[u"files"].toObject().contains(file))
                QCOMPARE(bytes, home.read(u"home/.agenc/" + file));
        }
    }

    void takesWhatSystemsPack_data()
    {
        QTest::addColumn<QByteArray>("archive");
        QTest::addColumn<QString>("files");
        QTest::newRow("loose files") << packed({{"SKILL.md", m_tea}, {"a.txt"}}) << u"tea/SKILL.md tea/a.txt"_s;
        QTest::newRow("Windows") << packed({{"tea\\"},
                                            {"tea\\tea\\SKILL.md.txt", m_tea},
                                            {"tea\\tea\\refs\\a.txt"},
                                            {"tea\\tea\\Thumbs.db"},
                                            {"tea\\tea\\desktop.ini"},
                                            {"tea\\tea\\~$letter.docx"}})
                                 << u"tea/SKILL.md tea/refs/a.txt"_s;
        QTest::newRow("old Windows name") << packed({{"tea/skill.md", m_tea}, {"tea/BXcher.txt"}})
                                                 .replace("BXcher", "B\x81"
                                                                    "cher")
                                          << u"tea/Bücher.txt tea/SKILL.md"_s;
        QTest::newRow("macOS") << packed(
            {{"./tea copy/SKILL.md", m_tea}, {"./tea copy/._SKILL.md"}, {"./tea copy/cafe\u0301.txt"}}, Packing::TarGz)
                               << u"tea/SKILL.md tea/café.txt"_s;
        QTest::newRow("GitHub") << packed({{"r-main/", {}, Type::Folder},
                                           {"r-main/AGENTS.md", "x"},
                                           {"r-main/CLAUDE.md", "AGENTS.md", Type::Link},
                                           {"r-main/agents/helper.md", skillText(u"helper"_s)},
                                           {"r-main/.claude/skills/tea/SKILL.md", m_tea},
                                           {"r-main/plugins/a/skills/tea/SKILL.md", m_tea},
                                           {"r-main/skills/jam.md", skillText(u"jam"_s)}})
                                << u"jam/SKILL.md tea/SKILL.md"_s;
        QTest::newRow("links inside") << packed(
            {{"tea/SKILL.md", m_tea}, {"tea/a", "SKILL.md", Type::Link}, {"tea/b", "tea/SKILL.md", Type::HardLink}},
            Packing::TarGz) << u"tea/SKILL.md tea/a tea/b"_s;
        QTest::newRow("zip of skill files")
            << packed({{"tea.skill", packed({{"tea/SKILL.md", m_tea}})}}) << u"tea/SKILL.md"_s;
        QTest::newRow("namesakes") << packed({{"a/SKILL.md", m_tea}, {"b/SKILL.md", m_tea + "More."}})
                                   << u"tea-2/SKILL.md tea/SKILL.md"_s;
    }

    void takesWhatSystemsPack()
    {
        QFETCH(QByteArray, archive);
        const Home home;
        home.write(u"download (1)"_s, archive);
        QCOMPARE(installFrom(home, u"download (1)"_s).json()[u"error"].toString(), QString());
        QTEST(home.snapshot(m_skills).keys().join(u' '), "files");
    }

    void refusesWithNothingWritten_data()
    {
        QTest::addColumn<QByteArray>("archive");
        QTest::addColumn<QString>("cause");
        const ArchiveEntry skill{"tea/SKILL.md", m_tea};
        const auto tar = [&](const QList<ArchiveEntry> &more) { return packed(QList{skill} + more, Packing::TarGz); };
        const QString outside = u"leads outside"_s;
        QTest::newRow("up") << packed({skill, {"tea/../../x"}}) << outside;
        QTest::newRow("up, with backslashes") << tar({{"tea\\..\\..\\x"}}) << outside;
        QTest::newRow("absolute") << tar({{"/x"}}) << outside;
        QTest::newRow("drive") << tar({{"C:/x"}}) << outside;
        QTest::newRow("link out of the archive") << tar({{"tea/key", "../../../key", Type::Link}}) << outside;
        QTest::newRow("link to settings") << tar({{".env"}, {"tea/key", "../.env", Type::Link}}) << outside;
        QTest::newRow("link in a circle") << tar({{"tea/a", ".", Type::Link}}) << outside;
        QTest::newRow("link up by way of a link")
            << tar({{"a", ".", Type::Link}, {"tea/b", "../a/..", Type::Link}}) << outside;
        QTest::newRow("hard link") << tar({{"tea/key", "../key", Type::HardLink}}) << outside;
        QTest::newRow("device") << tar({{"tea/null", {}, Type::Device}}) << u"not an ordinary file"_s;
        QTest::newRow("password") << packed({skill}, Packing::LockedZip) << u"password"_s;
        QTest::newRow("twice") << tar({skill}) << u"two files"_s;
        QTest::newRow("many") << tar(QList<ArchiveEntry>(MaxIncomingEntries, {"tea/", {}, Type::Folder}))
                              << u"20,000"_s;
        QTest::newRow("large") << packed({skill, {"tea/big", QByteArray(1 << 20, '\0'), Type::File, 501}})
                               << u"500 MiB"_s;
        QTest::newRow("cut short") << packed({{"tea/SKILL.md", m_tea}, {"tea/b", m_tea}}).first(120) << u"damaged"_s;
        QTest::newRow("no archive") << "<html>"_ba << u"not a zip"_s;
        QTest::newRow("no skill") << packed({{"README.md", "# Hello"}}) << u"no skill"_s;
        for (const char *name : {"../up", "/abs", "CON", ".hidden", "a:b"})
            QTest::newRow(name) << packed({{"tea/SKILL.md", skillText(QString::fromLatin1(name))}})
                                << u"name of a folder"_s;
    }

    void refusesWithNothingWritten()
    {
        QFETCH(QByteArray, archive);
        QFETCH(QString, cause);
        const Home home;
        home.write(u"pack.zip"_s, archive);
        const CliRun run = installFrom(home, u"pack.zip"_s);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.json()[u"error"].toString(), cause);
        QVERIFY(entriesOf(home.environment.home).empty());
    }

    void aFolderPastTheLimitIsRefused()
    {
        const Home home;
        home.write(u"tea/SKILL.md"_s, m_tea);
        QVERIFY(QFile::resize(home.write(u"tea/big"_s, {}), MaxIncomingBytes));
        Progress progress;
        VERIFY_CONTAINS(stage(home.setup(), {{home.path(u"tea"_s)}}, progress).error().message, u"500 MiB");
    }

    void aLoneFileBringsNoNeighbours()
    {
        const Home home;
        home.write(u"downloads/SKILL.md"_s, m_tea);
        home.write(u"downloads/tax.pdf"_s, "private");
        installFrom(home, u"downloads/SKILL.md"_s);
        QCOMPARE(home.cli({u"install"_s, u"-"_s}, skillText(u"jam"_s)).status, 0);
        QCOMPARE(home.snapshot(m_skills).keys(), (QStringList{u"jam/SKILL.md"_s, u"tea/SKILL.md"_s}));
    }

    void aConflictIsSettledAsAsked()
    {
        const Home home;
        home.write(m_skills + u"/drinks/tea/SKILL.md", m_tea);
        home.write(u"new/SKILL.md"_s, m_tea + "New.");
        const auto before = home.snapshot(m_skills);
        QCOMPARE(installFrom(home, u"new"_s).status, 1);
        QCOMPARE(installFrom(home, u"new"_s, {u"--on-conflict=keep"_s}).status, 0);
        QCOMPARE(installFrom(home, u"new"_s, {u"--on-conflict=replace"_s, u"--dry-run"_s}).status, 0);
        QCOMPARE(home.snapshot(m_skills), before);
        installFrom(home, u"new"_s, {u"--on-conflict=both"_s});
        QVERIFY(home.read(m_skills + u"/tea-2/SKILL.md").startsWith("---\nname: tea-2\n"));
        installFrom(home, u"new"_s, {u"--on-conflict=replace"_s});
        QCOMPARE(home.read(m_skills + u"/drinks/tea/SKILL.md"), m_tea + "New.");
        QCOMPARE(home.cli({u"restore"_s, u"tea"_s}).status, 0);
        QCOMPARE(home.read(m_skills + u"/drinks/tea/SKILL.md"), m_tea);
    }

    void anUpdateKeepsLocalChanges()
    {
        const Home home;
        const auto publish = [&](const QByteArray &body, const QByteArray &extra) {
            home.write(u"pack.zip"_s, packed({{"tea/SKILL.md", skillText(u"tea"_s, {}, body)},
                                              {"tea/" + extra},
                                              {"jam/SKILL.md", skillText(u"jam"_s, {}, body)}}));
        };
        publish("One.\nTwo.\nThree.\n", "old.txt");
        installFrom(home, u"pack.zip"_s);
        home.addSkill(u"tea"_s, {}, "Mine.\nTwo.\nThree.\n");
        home.write(m_skills + u"/tea/mine.txt", "x");
        publish("Theirs.\nTwo.\nThree!\n", "new.txt");

        QCOMPARE(home.cli({u"update"_s, u"tea"_s}).status, 0);
        QCOMPARE(home.snapshot(m_skills + u"/tea"),
                 (QMap<QString, QByteArray>{{u"SKILL.md"_s, skillText(u"tea"_s, {}, "Mine.\nTwo.\nThree!\n")},
                                            {u"mine.txt"_s, "x"},
                                            {u"new.txt"_s, ""}}));
        QVERIFY(home.read(m_skills + u"/jam/SKILL.md").contains("One."));
    }

    void aFailureHalfwayUndoesTheRest()
    {
        const Home home;
        home.addSkill(u"a"_s, {}, "Mine.");
        const auto before = home.snapshot(m_skills);
        const Setup setup = home.setup();
        Progress progress;
        const Result<Staging> staging = stage(
            setup,
            {{home.write(u"p.zip"_s, packed({{"a/SKILL.md", skillText(u"a"_s)}, {"b/SKILL.md", skillText(u"b"_s)}}))}},
            progress);
        const Inventory inventory = home.inventory();
        const Result<InstallPlan> planned =
            Installer(inventory, {}, *setup.writableRoot())
                .plan({{staging->skills[0], OnConflict::Replace}, {staging->skills[1]}});
        VERIFY_OK(planned);
        deletePath(folderOf(staging->skills[1].path));
        QVERIFY(!home.apply(planned->plan));
        QCOMPARE(home.snapshot(m_skills), before);
    }

    void anExportLeavesOutWhatIsPrivate()
    {
        const Home home;
        home.addSkill(u"tea"_s, "version: 1.0.0\n", "See " + home.path(u"home/notes.txt"_s).toUtf8());
        for (const char *file : {".git/config", ".env", "sub/.env.local", ".DS_Store", "node_modules/x.js",
                                 ".env.example", "退款.txt", "evals/t.json"})
            home.write(m_skills + u"/tea/" + QString::fromUtf8(file), "\0\xFF"_ba);
        home.link(m_skills + u"/tea/key", home.write(u"key"_s, "hush"));
        const auto roundTrip = [&](const QStringList &more) {
            const Home other;
            home.cli(QStringList{u"export"_s, u"tea"_s, u"--to"_s, other.path(u"tea.zip"_s)} + more);
            other.cli({u"install"_s, u"--anyway"_s, other.path(u"tea.zip"_s)});
            return other.snapshot(m_skills + u"/tea");
        };
        QCOMPARE(roundTrip({}).keys().join(u' '), u".env.example SKILL.md evals/t.json 退款.txt"_s);
        QVERIFY(roundTrip({u"--for=claude.ai"_s}).isEmpty());
        QVERIFY(roundTrip({u"--for=claude.ai"_s, u"--fix"_s})
                    .value(u"SKILL.md"_s)
                    .contains("metadata:\n  version: 1.0.0\n"));
        QVERIFY(home.cli({u"export"_s, u"tea"_s, u"--to"_s, home.path(u"a.zip"_s)}).output.contains("own disk"));

        const QByteArray key = "ghp_" + QByteArray("a1B2").repeated(9);
        home.write(m_skills + u"/tea/run.sh", "TOKEN=" + key);
        QVERIFY(roundTrip({}).isEmpty());
        QVERIFY(!home.cli({u"export"_s, u"tea"_s, u"--to"_s, home.path(u"b.zip"_s), u"--json"_s})
                     .output.contains(key.right(12)));
        QVERIFY(!roundTrip({u"--anyway"_s}).isEmpty());
    }

    void theCorpusSurvivesExportAndInstall()
    {
        if (corpusFolder().isEmpty())
            QSKIP("SKILLWRIGHT_CORPUS is not set");
        int skills = 0;
        int alarming = 0;
        for (QDirIterator file(corpusFolder(), {u"SKILL.md"_s}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext(); ++skills) {
            const Home home;
            QCOMPARE(home.cli({u"export"_s, file.next(), u"--to"_s, home.path(u"a.zip"_s)}).errors, QString());
            const QJsonObject reply = installFrom(home, u"a.zip"_s, {u"--anyway"_s}).json();
            QCOMPARE(readFile(reply[u"installed"][0][u"source"].toString()).valueOr({}), *readFile(file.filePath()));
            alarming += reply[u"review"][0][u"alarms"].toInt() > 0 ? 1 : 0;
        }
        QVERIFY(skills > 0 && alarming * 100 <= skills * 3);
    }
};

REGISTER_TEST(InstallTest)

} // namespace skillwright::testing

#include "InstallTest.moc"
