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
        if (path == "/stalled")
            return Server::answer(200, skillText(u"tea"_s)).chopped(5).replace("close", "keep-alive");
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
            Downloader(home.environment, rules, progress).read({QUrl(addressOf(server, u"/cancel"_s))}).error().code,
            ErrorCode::Cancelled);
        rules.maxBytes = 10;
        VERIFY_CONTAINS(fetch(addressOf(server, u"/SKILL.md"_s), rules), u"larger than the limit");
        rules.longestSilence = std::chrono::milliseconds(200);
        VERIFY_CONTAINS(fetch(addressOf(server, u"/silent"_s), rules), u"too long");
        rules = rulesFor(server);
        rules.longestSilence = std::chrono::seconds(2);
        VERIFY_CONTAINS(fetch(addressOf(server, u"/stalled"_s), rules), u"broke off");
    }

    void waitsAsLongAsAServerAsks()
    {
        QByteArrayList refusals{"Retry-After: 0\r\n", "RateLimit-Reset: 0\r\n"};
        const Server server(
            [&](const Server::Request &request) {
                return refusals.isEmpty() ? site(request) : Server::answer(429, {}, refusals.takeFirst());
            },
            Host);
        QCOMPARE(fetch(addressOf(server, u"/SKILL.md"_s), rulesFor(server)), u"tea"_s);
        const QDateTime later = QDateTime::currentDateTimeUtc().addSecs(150);
        for (const QByteArray &header :
             {"Retry-After: 150"_ba, "X-RateLimit-Reset: " + QByteArray::number(later.toSecsSinceEpoch()),
              "Retry-After: " + QLocale::c().toString(later, u"ddd, dd MMM yyyy HH:mm:ss 'GMT'"_s).toLatin1()}) {
            refusals = {header + "\r\n"};
            const QString outcome = fetch(addressOf(server, u"/SKILL.md"_s), rulesFor(server));
            VERIFY_CONTAINS(outcome, u"Try again in 3 minute");
        }
        QCOMPARE(server.requests().size(), 6);
    }

    void anAddressThatHangsGivesWayToTheNext()
    {
        int asked = 0;
        const Server server([&](const Server::Request &request) { return ++asked == 1 ? QByteArray() : site(request); },
                            Host);
        DownloadRules rules = rulesFor(server);
        rules.lookUp = [](const QString &) { return QList<QHostAddress>(2, QHostAddress::LocalHost); };
        rules.longestSilence = std::chrono::seconds(2);
        QCOMPARE(fetch(addressOf(server, u"/SKILL.md"_s), rules), u"tea"_s);
    }

    void knowsWhatIsExceptedFromTheProxy()
    {
        Home home;
        home.environment.variables.insert(u"all_proxy"_s, u"proxy.test:3128"_s);
        const auto isExcepted = [&](const char *list, const char *address) {
            home.environment.variables.insert(u"no_proxy"_s, QString::fromLatin1(list));
            return proxyFor(QUrl(QString::fromLatin1(address)), home.environment).type() == QNetworkProxy::NoProxy;
        };
        const char *const usual = "localhost,127.0.0.0/8,::1, *.corp.test,b.test:8443";
        for (const char *address :
             {"http://localhost", "http://127.0.0.9", "http://[::1]:8", "https://a.corp.test", "https://b.test:8443"})
            QVERIFY2(isExcepted(usual, address), address);
        for (const char *address : {"https://skills.test", "https://b.test", "https://mycorp.test"})
            QVERIFY2(!isExcepted(usual, address), address);
        QVERIFY(isExcepted("*", "https://skills.test"));
    }

    void aProxyGetsNamesThatAreUnknownHereButNoPrivateOnes()
    {
        const Server proxy([](const Server::Request &) {
            return Server::answer(407, {}, "Proxy-Authenticate: Basic realm=\"x\"\r\n");
        });
        Home home;
        home.environment.variables.remove(u"no_proxy"_s);
        home.environment.variables.insert(u"https_proxy"_s, u"127.0.0.1:%1"_s.arg(proxy.port()));
        const auto answering = [](const QList<QHostAddress> &addresses) {
            return DownloadRules{.lookUp = [=](const QString &) { return addresses; }};
        };
        VERIFY_CONTAINS(fetch(u"https://skills.test/a"_s, answering({QHostAddress::LocalHost}), home),
                        u"private network");
        for (const QString &host : {u"localhost"_s, u"127.0.0.1"_s})
            VERIFY_CONTAINS(fetch(u"https://%1:%2/a"_s.arg(host).arg(proxy.port()), answering({}), home),
                            u"private network");
        QVERIFY(proxy.requests().isEmpty());
        VERIFY_CONTAINS(fetch(u"https://skills.test/a"_s, answering({}), home), u"wants a name and password");
        VERIFY_CONTAINS(fetch(u"https://skills.test/a"_s, answering({QHostAddress(u"198.18.0.7"_s)}), home),
                        u"wants a name and password");
    }

    void goesThroughTheUsersProxy()
    {
        const Server server(site, Host);
        const Server proxy([](const Server::Request &) { return Server::answer(502); });
        Home home;
        home.environment.variables.remove(u"no_proxy"_s);
        home.environment.variables.insert(u"HTTPS_PROXY"_s, u"127.0.0.1:%1"_s.arg(proxy.port()));
        fetch(addressOf(server, u"/SKILL.md"_s), rulesFor(server), home);
        QVERIFY(proxy.requests().first().head.startsWith("CONNECT skills.test:" + QByteArray::number(server.port())));
        QVERIFY(server.requests().isEmpty());
        home.environment.variables.insert(u"no_proxy"_s, u"a.example, .test"_s);
        QCOMPARE(fetch(addressOf(server, u"/SKILL.md"_s), rulesFor(server), home), u"tea"_s);
    }
};

REGISTER_TEST(DownloadTest)

} // namespace skillwright::testing

#include "DownloadTest.moc"
