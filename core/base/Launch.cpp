#include "core/base/Launch.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace skillwright {

Environment environmentOfWindow()
{
    Environment environment = Environment::ofThisProcess();
#ifdef Q_OS_WIN
    // Only a terminal has a console to offer. Staying attached would end the window along with it.
    if (::AttachConsole(ATTACH_PARENT_PROCESS))
        ::FreeConsole();
    else
        environment.project = environment.home;
#endif
    return environment;
}

} // namespace skillwright
