#include "tests/benchmarks/Steps.h"

#include "core/base/Strings.h"
#include "tests/benchmarks/Bench.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>

namespace skillwright::testing {
namespace {

void handleEvents()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

Steps::Steps(Condition isAtRest)
    : m_isAtRest(std::move(isAtRest))
{
}

void Steps::run(const std::function<void()> &step, const Condition &isDone)
{
    const QDeadlineTimer deadline(std::chrono::minutes(10));
    double longest = 0;
    m_waits += millisecondsOf([&] {
        longest = millisecondsOf(step);
        const double painting = millisecondsOf(handleEvents);
        m_paints += longest + painting;
        longest = std::max(longest, painting);
        // One piece of work sets off the next, and the last round paints.
        for (int quiet = 0; quiet < 3; quiet = m_isAtRest() && (!isDone || isDone()) ? quiet + 1 : 0) {
            QThread::usleep(100);
            longest = std::max(longest, millisecondsOf(handleEvents));
            if (deadline.hasExpired())
                qFatal("The window did not come to rest");
        }
    });
    m_stalls += longest;
}

void Steps::report(const QString &label)
{
    Bench::report(label, m_waits);
    Bench::report(u"    longest stall"_s, m_stalls);
    discard();
}

void Steps::reportKeys(const QString &label)
{
    Bench::report(label + u", to paint", m_paints);
    report(u"    to all results"_s);
}

void Steps::discard()
{
    m_paints.clear();
    m_waits.clear();
    m_stalls.clear();
}

void Steps::time(const QString &label, const std::function<void()> &step, const Condition &isDone)
{
    discard();
    run(step, isDone);
    report(label);
}

} // namespace skillwright::testing
