#include "core/files/History.h"

#include "core/changes/Restore.h"
#include "core/files/Disk.h"
#include "core/files/Drafts.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
#include "tests/support/System.h"

#include <QScopeGuard>

namespace skillwright::testing {

class HistoryTest : public QObject
{
    Q_OBJECT

    static Result<Receipt> save(const Home &home, const QString &path, const QByteArray &bytes,
                                const std::optional<QByteArray> &expected, VersionReason reason)
    {
        return home.apply(Plan{{step::Write{path, bytes, expected, reason}}});
    }

private slots:
    void keepsEveryVersionAndRestoresOne()
    {
        const Home home;
        const History history(home.environment);
        const QString path = home.write(u"a.md"_s, "one");
        VERIFY_OK(save(home, path, "two", "one", VersionReason::Saved));
        VERIFY_OK(save(home, path, "three", "two", VersionReason::Fixed));
        const QList<Version> versions = history.versions(path);
        QCOMPARE(versions.size(), 2);
        QCOMPARE(versions[0].reason, VersionReason::Fixed);

        VERIFY_OK(home.apply(planRestore(home.inventory(), path, versions[1])));
        QCOMPARE(home.read(u"a.md"_s), "one");
        QCOMPARE(*readFile(history.versions(path).first().content), "three");
    }

    void refusesToSaveOverAChange()
    {
        const Home home;
        const QString path = home.write(u"a.md"_s, "theirs");
        QCOMPARE(save(home, path, "mine", "base", VersionReason::Saved).error().code, ErrorCode::Conflict);
        QCOMPARE(save(home, path, "mine", std::nullopt, VersionReason::Saved).error().code, ErrorCode::Conflict);
        QCOMPARE(home.read(u"a.md"_s), "theirs");
    }

    void savingTheSameBytesWritesNothing()
    {
        const Home home;
        const QString path = home.write(u"a.md"_s, "one");
        const FileStamp before = stampOf(path);
        VERIFY_OK(save(home, path, "one", "one", VersionReason::Saved));
        QVERIFY(stampOf(path) == before);
        QVERIFY(History(home.environment).versions(path).isEmpty());
    }

    void keepsLinksAndPermissions()
    {
        const Home home;
        const QString target = home.write(u"real.md"_s, "one");
        QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QFile::Permissions permissions = QFile::permissions(target);
        home.link(u"link.md"_s, target);
        VERIFY_OK(save(home, home.path(u"link.md"_s), "two", "one", VersionReason::Saved));
        QVERIFY(QFileInfo(home.path(u"link.md"_s)).isSymLink());
        QCOMPARE(home.read(u"real.md"_s), "two");
        QCOMPARE(QFile::permissions(target), permissions);
        QCOMPARE(History(home.environment).versions(target).size(), 1);
    }

    void aReadOnlyFolderLeavesTheFileWhole()
    {
        const Home home;
        const QString path = home.write(u"locked/a.md"_s, "one");
        QFile::setPermissions(home.path({}), QFile::Permissions(0x7755));
        QFile::setPermissions(home.path(u"locked"_s), QFile::Permissions(0x5555));
        const auto restore =
            qScopeGuard([&] { QFile::setPermissions(home.path(u"locked"_s), QFile::Permissions(0x7755)); });
        const OrdinaryUser user;
        if (!user.isInForce())
            QSKIP("A folder's permissions would not stop this process");
        const Result<> written = writeFile(path, "two");
        QVERIFY(!written);
        VERIFY_CONTAINS(written.error().message, u"read-only");
        QCOMPARE(home.read(u"locked/a.md"_s), "one");
    }

    void versionsFollowAMove()
    {
        const Home home;
        const History history(home.environment);
        VERIFY_OK(save(home, home.write(u"old/SKILL.md"_s, "one"), "two", "one", VersionReason::Saved));
        VERIFY_OK(home.apply(Plan{{step::Move{home.path(u"old"_s), home.path(u"new"_s)}}}));
        QCOMPARE(history.versions(home.path(u"new/SKILL.md"_s)).size(), 1);

        home.write(u"taken/x"_s, "x");
        QCOMPARE(home.apply(Plan{{step::Move{home.path(u"new"_s), home.path(u"taken"_s)}}}).error().code,
                 ErrorCode::Conflict);
    }

    void aRemovedFolderComesBackWhole()
    {
        const Home home;
        const History history(home.environment);
        home.write(u"skill/SKILL.md"_s, "text");
        home.write(u"skill/.hidden/data"_s, "\0\xFF"_ba);
        const auto before = home.snapshot(u"skill"_s);
        VERIFY_OK(home.apply(Plan{{step::Remove{home.path(u"skill"_s), u"skill"_s}}}));
        QVERIFY(!isTaken(home.path(u"skill"_s)));
        VERIFY_OK(home.apply(planPutBack(home.inventory(), history.removals().first())));
        QCOMPARE(home.snapshot(u"skill"_s), before);
        QVERIFY(history.removals().isEmpty());
    }

    void draftsArePrivateAndOutliveTheirWindow()
    {
#ifdef Q_OS_WIN
        QSKIP("Qt does not read access lists unless it is told to.");
#endif
        const Home home;
        const Draft draft{home.path(u"a.md"_s), "base\xFF"_ba, u"typed"_s};
        auto first = std::make_unique<Drafts>(home.environment);
        VERIFY_OK(first->keep(draft));
        QVERIFY(
            !(QFile::permissions(home.environment.dataFolder + u"/drafts") & (QFile::ReadGroup | QFile::ReadOther)));

        Drafts second(home.environment);
        QVERIFY(second.adoptAbandoned().isEmpty());
        first.reset();
        QVERIFY(second.adoptAbandoned() == QList{draft});
    }

    void ofTwoDraftsForOneFileNeitherIsLost()
    {
        const Home home;
        const QString path = home.path(u"a.md"_s);
        VERIFY_OK(Drafts(home.environment).keep({path, std::nullopt, u"one"_s}));
        VERIFY_OK(Drafts(home.environment).keep({path, std::nullopt, u"two"_s}));
        const QList<Draft> adopted = Drafts(home.environment).adoptAbandoned();
        QCOMPARE(adopted.size(), 1);
        const QSet<QByteArray> texts{adopted.first().text.toUtf8(),
                                     *readFile(History(home.environment).versions(path).first().content)};
        QCOMPARE(texts, (QSet<QByteArray>{"one", "two"}));
    }
};

REGISTER_TEST(HistoryTest)

} // namespace skillwright::testing

#include "HistoryTest.moc"
