#include "core/files/Disk.h"
#include "core/files/Drafts.h"
#include "core/files/Preferences.h"
#include "tests/support/Archives.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace skillwright::testing {

/// On what version 0.1 really wrote; see tests/data/format-1/record.sh.
class FormatOneTest : public QObject
{
    Q_OBJECT

    const QString m_minutes = u"home/.claude/skills/minutes/SKILL.md"_s;
    const QString m_invoices = u"home/.claude/skills/invoices/SKILL.md"_s;
    const QString m_copy = u"home/.codex/skills/minutes/SKILL.md"_s;

    /// Records hold the paths of the machine that they were written on, and are named after them.
    void unpack(const Home &home) const
    {
        const QString recorded = u"/tmp/format-1/"_s;
        const QString data = u"home/.local/share/skillwright/"_s;
        QVERIFY(extractTar(*readFile(testFile(u"data/format-1/machine.tar.gz"_s)), home.path({})));
        for (const QString &name : filesBelow(home.path(data)).filter(u".json"_s)) {
            const QDateTime written = QFileInfo(home.path(data + name)).lastModified();
            QFile file(
                home.write(data + name, home.read(data + name).replace(recorded.toUtf8(), home.path({}).toUtf8())));
            QVERIFY(file.open(QIODevice::Append) && file.setFileTime(written, QFile::FileModificationTime));
        }
        const auto keyOf = [](const QString &path) {
            return QString::fromLatin1(
                QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).first(16).toHex());
        };
        const QString history = home.path(data + u"history/");
        for (const QString &skill : {m_minutes, m_invoices, m_copy})
            QVERIFY(!renamePath(history + keyOf(recorded + skill), history + keyOf(home.path(skill))));
    }

private slots:
    void versionsAreThereAndCanBeRestored()
    {
        const Home home;
        unpack(home);
        const QList<Version> versions = History(home.environment).versions(home.path(m_minutes));
        QCOMPARE(versions.size(), 2);
        QCOMPARE(versions[0].reason, VersionReason::Saved);
        VERIFY_RAN(home.run("claude-code", u"restore minutes " + versions[1].id));
        QVERIFY(home.read(m_minutes).contains("Read the notes."));
        QCOMPARE(home.read(u"home/.claude/skills/minutes/run.sh"_s), "echo first\n");
    }

    void aRemovedSkillCanBePutBack()
    {
        const Home home;
        unpack(home);
        const Removal removal = History(home.environment).listedRemovals().first();
        QCOMPARE(removal.name, u"invoices");
        VERIFY_RAN(home.run("claude-code", u"set invoices name bills"_s));
        VERIFY_RAN(home.run("claude-code", u"restore " + removal.id));
        QCOMPARE(home.read(m_invoices), home.read(u"source/invoices/SKILL.md"_s));
    }

    void anOriginStillUpdatesWithItsRepairAndTheUsersEdit()
    {
        const Home home;
        unpack(home);
        QByteArray expected = home.read(m_minutes);
        home.replaceIn(u"source/minutes/SKILL.md"_s, "tasks", "next steps");
        VERIFY_RAN(home.run("claude-code", u"update minutes"_s));
        QCOMPARE(home.read(m_minutes), expected.replace("tasks", "next steps"));
    }

    void anOriginThatOutlivedItsSkillIsNotUsed()
    {
        const Home home;
        unpack(home);
        const auto before = home.usersFiles();
        VERIFY_CONTAINS(home.run("claude-code", u"update invoices"_s).errors, u"not known where");
        QCOMPARE(home.usersFiles(), before);
    }

    void aCopyIsKnownAsOne()
    {
        const Home home;
        unpack(home);
        home.replaceIn(m_minutes, "tasks", "next steps");
        VERIFY_RAN(home.run("claude-code", u"sync minutes"_s));
        QCOMPARE(home.read(m_copy), home.read(m_minutes));
    }

    void aSkillThatWasMovedAsideCanBeSwitchedOn()
    {
        const Home home;
        unpack(home);
        const auto aside = home.snapshot(u"home/.maven/workspace/skills-off"_s);
        VERIFY_RAN(home.run("maven", u"enable tea"_s));
        QCOMPARE(home.snapshot(u"home/.maven/workspace/skills"_s), aside);
    }

    void aDraftAndPreferencesOpen()
    {
        const Home home;
        unpack(home);
        const QList<Draft> drafts = Drafts(home.environment).adoptAbandoned();
        QCOMPARE(drafts.size(), 1);
        QCOMPARE(drafts[0].path, home.path(m_invoices));
        QCOMPARE(drafts[0].text.toUtf8(), home.read(m_invoices) + "Typed but not saved.");
        QCOMPARE(Preferences(home.environment).value(u"choice"_s)[u"agent"].toString(), u"claude-code");
    }
};

REGISTER_TEST(FormatOneTest)

} // namespace skillwright::testing

#include "FormatOneTest.moc"
