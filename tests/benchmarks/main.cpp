#include "core/base/Strings.h"
#include "tests/benchmarks/Bench.h"
#include "tests/benchmarks/Limits.h"
#include "ui/common/Theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    using namespace skillwright;
    using namespace skillwright::testing;

    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    economiseOnMemory();
    const QApplication application(argc, argv);
    applyTheme(false);

    const QString allParts =
        u"commands,engine,launch,hour,browsing,keys,editor,changes,overview,pages,agents,install"_s;
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument(u"CORPUS"_s, u"A folder with real skills at any depth."_s);
    parser.addPositionalArgument(u"SIZE"_s, u"How many skills to time with, if not 100, 1000 and 10000."_s,
                                 u"[SIZE...]"_s);
    parser.addOption(
        {u"triggers"_s, u"Measure the ranking on LIBRARY/skills and LIBRARY/queries.jsonl."_s, u"FOLDER"_s});
    parser.addOption({u"accuracy"_s, u"Measure the ranking on the everyday messages alone."_s});
    parser.addOption({u"scores"_s, u"With --triggers, print what tests/reference/fit_weights.py reads."_s});
    parser.addOption({u"meaning"_s, u"Time the ranking by meaning. All else is timed without the model."_s});
    parser.addOption(
        {u"reference"_s, u"Compare indexing with sentence-transformers on the model in FOLDER."_s, u"FOLDER"_s});
    parser.addOption({u"python"_s, u"The Python that has sentence-transformers."_s, u"PROGRAM"_s, u"python3"_s});
    parser.addOption({u"usage"_s, u"Time the reading of 1 GB of each agent's logs."_s});
    parser.addOption(
        {u"only"_s, u"Time only some of these parts, with commas between: " + allParts, u"PARTS"_s, allParts});
    parser.addOption({u"limits"_s, u"Try every limit, and how cost grows with size, with 2 GB of memory."_s});
    QCommandLineOption window(u"window"_s, {}, u"LAUNCHED"_s);
    window.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(window);
    parser.process(application);
    if (parser.isSet(window)) {
        timeThisWindow(parser.value(window).toLongLong(), parser.positionalArguments().value(0),
                       parser.positionalArguments().value(1));
        return 0;
    }
    if (parser.isSet(u"usage"_s)) {
        timeUsage();
        return 0;
    }
    if (parser.isSet(u"limits"_s)) {
        measureLimits(parser.positionalArguments());
        return 0;
    }
    if (parser.isSet(u"triggers"_s) || parser.isSet(u"accuracy"_s)) {
        (parser.isSet(u"scores"_s) ? printScores : measureAccuracy)(parser.value(u"triggers"_s));
        return 0;
    }
    QStringList sizes = parser.positionalArguments();
    if (sizes.isEmpty())
        parser.showHelp(2);
    const QString corpus = sizes.takeFirst();

    for (const QString &size : sizes.isEmpty() ? QStringList{u"100"_s, u"1000"_s, u"10000"_s} : sizes) {
        QTextStream(stdout) << "\n== " << size << " skills ==\n";
        Bench bench(corpus, size.toInt());
        if (parser.isSet(u"meaning"_s)) {
            bench.useModel();
            timeMeaning(bench, {parser.value(u"python"_s), parser.value(u"reference"_s)});
            continue;
        }
        QStringList parts = parser.value(u"only"_s).split(u',');
        if (parts.removeOne(u"commands"_s))
            timeCommandLine(bench);
        if (parts.removeOne(u"engine"_s))
            timeEngine(bench);
        timeWindow(bench, parts);
    }
}
