#pragma once

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <memory>

namespace skillwright {

/// Freeing a large library takes long enough to be felt, so whoever lets go last leaves that to the pool.
template <typename T>
std::shared_ptr<const T> sharedOffThread(T value)
{
    return {new T(std::move(value)), [](const T *unused) {
                if (qApp && QThread::currentThread() == qApp->thread())
                    QThreadPool::globalInstance()->start([unused] { delete unused; });
                else
                    delete unused;
            }};
}

} // namespace skillwright
