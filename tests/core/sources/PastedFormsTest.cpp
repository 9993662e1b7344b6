#include "core/sources/RepositoryPages.h"
#include "core/sources/Staging.h"
#include "tests/support/Registry.h"
#include "tests/support/Web.h"

namespace skillwright::testing {

class PastedFormsTest : public QObject
{
    Q_OBJECT

    static void addForm(const char *pasted, const char *meant)
    {
        QTest::newRow(pasted) << QString::fromUtf8(pasted) << QString::fromUtf8(meant);
    }

    static QString filesAfter(const Home &home, const QStringList &arguments)
    {
        const CliRun run = home.cli(QStringList{u"install"_s} + arguments);
        return run.errors + home.snapshot(u"home/.agenc/skills"_s).keys().join(u' ');
    }

private slots:
    void understandsWhatPeoplePaste_data()
    {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("meant");
        addForm("acme/office", "https://github.com/acme/office");
        addForm("acme/office@minutes", "https://github.com/acme/office#skill=minutes");
        addForm("acme/office/skills/tea", "https://github.com/acme/office/tree/HEAD/skills/tea");
        addForm("$ npx skills add acme/office --skill a b -g -y\n", "https://github.com/acme/office#skill=a&skill=b");
        addForm("`npx -y skills@latest add -a codex https://github.com/acme/office -s 'Tea Time'`",
                "https://github.com/acme/office#skill=Tea%20Time");
        addForm("```bash\nbunx skills add \\\n  acme/office --skill '*'\n```", "https://github.com/acme/office");
        addForm("gh skill install acme/office minutes@v1", "https://github.com/acme/office#skill=minutes");
        addForm("/plugin marketplace add acme/office", "https://github.com/acme/office");
        addForm("git clone git@github.com:acme/office.git ~/.claude/skills/x", "https://github.com/acme/office.git");
        addForm("npx clawhub@latest install @acme/minutes", "https://clawhub.ai/acme/skills/minutes");
        addForm("openclaw skills install minutes", "https://clawhub.ai/skills/minutes");
        addForm("skills.sh/acme/office/minutes", "https://skills.sh/acme/office/minutes");
        addForm("meeting notes", "");
        addForm("---\nname: a/b\n---\nnpx skills add acme/office", "");
    }

    void understandsWhatPeoplePaste()
    {
        QFETCH(QString, pasted);
        QTEST(Source::fromText(pasted).toArgument(), "meant");
    }

    void aPathIsNeverTakenForARepository()
    {
        const Home home;
        home.write(u"project/skills/tea/SKILL.md"_s, {});
        for (const QString &path : {u"skills/tea"_s, u"skills/tae"_s, u"downloads/tea.zip"_s, u"./a/b"_s, u"tea"_s})
            QVERIFY2(!Source::fromArgument(path, home.environment.project).isAddress(), qPrintable(path));
        QVERIFY(Source::fromArgument(u"acme/office"_s, home.environment.project).isAddress());
    }

    void knowsWhatAPageStandsFor_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("fetched");
        addForm("github.com/o/r.git", "codeload.github.com/o/r/zip/HEAD");
        addForm("github.com/o/r/tree/main/skills?tab=x",
                "codeload.github.com/o/r/zip/main skills|codeload.github.com/o/r/zip/main/skills");
        addForm("github.com/o/r/blob/v1/SKILL.md#L3", "codeload.github.com/o/r/zip/v1");
        addForm("github.com/o/r/blob/main/tea.md", "raw.githubusercontent.com/o/r/main/tea.md");
        addForm("github.com/o/r/raw/refs/heads/main/SKILL.md", "codeload.github.com/o/r/zip/main");
        addForm("github.com/o/r/blob/main/.claude-plugin/marketplace.json", "codeload.github.com/o/r/zip/main");
        addForm("github.com/o/r/releases/tag/v2", "codeload.github.com/o/r/zip/v2");
        addForm("github.com/o/r/releases/download/v1/a.zip", "github.com/o/r/releases/download/v1/a.zip");
        addForm("raw.githubusercontent.com/o/r/main/SKILL.md",
                "codeload.github.com/o/r/zip/main|raw.githubusercontent.com/o/r/main/SKILL.md");
        addForm(
            "gist.github.com/o/5e",
            "codeload.github.com/gist/5e/zip/HEAD|codeload.github.com/gist/5e/zip/main|codeload.github.com/gist/5e/zip/master");
        addForm("gitlab.com/g/sub/r", "gitlab.com/g/sub/r/-/archive/HEAD/archive.zip");
        addForm("git.example/g/r/-/blob/main/SKILL.md?ref_type=heads", "git.example/g/r/-/archive/main/archive.zip");
        addForm("skills.sh/o/r/tea", "codeload.github.com/o/r/zip/HEAD tea");
        addForm("skills.sh/docs.example/tea", "docs.example/ tea");
    }

    void knowsWhatAPageStandsFor()
    {
        QFETCH(QString, page);
        QStringList fetched;
        for (const Fetch &each : fetchesFor(QUrl(Source::fromText(page).location)))
            fetched += (each.url.host() + each.url.path() + u' ' + each.folder + each.skill).trimmed();
        QTEST(fetched.join(u'|'), "fetched");
    }

    void aLinkToOneSkillBringsItsFolder()
    {
        for (const QString &link :
             {u"https://raw.githubusercontent.com/acme/office/HEAD/skills/tea/SKILL.md"_s,
              u"npx skills add acme/office --skill tea"_s, u"https://skills.sh/acme/office/tea"_s}) {
            Home home;
            Web web(home);
            web.serveRepository("acme/office",
                                {{"skills/tea/SKILL.md", skillText(u"tea"_s, {}, "[Cups](../../cups.md)")},
                                 {"skills/tea/run.py"},
                                 {"cups.md"},
                                 {"skills/jam/SKILL.md", skillText(u"jam"_s)}});
            QCOMPARE(filesAfter(home, link.split(u' ')), u"tea/SKILL.md tea/run.py tea/shared/cups.md"_s);
        }
    }

    void aPlainServerGivesTheFilesThatAreNamed()
    {
        Home home;
        Web web(home);
        web.serve("pages.github.com/tea/SKILL.md",
                  skillText(u"tea"_s, {}, "Run `scripts/brew.py`; see [a](a.md), [b](../b.md)."));
        web.serve("pages.github.com/tea/scripts/brew.py", "pass");
        web.serve("pages.github.com/tea/a.md", "<html>");
        QCOMPARE(filesAfter(home, {Web::Site + u"/tea/SKILL.md"_s}), u"tea/SKILL.md tea/scripts/brew.py"_s);
        QCOMPARE(web.asked().size(), 3);
    }

    void oneFolderOfAHugeRepositoryIsFetchedAlone()
    {
        Home home;
        Web web(home);
        web.serve("codeload.github.com/acme/big/zip/main", QByteArray(2000, 'x'));
        web.serve("api.github.com/repos/acme/big/git/trees/main:skills/tea",
                  R"({"tree":[{"path":"SKILL.md","mode":"100644"},{"path":"a","mode":"040000"}]})");
        web.serve("raw.githubusercontent.com/acme/big/main/skills/tea/SKILL.md", skillText(u"tea"_s));
        Progress progress;
        const Result<Staging> staging = stage(home.setup(), {{u"https://github.com/acme/big/tree/main/skills/tea"_s}},
                                              progress, {.downloads = {.maxBytes = 1000}});
        VERIFY_OK(staging);
        QCOMPARE(staging->skills.first().name, u"tea"_s);
    }
};

REGISTER_TEST(PastedFormsTest)

} // namespace skillwright::testing

#include "PastedFormsTest.moc"
