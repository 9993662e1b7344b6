#include <QtGlobal>

// A system's Qt is not built with ThreadSanitizer, which therefore misses the order that Qt keeps between threads, and
// would take each piece of work that is handed over for a race. These stand in front of the functions that hand over,
// and tell it of that order.
#if __has_feature(thread_sanitizer)

#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>

// From Qt's private qobject_p.h. Only these hear of the signals that Qt emits itself, such as QThread::finished.
struct QSignalSpyCallbackSet
{
    void (*signalBegins)(QObject *, int, void **);
    void (*slotBegins)(QObject *, int, void **);
    void (*signalEnds)(QObject *, int);
    void (*slotEnds)(QObject *, int);
};
void qt_register_signal_spy_callbacks(QSignalSpyCallbackSet *callbacks);

namespace {

/// Events go from any thread to any other, through a queue that cannot be reached from here.
char eventQueues;

template <typename Outcome = void, typename... Arguments>
Outcome callQt(const char *symbol, Arguments... arguments)
{
    return reinterpret_cast<Outcome (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

[[maybe_unused]] const bool hearsOfEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **) {
    __tsan_acquire(&eventQueues);
    return false;
});

QSignalSpyCallbackSet signalSpy{[](QObject *, int, void **) { __tsan_release(&eventQueues); }, nullptr,
                                [](QObject *, int) { __tsan_release(&eventQueues); }, nullptr};
[[maybe_unused]] const bool hearsOfSignals = (qt_register_signal_spy_callbacks(&signalSpy), true);

} // namespace

void QThreadPool::start(QRunnable *runnable, int priority)
{
    // Until it has taken over, it must not touch its own members where that is seen.
    struct Ordered : QRunnable
    {
        __attribute__((no_sanitize("thread"))) void run() override
        {
            __tsan_acquire(this);
            const bool isDeleted = work->autoDelete();
            work->run();
            if (isDeleted)
                delete work;
            __tsan_release(pool);
        }

        QRunnable *work = nullptr;
        QThreadPool *pool = nullptr;
    };
    auto *const ordered = new Ordered;
    ordered->work = runnable;
    ordered->pool = this;
    __tsan_release(ordered);
    callQt("_ZN11QThreadPool5startEP9QRunnablei", this, ordered, priority);
}

#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
void QThreadPool::start(std::function<void()> work, int priority)
{
    start(QRunnable::create(std::move(work)), priority);
}
#endif

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(d);
    callQt("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

void QFutureInterfaceBase::waitForFinished()
{
    callQt("_ZN20QFutureInterfaceBase15waitForFinishedEv", this);
    __tsan_acquire(d);
}

bool QFutureInterfaceBase::derefT() const noexcept
{
    __tsan_release(d);
    const bool isStillUsed = callQt<bool>("_ZNK20QFutureInterfaceBase6derefTEv", this);
    __tsan_acquire(d);
    return isStillUsed;
}

void QBasicMutex::lockInternal() QT_MUTEX_LOCK_NOEXCEPT
{
    callQt("_ZN11QBasicMutex12lockInternalEv", this);
    __tsan_acquire(this);
}

void QBasicMutex::unlockInternal() noexcept
{
    __tsan_release(this);
    callQt("_ZN11QBasicMutex14unlockInternalEv", this);
}

bool QThread::wait(QDeadlineTimer deadline)
{
    const bool hasEnded = callQt<bool>("_ZN7QThread4waitE14QDeadlineTimer", this, deadline);
    __tsan_acquire(&eventQueues);
    return hasEnded;
}

#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
bool QMetaObject::invokeMethodImpl(QObject *receiver, QtPrivate::QSlotObjectBase *call, Qt::ConnectionType type,
                                   void *outcome)
{
    __tsan_release(&eventQueues);
    return callQt<bool>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", receiver,
        call, type, outcome);
}
#endif

extern "C" int __interceptor_clone(int (*)(void *), void *, int, void *, int *, void *, int *);

/// QProcess starts a child that shares this one's memory, which ends ThreadSanitizer. A copy does as well.
extern "C" int clone(int (*child)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list more;
    va_start(more, argument);
    int *const handle = va_arg(more, int *);
    va_end(more);
    return __interceptor_clone(child, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, handle, nullptr, nullptr);
}

extern "C" const char *__tsan_default_suppressions()
{
    // Of these libraries, only the calls to malloc, memcpy and the like are seen, and not the locks around them.
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Network.so\n"
           "called_from_lib:libQt6Test.so\n"
           "called_from_lib:libglib-2.0.so\n"
           // glibc guards the time zone with a lock of its own.
           "race:tzset_internal\n"
           // ggml makes its list of features once, under a guard in its own code.
           "race:CpuBackend::hasAvx2\n"
           // Qt counts the references to this queued call, and locks a future's continuation, in its own code.
           "race:Watcher::watch\n"
           "race:QtPrivate::Continuation\n";
}

#endif
