#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/search/Ranker.h"
#include "tests/benchmarks/Bench.h"

#include <QJsonDocument>
#include <QTextStream>

namespace skillwright::testing {
namespace {

/// The whole library would take the reference a quarter of an hour.
constexpr std::size_t ComparedPassages = 300;

void compareIndexing(const Library &library, Embedder &embedder, const Reference &reference)
{
    std::vector<SkillPassage> passages;
    QJsonArray texts;
    for (const Skill &skill : library.listing() | std::views::take(ComparedPassages))
        texts += passages.emplace_back(SkillPassage{skill.name(), skill.file->description}).text();
    const double own = millisecondsOf([&] { embedder.embed(passages, untilFinished); });
    Bench::report(u"indexing, for each of %1 skills"_s.arg(texts.size()), {own / double(texts.size())});
    if (reference.model.isEmpty())
        return;

    QProcess python;
    python.start(reference.python, {testFile(u"reference/time_indexing.py"_s), reference.model,
                                    QString::number(Embedder::MaxPassageTokens)});
    python.write(QJsonDocument(texts).toJson());
    python.closeWriteChannel();
    if (!python.waitForFinished(-1) || python.exitCode() != 0)
        qFatal("The reference failed: %s", python.readAllStandardError().constData());
    const double theirs = python.readAllStandardOutput().trimmed().toDouble();
    Bench::report(u"the same by sentence-transformers (%1 times as long)"_s.arg(theirs / own, 0, 'f', 2),
                  {theirs / double(texts.size())});
}

} // namespace

void timeMeaning(const Bench &bench, const Reference &reference)
{
    Bench::heading(u"Ranking by meaning"_s);
    const Library library = bench.home().setup().scan();
    Embedder &embedder = *library.indexes().embedder;
    Bench::time(u"loading the model, with no cache"_s, 1, [&] { embedder.load(untilFinished); });
    if (const std::optional<Error> failure = embedder.failure())
        qFatal("%s", qPrintable(failure->message));
    compareIndexing(library, embedder, reference);
    const auto ranker = [&] { return Ranker(library, WordRanker::ofDescriptions(library)); };
    Bench::time(u"indexing the rest"_s, 1, [&] { ranker().index({}, {}, untilFinished); });

    // Each message is new to the model, and each ranker is made afresh, as when someone types.
    const auto timeTyping = [&](const QString &label, const QString &lead) {
        QList<double> times;
        for (qsizetype length = 8; length <= SampleMessage.size(); length += 2)
            times += millisecondsOf([&] { ranker().rank(lead + SampleMessage.first(length).toString(), 5); });
        Bench::report(label, times);
    };
    timeTyping(u"a typed message, of up to 14 words"_s, {});
    timeTyping(u"the same after 28 more words"_s, (SampleMessage.toString() + u". ").repeated(2));
    timeTyping(u"the same after 112 more words"_s, (SampleMessage.toString() + u". ").repeated(8));

    timeSearchByMeaning(bench);
    Bench::reportMemory(u"the model on disk"_s, stampOf(Embedder::modelPathIn(bench.home().environment)).size / 1024);
}

} // namespace skillwright::testing
