#pragma once

#include "tests/support/Home.h"

namespace skillwright::testing {

/// Skills, and messages that are labelled with the skill that they should or should not start.
struct LabelledLibrary
{
    QString name;
    QString folder;     ///< Holds `queries.jsonl` and `skills`.
    QStringList skills; ///< The folders in `skills` that take part.

    QByteArray queries() const;

    /// Makes these skills the only ones that AgenC has.
    void installIn(const Home &home) const;
};

QList<LabelledLibrary> labelledLibrariesIn(const QString &folder);

/// Each cut into libraries of one, two and three skills in turn, which keep its name and all its messages.
QList<LabelledLibrary> inSmallPieces(const QList<LabelledLibrary> &libraries);

/// How a ranking did on labelled messages.
struct Accuracy
{
    /// A message that should not trigger says so of its skill; without one, of all.
    void add(const LabelledLibrary &library, const QJsonObject &query, const QJsonArray &hits);

    // In percent.
    double first() const;
    double amongThree() const;
    double likelyIsRight() const;
    double rightIsLikely() const;
    double rightIsPossible() const;
    double nearMissIsLikely() const;
    double unrelatedGetsLikely() const;
    double unrelatedGetsPossible() const;
    double orphanGetsLikely() const;

    int positives = 0;
    int firsts = 0;
    int topThrees = 0;
    int rightlyLikely = 0;
    int rightlyPossible = 0; ///< Or better.
    int wronglyLikely = 0;
    int nearMisses = 0;
    int likelyNearMisses = 0;
    int unrelated = 0;
    int likelyUnrelated = 0;
    int possibleUnrelated = 0; ///< Or better.
    int orphans = 0;           ///< Messages whose skill is not in the library. They count in no other figure.
    int likelyOrphans = 0;
};

/// Runs `search` on the messages of each library.
Accuracy accuracyOn(const QList<LabelledLibrary> &libraries, const Home &home, const QStringList &searchOptions);

} // namespace skillwright::testing
