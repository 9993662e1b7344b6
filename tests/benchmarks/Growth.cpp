#include "tests/benchmarks/Growth.h"

#include "core/base/Diff.h"
#include "core/base/Merge.h"
#include "core/base/Strings.h"
#include "core/files/Json5.h"
#include "core/import/ChatReply.h"
#include "core/import/Html.h"
#include "core/import/OfficeFile.h"
#include "core/llm/AnswerStream.h"
#include "core/llm/Replies.h"
#include "core/llm/Sheet.h"
#include "core/markdown/Tables.h"
#include "core/secrets/Secrets.h"
#include "core/sources/DiscoveryIndex.h"
#include "core/trials/SavedTests.h"
#include "core/usage/LogFile.h"
#include "tests/benchmarks/CappedRun.h"
#include "tests/support/Logs.h"

#include <QTextStream>

#include <ctime>

namespace skillwright::testing {
namespace {

enum class Part { Header, Body, Message };

/// One way for input to be large: `unit` over and over, between two fixed texts.
struct Shape
{
    const char *title;
    Part part;
    QByteArray opening;
    QByteArray unit;
    QByteArray closing{};

    /// Ten times this is just within the limit of a header or a file.
    qsizetype baseBytes() const { return part == Part::Header ? 25'000 : 400'000; }
    QByteArray at(int scale) const { return opening + filled(unit, scale * baseBytes()) + closing; }
};

QList<Shape> shapes()
{
    return {
        {"long body", Part::Body, {}, "Step @ of the instructions, in a few words.\n\n"},
        {"one long line", Part::Body, {}, "word@ "},
        {"one long word", Part::Body, {}, "a"},
        {"many links", Part::Body, {}, "- See [this](file@.md).\n"},
        {"many links in one paragraph", Part::Body, {}, "See [this](file@.md).\n"},
        {"many steps", Part::Body, "## Procedure\n", "- Step @\n"},
        {"many blanks to fill in", Part::Body, {}, "Pay $1 to $ARGUMENTS. "},
        {"many commands on one line", Part::Body, {}, " !`date`"},
        {"many keys", Part::Header, {}, "key@: value\n"},
        {"many faulty keys", Part::Header, {}, "key@: *a: b\n"},
        {"many list items", Part::Header, "tools:\n", "  - tool@\n"},
        {"many faulty list items", Part::Header, "requirements:\n  os:\n", "    - mac @\n"},
        {"many keywords", Part::Header, "keywords:\n", "  - word@\n"},
        {"one keyword many times", Part::Header, "keywords:\n", "  - same\n"},
        {"one long value", Part::Header, "when_to_use: ", "word@ ", "\n"},
        {"long message", Part::Message, {}, "Please read PDF file number @. "},
        {"long message of one word", Part::Message, {}, "a"},
        {"long message after a command", Part::Message, "/sample $sample ", "word@ "},
    };
}

/// Nothing if the command did not come to its end.
std::optional<double> costOf(const Shape &shape, const QByteArray &text, const QString &command, const Agent &agent)
{
    const Home home;
    const QByteArray skill = skillText(u"sample"_s, shape.part == Part::Header ? text : "keywords: [pdf]\n",
                                       shape.part == Part::Body ? text : "Do $ARGUMENTS.\n");
    const QString path = home.write(u"opened/sample/SKILL.md"_s, skill);
    const Setup setup = home.setup(agent.id);
    QByteArray message =
        shape.part == Part::Message
            ? text
            : setup.commandFor({SkillFile::read(path, skillText(u"sample"_s), agent.reader, {})}).toUtf8()
                  + " pdf word1";
    if (command == u"search")
        message = R"({"message": )" + compactJson(QString::fromUtf8(message)).toUtf8() + '}';
    const QMap<QString, QStringList> arguments{{u"prompt"_s, {u"-"_s}},
                                               {u"search"_s, {u"--batch"_s, u"-"_s}},
                                               {u"set"_s, {path, u"keywords"_s, u"pdf"_s, u"new"_s}}};
    const CappedRun run = runCapped(home,
                                    QStringList{u"--agent"_s, agent.id, u"--folder"_s, home.path(u"opened"_s), command}
                                        + arguments.value(command, {path}),
                                    message);
    return run.hasEnded() ? std::optional(run.processorMs) : std::nullopt;
}

void printCosts(const QString &shape, const QString &work, const QString &agent, double single, double tenfold)
{
    QTextStream(stdout) << u"%1 %2 %3 %4 ms %5 ms %6 times\n"_s.arg(shape, -30)
                               .arg(work, -8)
                               .arg(agent, -13)
                               .arg(single, 6, 'f', 0)
                               .arg(tenfold, 6, 'f', 0)
                               .arg(tenfold / std::max(single, 1.0), 5, 'f', 1);
}

/// Of several agents, prints the one for which the larger input costs most.
void printGrowth(const Shape &shape, const QString &command, const QList<const Agent *> &agents)
{
    constexpr double failed = std::numeric_limits<double>::infinity();
    const QByteArray large = shape.at(10);
    const Agent *costliest = agents.first();
    double tenfold = 0;
    for (const Agent *agent : agents) {
        if (const double cost = costOf(shape, large, command, *agent).value_or(failed); cost > tenfold) {
            tenfold = cost;
            costliest = agent;
        }
    }
    const double single = costOf(shape, shape.at(1), command, *costliest).value_or(failed);
    printCosts(QString::fromUtf8(shape.title), command, costliest->id, single, tenfold);
}

/// A reader of some input, and the ways in which that can be large. Each is a title, an opening, a unit and a closing.
struct ReaderShapes
{
    const char *title;
    void (*read)(const QByteArray &input);
    QList<std::array<QByteArray, 4>> shapes;
};

void openAndType(const QByteArray &input)
{
    const markdown::Body body(QString::fromUtf8(input));
    markdown::typed({body, body.end(), body.end()}, u"a"_s);
}

void pasteIntoWrite(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    if (text.contains(u'\t'))
        markdown::withCells({markdown::Body()}, markdown::gridFromText(text));
    else
        markdown::pasted({markdown::Body()}, markdown::markdownOfPlainText(text));
}

void readOfficeXml(const QByteArray &input)
{
    const OfficeParts part = [markup = Markup::fromXml("<d><body>" + input + "</body></d>")](const QString &) {
        return markup;
    };
    prose::markdownOf((input.startsWith("<text>") ? readOdt(part) : readDocx(part)).value().blocks);
}

void readChatReply(const QByteArray &input)
{
    const auto menu = std::make_shared<const SkillMenu>(SkillMenu{{{u"tea"_s, {}}}});
    const Sheet sheet({{menu, u"Some tea"_s}}, {0});
    const QString reply = QString::fromUtf8(input).replace(u'#', sheet.text().section(u"\nQ"_s, 1).left(5));
    std::ignore = sheet.choicesIn(withoutThinking(reply));
    labelledTexts(reply, {u"MATCH"_s});
    skillInsideReply(reply);
    testsInPastedText(reply, true);
    withoutSecrets(reply);
}

void readAnswerStream(const QByteArray &input)
{
    constexpr qsizetype pieceBytes = 100;
    AnswerStream answer;
    for (qsizetype at = 0; at < input.size(); at += pieceBytes)
        answer.add(input.mid(at, pieceBytes));
    answer.end();
}

void readAgentLog(const QByteArray &input)
{
    LogFile log;
    for (const QByteArray &line : input.split('\n'))
        log.takeLine(*agentWithId(u"claude-code"_s)->logs, line.toStdString(), 0);
}

void mergeAndCompare(const QByteArray &input)
{
    const QString base = QString::fromUtf8(input);
    const QString mine = QString(base).replace(u"17"_s, u"x"_s);
    mergeLines(base, mine, QString(base).replace(u"23"_s, u"y"_s));
    compareWords(base, mine);
}

QList<ReaderShapes> readerShapes()
{
    const QByteArray message = loggedMessage(u"a"_s, u"~"_s);
    return {
        {"Write",
         openAndType,
         {{"paragraphs", {}, "Step @, in a **few** words.\n\n"},
          {"one paragraph", {}, "A *word* and `code` @\n"},
          {"one line", {}, "A *word* and [link](a@) "},
          {"unclosed marks", {}, "*a _b [c <d "},
          {"list", {}, "1. Step @\n   - Part\n"},
          {"deep quotes", {}, "> "_ba.repeated(25) + "a\n"},
          {"ever deeper lists", {}, "- ", "a"},
          {"long table", "| a | b |\n|---|---|\n", "| @ | *b* |\n"},
          {"overfull row", "| a | b |\n|---|---|\n", "| @ "},
          {"short rows", "|a"_ba.repeated(100) + "|\n" + "|-"_ba.repeated(100) + "|\n", "| Row @ has one cell |\n"},
          {"definitions", {}, "[a@]: b\n\nSee [a@].\n\n"},
          {"blocks of code", {}, "```\n@\n```\n"},
          {"blank lines", "a", "\n", "b"}}},
        {"paste",
         pasteIntoWrite,
         {{"lines", {}, "Line @ of a letter\n"},
          {"cells", {}, "@\tName\t\"a\nb\"\n"},
          {"one wide row", {}, "@\t"},
          {"unclosed quotes", {}, "\"a\t@\n"}}},
        {"HTML",
         [](const QByteArray &input) { markdownFromHtml(u"<b>a</b>" + QString::fromUtf8(input)); },
         {{"paragraphs", {}, "<p>Step <b>@</b></p>"},
          {"one paragraph", {}, "<i>a</i>@ _ "},
          {"list", "<ol>", "<li>Step @"},
          {"table", "<table>", "<tr><td>@<td>b"},
          {"one wide row", "<table><tr>", "<td>@"},
          {"blank lines of code", "<pre>a", "\n", "b"},
          {"spaces", "<p>a", "&nbsp;", "b"},
          {"one empty item", "<ul><li>", " <p></p>"}}},
        {"office",
         readOfficeXml,
         {{"Word paragraphs", {}, "<p><r><rPr><b/></rPr><t>Step @</t></r></p>"},
          {"Word table", "<tbl>", "<tr><tc><p><t>@</t></p></tc><tc/></tr>", "</tbl>"},
          {"OpenDocument list", "<text><list>", "<list-item><p>Step @</p></list-item>", "</list></text>"}}},
        {"reply",
         readChatReply,
         {{"answers", {}, "Q#: tea\n"},
          {"labels", {}, "MATCH: Message @\n"},
          {"labels on one line", {}, "MATCH: "},
          {"blank lines", "MATCH:", "\n", "a"},
          {"spaces", "Q#: a", " ", "b"},
          {"unclosed headers", {}, "---\na: @\n"},
          {"farewells", "Here:\n---\nname: a\n---\n", "\n\nHope this @", "\nb"},
          {"fences", "```\n---\nname: a\n---\n", "```a\n"}}},
        {"stream",
         readAnswerStream,
         {{"events", {}, "data: {\"choices\":[{\"delta\":{\"content\":\"@ \"}}]}\n\n"}, {"one line", "data: ", "a"}}},
        {"log",
         readAgentLog,
         {{"uses", {}, loggedLoad(u"@"_s, u"skill-@"_s)},
          {"one message", message.split('~').first(), "<pasted_content ", message.split('~').last()}}},
        {"index",
         [](const QByteArray &input) { std::ignore = DiscoveryIndex::parse({}, input); },
         {{"skills", R"({"skills":[)", R"({"name":"a@","description":"b","files":["SKILL.md"]},)", "{}]}"}}},
        {"merge", mergeAndCompare, {{"lines", {}, "Step @\n"}, {"one line", {}, "word@ "}}},
    };
}

} // namespace

void measureReaderGrowth()
{
    constexpr qsizetype usualBytes = 40'000;
    QTextStream(stdout) << "\nProcessor time of each reader, for 40 and 400 kB.\n";
    for (const ReaderShapes &reader : readerShapes()) {
        for (const std::array<QByteArray, 4> &shape : reader.shapes) {
            const auto costAt = [&](qsizetype bytes) {
                const QByteArray input = shape[1] + filled(shape[2], bytes) + shape[3];
                const std::clock_t before = std::clock();
                reader.read(input);
                return 1e3 * double(std::clock() - before) / CLOCKS_PER_SEC;
            };
            const double single = costAt(usualBytes);
            printCosts(QString::fromUtf8(shape[0]), QString::fromUtf8(reader.title), {}, single,
                       costAt(10 * usualBytes));
        }
    }
}

void measureCommandGrowth()
{
    QTextStream(stdout) << "\nProcessor time of the whole process, for a header of 25 and 250 kB, or a body or message "
                           "of 0.4 and 4 MB.\nFor check and prompt, the agent is the costliest of all.\n";
    for (const Shape &shape : shapes()) {
        printGrowth(shape, u"prompt"_s, allAgents());
        printGrowth(shape, u"search"_s, allAgents().first(1));
        if (shape.part == Part::Message)
            continue;
        printGrowth(shape, u"check"_s, allAgents());
        for (const QString &command : {u"fix"_s, u"set"_s, u"install"_s})
            printGrowth(shape, command, allAgents().first(1));
    }
}

} // namespace skillwright::testing
