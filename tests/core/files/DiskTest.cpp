#include "core/files/Disk.h"

#include "core/files/Transaction.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// What differs most between the file systems of Linux, macOS and Windows.
class DiskTest : public QObject
{
    Q_OBJECT

private slots:
    void aLongPathInAnyScriptIsLikeAnyOther()
    {
        const Home home;
        const QString file = u"简历-Größe-🚀/"_s.repeated(30) + u"Ω.txt";
        VERIFY_OK(writeFile(home.path(u"one/" + file), "text"));
        VERIFY_OK(copyPath(home.path(u"one"_s), home.path(u"two"_s)));
        VERIFY_OK(movePath(home.path(u"two/" + file), home.path(u"three/" + file)));
        QCOMPARE(filesBelow(home.path(u"three"_s)), QStringList{file});
        QCOMPARE(home.read(u"three/" + file), "text");
        QCOMPARE(canonicalPathOf(home.path(u"three/" + file)), home.path(u"three/" + file));
        deletePath(home.path(u"one"_s));
        QVERIFY(!isTaken(home.path(u"one"_s)));
    }

    void aNameCanChangeOnlyItsCase()
    {
        const Home home;
        home.write(u"tea/skill.md"_s, "text");
        Transaction change(home.path(u"journal"_s));
        VERIFY_OK(change.move(home.path(u"tea/skill.md"_s), home.path(u"tea/SKILL.md"_s)));
        VERIFY_OK(change.commit());
        QCOMPARE(filesBelow(home.path(u"tea"_s)), QStringList{u"SKILL.md"_s});
    }

    void aFileThatTakesAnothersPlaceHasAnotherIdentity()
    {
        const Home home;
        const QString path = home.write(u"file"_s, "one");
        const FileStamp before = stampOf(path);
        QVERIFY(!renamePath(home.write(u"other"_s, "two"), path));
        QVERIFY(stampOf(path).identity != before.identity);
    }

    void aReadOnlyFileIsDeletedWithItsFolder()
    {
        const Home home;
        QFile::setPermissions(home.write(u"tea/.git/object"_s, "a"), QFile::ReadOwner);
        deletePath(home.path(u"tea"_s));
        QVERIFY(!isTaken(home.path(u"tea"_s)));
    }

    void aShortcutIsAnOrdinaryFile()
    {
        const Home home;
        const QString path = home.write(u"tea/notes.lnk"_s, "bytes");
        QVERIFY(!entriesOf(home.path(u"tea"_s)).front().isLink);
        QCOMPARE(stampOf(path).size, 5);
        QCOMPARE(canonicalPathOf(path), path);
    }

    void aLinkIsCopiedAndDeletedWithoutItsTarget()
    {
        const Home home;
        const QString file = home.write(u"target/file"_s, "kept");
        home.link(u"one/link"_s, home.path(u"target"_s));
        QCOMPARE(canonicalPathOf(home.path(u"one/link/file"_s)), file);
        VERIFY_OK(copyPath(home.path(u"one"_s), home.path(u"two"_s)));
        QCOMPARE(linkTextOf(home.path(u"two/link"_s)), home.path(u"target"_s));
        deletePath(home.path(u"one/link"_s));
        deletePath(home.path(u"two"_s));
        QVERIFY(!isTaken(home.path(u"one/link"_s)) && !isTaken(home.path(u"two"_s)));
        QCOMPARE(home.read(u"target/file"_s), "kept");
    }
};

REGISTER_TEST(DiskTest)

} // namespace skillwright::testing

#include "DiskTest.moc"
