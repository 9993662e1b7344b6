#include "core/base/Strings.h"
#include "core/search/Ranker.h"
#include "tests/benchmarks/Bench.h"

namespace skillwright::testing {
namespace {

/// Each a little longer than the last, as when a message is typed.
QStringList growingMessages()
{
    QStringList messages;
    for (qsizetype length = 8; length <= SampleMessage.size(); length += 2)
        messages += SampleMessage.first(length).toString();
    return messages;
}

void timeTurns(const Bench &bench, const QString &folder)
{
    for (const Agent *agent : allAgents()) {
        Environment environment = bench.home().environment;
        environment.home = bench.home().path(u"empty"_s);
        environment.openedFolder = folder;
        const Setup setup = agent->setUp(environment);
        const Library library = setup.scan();
        std::ignore = setup.turnFor(library, {SampleMessage.toString()});
        QList<double> times;
        for (const QString &message : growingMessages())
            times += millisecondsOf([&] { std::ignore = setup.turnFor(library, {message}); });
        Bench::report(agent->id, times);
        Bench::time(u"    after an edit"_s, 3, [&] {
            std::ignore = setup.turnFor(library.withUnsaved({{library.skills().back().path(), skillText(u"edited"_s)}}),
                                        {SampleMessage.toString()});
        });
    }
}

} // namespace

void timeEngine(const Bench &bench)
{
    Bench::heading(u"Engine"_s);
    const Setup setup = bench.home().setup();
    const Library own = setup.scan();
    const auto search = [](const Library &library) {
        WordRanker::ofWholeTexts(library).rank(SampleMessage.toString(), 10);
    };
    search(own);
    Bench::time(u"a search"_s, 21, [&] { search(own); });
    Bench::time(u"an edit and a search"_s, 21,
                [&] { search(own.withUnsaved({{own.skills().front().path(), skillText(u"edited"_s)}})); });
    Bench::time(u"a rescan"_s, 5, [&] { setup.scan(&own); });

    Bench::heading(u"Message to turn, with the skills as they are"_s);
    timeTurns(bench, bench.library());
    Bench::heading(u"Message to turn, with each skill published and given trigger words"_s);
    timeTurns(bench, bench.libraryWithTriggerWords());
}

} // namespace skillwright::testing
