#include "core/base/Strings.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/Accuracy.h"

#include <QTextStream>

namespace skillwright::testing {
namespace {

void printAccuracy(const QString &title, const QString &folder)
{
    const Home wordsAlone;
    Home withMeaning;
    withMeaning.useModel();
    QList<Accuracy> columns;
    for (const QStringList &options : {QStringList{u"--listed"_s}, QStringList()})
        columns << accuracyOn(foldersIn(folder), wordsAlone, options)
                << accuracyOn(foldersIn(folder), withMeaning, options);

    const QList<std::pair<QString, double (Accuracy::*)() const>> rows{
        {u"The right skill is first"_s, &Accuracy::first},
        {u"It is in the first three"_s, &Accuracy::amongThree},
        {u"Likely is right"_s, &Accuracy::likelyIsRight},
        {u"The right skill is Likely"_s, &Accuracy::rightIsLikely},
        {u"It is Likely or Possible"_s, &Accuracy::rightIsPossible},
        {u"A near miss is Likely"_s, &Accuracy::nearMissIsLikely},
        {u"An unrelated message gets a Likely"_s, &Accuracy::unrelatedGetsLikely}};
    QTextStream out(stdout);
    out << u"\n%1      From listings        With bodies\n%2    words  meaning    words  meaning\n"_s.arg(
        title.leftJustified(35), u"%"_s.leftJustified(36));
    for (const auto &[label, figure] : rows) {
        out << label.leftJustified(36);
        for (const Accuracy &column : std::as_const(columns))
            out << (qIsNaN((column.*figure)()) ? u"-"_s : QString::number((column.*figure)(), 'f', 1))
                       .rightJustified(9);
        out << '\n';
    }
}

} // namespace

void measureAccuracy(const QString &folder)
{
    printAccuracy(u"Everyday messages"_s, testFile(u"data/everyday"_s));
    if (!folder.isEmpty())
        printAccuracy(u"The given libraries"_s, folder);
}

} // namespace skillwright::testing
