#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/base/SystemCallsWindows.h"

#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <fcntl.h>
#include <io.h>

#include <array>
#include <clocale>
#include <cstdio>

namespace skillwright {
namespace {

/// Only `\"` is a quote to every program. After `""`, those that use CommandLineToArgvW drop the next ones.
QString quotedForBatch(QString argument)
{
    static const QRegularExpression backslashesBeforeQuote(uR"((\\+)(?="|\z))"_s);
    return u'"' + argument.replace(backslashesBeforeQuote, uR"(\1\1)"_s).replace(u'"', uR"(\")"_s) + u'"';
}

/// cmd.exe knows no `\"`, so between two of those it takes itself to be outside the quotes.
bool wouldBeInterpreted(QString command)
{
    static const QRegularExpression anywhere(uR"([%\x00-\x1f])"_s);
    static const QRegularExpression quoted(uR"("[^"]*")"_s);
    static const QRegularExpression unlessQuoted(uR"(["&|<>^()])"_s);
    return command.contains(anywhere) || command.remove(quoted).contains(unlessQuoted);
}

QString commandInterpreter()
{
    std::array<wchar_t, MAX_PATH> folder{};
    ::GetSystemDirectoryW(folder.data(), MAX_PATH);
    return QString::fromWCharArray(folder.data()) + uR"(\cmd.exe)";
}

/// Ending cmd.exe would leave running what it has started. A job ends all of it when its last handle is closed.
void endChildrenWith(QProcess &process)
{
    const auto job = std::make_shared<win32::Handle>();
    QObject::connect(&process, &QProcess::started, &process, [job, &process] {
        job->reset(::CreateJobObjectW(nullptr, nullptr));
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        ::SetInformationJobObject(job->get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
        const win32::Handle child(
            ::OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(process.processId())));
        ::AssignProcessToJobObject(job->get(), child.get());
    });
    QObject::connect(&process, &QProcess::finished, &process, [job] { job->reset(); });
}

} // namespace

bool setCommand(QProcess &process, const QString &program, const QStringList &arguments)
{
    if (!program.endsWith(u".cmd", Qt::CaseInsensitive) && !program.endsWith(u".bat", Qt::CaseInsensitive)) {
        process.setProgram(program);
        process.setArguments(arguments);
        process.setNativeArguments({});
        return true;
    }
    QString command = quotedForBatch(QString(program).replace(u'/', u'\\'));
    for (const QString &argument : arguments)
        command += u' ' + quotedForBatch(argument);
    if (wouldBeInterpreted(command))
        return false;
    endChildrenWith(process);
    process.setProgram(commandInterpreter());
    process.setArguments({});
    // Without the variable, a script that starts `node` would take one that lies in the project's folder.
    process.setNativeArguments(uR"(/d /e:on /v:off /s /c "set "NoDefaultCurrentDirectoryInExePath=1" && )" + command
                               + u'"');
    return true;
}

StandardStreams::StandardStreams()
    : m_inputCodePage(::GetConsoleCP())
    , m_outputCodePage(::GetConsoleOutputCP())
{
    ::_setmode(::_fileno(stdin), _O_BINARY);
    ::_setmode(::_fileno(stdout), _O_BINARY);
    ::SetConsoleCP(CP_UTF8);
    ::SetConsoleOutputCP(CP_UTF8);
    const HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    m_isTerminal =
        ::GetConsoleMode(output, &mode) && ::SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

StandardStreams::~StandardStreams()
{
    // The console outlives the program.
    std::fflush(nullptr);
    ::SetConsoleCP(m_inputCodePage);
    ::SetConsoleOutputCP(m_outputCodePage);
}

void economiseOnMemory() {}

void takeMemoryInLargeSteps() {}

void returnFreeMemory() {}

void lowerThreadPriority()
{
    QThread::currentThread()->setPriority(QThread::LowestPriority);
}

Utf8Locale::Utf8Locale()
    : m_previousScope(::_configthreadlocale(_ENABLE_PER_THREAD_LOCALE))
    , m_previous(std::setlocale(LC_CTYPE, nullptr))
{
    // libarchive goes by the locale's name. With one like "English_United States", it would take the names in a zip
    // from a Mac for those of MS-DOS. Wine knows only such long names, so there it is one that libarchive does not.
    if (!std::setlocale(LC_CTYPE, "en-US.utf8"))
        std::setlocale(LC_CTYPE, "English_India.utf8");
}

Utf8Locale::~Utf8Locale()
{
    std::setlocale(LC_CTYPE, m_previous.constData());
    ::_configthreadlocale(m_previousScope);
}

} // namespace skillwright
