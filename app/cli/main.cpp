#include "app/Options.h"
#include "app/cli/CommandLine.h"
#include "core/base/Languages.h"
#include "core/base/Platform.h"

#include <QCoreApplication>
#include <QFile>

int main(int argc, char *argv[])
{
    using namespace skillwright;

    takeMemoryInLargeSteps();
    QCoreApplication application(argc, argv);
    nameApplication();
    installTranslations({});

    const StandardStreams streams;
    QFile input;
    QFile output;
    QFile errors;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly)
        || !errors.open(stderr, QIODevice::WriteOnly))
        return 1;
    return cli::run(QCoreApplication::arguments(), Environment::ofThisProcess(),
                    {input, output, errors, streams.isTerminal()});
}
