#include "tests/fuzz/Targets.h"

#include <QCoreApplication>

// libFuzzer's entry points. The targets share one program, and SKILLWRIGHT_FUZZ_TARGET picks one.

namespace {

using namespace skillwright::fuzzing;

Target chosenTarget()
{
    const Target target = allTargets().value(qEnvironmentVariable("SKILLWRIGHT_FUZZ_TARGET"));
    if (!target)
        qFatal("Set SKILLWRIGHT_FUZZ_TARGET to one of: %s", qPrintable(allTargets().keys().join(u' ')));
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const Target target = chosenTarget();
    target(QByteArray(data, qsizetype(size)));
    return 0;
}

// NOLINTEND(readability-identifier-naming)
