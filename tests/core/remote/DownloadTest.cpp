#include "core/sources/Staging.h"
#include "tests/support/Archives.h"
#include "tests/support/Home.h"
#include "tests/support/Registry.h"
#include "tests/support/Server.h"

namespace skillwright::testing {

/// Only the test's own server is ever contacted; all other addresses are just arguments of pure functions.
class DownloadTest : public QObject
{
    Q_OBJECT

    static constexpr auto Host = "skills.test"_L1;

    static DownloadRules rulesFor(const Server &server)
    {
        return {.lookUp =
                    [](const QString &host) {
                        return host.endsWith(Host) ? QList{QHostAddress(QHostAddress::LocalHost)}
                                                   : QList<QHostAddress>();
                    },
                .mayContact = [](const QHostAddress &address) { return address == QHostAddress::LocalHost; },
                .moreAuthorities = {server.certificate()}};
    }

    static QString addressOf(const Server &server, const QString &path, const QString &host = Host)
    {
        return u"https://%1:%2%3"_s.arg(host).arg(server.port()).arg(path);
    }

    /// The name of the skill that arrives, or why none does.
    static QString fetch(const QString &address, const DownloadRules &rules, const Home &home = {})
    {
        Progress progress;
        const Result<Staging> staging = stage(home.setup(), {{address}}, progress, {.downloads = rules});
        return staging ? staging->skills.first().name : staging.error().message;
    }

    static QByteArray site(const Server::Request &request)
    {
        const QByteArray path = request.path();
        if (path.startsWith("/hop/"))
            return Server::answer(
                302, {},
                "Location: "
                    + (path == "/hop/1" ? "/SKILL.md"_ba : "/hop/" + QByteArray::number(path.mid(5).toInt() - 1))
                    + "\r\n");
        if (path.startsWith("/to/"))
            return Server::answer(302, {}, "Location: " + path.mid(4) + "\r\n");
        if (path.startsWith("/status/"))
            return Server::answer(path.mid(8).toInt());
        if (path == "/limited")
            return Server::answer(403, {}, "x-ratelimit-remaining: 0\r\n");
        if (path == "/cut")
            return Server::answer(200, skillText(u"tea"_s)).chopped(5);
        if (path == "/pack")
            return Server::answer(200, packed({{"r/jam/SKILL.md", skillText(u"jam"_s)}}));
        return path == "/silent" ? QByteArray()
                                 : Server::answer(200, path == "/page" ? "<html>"_ba : skillText(u"tea"_s));
    }

private slots:
    void knowsWhichAddressesArePublic()
    {
        for (
            const QString &text :
            u"0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.0.7 172.31.0.1 192.168.0.1 198.18.0.1 224.0.0.1 255.255.255.255 "
            ":: ::1 fd00::1 fe80::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::7f00:1 2002:a00:1:: 2001:db8::1 nonsense"_s.split(
                u' '))
            QVERIFY2(!isPublicAddress(QHostAddress(text)), qPrintable(text));
        for (const QString &text : u"11.0.0.1 172.32.0.1 100.128.0.1 2600::1 ::ffff:11.0.0.1"_s.split(u' '))
            QVERIFY2(isPublicAddress(QHostAddress(text)), qPrintable(text));
    }

    void understandsGitHubPages_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("fetched");
        const auto row = [](const char *page, const char *fetched) {
            QTest::newRow(page) << QString::fromLatin1(page) << QString::fromLatin1(fetched);
        };
        row("o/r.git", "codeload.github.com/o/r/zip/HEAD ");
        row("o/r/tree/main/skills?tab=x",
            "codeload.github.com/o/r/zip/main skills|codeload.github.com/o/r/zip/main/skills ");
        row("o/r/blob/v1/SKILL.md#L3", "codeload.github.com/o/r/zip/v1 ");
        row("o/r/blob/main/tea.md", "raw.githubusercontent.com/o/r/main/tea.md ");
        row("o/r/releases/download/v1/a.zip", "github.com/o/r/releases/download/v1/a.zip ");
    }

    void understandsGitHubPages()
    {
        QFETCH(QString, page);
        QStringList fetched;
        for (const Fetch &each : fetchesFor(QUrl(Source::fromText(u" github.com/" + page + u'\n').location)))
            fetched += each.url.host() + each.url.path() + u' ' + each.folder;
        QTEST(fetched.join(u'|'), "fetched");
    }

    void endsAsItShould_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *path, const char *outcome) {
            QTest::newRow(path) << QString::fromLatin1(path) << QString::fromLatin1(outcome);
        };
        row("/SKILL.md?token=hush", "tea");
        row("/pack", "jam");
        row("/hop/5", "tea");
        row("/hop/6", "more than 5 times");
        row("/to/http://skills.test/", "not an https address");
        row("/to/https://name:hush@skills.test/", "name or password");
        row("/to/https://nowhere.test/", "you are online");
        row("/status/404?token=hush", "");
        row("/status/404", "There is nothing at");
        row("/status/401", "private");
        row("/status/429", "too many requests");
        row("/limited", "too many requests");
        row("/status/500", "error 500");
        row("/cut", "broke off");
        row("/page", "There is no skill in");
    }

    void endsAsItShould()
    {
        QFETCH(QString, path);
        QFETCH(QString, outcome);
        const Server server(site, Host);
        const QString result = fetch(addressOf(server, path), rulesFor(server));
        VERIFY_CONTAINS(result, outcome);
        QVERIFY(!result.contains(u"hush"));
        // HTTP ignores the case of a header's name, and Qt's versions differ in it.
        QVERIFY(server.requests().first().head.toLower().contains("\r\nhost: skills.test:"));
    }

    void everyAddressOnTheWayIsChecked()
    {
        const Server server(site, Host);
        const QString refused = u"on this computer or a private network"_s;
        VERIFY_CONTAINS(fetch(addressOf(server, u"/SKILL.md"_s, u"127.0.0.1"_s), {}), refused);
        QVERIFY(server.requests().isEmpty());

        // The name is looked up once for each request, and turns bad before the second.
        int looks = 0;
        DownloadRules rules = rulesFor(server);
        rules.mayContact = [&](const QHostAddress &) { return ++looks == 1; };
        VERIFY_CONTAINS(fetch(addressOf(server, u"/hop/1"_s), rules), refused);
        QCOMPARE(server.requests().size(), 1);
    }

    void aCertificateMustBeForTheName()
    {
        const Server server(site, Host);
        VERIFY_CONTAINS(fetch(addressOf(server, u"/SKILL.md"_s, u"other.skills.test"_s), rulesFor(server)),
                        u"could not prove");
        DownloadRules rules = rulesFor(server);
        rules.moreAuthorities.clear();
        VERIFY_CONTAINS(fetch(addressOf(server, u"/SKILL.md"_s), rules), u"could not prove");
        QVERIFY(server.requests().isEmpty());
    }

    void stopsAtItsLimitsAndOnCancel()
    {
        Progress progress;
        const Server server(
            [&](const Server::Request &request) {
                if (request.path() == "/cancel")
                    progress.cancel();
                return request.path() == "/cancel" ? QByteArray() : site(request);
            },
            Host);
        DownloadRules rules = rulesFor(server);
        const Home home;
        QCOMPARE(
            download(QUrl(addressOf(server, u"/cancel"_s)), home.path(u"file"_s), home.environment, rules, progress)
                .error()
                .code,
            ErrorCode::Cancelled);
        rules.maxBytes = 10;
        VERIFY_CONTAINS(fetch(addressOf(server, u"/SKILL.md"_s), rules), u"larger than the limit");
        rules.longestSilence = std::chrono::milliseconds(200);
        VERIFY_CONTAINS(fetch(addressOf(server, u"/silent"_s), rules), u"too long");
    }

    void goesThroughTheUsersProxy()
    {
        const Server server(site, Host);
        const Server proxy([](const Server::Request &) { return Server::answer(502); });
        Home home;
        home.environment.variables.insert(u"HTTPS_PROXY"_s, u"127.0.0.1:%1"_s.arg(proxy.port()));
        fetch(addressOf(server, u"/SKILL.md"_s), rulesFor(server), home);
        QVERIFY(proxy.requests().first().head.startsWith("CONNECT 127.0.0.1:" + QByteArray::number(server.port())));
        QVERIFY(server.requests().isEmpty());
        home.environment.variables.insert(u"no_proxy"_s, u"a.example, .test"_s);
        QCOMPARE(fetch(addressOf(server, u"/SKILL.md"_s), rulesFor(server), home), u"tea"_s);
    }
};

REGISTER_TEST(DownloadTest)

} // namespace skillwright::testing

#include "DownloadTest.moc"
