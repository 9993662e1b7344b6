#include "core/base/Paths.h"
#include "core/checks/Checks.h"
#include "core/files/Disk.h"
#include "core/skill/Outline.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
#include "tests/support/System.h"

namespace skillwright::testing {

class LibraryTest : public QObject
{
    Q_OBJECT

    /// "name:status" for every skill but the built-in ones.
    static QString statuses(const Library &library)
    {
        QStringList all;
        for (const Skill &skill : library.skills()) {
            if (!isBuiltIn(skill.path()))
                all += skill.name() + u':' + idOf(skill.status);
        }
        return all.join(u' ');
    }

    static void setAge(const QString &path, int seconds)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime(QDate(2020, 1, 1), {0, 0}).addSecs(-seconds), QFile::FileModificationTime));
    }

private slots:
    void findsWhatTheAgentFindsAndWhatItMisses()
    {
        const Home home;
        const auto add = [&](const QString &path, const QString &name) {
            home.write(u"home/.agenc/skills/" + path, skillText(name));
        };
        add(u"1/2/3/4/5/six/SKILL.md"_s, u"six"_s);
        add(u"1/2/3/4/5/6/seven/SKILL.md"_s, u"seven"_s);
        add(u"flat.md"_s, u"flat"_s);
        add(u"group/loose.md"_s, u"loose"_s);
        add(u"outer/SKILL.md"_s, u"outer"_s);
        add(u"outer/inner/SKILL.md"_s, u"inner"_s);
        add(u"text/SKILL.md.txt"_s, u"text"_s);
        add(u".hidden/SKILL.md"_s, u"hidden"_s);
        add(u"node_modules/x/SKILL.md"_s, u"module"_s);
        home.write(u"home/.agenc/skills/README.md"_s, "# Notes\n");
        home.write(u"home/.agenc/skills/empty/notes.md"_s, "# Notes\n");

        const Library library = home.setup().scan();
        QCOMPARE(statuses(library), u"seven:broken six:ready flat:ready loose:broken outer:ready text:broken"_s);
        QVERIFY(library.emptyFolders().contains(home.path(u"home/.agenc/skills/empty"_s)));
        QVERIFY(!library.emptyFolders().contains(home.path(u"home/.agenc/skills/1"_s)));
    }

    void followsEachLinkOnce()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        home.write(u"elsewhere/jam/SKILL.md"_s, skillText(u"jam"_s));
        home.link(u"home/.agenc/skills/a-tea"_s, u"tea"_s);
        home.link(u"home/.agenc/skills/jam"_s, home.path(u"elsewhere/jam"_s));
        home.link(u"home/.agenc/skills/jam2"_s, home.path(u"elsewhere/jam"_s));
        home.link(u"home/.agenc/skills/loop"_s, u"."_s);
        home.link(u"home/.agenc/skills/gone/SKILL.md"_s, u"nowhere"_s);
        const Library library = home.setup().scan();
        QCOMPARE(statuses(library), u"gone:broken jam:ready tea:ready"_s);
        QCOMPARE(nameFromPath(library.named(u"tea"_s)->path()), u"tea"_s);
    }

    void aPipeOrHugeFileIsRefusedAlone()
    {
        const Home home;
        home.addSkill(u"tea"_s);
        home.addSkill(u"huge"_s, {}, QByteArray(MaxTextFileBytes, 'x'));
        home.write(u"home/.agenc/skills/pipe/x"_s, "");
        if (!makePipe(home.path(u"home/.agenc/skills/pipe/SKILL.md"_s)))
            QSKIP("This system has no pipes among its files");
        const Library library = home.setup().scan();
        QCOMPARE(statuses(library), u"huge:broken pipe:broken tea:ready"_s);
        VERIFY_CONTAINS(library.named(u"huge"_s)->reason, u"4 MiB");
        VERIFY_CONTAINS(library.named(u"pipe"_s)->reason, u"not a file");
    }

    void aHigherTierReplacesEvenWithUnmetNeeds()
    {
        const Home home;
        const QString higher = home.write(u"home/.agenc/agents/default/skills/t.md"_s,
                                          skillText(u"tea"_s, "requirements: {binaries: [urn]}\n"));
        const QString lower = home.addSkill(u"tea"_s);
        const Library library = home.setup().scan();
        QCOMPARE(statuses(library), u"tea:needs-setup tea:replaced"_s);
        QCOMPARE(library.at(lower)->replacedBy, higher);
        QCOMPARE(library.at(higher)->reason, u"The program urn is not installed"_s);
    }

    void aRescanRereadsOnlyWhatChanged()
    {
        const Home home;
        const QString same = home.addSkill(u"same"_s);
        const QString edited = home.addSkill(u"edited"_s, "version: a\n");
        setAge(same, 0);
        setAge(edited, 0);
        QTest::qSleep(2100); // Until then, a change might not show in the stamps.
        const Library before = home.setup().scan();

        // Same size, and the time of modification set back.
        home.addSkill(u"edited"_s, "version: b\n");
        setAge(edited, 0);
        const Library after = home.setup().scan(&before);
        QCOMPARE(after.at(same)->file, before.at(same)->file);
        QCOMPARE(after.at(edited)->fields().text(Field::Version), u"b"_s);
    }

    void aRescanOfAnOpenedFolderSeesTheFileBesideASkill()
    {
        Home home;
        home.environment.openedFolder = home.path(u"opened"_s);
        home.write(u"opened/tea/SKILL.md"_s, skillText(u"tea"_s));
        QTest::qSleep(130);
        const Setup setup = home.setup(u"codex"_s);
        const Library before = setup.scan();
        home.write(u"opened/tea/agents/openai.yaml"_s, "policy:\n  allow_implicit_invocation: false\n");
        QVERIFY(setup.scan(&before).named(u"tea"_s)->fields().has(Field::OnlyOnRequest));
    }

    void unsavedTextTakesPartInEverything()
    {
        const Home home;
        const QString tea = home.addSkill(u"tea"_s);
        const QString fresh = home.path(u"home/.agenc/skills/testing/SKILL.md"_s);
        const Library library =
            home.setup().scan().withUnsaved({{tea, "no header"}, {fresh, skillText(u"testing"_s, {}, "Mine.")}});
        QCOMPARE(statuses(library), u"tea:broken testing:ready"_s);
        QCOMPARE(library.bodyOf(*library.named(u"testing"_s)), u"Mine."_s);
        QCOMPARE(library.at(u":/bundled-skills/testing/SKILL.md"_s)->status, Status::Replaced);
    }

    void theBundledSkillsKeepTheirPromises()
    {
        const Home home;
        const Library library = home.setup().scan();
        QCOMPARE(library.skills().size(), 8U);
        for (const Skill &skill : library.skills()) {
            const QByteArray bytes = *library.bytesOf(skill.path());
            QCOMPARE(rulesOf(checkSkill(home.setup(), skill.path(), bytes, &library)), QStringList());
            QVERIFY(skill.isLoaded() && skill.needs.isEmpty());
            QVERIFY(bytes.count('\n') >= 100 && bytes.count('\n') <= 300);
            QVERIFY(skill.file->keywords.size() >= 5 && skill.file->keywords.size() <= 10);
            for (const char *section :
                 {"## Overview", "## Procedures", "## Examples", "## Common pitfalls", "## Related skills"})
                QVERIFY(bytes.contains(section));
            for (const Keyword &keyword : skill.file->keywords) {
                const Turn turn = *home.setup().turnFor(library, {keyword.text});
                QCOMPARE(turn.triggered, std::vector{library.indexOf(skill)});
                QVERIFY(turn.budget.used < 1950);
            }
        }
    }
};

REGISTER_TEST(LibraryTest)

} // namespace skillwright::testing

#include "LibraryTest.moc"
