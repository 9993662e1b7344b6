#include "tests/benchmarks/CappedRun.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace skillwright::testing {
namespace {

double processorMsOfChildren()
{
#ifdef Q_OS_UNIX
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
           + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
#else
    return 0;
#endif
}

} // namespace

void capMemory()
{
#ifdef Q_OS_UNIX
    constexpr rlimit cap{2'000'000'000, 2'000'000'000};
    if (setrlimit(RLIMIT_AS, &cap) == 0)
        return;
#endif
    qFatal("Memory cannot be capped on this system");
}

CappedRun runCapped(const Home &home, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    home.prepare(process, arguments);
    process.setStandardInputFile(home.write(QStringLiteral("input"), input));
    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(std::chrono::minutes(1), &process, &QProcess::kill);

    const double processorBefore = processorMsOfChildren();
    QElapsedTimer timer;
    timer.start();
    process.start();
    if (!process.waitForStarted())
        qFatal("Cannot start %s", qPrintable(process.program()));
    loop.exec();
    const double wallMs = double(timer.nsecsElapsed()) / 1e6;
    return {{process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
             QString::fromUtf8(process.readAllStandardError())},
            wallMs,
            processorMsOfChildren() - processorBefore};
}

QByteArray filled(const QByteArray &unit, qsizetype bytes)
{
    if (!unit.contains('@'))
        return unit.repeated(bytes / unit.size());
    QByteArray text;
    for (int number = 0; text.size() < bytes; ++number)
        text += QByteArray(unit).replace('@', QByteArray::number(number));
    return text;
}

} // namespace skillwright::testing
