#include "core/changes/Sync.h"

#include "core/files/Disk.h"
#include "core/store/OutsideChanges.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

class SyncTest : public QObject
{
    Q_OBJECT

    const QString m_claude = u"home/.claude/skills/refunds/SKILL.md"_s;
    const QString m_codex = u"home/.codex/skills/refunds/SKILL.md"_s;
    const QString m_maven = u"home/.maven/workspace/skills/refunds/SKILL.md"_s;
    const QByteArray m_text =
        skillText(u"refunds"_s, {}, "Refund within 14 days.\n\nAsk for the receipt.\n\nBe polite.\n\nSign off.\n");

    static CliRun sync(const Home &home, const QString &options = {})
    {
        return home.run("claude-code", u"--json sync refunds" + options);
    }

private slots:
    void carriesAChangeOverAndKeepsEachCopysOwn()
    {
        const Home home;
        // Codex cannot read this header until it is fitted.
        home.write(m_claude, QByteArray(m_text).replace("name: refunds\n", "name: refunds\nhint: [a] [b]: c\n"));
        VERIFY_RAN(home.run("claude-code", u"copy refunds --to-agent codex"_s));
        VERIFY_RAN(home.run("claude-code", u"copy refunds --to-agent maven"_s));
        QVERIFY(home.read(m_codex) != home.read(m_claude));
        home.replaceIn(m_codex, "Sign off.", "Sign with your name.");
        QByteArray codex = home.read(m_codex);
        QByteArray maven = home.read(m_maven);
        home.replaceIn(m_claude, "14", "30");
        home.write(u"home/.claude/skills/refunds/form.md"_s, "Form.\n");

        const auto before = home.usersFiles();
        QCOMPARE(sync(home, u" --dry-run"_s).json()[u"updated"].toArray().size(), 2);
        QCOMPARE(home.usersFiles(), before);

        VERIFY_RAN(sync(home));
        QCOMPARE(home.read(m_codex), codex.replace("14", "30"));
        QCOMPARE(home.read(m_maven), maven.replace("14", "30"));
        QCOMPARE(home.read(u"home/.codex/skills/refunds/form.md"_s), "Form.\n");
        QVERIFY(sync(home).json()[u"updated"].toArray().isEmpty());

        VERIFY_RAN(home.run("codex", u"sync refunds"_s));
        QVERIFY(home.read(m_claude).contains("hint: [a] [b]: c\n"));
        QVERIFY(home.read(m_claude).endsWith("Sign with your name.\n"));
        QVERIFY(home.read(m_maven).endsWith("Sign with your name.\n"));
    }

    void knowsEqualCopiesThatItDidNotMake()
    {
        const Home home;
        home.write(m_claude, m_text);
        home.write(m_codex, m_text);
        VERIFY_RAN(home.run("claude-code", u"set refunds license MIT"_s));
        const Inventory inventory = home.inventory(u"codex"_s);
        const Result<Family> fromOlder = Family::of(inventory, home.path(m_codex));
        QCOMPARE(fromOlder->copies.size(), 1);
        QCOMPARE(fromOlder->copies[0].state, Copy::State::Current);
        QVERIFY(fromOlder->copies[0].hasOwnChanges);

        VERIFY_RAN(sync(home));
        QCOMPARE(home.read(m_codex), home.read(m_claude));
        QVERIFY(home.read(m_codex).contains("MIT"));
    }

    void aConflictWaitsForAChoice_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QByteArray>("days");
        QTest::newRow("keep") << "keep" << QByteArray("60");
        QTest::newRow("replace") << "replace" << QByteArray("30");
    }

    void aConflictWaitsForAChoice()
    {
        QFETCH(QString, choice);
        QFETCH(QByteArray, days);
        const Home home;
        home.write(m_claude, m_text);
        VERIFY_RAN(home.run("claude-code", u"copy refunds --to-agent codex"_s));
        home.replaceIn(m_codex, "14", "60");
        home.replaceIn(m_claude, "14", "30");
        home.replaceIn(m_claude, "polite", "kind");
        const auto before = home.usersFiles();
        const CliRun refused = sync(home);
        QCOMPARE(refused.status, 1);
        QCOMPARE(stringsOf(refused.json()[u"conflicts"], u"agent"_s), QStringList{u"codex"_s});
        QCOMPARE(home.usersFiles(), before);

        VERIFY_RAN(sync(home, u" --on-conflict " + choice));
        QCOMPARE(home.read(m_codex), QByteArray(m_text).replace("14", days).replace("polite", "kind"));
        VERIFY_RAN(sync(home));
    }

    void namesakesAreNeverMergedUnasked_data()
    {
        QTest::addColumn<QByteArray>("other");
        QTest::newRow("different") << skillText(u"refunds"_s, {}, "Explain how to claim tax back at the airport.\n");
        QTest::newRow("alike") << QByteArray(m_text).replace("14", "60");
    }

    void namesakesAreNeverMergedUnasked()
    {
        QFETCH(QByteArray, other);
        const Home home;
        home.write(m_claude, m_text);
        home.write(m_codex, other);
        VERIFY_RAN(home.run("claude-code", u"set refunds license MIT"_s));
        QVERIFY(sync(home, u" --on-conflict replace"_s).json()[u"updated"].toArray().isEmpty());
        QCOMPARE(home.read(m_codex), other);
    }

    void aCopyThatAnotherSkillReplacedIsNoCopy_data()
    {
        QTest::addColumn<bool>("isByInstall");
        QTest::newRow("installed over it") << true;
        QTest::newRow("written over it") << false;
    }

    void aCopyThatAnotherSkillReplacedIsNoCopy()
    {
        QFETCH(bool, isByInstall);
        const Home home;
        home.write(m_claude, m_text);
        VERIFY_RAN(home.run("claude-code", u"copy refunds --to-agent codex"_s));
        const QByteArray other = skillText(u"refunds"_s, {}, "Explain how to claim tax back at an airport.\n");
        home.write(isByInstall ? u"source/refunds/SKILL.md"_s : m_codex, other);
        if (isByInstall)
            VERIFY_RAN(home.run("codex", u"install ./source --on-conflict replace"_s));
        VERIFY_RAN(home.run("claude-code", u"set refunds license MIT"_s));
        QCOMPARE(stringsOf(sync(home).json()[u"namesakes"], u"agent"_s), QStringList{u"codex"_s});
        QCOMPARE(home.read(m_codex), other);
    }

    void aLinkedFolderIsOneSkill()
    {
        const Home home;
        home.write(m_claude, m_text);
        home.link(u"home/.codex/skills/refunds"_s, u"../../.claude/skills/refunds"_s);
        QVERIFY(Family::of(home.inventory(u"claude-code"_s), home.path(m_claude))->copies.isEmpty());
    }

    void copiesStayKnownAfterAnotherProgramRenamesOne()
    {
        const Home home;
        home.write(m_claude, m_text);
        VERIFY_RAN(home.run("claude-code", u"copy refunds --to-agent codex"_s));
        const QString moved = u"home/.codex/skills/returns/SKILL.md"_s;
        QVERIFY(!renamePath(home.path(u"home/.codex/skills/refunds"_s), home.path(u"home/.codex/skills/returns"_s)));
        home.replaceIn(moved, "name: refunds", "name: returns");
        VERIFY_OK(followOutsideChanges({home.path(moved)}, home.environment));

        home.replaceIn(m_claude, "14", "30");
        VERIFY_RAN(sync(home));
        QCOMPARE(home.read(moved), home.read(m_claude).replace("name: refunds", "name: returns"));
    }

    void eachCopyKeepsItsOwnSettings()
    {
        const Home home;
        home.write(m_claude, m_text);
        VERIFY_RAN(home.run("claude-code", u"copy refunds --to-agent codex"_s));
        home.write(u"home/.claude/skills/refunds/.env"_s, "SHOP=north\n");
        home.replaceIn(m_claude, "14", "30");
        VERIFY_RAN(sync(home));
        QCOMPARE(home.snapshot(u"home/.codex/skills/refunds"_s).values(), QByteArrayList{home.read(m_claude)});
    }
};

REGISTER_TEST(SyncTest)

} // namespace skillwright::testing

#include "SyncTest.moc"
