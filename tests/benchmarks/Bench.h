#pragma once

#include "tests/support/Home.h"

#include <functional>

namespace skillwright::testing {

/// A home whose user tier holds real skills, and a stopwatch that prints what it measures.
class Bench
{
public:
    /// Past the corpus's own size, its skills are repeated under new names.
    Bench(const QString &corpus, qsizetype size);

    void useModel() { m_home.useModel(); }

    const Home &home() const { return m_home; }
    qsizetype size() const { return m_size; }
    QString library() const;
    QString nameOfOneSkill() const { return m_firstName; }

    /// Few public skills have trigger words or a status, without which some agents have little to do.
    QString libraryWithTriggerWords() const;

    /// A zip of the first thousand skills, under other names.
    QString pack() const;

    static void heading(const QString &text);

    /// Prints the median, the 99th percentile and the worst of several runs.
    static void time(const QString &label, int runs, const std::function<void()> &work);
    static void report(const QString &label, QList<double> milliseconds);
    static void reportMemory(const QString &label, qint64 kibibytes);

private:
    Home m_home;
    qsizetype m_size;
    QString m_firstName;
};

double millisecondsOf(const std::function<void()> &work);

/// Ranks the everyday messages, and the labelled messages of each library in the folder, if one is given.
void measureAccuracy(const QString &folder);

/// Prints each skill's scores for each message of the libraries that weights are chosen on, for `fit_weights.py`.
void printScores(const QString &folder);

void timeCommandLine(const Bench &bench);
void timeUsage();
void timeEngine(const Bench &bench);

/// Where sentence-transformers and the publisher's model are, if indexing is to be compared with that.
struct Reference
{
    QString python;
    QString model;
};

void timeMeaning(const Bench &bench, const Reference &reference);
void timeSearchByMeaning(const Bench &bench);

/// Starts this program again with `--window` for each part, so that the launch and the memory are the window's alone.
void timeWindow(const Bench &bench, const QStringList &parts);

/// That other process. `launchedNs` is on the monotonic clock.
void timeThisWindow(qint64 launchedNs, const QString &part, const QString &pack);

/// What every part of the benchmark types.
inline constexpr QStringView SampleMessage = u"Please review this code, then write tests and a report as a PDF file";

} // namespace skillwright::testing
