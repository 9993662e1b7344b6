#include <QtGlobal>

// A system's Qt is not built with ThreadSanitizer, which therefore misses the order that Qt keeps between threads, and
// would take each piece of work that is handed over for a race. These stand in front of the functions that hand over,
// and tell it of that order. So nothing has to be suppressed, and a race between two pieces of work is still found.
#if __has_feature(thread_sanitizer)

#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

/// Events go from any thread to any other, through a queue that cannot be reached from here.
char eventQueues;

template <typename Outcome = void, typename... Arguments>
Outcome callQt(const char *symbol, Arguments... arguments)
{
    return reinterpret_cast<Outcome (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

[[maybe_unused]] const bool hearsOfEvents =
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **data) {
        if (static_cast<const QEvent *>(data[1])->type() == QEvent::MetaCall)
            __tsan_acquire(&eventQueues);
        return false;
    });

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

void QMetaObject::activate(QObject *sender, const QMetaObject *type, int signal, void **arguments)
{
    __tsan_release(&eventQueues);
    callQt("_ZN11QMetaObject8activateEP7QObjectPKS_iPPv", sender, type, signal, arguments);
}

#endif
