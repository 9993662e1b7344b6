#include "tests/support/Accuracy.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/search/Embedder.h"

#include <QDir>
#include <QJsonDocument>

#include <algorithm>

namespace skillwright::testing {
namespace {

double percentOf(int part, int whole)
{
    return whole > 0 ? 100.0 * part / whole : qQNaN();
}

QStringList folderNamesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

} // namespace

QByteArray LabelledLibrary::queries() const
{
    return readFile(folder + u"/queries.jsonl")->trimmed();
}

void LabelledLibrary::installIn(const Home &home) const
{
    const QString place = home.path(u"labelled"_s);
    deletePath(place);
    for (const QString &skill : skills)
        home.write(u"labelled/%1/SKILL.md"_s.arg(skill), *readFile(u"%1/skills/%2/SKILL.md"_s.arg(folder, skill)));
    const QJsonObject settings{{u"discoveryPaths"_s, QJsonArray{place}}, {u"autoValidate"_s, false}};
    home.write(u"home/.agenc/config.json"_s, QJsonDocument(QJsonObject{{u"skills"_s, settings}}).toJson());
}

QList<LabelledLibrary> labelledLibrariesIn(const QString &folder)
{
    QList<LabelledLibrary> libraries;
    for (const QString &name : folderNamesIn(folder)) {
        const QString library = QDir(folder).absoluteFilePath(name);
        libraries += LabelledLibrary{name, library, folderNamesIn(library + u"/skills")};
    }
    return libraries;
}

QList<LabelledLibrary> inSmallPieces(const QList<LabelledLibrary> &libraries)
{
    QList<LabelledLibrary> pieces;
    for (const auto &[name, folder, skills] : libraries) {
        for (qsizetype start = 0, size = 1; start < skills.size(); start += size, size = size % 3 + 1)
            pieces += LabelledLibrary{name, folder, skills.mid(start, size)};
    }
    return pieces;
}

void Accuracy::add(const LabelledLibrary &library, const QJsonObject &query, const QJsonArray &hits)
{
    const qsizetype place = stringsOf(hits, u"name"_s).indexOf(query[u"skill"].toString());
    const bool isLikely = hits.at(place)[u"likely"].toBool();
    const int likely =
        int(std::count_if(hits.begin(), hits.end(), [](const QJsonValue &hit) { return hit[u"likely"].toBool(); }));
    if (query[u"skill"].isString() && !library.skills.contains(query[u"skill"].toString())) {
        ++orphans;
        likelyOrphans += likely > 0;
    } else if (query[u"should_trigger"].toBool()) {
        ++positives;
        firsts += place == 0;
        topThrees += place >= 0 && place < 3;
        rightlyLikely += isLikely;
        rightlyPossible += isLikely || hits.at(place)[u"possible"].toBool();
        wronglyLikely += likely - int(isLikely);
    } else if (query[u"skill"].isNull()) {
        ++unrelated;
        likelyUnrelated += likely > 0;
        possibleUnrelated += likely > 0 || hits.at(0)[u"possible"].toBool();
        wronglyLikely += likely;
    } else {
        ++nearMisses;
        likelyNearMisses += isLikely;
        wronglyLikely += isLikely;
    }
}

double Accuracy::first() const
{
    return percentOf(firsts, positives);
}

double Accuracy::amongThree() const
{
    return percentOf(topThrees, positives);
}

double Accuracy::likelyIsRight() const
{
    return percentOf(rightlyLikely, rightlyLikely + wronglyLikely);
}

double Accuracy::rightIsLikely() const
{
    return percentOf(rightlyLikely, positives);
}

double Accuracy::rightIsPossible() const
{
    return percentOf(rightlyPossible, positives);
}

double Accuracy::nearMissIsLikely() const
{
    return percentOf(likelyNearMisses, nearMisses);
}

double Accuracy::unrelatedGetsLikely() const
{
    return percentOf(likelyUnrelated, unrelated);
}

double Accuracy::unrelatedGetsPossible() const
{
    return percentOf(possibleUnrelated, unrelated);
}

double Accuracy::orphanGetsLikely() const
{
    return percentOf(likelyOrphans, orphans);
}

Accuracy accuracyOn(const QList<LabelledLibrary> &libraries, const Home &home, const QStringList &searchOptions)
{
    // Kept, so that the model is loaded once, and a message that several libraries share is embedded once.
    const std::shared_ptr<Embedder> embedder = Embedder::of(home.environment);
    Accuracy accuracy;
    for (const LabelledLibrary &library : libraries) {
        library.installIn(home);
        const QByteArray queries = library.queries();
        const QJsonArray results =
            home.cli(u"search --json --batch -"_s.split(u' ') + searchOptions, queries).json()[u"results"].toArray();
        qsizetype index = 0;
        for (const QByteArray &line : queries.split('\n'))
            accuracy.add(library, QJsonDocument::fromJson(line).object(), results.at(index++)[u"skills"].toArray());
    }
    return accuracy;
}

} // namespace skillwright::testing
