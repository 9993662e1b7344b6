#include "tests/benchmarks/CappedRun.h"

#include "tests/support/System.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace skillwright::testing {

void capMemory()
{
    if (!limitMemory(2'000'000'000))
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
