#include "core/base/LoginShell.h"
#include "core/base/Paths.h"
#include "core/files/Disk.h"
#include "core/sources/Staging.h"
#include "tests/support/Archives.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"

namespace skillwright::testing {

/// The ways of Windows and macOS, as far as they can be tried anywhere.
class OtherSystemsTest : public QObject
{
    Q_OBJECT

    static Environment onWindows()
    {
        return {.home = u"C:/Users/me"_s,
                .project = u"D:/work/shop"_s,
                .system = OperatingSystem::Windows,
                .variables = {{u"Path"_s, uR"(C:\Windows;;"C:\Program Files\Git\cmd";~\bin)"_s}}};
    }

private slots:
    void pathsWithDriveLettersAreResolvedAndShown()
    {
        const Environment windows = onWindows();
        QCOMPARE(windows.resolved(uR"(E:\skills\.\mine)"_s), u"E:/skills/mine"_s);
        QCOMPARE(windows.resolved(uR"(~\skills)"_s), u"C:/Users/me/skills"_s);
        QCOMPARE(windows.resolved(uR"(..\skills)"_s), u"D:/work/skills"_s);
        QCOMPARE(windows.displayed(u"C:/Users/me/skills"_s), uR"(C:\Users\me\skills)"_s);
        QCOMPARE(windows.projectAndParents(), (QStringList{u"D:/work/shop"_s, u"D:/work"_s, u"D:/"_s}));
        QCOMPARE(windows.programFolders(),
                 (QStringList{u"C:/Windows"_s, u"C:/Program Files/Git/cmd"_s, u"C:/Users/me/bin"_s}));
    }

    void goingUpEndsAtTheTopOfADriveOrShare()
    {
        for (const QString &top : {u"/"_s, u"C:/"_s, u"//server/share"_s}) {
            const QString file = top + (top.endsWith(u'/') ? u"file" : u"/file");
            QCOMPARE(folderOf(file), top);
            QCOMPARE(folderOf(top), top);
            QVERIFY(isWithin(file, top));
        }
        QVERIFY(!isWithin(u"C:/skills-off", u"C:/skills"));
    }

    void aProgramIsKnownByItsEndingOnWindows()
    {
        Home home;
        QFile::setPermissions(home.write(u"bin/kettle"_s, ""), QFile::ReadOwner | QFile::ExeOwner);
        home.write(u"bin/urn.cmd"_s, "");
        home.environment.system = OperatingSystem::Windows;
        home.environment.variables = {{u"Path"_s, u"C:/none;" + home.path(u"bin"_s)}, {u"PATHEXT"_s, u".EXE;.CMD"_s}};
        QVERIFY(home.environment.hasProgram(u"urn"_s));
        QVERIFY(home.environment.hasProgram(u"urn.cmd"_s));
        QVERIFY(!home.environment.hasProgram(u"kettle"_s));
    }

    void windowsLeavesOutAFileWithAReservedName()
    {
        Home home;
        const Source zip{
            home.write(u"tea.zip"_s, packed({{"tea/SKILL.md", skillText(u"tea"_s)}, {"tea/aux.txt", "x"}}))};
        Progress progress;
        VERIFY_OK(stage(home.setup(), {zip}, progress));
        home.environment.system = OperatingSystem::Windows;
        const Result<Staging> staged = stage(home.setup(), {zip}, progress);
        VERIFY_OK(staged);
        QCOMPARE(staged->skills.first().files, QStringList{u"SKILL.md"_s});
        VERIFY_CONTAINS(staged->skills.first().warnings.value(0), u"left out: aux.txt");
    }

    /// A disk that ignores case answers to SKILL.md for a file called skill.md.
    void aSkillIsNotItsOwnAttachmentInAnotherCase()
    {
        const Home home;
        home.write(u"tea/skill.md"_s, "");
        home.write(u"tea/menu.txt"_s, "");
        QCOMPARE(attachmentsOf(home.path(u"tea/SKILL.md"_s)), QStringList{u"menu.txt"_s});
        if (isTaken(home.path(u"tea/SKILL.md"_s)))
            return;
        QCOMPARE(attachmentsOf(home.write(u"tea/SKILL.md"_s, "")), (QStringList{u"menu.txt"_s, u"skill.md"_s}));
    }

    void aMacsLoginPathMeetsANeed()
    {
        Home home;
        if (home.isWindows())
            QSKIP("Windows has no login shell");
        home.addProgram(u"../homebrew/urn"_s);
        home.write(u"home/.profile"_s, "PATH=\"$HOME/../homebrew:$PATH\"\n");
        home.addSkill(u"tea"_s, "requirements: {binaries: [urn], os: [darwin]}\n");
        home.environment.system = OperatingSystem::MacOS;
        home.environment.variables.insert(u"SHELL"_s, u"/bin/sh"_s);
        QCOMPARE(home.setup().scan().named(u"tea"_s)->status, Status::NeedsSetup);
        QVERIFY(lacksLoginVariables(home.environment));
        home.environment = withLoginVariables(home.environment);
        QCOMPARE(home.setup().scan().named(u"tea"_s)->status, Status::Ready);
    }
};

REGISTER_TEST(OtherSystemsTest)

} // namespace skillwright::testing

#include "OtherSystemsTest.moc"
