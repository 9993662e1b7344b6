#include "core/base/Strings.h"
#include "core/search/Ranker.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/Accuracy.h"

#include <QJsonDocument>
#include <QTextStream>

namespace skillwright::testing {
namespace {

void printAccuracy(const QString &title, const QList<LabelledLibrary> &libraries)
{
    const Home wordsAlone;
    Home withMeaning;
    withMeaning.useModel();
    const std::shared_ptr<Embedder> keptLoaded = Embedder::of(withMeaning.environment);
    QList<Accuracy> columns;
    for (const QStringList &options : {QStringList{u"--listed"_s}, QStringList()})
        columns << accuracyOn(libraries, wordsAlone, options) << accuracyOn(libraries, withMeaning, options);

    const QList<std::pair<QString, double (Accuracy::*)() const>> rows{
        {u"The right skill is first"_s, &Accuracy::first},
        {u"It is in the first three"_s, &Accuracy::amongThree},
        {u"Likely is right"_s, &Accuracy::likelyIsRight},
        {u"The right skill is Likely"_s, &Accuracy::rightIsLikely},
        {u"It is Likely or Possible"_s, &Accuracy::rightIsPossible},
        {u"A near miss is Likely"_s, &Accuracy::nearMissIsLikely},
        {u"An unrelated message gets a Likely"_s, &Accuracy::unrelatedGetsLikely},
        {u"It gets a Likely or Possible"_s, &Accuracy::unrelatedGetsPossible},
        {u"One for an absent skill gets Likely"_s, &Accuracy::orphanGetsLikely}};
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

void printScoresIn(const LabelledLibrary &labelled, const QString &group, const Home &home)
{
    labelled.installIn(home);
    const Library library = home.setup().scan();
    const Ranker ofHeaders(library, WordRanker::ofDescriptions(library));
    const Ranker ofWholeTexts(library, WordRanker::ofWholeTexts(library));
    ofHeaders.index({}, {}, untilFinished);
    QTextStream out(stdout);
    for (const QByteArray &line : labelled.queries().split('\n')) {
        QJsonObject query = QJsonDocument::fromJson(line).object();
        const QString message = query.take(u"message").toString();
        const Probe probe = library.indexes().embedder->probeFor(message).value();
        QJsonObject headers;
        QJsonObject wholeTexts;
        QJsonObject meaning;
        for (const Hit &hit : ofHeaders.rank(message, library.skills().size()).hits) {
            headers[hit.skill->name()] = hit.wordScore;
            meaning[hit.skill->name()] = probe.weight * hit.similarity.value();
        }
        for (const Hit &hit : ofWholeTexts.rank(message, library.skills().size()).hits)
            wholeTexts[hit.skill->name()] = hit.wordScore;
        const QJsonObject scores{{u"group"_s, group},
                                 {u"library"_s, labelled.name},
                                 {u"label"_s, query},
                                 {u"headers"_s, headers},
                                 {u"wholeTexts"_s, wholeTexts},
                                 {u"meaning"_s, meaning},
                                 {u"typical"_s, probe.typicalScore}};
        out << QJsonDocument(scores).toJson(QJsonDocument::Compact) << '\n';
    }
}

} // namespace

void measureAccuracy(const QString &folder)
{
    const QList<LabelledLibrary> everyday = labelledLibrariesIn(testFile(u"data/everyday"_s));
    const QList<LabelledLibrary> heldOut = labelledLibrariesIn(testFile(u"data/held-out"_s));
    printAccuracy(u"Everyday messages"_s, everyday);
    printAccuracy(u"The same, with 1 to 3 skills"_s, inSmallPieces(everyday));
    printAccuracy(u"Held-out messages"_s, heldOut);
    printAccuracy(u"The same, with 1 to 3 skills"_s, inSmallPieces(heldOut));
    if (!folder.isEmpty())
        printAccuracy(u"The given libraries"_s, labelledLibrariesIn(folder));
}

void printScores(const QString &folder)
{
    Home home;
    home.useModel();
    const std::shared_ptr<Embedder> keptLoaded = Embedder::of(home.environment);
    const QList<LabelledLibrary> everyday = labelledLibrariesIn(testFile(u"data/everyday"_s));
    for (const auto &[group, libraries] : {std::pair(u"everyday"_s, everyday),
                                           {u"small"_s, inSmallPieces(everyday)},
                                           {u"public"_s, labelledLibrariesIn(folder)}}) {
        for (const LabelledLibrary &library : libraries)
            printScoresIn(library, group, home);
    }
}

} // namespace skillwright::testing
