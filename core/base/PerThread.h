#pragma once

#include <QThreadStorage>

namespace skillwright {

/// The calling thread's own `T`, which ends with the thread. There is one for each type, so give each use its own.
/// Use it for whatever has a destructor: MinGW frees a `thread_local` before it runs that, which corrupts the heap.
template <typename T>
T &ofThisThread()
{
#ifdef Q_CC_MINGW
    static QThreadStorage<T *> storage;
    if (!storage.hasLocalData())
        storage.setLocalData(new T);
    return *storage.localData();
#else
    thread_local T value;
    return value;
#endif
}

} // namespace skillwright
