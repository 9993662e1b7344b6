#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "tests/benchmarks/Bench.h"

#include <QProcess>

namespace skillwright::testing {
namespace {

void finish(QProcess &process, const QByteArray &input = {})
{
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start();
    process.write(input);
    process.closeWriteChannel();
    // Some commands rightly answer no, but none of these is misused.
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() > 1)
        qFatal("%s failed: %s", qPrintable(process.arguments().join(u' ')), process.readAllStandardError().constData());
}

class Commands
{
public:
    explicit Commands(const Bench &bench)
        : m_bench(bench)
    {
    }

    void run(const QStringList &command, const QByteArray &input = {}) const
    {
        QProcess process;
        m_bench.home().prepare(process, QStringList{u"--json"_s} + command);
        finish(process, input);
    }

    void time(const QStringList &command, int runs, const QByteArray &input = {}) const
    {
        Bench::time(command.first(), runs, [&] { run(command, input); });
    }

    void timeFirstAndLater(const QStringList &command, int runs) const
    {
        QList<double> first;
        for (int round = 0; round < runs; ++round) {
            deletePath(m_bench.home().environment.cacheFolder);
            first += millisecondsOf([&] { run(command); });
        }
        Bench::report(command.first() + u", with no cache", first);
        Bench::time(command.first() + u", afterwards", runs, [&] { run(command); });
    }

    /// With GNU time, where that is installed.
    void reportMemory(const QString &label, const QStringList &command, const QStringList &variables = {}) const
    {
        QProcess process;
        m_bench.home().prepare(process, {});
        process.setArguments(QStringList{u"--format=%M"_s, u"/usr/bin/env"_s} + variables
                             + QStringList{process.program(), u"--json"_s} + command);
        process.setProgram(u"/usr/bin/time"_s);
        if (!isTaken(process.program()))
            return;
        finish(process);
        Bench::reportMemory(label, process.readAllStandardError().trimmed().toLongLong());
    }

private:
    const Bench &m_bench;
};

} // namespace

void timeSearchByMeaning(const Bench &bench)
{
    const QStringList search{u"search"_s, SampleMessage.toString()};
    const Commands commands(bench);
    commands.run(search);
    Bench::time(u"search, whole process, afterwards"_s, 9, [&] { commands.run(search); });
    commands.reportMemory(u"its memory"_s, search);
    commands.reportMemory(u"the same without the model"_s, search, {u"SKILLWRIGHT_MODEL=none"_s});
    deletePath(bench.home().environment.cacheFolder + u"/embeddings");
    commands.reportMemory(u"the same while it indexes"_s, search);
}

void timeCommandLine(const Bench &bench)
{
    const int runs = bench.size() > 10'000 ? 1 : 9;
    const int fewRuns = std::min(runs, 3);
    const QString message = SampleMessage.toString();
    const QString name = bench.nameOfOneSkill();
    const Commands commands(bench);

    Bench::heading(u"Command line, whole process"_s);
    Bench::time(u"find and cat, which is R"_s, runs, [&] {
        QProcess process;
        process.setProgram(u"find"_s);
        process.setArguments(QStringList{bench.library()} + u"-name SKILL.md -exec cat {} +"_s.split(u' '));
        finish(process);
    });
    commands.reportMemory(u"list, with no cache"_s, {u"list"_s});
    commands.reportMemory(u"list, afterwards"_s, {u"list"_s});
    commands.timeFirstAndLater({u"list"_s}, runs);
    commands.timeFirstAndLater({u"search"_s, message}, fewRuns);
    commands.run({u"prompt"_s, message});
    commands.time({u"prompt"_s, message}, runs);

    const QList<QStringList> reading{{u"check"_s},
                                     {u"overview"_s},
                                     {u"audit"_s},
                                     {u"info"_s, name},
                                     {u"validate"_s, name},
                                     {u"why"_s, name, message},
                                     {u"works-with"_s, name},
                                     {u"needs"_s},
                                     {u"agents"_s},
                                     {u"test"_s},
                                     {u"history"_s, name},
                                     {u"fix"_s, bench.library(), u"--dry-run"_s},
                                     {u"install"_s, bench.pack(), u"--dry-run"_s}};
    for (const QStringList &command : reading)
        commands.time(command, fewRuns);
    commands.time({u"serve"_s}, fewRuns,
                  R"({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "skill_list"}})"
                  "\n");

    // Each of these changes what the next one finds.
    const QString own = u"benchmark"_s;
    const QString zip = bench.home().path(u"own.zip"_s);
    const QList<QStringList> changing{{u"create"_s, own},
                                      {u"set"_s, own, u"description"_s, message},
                                      {u"disable"_s, own},
                                      {u"enable"_s, own},
                                      {u"export"_s, own, u"--to"_s, zip},
                                      {u"copy"_s, own, u"--to-agent"_s, u"claude-code"_s},
                                      {u"remove"_s, own},
                                      {u"restore"_s, own},
                                      {u"install"_s, zip, u"--on-conflict"_s, u"replace"_s},
                                      {u"update"_s, own}};
    for (const QStringList &command : changing)
        commands.time(command, 1);
}

} // namespace skillwright::testing
