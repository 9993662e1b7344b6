#include "tests/benchmarks/Growth.h"

#include "core/base/Strings.h"
#include "core/files/Json5.h"
#include "tests/benchmarks/CappedRun.h"

#include <QTextStream>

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
    QTextStream(stdout) << u"%1 %2 %3 %4 ms %5 ms %6 times\n"_s.arg(QLatin1StringView(shape.title), -30)
                               .arg(command, -8)
                               .arg(costliest->id, -13)
                               .arg(single, 6, 'f', 0)
                               .arg(tenfold, 6, 'f', 0)
                               .arg(tenfold / single, 5, 'f', 1);
}

} // namespace

void measureGrowth()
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
