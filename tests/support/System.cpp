#include "tests/support/System.h"

#include <QDir>
#include <QFile>
#include <QStorageInfo>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

namespace skillwright::testing {

QString otherDisk()
{
    const QString folder = QStringLiteral("/dev/shm");
    const QStorageInfo disk(folder);
    return disk.isValid() && !disk.isReadOnly() && disk != QStorageInfo(QDir::tempPath()) ? folder : QString();
}

#ifdef Q_OS_UNIX

bool makePipe(const QString &path)
{
    return ::mkfifo(QFile::encodeName(path).constData(), S_IRUSR | S_IWUSR) == 0;
}

bool limitFileSize(QProcess &process, qint64 bytes)
{
    process.setChildProcessModifier([size = rlimit{rlim_t(bytes), rlim_t(bytes)}] {
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        ::setrlimit(RLIMIT_FSIZE, &size);
    });
    return true;
}

bool limitMemory(qint64 bytes)
{
    const rlimit size{rlim_t(bytes), rlim_t(bytes)};
    return ::setrlimit(RLIMIT_AS, &size) == 0;
}

double processorMsOfChildren()
{
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
           + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

OrdinaryUser::OrdinaryUser()
    : m_wasRoot(::geteuid() == 0)
{
    constexpr uid_t nobody = 65534;
    m_isInForce = !m_wasRoot || ::seteuid(nobody) == 0;
}

OrdinaryUser::~OrdinaryUser()
{
    if (m_wasRoot)
        std::ignore = ::seteuid(0);
}

#else

bool makePipe(const QString &)
{
    return false;
}

bool limitFileSize(QProcess &, qint64)
{
    return false;
}

bool limitMemory(qint64)
{
    return false;
}

double processorMsOfChildren()
{
    return 0;
}

OrdinaryUser::OrdinaryUser() = default;
OrdinaryUser::~OrdinaryUser() = default;

#endif

} // namespace skillwright::testing
