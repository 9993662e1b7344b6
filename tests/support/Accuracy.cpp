#include "tests/support/Accuracy.h"

#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QDir>
#include <QJsonDocument>

#include <algorithm>

namespace skillwright::testing {
namespace {

double percentOf(int part, int whole)
{
    return whole > 0 ? 100.0 * part / whole : qQNaN();
}

} // namespace

void Accuracy::add(const QJsonObject &query, const QJsonArray &hits)
{
    const qsizetype place = stringsOf(hits, u"name"_s).indexOf(query[u"skill"].toString());
    const bool isLikely = hits.at(place)[u"likely"].toBool();
    const int likely =
        int(std::count_if(hits.begin(), hits.end(), [](const QJsonValue &hit) { return hit[u"likely"].toBool(); }));
    if (query[u"should_trigger"].toBool()) {
        ++positives;
        firsts += place == 0;
        topThrees += place >= 0 && place < 3;
        rightlyLikely += isLikely;
        rightlyPossible += isLikely || hits.at(place)[u"possible"].toBool();
        wronglyLikely += likely - int(isLikely);
    } else if (query[u"skill"].isNull()) {
        ++unrelated;
        likelyUnrelated += likely > 0;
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

Accuracy accuracyOn(const QStringList &libraries, const Home &home, const QStringList &searchOptions)
{
    Accuracy accuracy;
    for (const QString &library : libraries) {
        const QJsonObject skills{{u"discoveryPaths"_s, QJsonArray{library + u"/skills"}}, {u"autoValidate"_s, false}};
        home.write(u"home/.agenc/config.json"_s, QJsonDocument(QJsonObject{{u"skills"_s, skills}}).toJson());
        const QByteArray queries = *readFile(library + u"/queries.jsonl");
        const QJsonArray results =
            home.cli(u"search --json --batch -"_s.split(u' ') + searchOptions, queries).json()[u"results"].toArray();
        qsizetype index = 0;
        for (const QByteArray &line : queries.trimmed().split('\n'))
            accuracy.add(QJsonDocument::fromJson(line).object(), results.at(index++)[u"skills"].toArray());
    }
    return accuracy;
}

QStringList foldersIn(const QString &folder)
{
    QStringList folders;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders += entry.absoluteFilePath();
    return folders;
}

} // namespace skillwright::testing
