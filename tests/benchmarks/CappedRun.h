#pragma once

#include "tests/support/Home.h"

namespace skillwright::testing {

/// Holds this process, and each that it starts, to 2 GB of address space.
void capMemory();

struct CappedRun
{
    CliRun result;
    double wallMs = 0;
    double processorMs = 0;

    /// False if it crashed, ran out of memory, or was stopped after a minute.
    bool hasEnded() const { return result.status >= 0; }
};

/// Runs the real command line. A server in this thread goes on answering meanwhile.
CappedRun runCapped(const Home &home, const QStringList &arguments, const QByteArray &input = {});

/// `unit` over and over until it fills so many bytes, with a running number for each `@`.
QByteArray filled(const QByteArray &unit, qsizetype bytes);

} // namespace skillwright::testing
