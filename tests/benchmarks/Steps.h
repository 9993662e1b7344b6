#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace skillwright::testing {

/// Times steps in the window: until the first paint, until all results are painted, and the longest that the
/// window could not take a key meanwhile.
class Steps
{
public:
    using Condition = std::function<bool()>;

    /// `isAtRest` tells when the window has finished its work.
    explicit Steps(Condition isAtRest);

    /// Waits until the window is at rest, and `isDone` if that is given.
    void run(const std::function<void()> &step, const Condition &isDone = {});

    /// Prints the steps since the last report.
    void report(const QString &label);
    void reportKeys(const QString &label);
    void discard();

    void time(const QString &label, const std::function<void()> &step, const Condition &isDone = {});

private:
    Condition m_isAtRest;
    QList<double> m_paints;
    QList<double> m_waits;
    QList<double> m_stalls;
};

} // namespace skillwright::testing
