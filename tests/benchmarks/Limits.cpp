#include "tests/benchmarks/Limits.h"

#include "core/files/Disk.h"
#include "core/import/Markup.h"
#include "core/import/Material.h"
#include "core/llm/ServerModel.h"
#include "core/remote/Download.h"
#include "core/sources/Intake.h"
#include "tests/benchmarks/CappedRun.h"
#include "tests/benchmarks/Growth.h"
#include "tests/support/Archives.h"
#include "tests/support/Logs.h"
#include "tests/support/Server.h"
#include "tests/support/Web.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <ctime>

namespace skillwright::testing {
namespace {

constexpr int MiB = 1024 * 1024;

void printRefusal(const char *limit, double wallMs, double processorMs, const QString &message)
{
    QTextStream(stdout) << u"%1 %2 ms (%3 ms)  %4\n"_s.arg(QLatin1StringView(limit), -48)
                               .arg(wallMs, 5, 'f', 0)
                               .arg(processorMs, 4, 'f', 0)
                               .arg(message.simplified().left(140));
}

/// Prints the line of the answer that has `sign` in it, so that a refusal for another reason does not pass.
void tryLimit(const char *limit, const Home &home, const QStringList &arguments, const QString &sign,
              const QByteArray &input = {})
{
    const CappedRun run = runCapped(home, arguments, input);
    const QString said = QString(run.result.errors + QString::fromUtf8(run.result.output)).remove(home.path({}));
    const QStringList lines = said.split(u'\n').filter(sign);
    printRefusal(limit, run.wallMs, run.processorMs,
                 run.hasEnded() && !lines.isEmpty() ? lines.first() : u"NOT REFUSED: " + said);
}

/// A file that takes no room on most disks.
QString sparseFile(const Home &home, const QString &relative, qint64 size)
{
    const QString path = home.write(relative, {});
    QFile::resize(path, size);
    return path;
}

void tryFileLimits()
{
    const Home home;
    const auto check = [&](const char *limit, qint64 size) {
        tryLimit(limit, home, {u"check"_s, sparseFile(home, u"large/SKILL.md"_s, size)}, u"limit"_s);
    };
    check("Skill file, 4 MiB and a byte", MaxTextFileBytes + 1);
    check("Skill file, 3 GiB", qint64(3072) * MiB);
    sparseFile(home, u"project/AGENT.md"_s, qint64(3072) * MiB);
    tryLimit("Workspace file, 3 GiB", home, {u"--agent"_s, u"agent-code"_s, u"prompt"_s, u"Hello"_s}, u"limit"_s);
    sparseFile(home, u"home/.agenc/config.json"_s, qint64(3072) * MiB);
    tryLimit("Configuration, 3 GiB", home, {u"prompt"_s, u"Hello"_s}, u"limit"_s);
}

void tryHeaderLimits()
{
    const auto check = [](const char *limit, const QByteArray &fields) {
        const Home home;
        tryLimit(limit, home, {u"check"_s, home.addSkill(u"sample"_s, fields)}, u"limit"_s);
    };
    check("Header, 256 KiB and a little", filled("key@: value\n", LargestHeaderBytes));
    check("Header, 4 MB", filled("key@: value\n", 4'000'000));
    check("Nesting, 65 levels", "a: " + "["_ba.repeated(64) + "]"_ba.repeated(64) + '\n');
    check("Nesting, 120,000 levels", "a: " + "["_ba.repeated(120'000) + "]"_ba.repeated(120'000) + '\n');
    QByteArray laughs = "k0: &k0 [a]\n";
    for (int level = 1; level < 30; ++level) {
        const QByteArray name = 'k' + QByteArray::number(level);
        laughs += name + ": &" + name + " [" + ("*k" + QByteArray::number(level - 1) + ", ").repeated(9) + "]\n";
    }
    check("Aliases, 9 to the 29th values", laughs);
    check("Aliases, 500 million characters",
          "a: &a " + "x"_ba.repeated(100'000) + "\nb: [" + "*a, "_ba.repeated(5000) + "]\n");
}

void tryInstallLimits()
{
    const Home home;
    const auto install = [&](const char *limit, const QString &source, const QString &sign = u"limit"_s) {
        tryLimit(limit, home, {u"install"_s, source}, sign);
    };
    const ArchiveEntry skill{"sample/SKILL.md", skillText(u"sample"_s)};
    const auto asZip = [&](const QList<ArchiveEntry> &entries) { return home.write(u"sent.zip"_s, packed(entries)); };
    const auto asTar = [&](const QList<ArchiveEntry> &entries) {
        return home.write(u"sent.tar.gz"_s, packed(entries, Packing::TarGz));
    };

    QList<ArchiveEntry> many{skill};
    for (int number = 0; number < MaxIncomingEntries; ++number)
        many += ArchiveEntry{"sample/" + QByteArray::number(number), "a"};
    for (const ArchiveEntry &entry : std::as_const(many))
        home.write(u"many/" + QString::fromUtf8(entry.name), entry.content);
    install("Files, 20,001 in a zip", asZip(many));
    install("Files, 20,001 in a tar.gz", asTar(many));
    install("Files, 20,001 in a folder", home.path(u"many"_s));

    const QByteArray zeros(MiB, '\0');
    QList<ArchiveEntry> large{skill};
    home.write(u"large/SKILL.md"_s, skill.content);
    for (int number = 0; number < 51; ++number) {
        large += ArchiveEntry{"sample/" + QByteArray::number(number), zeros, ArchiveEntry::Type::File, 10};
        sparseFile(home, u"large/%1"_s.arg(number), qint64(10) * MiB);
    }
    install("Size, 51 files of 10 MiB in a zip", asZip(large));
    install("Size, 51 files of 10 MiB in a tar.gz", asTar(large));
    install("Size, 51 files of 10 MiB in a folder", home.path(u"large"_s));
    install("Size, one file of 501 MiB in a tar.gz",
            asTar({skill, {"sample/a", zeros, ArchiveEntry::Type::File, 501}}));

    install("Archives inside archives, two levels", asZip({{"a.zip", packed({{"b.zip", packed({skill})}})}}),
            u"no skill"_s);
}

void tryDocumentLimits()
{
    const Home home;
    const auto startFrom = [&](const char *limit, const QString &path, const QString &sign = u"too long"_s) {
        tryLimit(limit, home, {u"create"_s, u"sample"_s, u"--from"_s, path}, sign);
    };
    const auto asHtml = [&](const QByteArray &html) { return home.write(u"a.html"_s, html); };
    const auto asDocx = [&](const QByteArray &body) {
        return home.write(u"a.docx"_s,
                          packed({{"word/document.xml", "<document><body>" + body + "</body></document>"}}));
    };
    startFrom("Document, 3 GiB", sparseFile(home, u"a.docx"_s, qint64(3072) * MiB), u"limit"_s);
    startFrom("Text document, 99 MiB", sparseFile(home, u"a.txt"_s, qint64(99) * MiB));
    startFrom("Document, 31 MiB of XML", asDocx(QByteArray(MaxDocumentMarkupBytes + MiB, ' ')));
    startFrom("Document, 7 million tags", asDocx("<p/>"_ba.repeated(7'000'000)));
    startFrom("Web page, 500,001 tags", asHtml("<p>a"_ba.repeated(MaxMarkupTags + 1)));
    startFrom("Web page, 100,000 levels", asHtml("<div>"_ba.repeated(100'000) + 'a'), u"could not be read"_s);
    startFrom("Web page, 15 million cells", asHtml("<table>" + "<tr><td colspan=64>"_ba.repeated(240'000)));
    startFrom("Web page, 100 GB of addresses",
              asHtml("<a href=" + QByteArray(MiB, 'a') + '>' + "<b>a</b>b"_ba.repeated(50'000)));
}

void tryTextLimits()
{
    Home home;
    const QByteArray endless(qsizetype(50) * MiB, 'a');
    tryLimit("Standard input, 50 MiB", home, {u"install"_s, u"-"_s}, u"limit"_s, endless);
    tryLimit("MCP message, 50 MiB", home, {u"serve"_s}, u"limit"_s, endless);
    const QStringList ask{u"ask"_s, u"-"_s, u"--via"_s, u"paste"_s};
    tryLimit("Prompt for a model, 400,001 characters", home, ask, u"no more than"_s,
             endless.first(MaxPromptLength + 1));
    tryLimit("Pasted reply, 400,001 characters", home,
             ask + QStringList{u"--reply"_s, home.write(u"reply"_s, endless.first(MaxPromptLength + 1))}, u"too long"_s,
             "Hello");

    // The rest of the log still counts.
    QFile log(sparseFile(home, u"home/.claude/projects/work/session.jsonl"_s, qint64(3072) * MiB));
    if (log.open(QIODevice::Append))
        log.write('\n' + loggedLoad(u"1"_s, u"after-the-long-line"_s));
    log.close();
    tryLimit("Line of an agent's log, 3 GiB", home, {u"--agent"_s, u"claude-code"_s, u"usage"_s}, u"after-the"_s);

    Web web(home);
    web.serve("clawhub.ai/api/v1/search", endless.first(qsizetype(17) * MiB));
    tryLimit("Catalogue's answer, 17 MiB", home, {u"find"_s, u"a"_s}, u"limit"_s);
    web.serve("clawhub.ai/api/v1/search", R"({"results":[)" + R"({"slug":"a"},)"_ba.repeated(1'000'000) + "{}]}");
    tryLimit("Catalogue's answer, a million skills", home, {u"find"_s, u"a"_s}, u"limit"_s);
}

QByteArray answerPastLimit(const Server::Request &request)
{
    const QByteArray path = request.path();
    if (path == "/announced")
        return "HTTP/1.1 200 X\r\nContent-Length: 3000000000\r\n\r\na";
    if (path == "/unannounced")
        return "HTTP/1.1 200 X\r\n\r\n" + QByteArray(qsizetype(201) * MiB, 'a');
    if (path == "/circle")
        return Server::answer(302, {}, "Location: /circle\r\n");
    if (path.startsWith("/events/"))
        return Server::answer(
            200, filled("data: {\"choices\":[{\"delta\":{\"content\":\"word \"}}]}\n\n", qsizetype(17) * MiB));
    if (path.startsWith("/line/"))
        return Server::answer(200, QByteArray(qsizetype(17) * MiB, 'a'));
    return {};
}

template <typename Work>
void tryInThisProcess(const char *limit, const Work &work)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t before = std::clock();
    const auto result = work();
    printRefusal(limit, double(timer.elapsed()), 1e3 * double(std::clock() - before) / CLOCKS_PER_SEC,
                 result ? u"NOT REFUSED"_s : result.error().message);
}

/// The command line downloads nothing from this computer, and has no way to shorten a wait. The engine is called
/// for those.
void tryNetworkLimits()
{
    using namespace std::chrono_literals;
    const Home home;
    const Server server(answerPastLimit);
    const QString site = u"http://127.0.0.1:%1/"_s.arg(server.port());
    Progress progress;
    const auto fetch = [&](const char *limit, const QString &page, DownloadRules rules = {}) {
        rules.allowsHttp = true;
        rules.mayContact = [](const QHostAddress &address) { return address == QHostAddress::LocalHost; };
        tryInThisProcess(limit, [&] {
            const Result<QUrl> saved =
                Downloader(home.environment, rules, progress).save({QUrl(site + page)}, home.path(u"download"_s));
            return saved ? Result<>(Done{}) : saved.error();
        });
    };
    fetch("Download, 3 GB announced", u"announced"_s);
    fetch("Download, 201 MiB unannounced", u"unannounced"_s);
    fetch("Redirects, without end", u"circle"_s);
    fetch("Silence in a download, with the limit at 500 ms", u"silent"_s, {.longestSilence = 500ms});
    fetch("A whole download, with the limit at 500 ms", u"silent"_s, {.longestInAll = 500ms});

    const auto ask = [&](const char *limit, const QString &page) {
        tryLimit(limit, home, {u"ask"_s, u"Hello"_s, u"--address"_s, site + page, u"--model-name"_s, u"any"_s},
                 u"would not end"_s);
    };
    ask("A model's answer, 17 MiB of events", u"events"_s);
    ask("A model's answer, 17 MiB on one line", u"line"_s);
    tryInThisProcess("A model's silence, with the limit at 500 ms", [&] {
        return ServerModel({.settings = {QUrl(site + u"silent"), u"any"_s}, .longestSilence = 500ms})
            .answer({{}, u"Hello"_s}, progress);
    });
}

} // namespace

void measureLimits(const QStringList &parts)
{
    capMemory();
    QTextStream(stdout) << "Time until input past a limit is refused, and processor time, with 2 GB of address space\n";
    const QList<std::pair<QString, void (*)()>> all{
        {u"files"_s, tryFileLimits},         {u"headers"_s, tryHeaderLimits},      {u"installs"_s, tryInstallLimits},
        {u"documents"_s, tryDocumentLimits}, {u"texts"_s, tryTextLimits},          {u"network"_s, tryNetworkLimits},
        {u"readers"_s, measureReaderGrowth}, {u"commands"_s, measureCommandGrowth}};
    for (const auto &[part, measure] : all) {
        if (parts.isEmpty() || parts.contains(part))
            measure();
    }
}

} // namespace skillwright::testing
