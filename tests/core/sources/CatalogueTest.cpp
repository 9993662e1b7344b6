#include "tests/support/Registry.h"
#include "tests/support/Web.h"

namespace skillwright::testing {

class CatalogueTest : public QObject
{
    Q_OBJECT

    const QByteArray m_api = "clawhub.ai/api/v1/";
    const QByteArray m_tea = skillText(u"tea"_s);
    const QString m_teaPage = u"https://clawhub.ai/acme/skills/tea"_s;

    static QJsonObject found(const Home &home, const QStringList &arguments)
    {
        return home.cli(QStringList{u"find"_s, u"--json"_s} + arguments).json();
    }

    static QString outcomeOfInstalling(const Home &home, const QString &source)
    {
        const CliRun run = home.cli({u"install"_s, source});
        return run.errors + home.snapshot(u"home/.agenc/skills"_s).keys().join(u' ');
    }

private slots:
    void clawHubIsSearched()
    {
        Home home;
        Web web(home);
        home.write(u"home/.claude/skills/notes/SKILL.md"_s,
                   "---\nname: notes\ndescription: Writes the minutes of a meeting, with its decisions.\n---\nx");
        web.serve(
            m_api + "search?q=c%2B%2B%20minutes&limit=30",
            R"({"results":[{"slug":"minutes","ownerHandle":"acme","summary":"Writes meeting minutes and decisions.","version":"1.0.0"},)"
            R"({"slug":"bare","ownerHandle":null,"summary":null,"version":null},{"other":1},)"
            "{\"slug\":\"far\",\"install\":{\"kind\":\"skills-sh\",\"sourceUrl\":\"https://skills.sh/o/r/far\"}}]}");
        web.serve(m_api + "skills/-/security-verdicts",
                  R"({"items":[{"ok":false,"security":{"status":"suspicious"}}]})");
        const QJsonValue skills = found(home, {u"c++ minutes"_s})[u"skills"];
        QCOMPARE(stringsOf(skills, u"install"_s).join(u' '),
                 u"https://clawhub.ai/acme/skills/minutes https://clawhub.ai/skills/bare https://skills.sh/o/r/far"_s);
        QCOMPARE(stringsOf(skills, u"verdict"_s).join(u' '), u"suspicious none none"_s);
        QCOMPARE(stringsOf(skills, u"similarTo"_s).join(u'|'), u"notes||"_s);
        QCOMPARE(web.server().requests().last().body,
                 R"({"items":[{"ownerHandle":"acme","slug":"minutes","version":"1.0.0"}]})");
    }

    void anEndlessPageIsRefused()
    {
        Home home;
        Web web(home);
        web.serve(m_api + "search", R"({"results":[)" + R"({"slug":"a"},)"_ba.repeated(300) + "{}]}");
        VERIFY_CONTAINS(found(home, {u"a"_s})[u"error"].toString(), u"limit of 300");
    }

    void onlyAMissingCursorEndsPaging()
    {
        Home home;
        Web web(home);
        const QByteArray trending = m_api + "trending?kind=skills&limit=30";
        web.serve(trending, R"({"items":[{"slug":"a"}],"nextCursor":"1"})");
        web.serve(trending + "&cursor=1", R"({"items":[],"nextCursor":"2"})");
        web.serve(trending + "&cursor=2", R"({"items":[{"slug":"b"}],"nextCursor":null})");
        QCOMPARE(stringsOf(found(home, {})[u"skills"], u"name"_s).join(u' '), u"a b"_s);
        web.serve(trending, "<html>");
        VERIFY_CONTAINS(found(home, {})[u"error"].toString(), u"no list of skills");
    }

    void aDownloadFromClawHubIsHeldToItsDigests()
    {
        Home home;
        Web web(home);
        web.serveOnClawHub("tea", m_tea);
        VERIFY_CONTAINS(outcomeOfInstalling(home, u"clawhub install tea"_s), u"Several publishers");
        web.serve(m_api + "download?slug=tea&version=1.0.0&ownerHandle=acme", packed({{"SKILL.md", m_tea + "More."}}));
        VERIFY_CONTAINS(outcomeOfInstalling(home, m_teaPage), u"not the file that its catalogue lists");
        web.serveOnClawHub("tea", m_tea);
        QCOMPARE(outcomeOfInstalling(home, m_teaPage), u"tea/SKILL.md"_s);
    }

    void clawHubsVerdictsAreHeeded()
    {
        Home home;
        Web web(home);
        web.serveOnClawHub("tea", m_tea, R"({"isMalwareBlocked":true})");
        VERIFY_CONTAINS(outcomeOfInstalling(home, m_teaPage), u"has blocked");
        QVERIFY(!web.asked().join().contains("download"));
        web.serveOnClawHub("tea", m_tea, R"({"isSuspicious":true,"summary":"Asks for keys."})");
        VERIFY_CONTAINS(outcomeOfInstalling(home, m_teaPage), u"--anyway");
        for (const auto &[status, cause] :
             {std::pair{423, u"still being scanned"}, {410, u"no longer"}, {403, u"blocked or hidden"}}) {
            web.serve(m_api + "download?slug=tea&version=1.0.0&ownerHandle=acme", "No.", status);
            VERIFY_CONTAINS(outcomeOfInstalling(home, m_teaPage), cause);
        }
    }

    void aSkillThatClawHubKeepsOnGitHubIsFetchedThere()
    {
        Home home;
        Web web(home);
        web.serve(m_api + "skills/tea", R"({"latestVersion":null})");
        web.serve(m_api + "download?slug=tea&ownerHandle=acme",
                  R"({"sourceRef":"public-github","repo":"acme/office","commit":"5e","path":"skills/tea"})");
        web.serveRepository("acme/office",
                            {{"skills/tea/SKILL.md", m_tea}, {"skills/jam/SKILL.md", skillText(u"jam"_s)}}, "5e");
        QCOMPARE(outcomeOfInstalling(home, m_teaPage), u"tea/SKILL.md"_s);
    }

    void aDiscoveryIndexIsSearchedAndVerified()
    {
        Home home;
        Web web(home);
        const QByteArray folder = "pages.github.com/.well-known/agent-skills/";
        const QByteArray jam = packed({{"SKILL.md", skillText(u"jam"_s)}, {"a.txt"}}, Packing::TarGz);
        const auto entry = [](const QByteArray &name, const QByteArray &type, const QByteArray &bytes) {
            return "{\"name\":\"" + name + R"(","type":")" + type + R"(","description":"Makes )" + name
                   + R"(.","url":")" + name + R"(","digest":"sha256:)" + sha256Of(bytes) + "\"}";
        };
        const auto publish = [&](const QByteArray &version, const QByteArray &tea) {
            web.serve(folder + "index.json",
                      "{\"$schema\":\"https://schemas.agentskills.io/discovery/" + version
                          + "/schema.json\",\"skills\":["
                          + QByteArrayList{entry("tea", "skill-md", tea), entry("jam", "archive", jam),
                                           entry("bad", "skill-md", "x"), entry("new", "container", {}),
                                           entry("../up", "skill-md", {})}
                                .join(',')
                          + "]}");
            web.serve(folder + "tea", tea);
        };
        publish("0.2.0", m_tea);
        web.serve(folder + "jam", jam);
        web.serve(folder + "bad", m_tea);
        web.serve("pages.github.com/docs/.well-known/agent-skills/index.json", "<html>");
        const QStringList site{u"--catalogue"_s, Web::Site + u"/docs"_s};
        QCOMPARE(stringsOf(found(home, site)[u"skills"], u"name"_s).join(u' '), u"tea jam bad"_s);
        QCOMPARE(
            outcomeOfInstalling(home, found(home, site + QStringList{u"teas"_s})[u"skills"][0][u"install"].toString()),
            u"tea/SKILL.md"_s);

        publish("0.2.0", m_tea + "Hot.");
        QCOMPARE(home.cli({u"update"_s, u"tea"_s}).status, 0);
        QCOMPARE(home.read(u"home/.agenc/skills/tea/SKILL.md"_s), m_tea + "Hot.");
        const QJsonObject reply = home.cli({u"install"_s, Web::Site, u"--on-conflict=keep"_s, u"--json"_s}).json();
        QCOMPARE(stringsOf(reply[u"installed"], u"name"_s) + stringsOf(reply[u"skipped"], u"place"_s),
                 (QStringList{u"jam"_s, u"bad"_s}));
        publish("0.9.0", m_tea);
        VERIFY_CONTAINS(found(home, site)[u"error"].toString(), u"does not know");
    }

    void theOlderIndexListsFiles()
    {
        Home home;
        Web web(home);
        const QByteArray folder = "pages.github.com/.well-known/skills/";
        web.serve(
            folder + "index.json",
            R"({"skills":[{"name":"tea","files":["SKILL.md","a/b.md"]},{"name":"up","files":["SKILL.md","../x"]}]})");
        web.serve(folder + "tea/SKILL.md", m_tea);
        web.serve(folder + "tea/a/b.md", "B");
        QCOMPARE(outcomeOfInstalling(home, Web::Site), u"tea/SKILL.md tea/a/b.md"_s);
    }

    void aMarketplaceListsItsSkillsAndItsOtherPlugins()
    {
        Home home;
        Web web(home);
        web.serveRepository(
            "acme/office",
            {{"p/skills/tea/SKILL.md", m_tea},
             {".agents/plugins/marketplace.json",
              R"({"plugins":[{"name":"p","source":{"source":"local","path":"./p"},}, /* Others: */)"
              R"({"name":"sub","source":{"source":"git-subdir","url":"o/r","path":"a/b","ref":"v1","sha":"5e"}},)"
              "{\"name\":\"zip\",\"source\":{\"source\":\"archive\",\"url\":\"https://pages.github.com/z.zip\",\"sha256\":\"00\"}},"
              R"({"name":"run","source":{"source":"command","command":"x"}},)"
              R"({"name":"no","source":{"source":"url","url":"o/r"},"policy":{"installation":"NOT_AVAILABLE"}}]})"}});
        const QStringList addresses = stringsOf(found(home, {u"--catalogue=acme/office"_s})[u"skills"], u"install"_s);
        QCOMPARE(addresses, (QStringList{u"https://github.com/acme/office#skill=tea"_s,
                                         u"https://github.com/o/r/tree/5e/a/b"_s,
                                         u"https://pages.github.com/z.zip#sha256=00"_s,
                                         {}}));
        web.serve("pages.github.com/z.zip", packed({{"SKILL.md", m_tea}}));
        VERIFY_CONTAINS(outcomeOfInstalling(home, addresses[2]), u"not the file that its catalogue lists");
        QCOMPARE(outcomeOfInstalling(home, addresses[0]), u"tea/SKILL.md"_s);
    }
};

REGISTER_TEST(CatalogueTest)

} // namespace skillwright::testing

#include "CatalogueTest.moc"
