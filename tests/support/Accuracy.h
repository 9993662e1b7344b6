#pragma once

#include "tests/support/Home.h"

namespace skillwright::testing {

/// How a ranking did on labelled messages.
struct Accuracy
{
    /// A message that should not trigger says so of its skill; without one, of all.
    void add(const QJsonObject &query, const QJsonArray &hits);

    // In percent.
    double first() const;
    double amongThree() const;
    double likelyIsRight() const;
    double rightIsLikely() const;
    double rightIsPossible() const;
    double nearMissIsLikely() const;
    double unrelatedGetsLikely() const;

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
};

/// Runs `search` on `queries.jsonl` with just the skills in `skills`, for each of these folders.
Accuracy accuracyOn(const QStringList &libraries, const Home &home, const QStringList &searchOptions);

QStringList foldersIn(const QString &folder);

} // namespace skillwright::testing
