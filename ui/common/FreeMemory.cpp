#include "ui/common/FreeMemory.h"

#include "core/base/Platform.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#include <chrono>

namespace skillwright {

void returnMemoryAtNextPause()
{
    static QTimer *const pause = [] {
        auto *const timer = new QTimer(qApp);
        timer->setSingleShot(true);
        timer->setInterval(std::chrono::seconds(2));
        timer->callOnTimeout([] { QThreadPool::globalInstance()->start(returnFreeMemory); });
        return timer;
    }();
    pause->start();
}

} // namespace skillwright
