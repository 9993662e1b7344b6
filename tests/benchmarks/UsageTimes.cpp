#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "tests/benchmarks/Bench.h"

#include <QRegularExpression>

namespace skillwright::testing {
namespace {

/// Copies of the recorded conversation, each with ids of its own, in files of about 5 MB.
void writeGigabyteOfLogs(const Home &home, const QString &agent, const QString &folder)
{
    constexpr qsizetype fileBytes = 5'000'000;
    static const QRegularExpression idStart(uR"(\b[0-9a-f]{8}(?=-[0-9a-f]{4}-))"_s);
    const QByteArray recorded = QString::fromUtf8(*readFile(testFile(u"data/logs/%1/conversation.jsonl"_s.arg(agent))))
                                    .replace(idStart, u"~copy~"_s)
                                    .toUtf8();
    int copies = 0;
    for (int file = 0; file < 200; ++file) {
        QByteArray log;
        while (log.size() < fileBytes)
            log += QByteArray(recorded).replace("~copy~", QByteArray::number(++copies).rightJustified(8, '0'));
        home.write(u"home/%1/%2.jsonl"_s.arg(folder).arg(file), log);
    }
}

} // namespace

void timeUsage()
{
    for (const auto &[agent, folder] :
         {std::pair(u"claude-code"_s, u".claude/projects/p"_s), {u"codex"_s, u".codex/sessions"_s}}) {
        const Home home;
        writeGigabyteOfLogs(home, agent, folder);
        Bench::heading(u"usage over 1 GB of logs of " + agent);
        for (const QString &label : {u"the first time"_s, u"afterwards"_s}) {
            QProcess process;
            home.prepare(process, {});
            process.setArguments(
                {u"--format=%M"_s, process.program(), u"usage"_s, u"--days"_s, u"30000"_s, u"--agent"_s, agent});
            process.setProgram(u"/usr/bin/time"_s);
            Bench::time(label, 1, [&] {
                process.start();
                if (!process.waitForFinished(-1) || process.exitCode() != 0)
                    qFatal("usage failed, or GNU time is not installed");
            });
            Bench::reportMemory(label, process.readAllStandardError().trimmed().toLongLong());
        }
    }
}

} // namespace skillwright::testing
